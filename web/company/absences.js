/** On the seat of someone who is waited for: when a computer can step in, then the button for it. */

/** @import { Scene, View } from "../state/types.js" */
/** @import { Nodes } from "../table/types.js" */
import { call } from "../net/api.js";
import { serverTime } from "../net/server-clock.js";
import { placeOf } from "../state/seating.js";
import { button } from "../ui/controls.js";
import { el, refill, set } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { attempt } from "../ui/messages.js";
import { nameOf } from "../words/index.js";
import { companyWords } from "./words-and-styles.js";

/** Long enough for a reload, which is no absence. */
const GRACE_MS = 3000;

/**
 * Gives the function that draws them. A button belongs to one seat for good, so that a second tap
 * on it cannot replace somebody else.
 * @param {View} table
 * @returns {(nodes: Nodes, scene: Scene, game: View, mayReplace: boolean) => void}
 */
export function absences({ id, seats }) {
  const parts = seats.map((_, seat) => {
    const replace = () => attempt(() => call(`games/${id}/cover`, { seat }));
    const cover = button("", replace, { id: `cover-${seat}`, look: "primary cover" });
    // A screen reader reads a timer when asked, and not at each second.
    const timer = el("div", { class: "countdown", role: "timer" });
    return { cover, timer, both: el("div", { class: "absence" }, timer, cover) };
  });
  return (nodes, scene, game, mayReplace) => {
    const say = companyWords();
    parts.forEach(({ cover, timer, both }, seat) => {
      const place = placeOf(scene, seat);
      const { root } = nodes.seats[place];
      if (both.parentNode !== root) root.append(both);
      const other = place !== "bottom";
      const offered = other && mayReplace && game.coverable.includes(seat);
      const label = say.replaceWho(nameOf(scene, seat));
      set(cover, { hidden: !offered, "aria-label": label, title: label });
      refill(cover, null, () => [icon("computer"), el("span", {}, say.replace)]);
      const seconds = other ? secondsLeft(game, seat) : null;
      refill(set(timer, { hidden: seconds === null }), seconds, () => [
        icon("computer"),
        el("span", {}, `${game.turn_seconds ? say.replacedIn : say.replaceableIn} `),
        el("b", {}, say.seconds(seconds ?? 0)),
      ]);
    });
  };
}

/**
 * Null if there is nothing to show. Someone who is online may think for half of the table's patience
 * before any clock is held up to them.
 * @type {(game: View, seat: number) => number | null}
 */
function secondsLeft(game, seat) {
  const [deadline, now] = [game.turn_ends_at[seat] ?? game.coverable_at[seat], serverTime()];
  if (deadline === null || now === null || game.coverable.includes(seat)) return null;
  const [left, patience] = [deadline - now, 1000 * (game.turn_seconds ?? game.cover_after ?? 0)];
  const quiet = Math.min(patience / 2, game.connected.includes(seat) ? Infinity : GRACE_MS);
  return patience - left < quiet ? null : Math.max(1, Math.ceil(left / 1000));
}
