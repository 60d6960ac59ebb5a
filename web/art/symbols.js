/** Suit symbols and index letters. They are paths, so cards look the same whatever the fonts. */

import { SUIT, line, moved, patch } from "./pen.js";

/** Each fits a square of 100 around the origin. @type {Record<string, string>} */
const SUITS = {
  C: "M-18 50Q-5 40-3 17C-12 37-48 37-48 9C-48-11-28-19-13-10C-31-26-20-50 0-50S31-26 13-10C28-19 48-11 48 9C48 37 12 37 3 17Q5 40 18 50Z",
  D: "M0-52Q18-23 41 0Q18 23 0 52Q-18 23-41 0Q-18-23 0-52Z",
  H: "M0 48C-12 26-47 5-47-21C-47-51-8-55 0-25C8-55 47-51 47-21C47 5 12 26 0 48Z",
  S: "M0-51C12-29 45-13 45 12C45 36 14 40 3 20Q5 40 17 50H-17Q-5 40-3 20C-14 40-45 36-45 12C-45-13-12-29 0-51Z",
};

/** Centre lines, 42 high and about 28 wide. @type {Record<string, string>} */
const LETTERS = {
  2: "M-12 10C-11-4 13-3 12 12C11 22-7 30-12 42H13",
  3: "M-11 0H11L-2 16C18 15 17 43-1 43Q-9 43-13 36",
  4: "M7 42V0H5L-15 30H15",
  5: "M11 0H-8L-10 19C3 11 13 19 13 29C13 44-7 47-12 36",
  6: "M8 0C-6 0-13 14-13 29a13 13.5 0 0 0 26 0a13 13 0 0 0-26 0",
  7: "M-13 0H13Q0 20-4 42",
  8: "M0 19a11 10 0 0 1 0-20a11 10 0 0 1 0 20a13 12 0 0 0 0 24a13 12 0 0 0 0-24",
  9: "M-8 42C6 42 13 28 13 13a13 13.5 0 0 0-26 0a13 13 0 0 0 26 0",
  T: "M-18 3L-13 0V42M1 11a9 11.5 0 0 1 18 0V31a9 11.5 0 0 1-18 0Z",
  J: "M-1 0H10V30C10 47-12 46-12 32",
  Q: "M-14 15a14 16 0 0 1 28 0V26a14 16 0 0 1-28 0ZM2 30L16 46",
  K: "M-11 0V42M13 0L-11 26M-2 17L15 42",
  A: "M-15 42L-1 0H1L15 42M-10 30H10",
  V: "M-15 0L-1 42H1L15 0",
  D: "M-12 0H-4C21 0 21 42-4 42H-12Z",
  R: "M-12 42V0H0C17 0 17 23 0 23H-12M1 23L14 42",
};

/** @type {Record<string, string>} */
const FRENCH = { J: "V", Q: "D", K: "R" };

/** @type {(suit: string, x: number, y: number, size: number, fill?: string) => string} */
export const pip = (suit, x, y, size, fill = SUIT) =>
  moved(`translate(${x} ${y})scale(${size / 100})`, patch(SUITS[suit], fill));

/**
 * The top left corner. It stays within the left 40% and the top 40% of the card.
 * @type {(rank: string, suit: string, language: string) => string}
 */
export function index(rank, suit, language) {
  const letter = (language === "fr" && FRENCH[rank]) || rank;
  return moved("translate(-71 -123)", line(LETTERS[letter], SUIT, 8.5), pip(suit, 0, 72, 37));
}
