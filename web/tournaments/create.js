/** "Soirée club": making a live evening or a challenge. */

/** @import { Rules } from "../state/types.js" */
/** @import { Facts } from "./types.js" */
import { call } from "../net/api.js";
import { ensurePlayer } from "../net/player.js";
import { remember } from "../state/storage.js";
import { actions } from "../ui/actions.js";
import { choice, field } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { gameForm } from "../ui/game-form.js";
import { attempt } from "../ui/messages.js";
import { clubWords } from "./words-and-styles.js";

const MAX_TITLE = 80;
const DAY_MS = 86_400_000;

export function openCreation() {
  const say = clubWords();
  const chosen = { title: "", rounds: 3, hands: 4, turn_seconds: 45, days: 7 };
  /** @type {Facts["format"]} */
  let format = "live";
  let creating = false;

  /** @type {(name: keyof typeof say.fields, min: number, max: number) => HTMLElement} */
  const count = (name, min, max) => {
    const box = { id: `club-${name}`, type: "number", required: true, value: chosen[name] };
    return field(say.fields[name], { ...box, min, max }, (input) => {
      chosen[name] = input.valueAsNumber;
    });
  };
  const box = { id: "club-title", type: "text", required: true, maxlength: MAX_TITLE };
  const title = field(say.title, box, ({ value }) => (chosen.title = value.trim()));
  const timing = { live: count("turn_seconds", 5, 600), challenge: count("days", 1, 60) };
  const note = el("p", { class: "note" });
  const showFormat = (value = format) => {
    format = value;
    note.textContent = say.formatNotes[format];
    for (const [name, row] of Object.entries(timing)) {
      row.hidden = name !== format;
      // A wrong value that is out of sight must not hold the form back.
      row.querySelector("input")?.toggleAttribute("disabled", name !== format);
    }
  };
  const formats = choice("format", say.format, say.formats, format, showFormat);
  formats.append(note);
  showFormat();

  /** @param {{rules: Partial<Rules>}} game */
  const send = async (game) => {
    if (creating) return;
    creating = true;
    const { days, turn_seconds, ...length } = chosen;
    const end = () => new Date(Date.now() + days * DAY_MS).toISOString();
    const when = format === "live" ? { turn_seconds } : { closes_at: end() };
    const rules = { ...game.rules, hands: undefined, target: undefined };
    await attempt(() => create({ ...game, ...length, ...when, format, rules }));
    creating = false;
  };
  const main = { id: "create-tournament", label: say.create };
  const form = gameForm({
    main: { standard: main, house: { ...main, label: say.createHouse } },
    named: say.createNamed,
    level: { name: "club-level", legend: say.computers },
    request: () => ({}),
    send,
    layout: (level, rules) => [
      el("p", {}, say.howItWorks),
      formats,
      el("div", {}, title, count("rounds", 1, 20), count("hands", 1, 20), ...Object.values(timing)),
      level,
      rules,
      el("p", { class: "note" }, say.lengthComesFirst),
    ],
  });
  openDialog("club-night", () => ({ title: say.clubNight, ...form }));
}

/** @param {object} request */
async function create(request) {
  const ask = () => ensurePlayer().then(() => call("tournaments", request));
  const { tournament } = await ask().catch((error) => {
    if (error.code !== "unauthorized") throw error;
    // The player was erased, or the server has a new database.
    remember("token", null);
    return ask();
  });
  actions.tournament(tournament.id);
}
