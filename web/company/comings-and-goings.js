/** Tells who has come and gone. Connections do so with no event. */

/** @import { Update, View } from "../state/types.js" */
import { serverTime } from "../net/server-clock.js";
import { announce, notify } from "../ui/messages.js";
import { nameOf, words } from "../words/index.js";
import { companyWords } from "./words-and-styles.js";

/** More than the page's idea of the server's time can be wrong by. */
const DOUBT_MS = 2000;

/** @type {(before: View, update: Update, fresh: boolean) => void} */
export function tellComingsAndGoings(before, { game: now }, fresh) {
  // Those who go on to the next game have not gone offline.
  if (now.rematch) return;
  const say = companyWords();
  for (const seat of now.seats.keys()) {
    const name = nameOf(now, seat);
    const became = (/** @type {"coverable" | "covered" | "resigned"} */ state) =>
      now[state].includes(seat) && !before[state].includes(seat);
    const timedOut = became("covered") && now.turn_seconds && !tooSoonToReplace(before, seat);
    if (timedOut) notify(seat === now.seat ? say.yourTimeIsUp : say.timeIsUp(name));
    if (seat === now.seat) continue;
    const [was, is] = [before.connected.includes(seat), now.connected.includes(seat)];
    if (was !== is) announce(is ? say.isOnline(name) : say.isOffline(name));
    if (became("coverable")) announce(say.canBeCovered(name));
    // The name on a seat does not change without a word.
    const newcomer = before.seats[seat].kind !== "human" && now.seats[seat].kind === "human";
    if (newcomer) notify(words().attendance.joined(name));
    if (became("resigned") && now.phase !== "over") notify(say.resigned(nameOf(before, seat)));
    if (became("covered") && !fresh && tooSoonToReplace(before, seat)) notify(say.steppedAway(name));
  }
}

/**
 * If so, a computer can have the seat only by its player's own choice.
 * @type {(game: View, seat: number) => boolean}
 */
function tooSoonToReplace(game, seat) {
  const deadline = game.turn_ends_at[seat] ?? game.coverable_at[seat];
  return deadline === null || deadline > (serverTime() ?? Infinity) + DOUBT_MS;
}
