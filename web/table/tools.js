/** The table's small buttons, and the bubble of a hint. */

/** @import { Hint, TableState } from "../types.js" */
/** @import { IconName } from "../icons.js" */
import { actions } from "../actions.js";
import { button } from "../controls.js";
import { byId, el, refill, set } from "../dom.js";
import { icon } from "../icons.js";
import { announce } from "../messages.js";
import { words } from "../words/index.js";
import { handCards } from "./hand.js";

/** @param {TableState} state */
export function drawTools({ scene, legal, hint }) {
  const say = words();
  const due = legal.length > 0;
  // Out of turn they keep the focus, which a disabled button would drop.
  set(tool("hint", "bulb", say.hint), {
    hidden: !scene.hints,
    "aria-disabled": String(!due),
    "aria-busy": String(hint === "asked"),
  });
  set(tool("undo", "undo", say.undo), {
    hidden: !scene.practice,
    "aria-disabled": String(!due || !scene.can_undo),
  });
  set(tool("last-trick", "back", say.lastTrick), { disabled: !scene.tricks.length });

  const given = hint === "asked" ? null : hint;
  refill(set(byId("advice"), { hidden: !given }), given, () => (given ? bubble(given) : []));
}

/** Speaks a hint, and leaves the keyboard one key away from following it. @param {Hint} hint */
export function showHint({ cards, reason }) {
  announce(`${words().advised(cards)} ${reason}`);
  (byId("pass").hidden ? handCards(cards)[0] : byId("pass")).focus({ preventScroll: true });
}

/** @param {Hint} hint */
function bubble(hint) {
  const say = words();
  return [
    el("p", {}, hint.reason),
    hint.options.length > 1 &&
      button(say.otherChoices, () => actions.options(hint), { id: "options", look: "quiet" }),
    button(say.close, () => actions.putHintAway(), { look: "quiet compact", symbol: "close" }),
  ];
}

/**
 * @param {string} id
 * @param {IconName} symbol
 * @param {string} label
 */
function tool(id, symbol, label) {
  refill(byId(id), null, () => [icon(symbol), el("span", {}, label)]);
  return byId(id);
}
