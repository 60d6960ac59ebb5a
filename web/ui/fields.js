/** The fields that several screens offer, each of which edits a setting. */

import { ignoreFailedCall } from "../net/api.js";
import { nameRefusal, syncPlayer } from "../net/player.js";
import { FULL_STRENGTH, changeSettings, onSettings, settings } from "../state/settings.js";
import { words } from "../words/index.js";
import { choice, field } from "./controls.js";
import { el } from "./dom.js";
import { notify } from "./messages.js";

export const MAX_NAME = 40;
const TYPING_PAUSE_MS = 800;

/**
 * The four levels, Expert's strengths while it is chosen, and a line on the choice.
 * @param {string} name
 * @param {string} legend
 */
export function levelChoice(name, legend = words().level) {
  const say = words();
  const note = el("p", { class: "note" });
  const levels = choice(name, legend, say.levels, settings.level, (level) => {
    changeSettings({ level });
  });
  const strengths = choice(`${name}-strength`, say.strength, say.strengths, "4", (strength) => {
    changeSettings({ strength: Number(strength) });
  });
  strengths.classList.add("strengths");
  const draw = () => {
    const { level, strength } = settings;
    strengths.hidden = level !== "expert";
    const gentle = !strengths.hidden && strength < FULL_STRENGTH;
    note.textContent = gentle ? say.gentleNote : say.levelNotes[level];
    for (const input of levels.querySelectorAll("input")) {
      input.checked = [level, `${strength}`].includes(input.value);
    }
  };
  // The level can also be chosen in a dialog over this one, or in another tab.
  const gone = new AbortController();
  onSettings(() => (levels.isConnected ? draw() : gone.abort()), gone.signal);
  levels.append(strengths, note);
  draw();
  return levels;
}

/** @param {string} [placeholder] */
export function nameField(placeholder) {
  const name = { id: "name", type: "text", maxlength: MAX_NAME, autocomplete: "nickname" };
  const [shown, sync] = [settings.name, () => syncPlayer().catch(ignoreFailedCall)];
  const send = () => sync().then(() => nameRefusal && notify(nameRefusal));
  let timer = 0;
  const row = field(words().name, { ...name, value: shown, placeholder }, ({ value }) => {
    changeSettings({ name: oneLine(value) });
    // A dialog can close with no change event, so a pause in the typing also sends the name.
    clearTimeout(timer);
    timer = setTimeout(send, TYPING_PAUSE_MS);
  });
  row.addEventListener("change", send);
  // Another device may have changed the name since this page last asked.
  void sync().then(() => {
    const input = row.querySelector("input");
    if (input && !timer && settings.name !== shown) input.value = settings.name;
  });
  return row;
}

/**
 * A pasted name may hide characters that the server refuses, which would bar every new game.
 * @param {string} text
 */
function oneLine(text) {
  return text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, "").trim();
}
