/** Tournaments, in English. */

import { counted, ordinal, points } from "./en.js";

export const tournamentsEn = {
  // Making one
  clubNight: "Club night",
  howItWorks:
    "A tournament from one link, with no account for anyone. The same cards are dealt at every table, so luck cancels out.",
  format: "Format",
  formats: { live: "Live evening", challenge: "Challenge" },
  formatNotes: {
    live: "You start each round. People are seated for you, and computers take the spare seats.",
    challenge: "Everyone plays against the same computers, in their own time, until it closes.",
  },
  title: "Title",
  fields: {
    rounds: "Rounds",
    hands: "Hands in a round",
    turn_seconds: "Seconds before a computer steps in",
    days: "Days until it closes",
  },
  computers: "Computers",
  lengthComesFirst: "Whatever the rules, a round lasts the number of hands chosen above.",
  create: "Create the tournament",
  createHouse: "Create with house rules",
  /** @type {(title: string) => string} */
  createNamed: (title) => `Create: ${title}`,

  // Its terms
  /** @type {(rounds: number, hands: number) => string} */
  length: (rounds, hands) => `${counted(rounds, "round")} of ${counted(hands, "hand")}`,
  /** @type {(level: string) => string} */
  against: (level) => `Computers: ${level}`,
  /** @type {(date: string, time: string) => string} */
  closesAt: (date, time) => `Closes by ${date} at ${time}`,
  trustTitle: "What rests on trust",
  guaranteed:
    "The deals are fixed from the start, which you can check after closing. Until then the server shows nobody, not even the organiser, a deal that they have not been dealt. But:",
  trust: {
    twice: "With no accounts, someone could join under two names, and see the cards with one of them.",
    live: "People in the room can see or tell each other’s cards, and a fast table sees each deal first.",
    challenge: "Someone who has played can tell the cards to someone who has not.",
    help: "There are no hints here, but nothing detects help from a friend or a program.",
    server: "Whoever runs the server could look up the deals.",
  },

  // Joining
  invited: "Join a tournament",
  join: "Join",
  sameCards: "You are compared with those who hold the same cards as you. There are no hints or undo.",
  nameIsShown: "The organiser and the other entrants will see your name and your results.",
  joinLate: "Play has begun. You will be seated at the next round, and the hands missed count 0.",
  joinTooLate: "The last round has begun. You can still follow the standings, but not play.",
  noWayIn: "No way into this tournament",
  brokenLink: "This link is incomplete. Ask the organiser for it again.",
  tooLate: "This tournament is closed.",

  // Where it stands
  loading: "Loading…",
  tryingAgain: "No news from the server for the moment. The page keeps trying.",
  /** @type {(count: number) => string} */
  haveJoined: (count) =>
    count ? `${count} ${count === 1 ? "person has" : "people have"} joined.` : "Nobody has joined yet.",
  /** @type {(round: number, rounds: number, tables: number) => string} */
  roundUnderWay: (round, rounds, tables) =>
    `Round ${round} of ${rounds}: ${counted(tables, "table")} still playing.`,
  /** @type {(round: number, rounds: number) => string} */
  roundIsOver: (round, rounds) => `Round ${round} of ${rounds} is over.`,
  allRoundsOver: "The last round is over.",
  isClosed: "The tournament is closed.",
  hasClosed: "The tournament has closed. Its results are ready.",
  stayHere: "Keep this page open: it will take you to your table when the next round starts.",
  cameLate: "Play began before you came. This page will take you to your table at the next round.",
  cameTooLate: "You came after the last round began.",
  resultsAtClosing: "Each hand’s results come once the tournament is closed.",
  playInOwnTime: "Play whenever you like, until it closes.",
  playedAll: "You have played every round. Each hand’s results come once the tournament is closed.",
  /** @type {(table: number) => string} */
  yourTable: (table) => `You are at table ${table}.`,
  /** @type {(round: number, table: number) => string} */
  seatedAt: (round, table) => `Round ${round}: you are at table ${table}.`,
  /** @type {(place: number, entrants: number, percent: string) => string} */
  finished: (place, entrants, percent) => `You finish ${ordinal(place)} of ${entrants}, with ${percent}.`,
  goToTable: "Go to my table",
  /** @type {(round: number, rounds: number) => string} */
  playRound: (round, rounds) => (rounds > 1 ? `Play round ${round} of ${rounds}` : "Play"),
  /** @type {(round: number) => string} */
  resumeRound: (round) => `Resume round ${round}`,

  // The standings
  standings: "Standings",
  finalStandings: "Final standings",
  explained:
    "The percentage is how often you did better than those who held the same cards, a tie counting half.",
  missedWillCount:
    "At closing, a hand that you missed, or in which a computer played for you, will count 0.",
  missedCounted: "A hand that was missed, or in which a computer stepped in, counts 0.",
  handsPlayed: "Hands",
  score: "Score",
  /** @type {(figure: string) => string} */
  percent: (figure) => `${figure}%`,
  erased: "Former player",
  /** @type {(count: number) => string} */
  entrants: (count) => `Entrants (${count})`,

  // The organiser's desk
  preparing: "Preparing the invitation…",
  qr: "QR code of the tournament",
  link: "Link to the tournament",
  scanToJoin: "Scan to join",
  /** @type {(round: number) => string} */
  startRound: (round) => `Start round ${round}`,
  playToo: "Join as a player",
  projector: "Projector",
  /** @type {(page: number, pages: number) => string} */
  page: (page, pages) => `Page ${page} of ${pages}.`,
  tables: "Tables",
  /** @type {(number: number) => string} */
  table: (number) => `Table ${number}`,
  /** @type {(hand: number, hands: number) => string} */
  tableIsAt: (hand, hands) => `Hand ${hand} of ${hands}`,
  tableIsDone: "Finished",
  /** @type {(over: number, hands: number) => string} */
  handsOver: (over, hands) => `${over} of ${counted(hands, "hand")} over`,
  nobodyYet: "Show the code, or send the link.",
  oneTable:
    "With a single table, no two people hold the same cards, so everyone scores 50%. For so few, a challenge is better.",
  tapAName: "Choose someone to rename or remove them.",
  entrant: "Entrant",
  name: "Name",
  rename: "Rename",
  renameNote: "The name changes in this tournament only.",
  remove: "Remove",
  removing: (/** @type {string} */ name) => ({
    title: "Remove this entrant?",
    text: `${name} will leave the standings, and cannot join again as the same player. This cannot be undone.`,
    stay: "Keep",
    leave: "Remove",
  }),
  closing: {
    title: "Close the tournament?",
    early: "Games under way will stop, and their unplayed hands count 0.",
    text: "The standings become final, and the deals are revealed. It cannot be opened again.",
    stay: "Not yet",
    leave: "Close the tournament",
  },

  // After closing
  exportCsv: "Export (CSV)",
  csvName: "coeurs-standings.csv",
  handByHand: "Hand by hand",
  round: "Round",
  cardsOf: "Cards of",
  points: "Points",
  result: "Result",
  resultExplained:
    "A result is your points less the average of the others at your table. The lower, the better.",
  notOwn: "A dash marks a hand in which a computer stepped in: it is compared with nobody’s.",
  nobodyHeld: "Nobody played this hand to its end with these cards.",
  ownReview: "My review",
  expertIsPlaying: "Expert is playing these cards…",
  /** @type {(score: number, result: string) => string} */
  expertDid: (score, result) =>
    `With these cards, against the tournament’s computers, Expert scores ${points(score)}: a result of ${result}.`,
};
