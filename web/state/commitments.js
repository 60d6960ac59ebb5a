/** Each game's commitment as first seen, so that the deals are checked against that one. */

import { recallObject, remember } from "./storage.js";

const KEPT = 100;

/** @param {{id: string, commitment: string, phase: string}} game Or a tournament. */
export function noteCommitment(game) {
  const known = recallObject("commitments");
  // One that comes with the seed promises nothing.
  if (game.id in known || game.phase === "over") return;
  const latest = [...Object.entries(known), [game.id, game.commitment]].slice(-KEPT);
  remember("commitments", JSON.stringify(Object.fromEntries(latest)));
}

/** Null if this browser has no note of it. @param {{id: string}} game */
export function firstCommitment(game) {
  const noted = recallObject("commitments")[game.id];
  return typeof noted === "string" ? noted : null;
}
