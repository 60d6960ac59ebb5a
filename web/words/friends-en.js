/** The way to a table of friends, in English. */

import { counted, list } from "./en.js";

export const friendsEn = {
  howItWorks: "Open a table and send its link to your friends. Nobody needs an account.",
  clubNight: "Club night",
  openTable: "Open a table",
  openHouseTable: "Open with house rules",
  /** @type {(title: string) => string} */
  openNamedTable: (title) => `Open: ${title}`,
  computers: "Computers, for empty seats",
  inviteFriends: "Invite your friends",
  preparing: "Preparing the invitation…",
  qr: "QR code of the invitation",
  link: "Invitation link",
  freeSeat: "Free seat",
  start: "Start now",
  leave: "Leave",
  /** @type {(free: number, level: string) => string} */
  startNote: (free, level) =>
    "Play begins when the table is full. Start sooner, and " +
    `${free === 1 ? "a computer takes the free seat" : "computers take the free seats"} (${level}).`,
  /** @type {(host: string) => string} */
  waitForHost: (host) => `Play begins when the table is full, or when ${host} starts it.`,
  /** @type {(host: string) => string} */
  waitForAll: (host) => `Play begins once everyone is here, or when ${host} starts it.`,
  startWithout: "Play begins once everyone is here. You can also start now.",
  /** @type {(names: string[]) => string} */
  areOffline: (names) => `${list(names)} ${names.length > 1 ? "are" : "is"} offline.`,
  /** @type {(seconds: number) => string} */
  seatIsFreed: (seconds) => `A guest’s seat is freed after ${seconds} s away.`,
  /** @type {(seconds: number) => string} */
  rolePasses: (seconds) => `After ${seconds} s away, the host’s role passes to someone who is here.`,
  heldSeat: "Seat held",
  seatsAreHeld: "Seats are held a short while for the last game’s players.",
  /** @type {(count: number) => string} */
  watchedBy: (count) => `${count} ${count > 1 ? "people are" : "person is"} watching.`,
  host: "host",
  /** @type {(who: string | null) => string} */
  newHost: (who) => (who === null ? "You are now the host." : `${who} is now the host.`),

  // With strangers
  makePublic: "Public table: anyone may sit",
  waitingForPlayers: "Waiting for players",
  /** @type {(seconds: number) => string} */
  startsIn: (seconds) =>
    `Play begins within ${seconds > 60 ? `${Math.ceil(seconds / 60)} min` : `${seconds} s`}`,
  startsSoon: "Play begins soon",
  /** @type {(level: string, seconds: number) => string} */
  publicNote: (level, seconds) =>
    `Anyone may sit at this public table, and computers take the seats left over (${level}). With other people, you have ${seconds} s a turn.`,

  // Arranging the seats
  /** @type {(compass: string) => string} */
  seatAt: (compass) => `${compass} seat`,
  /** @type {(name: string) => string} */
  swapWith: (name) => `Swap with ${name}`,
  /** @type {(compass: string) => string} */
  moveTo: (compass) => `Move to the ${compass} seat`,
  ownTeam: "Your team",
  otherTeam: "The other team",
  pickTeams: "Tap a name to change the teams.",
  /** @type {(host: string) => string} */
  picksTeams: (host) => `${host} can change the teams.`,
  teamUpWithMe: "Make my partner",
  /** @type {(name: string) => string} */
  teamUpWith: (name) => `Team up with ${name}`,
  /** @type {(compass: string) => string} */
  teamUpWithSeat: (compass) => `Team up with the free seat (${compass})`,
  free: "Free this seat",
  swapped: "The seats have changed.",
  freed: "The seat is free.",

  // The rematch
  /** @type {(names: string[]) => string} */
  stillHere: (names) => `Still here: ${list(names)}.`,
  /** @type {(names: string[]) => string} */
  saidYes: (names) => `Yes to a rematch: ${list(names)}.`,
  /** @type {(names: string[]) => string} */
  waitingToPlay: (names) => `Waiting to play: ${list(names)}.`,
  nobodyElse: "None of the other players is online.",
  startedWithoutYou: "The rematch has started without you.",
  seeTable: "See the table",
  nameless: "Anonymous",
  counting: "Counting the games…",
  gamesWon: "Won",
  gamesPlayed: "Played",
  theComputers: "Computers",
  /** @type {(games: number, lost: number) => string} */
  gamesSoFar: (games, lost) =>
    `${counted(games, "game")} at this table${lost ? `, ${lost} won by a computer` : ""}.`,
  /** @type {(name: string, won: number) => string} */
  winsOf: (name, won) => `${name} (${won})`,
  /** @type {(games: number, wins: string[]) => string} */
  winsSoFar: (games, wins) => `Wins in ${counted(games, "game")}: ${wins.join(", ")}`,
};
