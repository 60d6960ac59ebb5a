/** The choice of a game: its level, and the standard rules or the house's. */

/** @import { Rules } from "../types.js" */
import { actions } from "../actions.js";
import { button, choice, field, toggle } from "../controls.js";
import { el } from "../dom.js";
import { changeSettings, settings } from "../state/settings.js";
import { words } from "../words/index.js";
import { openDialog } from "./dialog.js";

const SWITCHES = /** @type {const} */ ([
  "passing",
  "queen_breaks_hearts",
  "points_on_first_trick",
  "jack_of_diamonds",
]);

/** @param {boolean} unfolded Whether the house rules are shown from the start. */
export function openNewGame(unfolded) {
  const say = words();
  let practice = false;
  /** @param {Rules} [rules] */
  const start = (rules) => actions.newGame({ level: settings.level, rules, practice });
  openDialog("new-game", () => ({
    title: say.newGame,
    body: [
      levelChoice("level"),
      toggle("practice", say.practiceSwitch, practice, (checked) => (practice = checked)),
      el(
        "div",
        { class: "buttons paired" },
        button(say.standardGame, () => start(), { id: "standard-game", look: "primary" }),
        button(say.daily, () => actions.daily(), { id: "daily-game", symbol: "calendar" }),
        button(say.friends, () => actions.friends(), { id: "friends-game", symbol: "people" }),
      ),
      houseRules(start, unfolded),
    ],
  }));
}

/**
 * The four levels, with a line on the chosen one.
 * @param {string} name
 * @param {string} legend
 */
export function levelChoice(name, legend = words().level) {
  const say = words();
  const note = el("p", { class: "note" }, say.levelNotes[settings.level]);
  const levels = choice(name, legend, say.levels, settings.level, (level) => {
    changeSettings({ level });
    note.textContent = say.levelNotes[level];
  });
  levels.append(note);
  return levels;
}

/**
 * @param {(rules: Rules) => void} start
 * @param {boolean} unfolded
 */
export function houseRules(start, unfolded) {
  const say = words();
  const rules = { ...settings.rules };
  const target = { id: "target", type: "number", min: 1, max: 500, required: true };
  const form = el(
    "form",
    {},
    field(say.rules.target, { ...target, value: rules.target }, (input) => {
      rules.target = input.valueAsNumber;
    }),
    ...SWITCHES.map((rule) =>
      toggle(rule, say.rules[rule], rules[rule], (checked) => (rules[rule] = checked)),
    ),
    choice("moon", say.rules.moon, say.moonRules, rules.moon, (moon) => (rules.moon = moon)),
    el("button", { id: "house-game", type: "submit", class: "button primary" }, say.houseGame),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    changeSettings({ rules });
    start({ ...rules });
  });
  const details = el("details", { open: unfolded }, el("summary", {}, say.houseRules), form);
  details.children[0].addEventListener("click", () =>
    requestAnimationFrame(() => details.scrollIntoView({ block: "nearest" })),
  );
  return details;
}
