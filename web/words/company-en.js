/** A table of friends, in English. */

import { list, theCard } from "./en.js";

export const companyEn = {
  // Someone is waited for
  replace: "Replace",
  /** @type {(name: string) => string} */
  replaceWho: (name) => `Replace ${name} with a computer`,
  replaceableIn: "Replaceable in",
  /** @type {(count: number) => string} */
  seconds: (count) => `${count} s`,
  /** @type {(name: string) => string} */
  isOnline: (name) => `${name} is online.`,
  /** @type {(name: string) => string} */
  isOffline: (name) => `${name} is offline.`,
  /** @type {(name: string) => string} */
  canBeCovered: (name) => `${name} is not answering. A computer can take their seat.`,

  // The turn clock
  replacedIn: "Computer in",
  timeLeft: "Time left",
  /** @type {(seconds: number) => string} */
  hurry: (seconds) => `${seconds} s left before a computer plays for you.`,
  yourTimeIsUp: "Time is up. A computer has your seat until you take it back.",
  /** @type {(name: string) => string} */
  timeIsUp: (name) => `Time is up for ${name}. A computer stands in.`,

  // Leaving and coming back
  stepAway: "Step away",
  stepAwayTitle: "Step away?",
  stepAwayRated: "This game is rated: if a computer makes more than 13 of your moves, you come last.",
  stepAwayNote:
    "A computer plays for you at once, so that nobody waits. You can take your seat back whenever you like. If everyone is away, play pauses.",
  /** @type {(name: string) => string} */
  steppedAway: (name) => `${name} has stepped away, and left the seat to a computer.`,
  /** @type {(name: string) => string} */
  resigned: (name) => `${name} has resigned, and a computer takes their seat.`,
  playedForYou: "A computer played for you while you were away.",
  catchUp: "Catch up",
  missed: "What you missed",
  /** @type {(cards: string[]) => string} */
  passedForYou: (cards) => `Passed for you: ${list(cards.map(theCard))}.`,
  /** @type {(cards: string[]) => string} */
  received: (cards) => `You received ${list(cards.map(theCard))}.`,
  /** @type {(card: string) => string} */
  cardForYou: (card) => `Played for you: ${theCard(card)}.`,
  trickGoesOn: "This trick is not over.",

  // Reactions
  react: "React",
  reactions: {
    well_played: "Well played",
    ouch: "Ouch!",
    wow: "Wow!",
    sorry: "Sorry!",
    thanks: "Thanks!",
    good_game: "Good game",
  },
  /** @type {(name: string, phrase: string) => string} */
  says: (name, phrase) => `${name}: ${phrase}`,
  mute: "Hide the others’ reactions",
  tooManyReactions: "That one was not sent. Wait a few seconds before reacting again.",
};
