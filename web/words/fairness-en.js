/** The check of the deals, in English. */

import { counted } from "./en.js";

export const fairnessEn = {
  verdicts: {
    sound: "The deals were fixed before the first card.",
    unsound: "The check failed: these are not the deals that were promised.",
    partly: "Only part of this game could be checked. That part matches.",
    unchecked: "No hand of this game could be checked.",
  },
  commitment: {
    same: "The seed matches the fingerprint",
    different: "The seed does not match the fingerprint",
    unseen: "Fingerprint not checked: this browser has no note of it from before the end",
  },
  /** @type {(n: number, finding: string) => string} */
  hand: (n, finding) => `Hand ${n}: ${finding}`,
  /** @type {Record<"same" | "different" | "unseen" | "supplied", (plays: number) => string>} */
  findings: {
    same: (plays) =>
      `your cards match${plays ? `, as well as ${counted(plays, "card")} played by others` : ""}`,
    different: () => "different cards",
    unseen: () => "not checked",
    supplied: () => "a chosen deal, not from the seed",
  },
  proves:
    "The server showed the fingerprint of a seed. Your browser has just dealt every hand again " +
    "from that seed, and found the cards that it showed you during the game. So your cards were " +
    "not changed to suit the score or the way you played.",
  whyUnseen:
    "A browser can check only the hands that it showed while they were being played, and it " +
    "forgets the oldest.",
  doesNotProve: "This check does not show how the server picked the seed.",
  knownSeed: "This game’s seed was not secret: whoever knew it could work out the cards.",
  knownDeals: "This game began with chosen cards: whoever chose them knew every hand.",
  seed: "Seed",
  /** @type {(n: number, finding: string) => string} */
  round: (n, finding) => `Round ${n}: ${finding}`,
  roundFindings: {
    same: "the cards that this browser showed you come from the seed",
    different: "different cards",
    unseen: "not checked, since this browser did not show it",
  },
  ofTournament:
    "Every deal of the tournament comes from one seed. Its fingerprint was shown from the start, " +
    "and the seed itself only at closing.",
};
