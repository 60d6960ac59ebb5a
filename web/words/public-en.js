/** The list of public tables, in English. */

import { counted } from "./en.js";

export const publicEn = {
  looking: "Looking for tables…",
  none: "Nobody is waiting at a public table just now.",
  howItWorks:
    "A quick game seats you at once, and computers take the seats left over. The people at your table see your name.",
  /** @type {(people: number, free: number) => string} */
  seats: (people, free) => `${counted(people, "player")}, ${counted(free, "free seat")}`,
  /** @type {(seconds: number, level: string) => string} */
  terms: (seconds, level) => `${seconds} s a turn · Computers: ${level}`,
  sit: "Sit down",
};
