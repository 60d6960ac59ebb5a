/** The player's preferences, shared by all of the browser's tabs. */

/** @import { Language, Level, Opponents, Rules } from "./types.js" */
import { recallObject, remember } from "./storage.js";

/**
 * @typedef {object} Settings
 * @property {string} name
 * @property {Language} language
 * @property {"slow" | "normal" | "fast"} speed
 * @property {boolean} sound
 * @property {"two" | "four"} deck
 * @property {"green" | "blue" | "plum" | "slate"} felt
 * @property {"red" | "blue" | "green" | "black"} back
 * @property {boolean} large Larger cards and text.
 * @property {boolean} counter Whether the table lists the cards already played.
 * @property {boolean} confirmCard
 * @property {boolean} warn Whether a practice game warns before a costly choice.
 * @property {boolean} playForced
 * @property {boolean} finishHand
 * @property {boolean} muted Whether the reactions of others are hidden.
 * @property {Level} level
 * @property {number} strength Expert's, kept while another level is chosen.
 * @property {Partial<Rules>} rules The house rules last chosen.
 * @property {Partial<Rules>} mix The last of those that were no named game.
 */

export const FULL_STRENGTH = 4;

const spoken = navigator.languages.find((tag) => /^(fr|en)\b/i.test(tag)) ?? "en";

/** @type {Settings} */
const DEFAULTS = {
  name: "",
  language: /^fr/i.test(spoken) ? "fr" : "en",
  speed: "normal",
  sound: false,
  deck: "two",
  felt: "green",
  back: "red",
  large: false,
  counter: false,
  confirmCard: false,
  warn: false,
  playForced: false,
  finishHand: false,
  muted: false,
  level: "medium",
  strength: FULL_STRENGTH,
  rules: {},
  mix: {},
};

/** @type {Record<string, unknown[] | undefined>} */
const CHOICES = {
  language: ["fr", "en"],
  speed: ["slow", "normal", "fast"],
  deck: ["two", "four"],
  felt: ["green", "blue", "plum", "slate"],
  back: ["red", "blue", "green", "black"],
  level: ["easy", "medium", "hard", "expert"],
  strength: [1, 2, 3, FULL_STRENGTH],
};

/** @type {Readonly<Settings>} */
export const settings = overlay(DEFAULTS, recallObject("settings"));

/** As `POST /games` takes them. @type {(chosen: Opponents) => Opponents} */
export const opponents = ({ level, strength }) =>
  level === "expert" ? { level, strength } : { level };

const changed = new EventTarget();

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  remember("settings", JSON.stringify({ ...recallObject("settings"), ...changes }));
  reload();
}

/** @type {(listener: () => void, signal?: AbortSignal) => void} */
export const onSettings = (listener, signal) =>
  changed.addEventListener("change", listener, { signal });

function reload() {
  Object.assign(settings, overlay(DEFAULTS, recallObject("settings")));
  changed.dispatchEvent(new Event("change"));
}

/**
 * The defaults, overlaid with those of the stored values that make sense.
 * @template {object} Shape
 * @param {Shape} defaults
 * @param {any} found
 * @returns {Shape}
 */
function overlay(defaults, found) {
  const entries = Object.entries(defaults).map(([key, usual]) => {
    const value = found?.[key];
    const fits = CHOICES[key]?.includes(value) ?? typeof value === typeof usual;
    return [key, fits ? (value ?? usual) : usual];
  });
  return Object.fromEntries(entries);
}

addEventListener("storage", ({ key }) => {
  if (key === "coeurs.settings") reload();
});
