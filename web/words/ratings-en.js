/** Ratings and boards, in English. */

import { number } from "./numbers.js";

export const ratingsEn = {
  // A rated game
  firstGame: "Your place in each rated game moves your rating, which begins at Medium’s.",
  /** @type {(rating: number, level: string) => string} */
  nearest: (rating, level) => `Your rating is ${number(rating)}. The nearest computer is ${level}.`,
  opponents: "The computers, and their ratings",
  terms: [
    "Standard rules and random deals, with no hints or undo.",
    "Resigning is a last place. So is leaving the game for 3 days, or letting a computer make " +
      "more than 13 of your moves.",
  ],
  /** @type {(provisional: boolean) => string} */
  yours: (provisional) => (provisional ? "Provisional rating:" : "Your rating:"),
  walkedAway: "A computer made too many of your moves, so this counts as a last place.",
  /** @type {(level: string) => string} */
  tryNearest: (level) => `Nearer your rating: try ${level}`,

  // The player's own
  noRating: "You have no rating yet. Your first rated game gives you one.",
  rating: "Rating",
  provisionalRating: "Provisional rating",
  provisional: "provisional",
  /** @type {(games: number) => string} */
  games: (games) => (games === 1 ? "Rated game" : "Rated games"),
  atYourLevel: "Nearest computer",
  /** @type {(low: number, high: number) => string} */
  interval: (low, high) =>
    `Your true level is very likely between ${number(low)} and ${number(high)}. ` +
    "Someone 200 points higher finishes ahead three times in four.",

  // Boards
  loading: "Loading…",
  leaderboard: "Leaderboard",
  dailyBoard: "The day’s board",
  listed: "Show my name on the boards",
  listedNote: "Others on this server then see your name, your rating and your daily results.",
  nobody: "Nobody is on this board yet.",
  nameless: "No name",
  place: "Place",
  won: "won with",
  more: "Show more",
  /** @type {(place: number) => string} */
  yourPlace: (place) => `You are number ${place} on this board.`,
  leaderboardNote: "Only those who chose to be shown. A “?” marks a rating that is still provisional.",
  dailyNote: "Only those who chose to be shown: winners first, then the fewest points.",
};
