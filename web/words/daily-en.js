/** The daily challenge in English. */

import { ordinal, points } from "./en.js";

/** @type {(hands: number) => string} */
const first = (hands) => (hands === 1 ? "the first hand" : `the first ${hands} hands`);

export const dailyEn = {
  // The result
  expertPlays: "Expert is playing the same deals…",
  board: "The day’s board",
  unranked: "Played after its day: this game counts for neither place nor streak.",
  resigned: "Game resigned",
  resignedNote: "A resigned game counts for neither place nor streak.",
  handByHand: "Hand by hand",
  hand: "Hand",
  par: "Par (Expert)",
  toShare: "Text to share",
  /** @type {(won: boolean, position: number, total: number) => string} */
  outcome: (won, position, total) =>
    `${won ? "Won" : `${ordinal(position)} at the table`} with ${points(total)}`,
  ranking: "that day on this server",
  /** @type {(place: number, players: number) => string} */
  placeAmong: (place, players) => `${ordinal(place)} of ${players}`,
  /** @type {(days: number) => string} */
  inARow: (days) => (days === 1 ? "day in a row" : "days in a row"),
  /** @type {(gap: number, hands: number) => string} */
  againstPar: (gap, hands) =>
    `Over ${first(hands)}, which Expert also played in your seat, you took ` +
    `${gap ? `${points(Math.abs(gap))} ${gap > 0 ? "more" : "fewer"} than` : "as many points as"} it did.`,
  /** @type {(own: number, par: number, hands: number) => string} */
  parInBrief: (own, par, hands) => `Over ${first(hands)}: me ${own}, Expert ${par}`,
  /** @type {(won: boolean, position: number, hands: number) => string} */
  expertsGame: (won, position, hands) =>
    `Expert ${won ? "won" : `came ${ordinal(position)} in`} its game, which ended with hand ${hands}.`,

  // The calendar
  streak: "current streak",
  bestStreak: "best streak",
  earlier: "Previous month",
  later: "Next month",
  weekdays: "MTWTFSS",
  states: { won: "won", finished: "finished", resigned: "resigned", begun: "to resume" },
  stillCounts: "still counts",
  /** @type {(date: string) => string} */
  countsSince: (date) =>
    `It is still ${date} somewhere on Earth, so a game of that day begun now counts. ` +
    "You can play any earlier day, but it counts for neither place nor streak.",
  pastDays: "You can play any past day, but it counts for neither place nor streak.",
};
