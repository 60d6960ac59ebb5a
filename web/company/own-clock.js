/** On the player's own seat: the time that the turn clock leaves them. */

/** @import { View } from "../state/types.js" */
/** @import { Nodes } from "../table/types.js" */
import { serverTime } from "../net/server-clock.js";
import { isWatching } from "../state/scene.js";
import { el, refill, set } from "../ui/dom.js";
import { announce } from "../ui/messages.js";
import { companyWords } from "./words-and-styles.js";

const URGENT_SECONDS = 10;

/** Gives the function that draws it. @returns {(nodes: Nodes, game: View) => void} */
export function ownClock() {
  const timer = el("div", { id: "own-clock", role: "timer" });
  /** The deadline that a screen reader has been warned of. @type {number | null} */
  let warnedOf = null;
  return (nodes, game) => {
    const [say, now, { root }] = [companyWords(), serverTime(), nodes.seats.bottom];
    const end = isWatching(game) ? null : game.turn_ends_at[game.seat];
    const seconds = end && now ? Math.max(1, Math.ceil((end - now) / 1000)) : 0;
    const urgent = seconds > 0 && seconds <= URGENT_SECONDS;
    if (timer.parentNode !== root) root.append(timer);
    set(timer, { hidden: !seconds, "data-urgent": urgent, "aria-label": say.timeLeft });
    refill(timer, seconds, () => [say.seconds(seconds)]);
    if (!urgent || warnedOf === end) return;
    warnedOf = end;
    announce(say.hurry(seconds));
  };
}
