/** The words of the player's language, and the names of the people at the table. */

/** @import { Opponents, View } from "../state/types.js" */
import { FULL_STRENGTH, settings } from "../state/settings.js";
import { en } from "./en.js";
import { fr } from "./fr.js";

export { decimal, longDate, number, percent, signed, today } from "./numbers.js";

/**
 * @template Words
 * @param {Words} english
 * @param {Words} french
 */
export const inLanguage = (english, french) => (settings.language === "fr" ? french : english);

export const words = () => inLanguage(en, fr);

/** @param {Opponents} opponents */
export function levelName({ level, strength = FULL_STRENGTH }) {
  const name = words().levels[level];
  return level === "expert" && strength < FULL_STRENGTH ? `${name}\u00a0${strength}` : name;
}

/** Each seat's bearing, in eighths of a turn from South. @type {Record<number, number[]>} */
const BEARINGS = { 3: [0, 2, 6], 4: [0, 2, 4, 6], 5: [0, 2, 3, 5, 6], 6: [0, 1, 3, 4, 5, 7] };

/** A seat's compass name, as the server gives it. @type {(seat: number, players: number) => string} */
export const seatName = (seat, players) => words().bearings[BEARINGS[players][seat]];

/** @type {(view: View, seat: number) => string} */
export function nameOf(view, seat) {
  const own = seat === view.seat;
  // The player's own name may be newer than their seat's, which a solo game never changes.
  if (own && settings.name !== view.seats[seat].name) return settings.name || words().you;
  return view.labels[seat] || (own ? words().you : seatName(seat, view.seats.length));
}

/**
 * The subject of a sentence: a name, or null for the viewer, who is spoken to.
 * @param {View} view
 * @param {number} seat
 */
export function who(view, seat) {
  return seat === view.seat ? null : nameOf(view, seat);
}
