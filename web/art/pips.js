/** The faces of the aces and of the cards from two to ten. */

import { BRONZE, GOLD, around, disc, line, mirrored, moved, patch, twoWay } from "./pen.js";
import { pip } from "./symbols.js";

/**
 * The heights of the pips in each side column, then in the middle one.
 * @type {Record<string, number[][]>}
 */
const LAYOUTS = {
  2: [[], [-88, 88]],
  3: [[], [-88, 0, 88]],
  4: [[-88, 88], []],
  5: [[-88, 88], [0]],
  6: [[-88, 0, 88], []],
  7: [[-88, 0, 88], [-44]],
  8: [
    [-88, 0, 88],
    [-44, 44],
  ],
  9: [[-99, -33, 33, 99], [0]],
  T: [
    [-99, -33, 33, 99],
    [-66, 66],
  ],
};

/** @type {(rank: string, suit: string) => string} */
export function pips(rank, suit) {
  const [sides, middle] = LAYOUTS[rank];
  const size = sides.length === 0 ? 56 : sides.length < 4 ? 40 : 37;
  /** @type {(x: number, y: number) => string} */
  const at = (x, y) =>
    y > 0 ? moved("rotate(180)", pip(suit, x, -y, size)) : pip(suit, x, y, size);
  return [...sides.map((y) => at(-25, y) + at(25, y)), ...middle.map((y) => at(0, y))].join("");
}

/** One large pip, inlaid with gold, between two flourishes. @type {(suit: string) => string} */
export function ace(suit) {
  const flourish =
    patch("M0-116Q2-101 8-95Q2-90 0-78Q-2-90-8-95Q-2-101 0-116", BRONZE) +
    mirrored(
      line("M0-70C6-88 26-92 29-80C30-72 19-70 19-78M6-70Q26-62 40-72", BRONZE, 1.6),
      disc(40, -72, 2, BRONZE),
    );
  const inlay = around(8, patch("M0-19Q6-11 0-4Q-6-11 0-19", GOLD)) + disc(0, 0, 2, GOLD);
  return (
    twoWay(flourish) + pip(suit, 0, 0, 108) + moved(`translate(0 ${suit === "S" ? 2 : -1})`, inlay)
  );
}
