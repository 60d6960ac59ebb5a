/** The faces of the aces and of the cards from two to ten. */

import { BRONZE, GOLD, PAPER, around, dots, line, moved, patch, twoWay } from "./pen.js";
import { pip, pipOutline } from "./symbols.js";

/**
 * The heights of the pips in each side column, then in the middle one.
 * @type {Record<string, number[][]>}
 */
const LAYOUTS = {
  2: [[], [-80, 80]],
  3: [[], [-80, 0, 80]],
  4: [[-80, 80], []],
  5: [[-80, 80], [0]],
  6: [[-80, 0, 80], []],
  7: [[-80, 0, 80], [-40]],
  8: [[-80, 0, 80], [-40, 40]],
  9: [[-93, -31, 31, 93], [0]],
  T: [[-93, -31, 31, 93], [-62, 62]],
};

/** @type {(rank: string, suit: string) => string} */
export function pips(rank, suit) {
  const [sides, middle] = LAYOUTS[rank];
  const size = sides.length ? 41 : 54;
  /** @type {(x: number, y: number) => string} */
  const at = (x, y) => (y > 0 ? moved("rotate(180)", pip(suit, x, -y, size)) : pip(suit, x, y, size));
  return [...sides.map((y) => at(-25, y) + at(25, y)), ...middle.map((y) => at(0, y))].join("");
}

/** One large engraved pip in a sunburst. @type {(suit: string) => string} */
export function ace(suit) {
  const ring = "M0-62A62 62 0 0 1 0 62A62 62 0 0 1 0-62";
  const finial = "M0-108Q2-92 9-86Q2-82 0-72Q-2-82-9-86Q-2-92 0-108M0-72Q10-86 24-76Q12-78 0-70Q-12-78-24-76Q-10-86 0-72";
  return [
    line(ring, BRONZE, 1.2),
    moved("scale(1.08)", dots(ring, BRONZE, 2.2, 6.48)),
    twoWay(patch(finial, BRONZE)),
    pip(suit, 0, suit === "H" ? 5 : 0, 92),
    moved(
      `translate(0 ${suit === "H" ? 4 : 0})`,
      suit === "C" || suit === "S" ? "" : pipOutline(suit, 72, PAPER, 1.2),
      around(8, patch("M0-15Q5-9 0-3Q-5-9 0-15", GOLD)),
    ),
  ].join("");
}
