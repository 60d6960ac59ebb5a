/** The records in English. */

import { counted, ordinal, points } from "./en.js";

/** @param {number} games From two to six. */
const oneGameIn = (games) => `one game in ${["two", "three", "four", "five", "six"][games - 2]}`;

export const recordsEn = {
  part: "Section",
  parts: { games: "Games", stats: "Stats", rating: "Rating", data: "Data" },

  // Games
  noGames: "No games yet. If you have played on another device, look under “Data”.",
  unfinished: "To resume",
  finished: "Finished",
  notCounted: "Not counted",
  waiting: "Waiting for players",
  more: "Show more",
  tournaments: "Tournaments",
  allTournaments: "All my tournaments",
  underWay: "Open",
  youOrganise: "You are the organiser",
  /** @type {(date: string) => string} */
  closedOn: (date) => `Closed on ${date}`,
  /** @type {(won: boolean, place: number, total: number) => string} */
  outcome: (won, place, total) => `${won ? "Won" : `${ordinal(place)} place`}, ${points(total)}`,
  /** @type {(total: number) => string} */
  sharedWin: (total) => `Won in a tie, ${points(total)}`,
  /** @type {(total: number) => string} */
  teamLost: (total) => `Lost, ${points(total)}`,
  variant: {
    /** @type {Record<number, string | undefined>} */
    players: { 3: "three players", 5: "five players", 6: "six players" },
    partners: "partners",
    /** @type {Record<string, string | undefined>} */
    cardValues: { black_maria: "Black Maria", spot: "spot hearts" },
    fixedHands: "fixed hands",
    other: "other variants",
  },
  /** @type {(hand: number, total: number) => string} */
  progress: (hand, total) => `Hand ${hand}, ${points(total)}`,
  /** @type {(hand: number) => string} */
  resigned: (hand) => `Resigned in hand ${hand}`,
  resign: {
    title: "Resign this game?",
    alone: "The game ends here, and you lose it. You cannot take it up again.",
    daily:
      "This daily game ends here, and you lose it. It gets no place, does not count in your " +
      "streak, and cannot be played again.",
    together: "You lose the game. A computer takes your seat for good, and the others play on.",
    rated: "For your rating, that is a last place.",
    stay: "Keep the game",
    leave: "Resign",
  },
  remove: {
    title: "Remove this game?",
    text: "It will be erased for good, on all your devices. Your statistics will not change.",
    stay: "Keep it",
    leave: "Remove",
  },

  // Statistics
  noStats: "Finish a game to see your statistics.",
  statsNote:
    "Only finished games count. Practice games, chosen deals and games in which a computer played for you do not.",
  keptApart: "Each kind of variant is counted apart.",
  tiesCount: "A tie counts as a win, which helps a little.",
  /** @type {(games: number) => string} */
  oneIn: (games) => `1 in ${games}`,
  pointsAHand: "points a hand",
  /** @type {Record<"early" | "level" | "above" | "below", (games: number) => string>} */
  standing: {
    early: () => "Too early to tell: over so few games, luck decides.",
    level: (games) => `Within luck’s reach of your fair share, ${oneGameIn(games)}.`,
    above: (games) => `Clearly more than ${oneGameIn(games)}: you have the edge.`,
    below: (games) => `Clearly fewer than ${oneGameIn(games)}: the others have the edge.`,
  },
  /** @type {(won: number, played: number) => string} */
  wins: (won, played) => `${counted(won, "win")} in ${counted(played, "game")}`,
  /** @type {(count: number) => string} */
  moons: (count) => (count === 1 ? "moon shot" : "moons shot"),
  /** @type {(count: number) => string} */
  queens: (count) => (count === 1 ? "queen taken" : "queens taken"),

  // Data
  dataNote: "There is no account: only this browser holds the key to your games.",
  data: {
    transfer: ["Play on another device", "A link and a QR code, to use once"],
    recovery: ["Recovery code", "To keep, in case this browser forgets you"],
    redeem: ["I have a code", "Get back the games of another device"],
    download: ["Download my games", "Every finished hand, in one file"],
  },
  transferQr: "QR code of the link",
  transferLink: "Link to open on the other device",
  orType: "Or choose “I have a code” there, and type:",
  keepCode: "Keep this code somewhere safe. It brings back your games on any device.",
  secretCode: "It will not be shown again. Whoever has it can see and erase your games.",
  typeCode:
    "Type a recovery code. Or get a code from the browser or device that has your games: " +
    "“My games”, “Data”, then “Play on another device”.",
  ownCode: "This code is your own: your games are already here.",
  code: "Code",
  useCode: "Get my games back",
  wrongCode: "This code is wrong, has expired, or has already been used.",
  erased: "Your data has been erased.",
  /** @type {(minutes: number) => string} */
  scan: (minutes) =>
    `Scan this with your other device. It works once, within ${counted(minutes, "minute")}, ` +
    "and is for you alone.",
  replaceCode: {
    title: "Make a new code?",
    text: "You already have a recovery code. It will stop working.",
    stay: "Keep the old one",
    leave: "Make a new one",
  },
  replacePlayer: {
    title: "Replace the games here?",
    text:
      "This browser has games of its own, and the two lists cannot be merged. Without a " +
      "recovery code for them, you will lose the ones that are here.",
    stay: "Keep them",
    leave: "Replace them",
  },
  erase: {
    title: "Erase my data",
    text: "Your name, games, statistics, rating and codes will be erased for good, for all your devices.",
    stay: "Keep my data",
    leave: "Erase everything",
  },
};
