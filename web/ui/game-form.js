/** The form that starts a game. Its main button starts what the fields show, and says which kind. */

/** @import { Level, Rules } from "../state/types.js" */
/** @import { Child } from "./dom.js" */
import { opponents } from "../state/settings.js";
import { words } from "../words/index.js";
import { actions } from "./actions.js";
import { button, dialogForm } from "./controls.js";
import { fill, set } from "./dom.js";
import { levelChoice } from "./fields.js";
import { houseRules } from "./house-rules.js";

/**
 * @typedef {object} GameForm
 * @property {Record<"standard" | "house", {id: string, label: string}>} main By kind of rules.
 * @property {(title: string) => string} named The label of the main button, for a named game.
 * @property {{name: string, legend?: string}} level
 * @property {(level: Node, rules: Node) => Child[]} layout All the fields, in order.
 * @property {(rules: Partial<Rules>) => object} request What the other fields add to the body of `POST /games`.
 * @property {(body: {rules: Partial<Rules>}) => void} [send] By default, it starts that game.
 * @property {boolean} [unfolded] Whether even the standard rules are shown from the start.
 */

/** The body and the footer of the dialog. @param {GameForm} form */
export function gameForm({ main, named, level, layout, request, send, unfolded = false }) {
  const levels = levelChoice(level.name, level.legend);
  const rules = houseRules(unfolded, drawFooter);
  const reset = button(words().standardRules, rules.reset, { id: "standard-rules" });
  const submit = () => {
    if (rules.clash()) return rules.showClash();
    const chosen = rules.chosen() ?? {};
    // The setting may have changed in another tab, so the level is read from the form.
    const [shown, strength] = [...levels.querySelectorAll("input")].filter((it) => it.checked);
    const against = { level: /** @type {Level} */ (shown.value), strength: Number(strength.value) };
    (send ?? actions.newGame)({ ...request(chosen), ...opponents(against), rules: chosen });
  };
  const { body, footer } = dialogForm({ ...main.standard, submit }, ...layout(levels, rules.node));
  const [start] = footer;

  function drawFooter() {
    const chosen = rules.chosen();
    const standard = chosen !== null && !Object.keys(chosen).length;
    const { id, label } = standard ? main.standard : main.house;
    const title = rules.title();
    // A named game needs no way back but Classic. A remembered one is known once it has loaded.
    const needless = title ? reset.hidden || start.disabled : reset.hidden && standard;
    // Otherwise it stays, so that it keeps the focus and no other button slides under a finger.
    set(reset, { hidden: needless, "aria-disabled": String(standard) });
    // On a clash it can still be pressed, and then leads to the reason, which may be out of view.
    set(start, { id, disabled: !chosen, "aria-disabled": Boolean(rules.clash()) && "true" });
    fill(start, title && !standard ? named(title) : label);
  }
  reset.hidden = true;
  drawFooter();
  return { body, footer: [reset, start] };
}
