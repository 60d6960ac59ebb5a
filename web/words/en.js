/** The page in English. fr.js must have the same shape, which tsc checks. */

import { number } from "./numbers.js";

/** @typedef {string | null} Who A name, or null for the viewer. */

const RANKS = "two three four five six seven eight nine ten jack queen king ace".split(" ");
/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/** @type {(code: string) => string} */
const rank = (code) => RANKS["23456789TJQKA".indexOf(code[0])];
/** @type {(code: string) => string} */
const card = (code) => `${rank(code)} of ${SUITS[code[1]]}`;
/** @type {(code: string) => string} */
export const theCard = (code) => `the ${card(code)}`;
/** @type {(items: string[]) => string} */
export const list = (items) => new Intl.ListFormat("en-GB").format(items);
/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) =>
  `${number(count)} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;
/** @type {(count: number) => string} */
export const points = (count) => counted(count, "point");
/** @type {Record<string, string | undefined>} */
const ENDINGS = { one: "st", two: "nd", few: "rd" };
/** @type {(n: number) => string} */
export const ordinal = (n) =>
  n + (ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(n)] ?? "th");
/** @type {(who: Who, verb: string) => string} */
const does = (who, verb) => (who === null ? `You ${verb}` : `${who} ${verb}s`);
/** @type {(all: Who[], verb: string) => string} */
const allDo = (all, verb) =>
  all.length === 1 ? does(all[0], verb) : `${list(all.map((who) => who ?? "You"))} ${verb}`;

export const en = {
  // Cards and players
  card,
  list,
  /** @type {(rank: string) => string} */
  index: (rank) => (rank === "T" ? "10" : rank),
  you: "You",
  bearings: ["South", "South-West", "West", "North-West", "North", "North-East", "East", "South-East"],
  /** @type {(count: number) => string} */
  pointsShort: (count) => (Math.abs(count) === 1 ? "pt" : "pts"),

  // Home and bar
  tagline: "Dodge the hearts. Beware the queen of spades.",
  home: "Home",
  play: "Play",
  resume: "Resume the game",
  daily: "Daily game",
  dailyStates: {
    waiting: "Daily game not played",
    begun: "Daily game begun",
    done: "Daily game done",
    resigned: "Daily game resigned",
  },
  /** @type {(days: number) => string} */
  streakOf: (days) => `Streak: ${counted(days, "day")}`,
  dailyShort: "Daily",
  newGame: "New game",
  settings: "Settings",
  help: "Help",
  scores: "Scores",
  close: "Close",
  records: "My games",
  calendar: "Calendar",
  learn: "Learn",
  firstLesson: "Never played? Learn in 3 minutes",
  firstGoal: "The goal is the fewest points: avoid picking up hearts and the queen of spades.",
  retry: "Try again",
  copy: "Copy",
  share: "Share",
  copied: "Copied.",
  copyByHand: "The text is selected: copy it with your browser’s menu.",
  onlyThisDevice:
    "This address works on this device only. To reach it from another, start the server with",

  // The table
  yourCards: "Your cards",
  trick: "Trick",
  lastTrick: "Last trick",
  noTrickYet: "No trick has been taken in this hand yet.",
  pass: "Pass",
  passes: { left: "Pass left", right: "Pass right", across: "Pass across", none: "Pass: none" },
  hearts: "Hearts",
  broken: "broken",
  unbroken: "not broken",
  gone: "played",
  inPlay: "still out",
  received: "new",
  lastHand: "Last hand:",
  passIsFull: "You have already chosen three cards. Tap one of them to take it back.",
  claim: "Take the rest",
  restIsYours: "Every trick left is yours.",
  /** @type {(who: Who) => string} */
  claims: (who) => `${does(who, "take")} all the remaining tricks.`,
  /** @type {(code: string) => string} */
  confirmPlay: (code) => `Tap ${theCard(code)} again to play it.`,
  yourLead: "Your turn to lead.",
  cardsPlayed: "Cards played in this hand",
  /** @type {(suit: string, cards: string[]) => string} */
  playedIn: (suit, cards) =>
    `${counted(cards.length, "card")} in ${SUITS[suit]}` +
    (cards.length ? `: ${list(cards.map(rank))}.` : "."),
  heartsAreBroken: "Hearts are broken.",
  /** @type {(cards: string[]) => string} */
  takenOut: (cards) => `Not in the deck: ${list(cards.map(theCard))}.`,
  /** @type {(cards: string[]) => string} */
  stillOut: (cards) =>
    cards.length ? `Still out: ${list(cards.map(theCard))}.` : "No spade left is worth points.",
  partner: "partner",
  /** @type {(name: string, partner: Who) => string} */
  pairedWith: (name, partner) => (partner ? `${name}, with ${partner}` : `${name}, your partner`),
  asAPair: "As a pair,",
  /** @type {(n: number, last?: number) => string} */
  handNumber: (n, last) => `Hand ${n}${last ? ` of ${last}` : ""}`,
  /** @type {(code: string) => string} */
  receivedCard: (code) => `${card(code)}, received`,
  /** @type {(name: string, code: string) => string} */
  playedBy: (name, code) => `${name}: ${card(code)}`,
  /** @type {(name: string) => string} */
  choosePass: (name) => `Choose three cards for ${name}.`,
  /** @type {(name: string) => string} */
  cardsFrom: (name) => `Three cards from ${name}.`,
  /** @type {(suit: string) => string} */
  yourTurn: (suit) => `Your turn: ${SUITS[suit]} were led.`,
  /** @type {(name: string) => string} */
  turnOf: (name) => `${name} to play…`,
  /** @type {(cards: string[]) => string} */
  youPass: (cards) => `You pass ${list(cards.map(theCard))}.`,
  /** @type {(cards: string[], name: string) => string} */
  youReceive: (cards, name) => `You receive ${list(cards.map(theCard))} from ${name}.`,
  /** @type {(who: Who, code: string) => string} */
  plays: (who, code) => `${does(who, "play")} ${theCard(code)}.`,
  /** @type {(who: Who, count: number) => string} */
  takes: (who, count) => `${does(who, "take")} the trick: ${count ? points(count) : "no points"}.`,
  /** @type {(count: number, hearts: number, others: string[]) => string} */
  holds: (count, hearts, others) =>
    `${points(count)} in this hand: ` +
    `${list([...(hearts ? [counted(hearts, "heart")] : []), ...others.map(theCard)])}.`,

  // Other people
  quick: "Quick game",
  quickNote: "With whoever is online",
  publicTable: "Public table",
  publicTiny: "Public",
  publicTables: "Public tables",
  friends: "Play with friends",
  friendsShort: "With friends",
  friendsTiny: "Friends",
  presence: { online: "online", offline: "offline", computer: "played by a computer" },
  inviteLatecomer: "Invite someone",
  admitted: "You have a seat at the table.",
  /** @type {(count: number) => string} */
  watchers: (count) => (count ? counted(count, "watcher") : "Nobody is watching"),
  choosing: "still choosing",
  reclaim: "Take my seat back",
  rematch: "Rematch",
  joinRematch: "Join the rematch",
  evening: "Games won",
  tableNews: {
    waiting: "Your table is waiting for its players.",
    begun: "Play has begun at your table.",
    turn: "Play has begun, and it is your turn.",
    covered: "A computer is playing for you.",
    watching: "You are still a watcher at a table.",
    paused: "Everyone is away, so play is paused.",
    over: "The game at your table is over.",
  },
  tabNews: { begun: "Play has begun", turn: "Your turn", covered: "A computer has your seat" },
  leaveLobby: "Your seat at this table will be given up.",
  leaveFriends:
    "A computer will play for you, so that nobody waits. Until the game ends, you can take your seat back from “My games”.",
  /** @type {(names: string[]) => string} */
  stillChoosing: (names) => `Waiting for ${list(names)}…`,
  /** @type {Record<"joined" | "left" | "covered" | "reclaimed" | "rematch", (who: Who) => string>} */
  attendance: {
    joined: (who) => `${does(who, "join")} the table.`,
    left: () => "Someone has left the table.",
    covered: (who) => `A computer is playing for ${who ?? "you"}.`,
    reclaimed: (who) => `${does(who, "take")} over from the computer.`,
    rematch: (who) => `${does(who, "offer")} a rematch.`,
  },

  // Tournaments
  tournament: "Tournament",
  toTournament: "Back to the tournament",
  leaveTournament:
    "A computer will play for you until you come back, and each hand in which it does will count 0.",
  tournamentStopped: "The tournament has closed, so this game stops here",

  // Hints and practice
  hint: "Hint",
  otherChoices: "Other choices",
  undo: "Undo",
  undone: "Your last move is taken back.",
  practice: "Practice",
  rated: "Rated game",
  ratedRules: "Rated game: giving up is a last place",
  leaveRated: "It is rated, so staying away becomes a last place.",
  /** @type {(now: number, before: number) => string} */
  lastTime: (now, before) => `This time: ${points(now)}. Last\u00a0time:\u00a0${points(before)}.`,
  chosenDeals: "Chosen deals",
  /** @type {(cards: string[]) => string} */
  advised: (cards) => `Hint: ${list(cards.map(theCard))}.`,

  // Scores
  review: "Review",
  report: "Game review",
  dailyResult: "Daily result",
  /** @type {(n: number) => string} */
  reviewHand: (n) => `Review hand ${n}`,
  player: "Player",
  pair: "Pair",
  hand: "Hand",
  total: "Total",
  carryOn: "Continue",
  playAgain: "Play again",
  chart: "The totals, hand by hand. The table gives the figures.",
  commitment: "Fingerprint of the deals",
  commitmentNote: "It was fixed before the first card. After the game, you can check the deals.",
  /** @type {(n: number) => string} */
  endOfHand: (n) => `End of hand ${n}`,
  /** @type {(...all: Who[]) => string} */
  shootsTheMoon: (...all) => `${allDo(all, "shoot")} the moon!`,
  /** @type {(...all: Who[]) => string} */
  shootsTheSun: (...all) => `${allDo(all, "shoot")} the sun!`,
  sunCountsDouble: "With every trick, the moon counts double.",
  moonSubtracted: "Its points are subtracted, and the others get none.",
  /** @type {(names: string, target: number) => string} */
  halved: (names, target) => `${names}: exactly ${points(target)}, so the total is halved.`,
  /** @type {(total: number) => string} */
  halvedTo: (total) => `total halved to ${number(total)}`,
  /** @type {(name: string, score: number, total: number) => string} */
  scoreLine: (name, score, total) => `${name}: ${points(score)}, total ${number(total)}.`,
  /** @type {(...all: Who[]) => string} */
  wins: (...all) => `${allDo(all, "win")} the game${all.includes(null) ? "!" : ""}`,
  /** @type {(total: number, hands: number) => string} */
  wonWith: (total, hands) => `With ${points(total)} in ${counted(hands, "hand")}`,
  /** @type {(target: number) => string} */
  goal: (target) => `The game ends when someone reaches ${points(target)}. The lowest total wins.`,
  /** @type {(target: number) => string} */
  goalWithReset: (target) =>
    `The game ends when someone goes over ${points(target)}: a total that lands exactly there is halved. The lowest total wins.`,
  /** @type {(hands: number) => string} */
  goalInHands: (hands) => `The game ends after ${counted(hands, "hand")}. The lowest total wins.`,
  /** @type {(target: number) => string} */
  tied: (target) =>
    `Someone has reached ${points(target)}, but the lowest total is tied: the game goes on.`,

  // A new game
  level: "Level",
  levels: { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" },
  levelNotes: {
    easy: "Plays small cards, and makes mistakes.",
    medium: "Ducks tricks and sheds its dangerous cards.",
    hard: "Counts the cards and stops a moon.",
    expert: "Plays the hand out in its head at every turn.",
  },
  strength: "Strength",
  strengths: { "1": "1", "2": "2", "3": "3", "4": "Full" },
  gentleNote: "Plays by instinct, with a few small mistakes.",
  practiceSwitch: "Practice: undo allowed, no statistics",
  dealsFile: {
    open: "Play the deals of a PBN file",
    remove: "Remove the file",
    chosen: (/** @type {string} */ name) => `Deals from ${name} (100 at most), no statistics.`,
    tooLarge: "This file is over 1 MB.",
    unreadable: "This file cannot be read.",
    save: "Save the deals played (PBN)",
    notForBridge: (/** @type {number} */ players) =>
      `This file can be played here with ${players} players. Bridge programs read only deals for four.`,
  },
  standardGame: "Standard game",
  moreOptions: "More options",
  houseRules: "House rules",
  houseGame: "Play with house rules",
  standardRules: "Standard rules",
  whichGame: "Game",
  /** @type {(title: string) => string} */
  namedGame: (title) => `Play: ${title}`,
  ownRules: "My rules",
  ownRulesNote: "Your own mix of house rules, as you left it.",
  playsNoPart: "This plays no part under the other rules chosen.",
  anyNumber: "any",
  /** @type {(n: number) => string} */
  nthHand: (n) => `Hand ${n}`,
  oneFewer: "Remove",
  oneMore: "Add",
  usualOrder: "Usual",
  /** @type {(rules: string[]) => string} */
  rulesInForce: (rules) => `House rules: ${rules.join(" · ")}`,
  leaveTitle: "Leave this game?",
  leaveDaily: "The daily game is not over. You can take it up again from the calendar.",
  stay: "Keep playing",
  leave: "Leave the game",
  /** @type {(n: number) => string} */
  leaveGame: (n) =>
    `You are on hand ${n}, and the game is not over. You can take it up again from “My games”.`,

  // Settings
  name: "Your name",
  language: "Language",
  speed: "Speed",
  speeds: { slow: "Slow", normal: "Normal", fast: "Fast" },
  deck: "Deck",
  decks: { two: "Two colours", four: "Four colours" },
  felt: "Felt",
  felts: { green: "Green", blue: "Blue", plum: "Plum", slate: "Slate" },
  cardBack: "Card backs",
  cardBacks: { red: "Red", blue: "Blue", green: "Green", black: "Black" },
  large: "Larger cards and text",
  counter: "Show the cards already played",
  settingGroups: { play: "Play", looks: "Appearance" },
  sound: "Sounds",
  playForced: "Play my card when I have no choice",
  warn: "In practice, warn me before a costly choice",
  confirmCard: "Confirm a card with a second tap",
  finishHand: "Finish the hand once no points are left",

  // Resigning
  resign: "Resign",
  youResigned: "You resigned the game",
  othersPlayOn: "You have resigned, and the others play on. Their link will lead to the next game.",
  allResigned: "The game stops here: the last person in it has resigned.",
  /** @type {(who: Who) => string} */
  resigns: (who) => `${does(who, "resign")}.`,

  // Keeping the player
  carryOver: "Already played in your browser?",
  recoveryOffer: "Get a recovery code",

  // The connection
  reconnecting: "Connection lost. Reconnecting…",
  reconnected: "The connection is back.",
  caughtUp: "The table has caught up with the game.",
  failures: {
    offline: "This device is offline. Try again once it is connected.",
    unreachable: "The server cannot be reached. Check your connection and try again.",
    slow: "The answer is taking too long. Try again in a moment.",
    unavailable: "The server is unavailable for now. Try again in a moment.",
    intercepted: "Something other than the game answered. Does this network ask you to sign in?",
  },
  gettingReady: "Expert is getting ready. The first time, this can take over a minute.",
  slowLine: "The answer is slow to come. Trying again…",
  offlineLine: "You are offline. The game is safe, and will resume by itself.",
  rewound: "The server has gone back to an earlier point in this game.",
  noSocket:
    "The table cannot be reached from here for the moment. Your game is safe, and the page keeps trying.",
  updated: "Cœurs has just been updated. You can try again.",
  playerIsGone: "Your player is no longer on this server. You can start afresh.",
  youLeft: "You have left this table.",
  seatIsGone: "You no longer have a place at this table.",
  gameIsGone: "Your last game is no longer on this server.",

  // Checking the deals
  verify: "Check the deals",
};
