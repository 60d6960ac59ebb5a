/** Dealing from a seed, repeated here so that a player need not take the server's word. */

import { sha256 } from "./sha256.js";

const DECK = [..."CDHS"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => rank + suit));

/**
 * Order the deck by the SHA-256 of `{seed}:{handNumber}:{card}`, then cut it in four.
 * @param {string} seed
 * @param {number} handNumber From 1.
 * @returns {string[][]} Each seat's 13 cards, by suit then rank.
 */
export function deal(seed, handNumber) {
  const shuffled = DECK.map((card) => ({ card, digest: sha256(`${seed}:${handNumber}:${card}`) }))
    .sort((one, other) => (one.digest < other.digest ? -1 : 1))
    .map(({ card }) => card);
  return [0, 13, 26, 39].map((start) => {
    const held = shuffled.slice(start, start + 13);
    return DECK.filter((card) => held.includes(card));
  });
}
