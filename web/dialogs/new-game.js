/** The choice of a game: its level, and the standard rules or the house's. */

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
  const standard = () => actions.newGame(settings.level);
  const details = el(
    "details",
    { open: unfolded },
    el("summary", {}, say.houseRules),
    houseRules(),
  );
  details.addEventListener("toggle", () => details.scrollIntoView({ block: "nearest" }));
  openDialog("new-game", () => ({
    title: say.newGame,
    body: [
      levelChoice("level"),
      el(
        "div",
        { class: "buttons" },
        button(say.standardGame, standard, { id: "standard-game", look: "primary" }),
        button(say.daily, () => actions.daily(), { id: "daily-game", symbol: "calendar" }),
      ),
      details,
    ],
  }));
}

/** The four levels, with a line on the chosen one. @param {string} name */
export function levelChoice(name) {
  const say = words();
  const note = el("p", { class: "note" }, say.levelNotes[settings.level]);
  const levels = choice(name, say.level, say.levels, settings.level, (level) => {
    changeSettings({ level });
    note.textContent = say.levelNotes[level];
  });
  levels.append(note);
  return levels;
}

function houseRules() {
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
    actions.newGame(settings.level, { ...rules });
  });
  return form;
}
