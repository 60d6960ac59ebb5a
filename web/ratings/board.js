/** A board of the listed players, a page at a time, under the switch that puts the player on it. */

/** @import { Child } from "../ui/dom.js" */
/** @import { Line, Page, Standing } from "./types.js" */
import { call, ignoreFailedCall } from "../net/api.js";
import { syncPlayer } from "../net/player.js";
import { settings } from "../state/settings.js";
import { button, toggle } from "../ui/controls.js";
import { el, fill, set } from "../ui/dom.js";
import { nameField } from "../ui/fields.js";
import { figureTable } from "../ui/figure-table.js";
import { attempt } from "../ui/messages.js";
import { awaited } from "../ui/waiting.js";
import { number, words } from "../words/index.js";
import { callAsAnyone } from "./reading.js";
import { ratingWords } from "./words-and-styles.js";

/**
 * @template Figures
 * @typedef {object} Board
 * @property {string} id
 * @property {(cursor: string) => string} path
 * @property {string} heading That of the last column.
 * @property {(line: Figures) => Child[]} figures What goes in it.
 * @property {string} note
 */

/**
 * @template Figures
 * @param {Board<Figures>} board
 * @param {Standing | null} me
 */
export function listedPlayers(board, me) {
  const list = el("div", { id: board.id });
  const load = () => fill(list, awaited(ratingWords().loading, () => pages(board)));
  return [me && listing(board.id, me.listed, load), load()];
}

/** @type {(id: string, listed: boolean, changed: () => void) => Node} */
function listing(id, listed, changed) {
  const say = ratingWords();
  const name = el("div", { hidden: !listed }, !settings.name && nameField());
  let sending = Promise.resolve();
  const send = async (/** @type {boolean} */ wanted) => {
    try {
      listed = (await call("me", { listed: wanted }, "PATCH")).listed;
      name.hidden = !listed;
      changed();
    } catch (error) {
      // The switch must never say that a name is hidden while it is shown.
      /** @type {HTMLInputElement} */ (row.lastChild).checked = listed;
      throw error;
    }
  };
  // One after another, so that the last tap is the one that stands.
  const row = toggle(`${id}-listed`, say.listed, listed, (wanted) => {
    sending = sending.then(() => attempt(() => send(wanted)));
  });
  name.addEventListener("change", () => void syncPlayer().then(changed, ignoreFailedCall));
  return el("div", {}, row, el("p", { class: "note" }, say.listedNote), name);
}

/**
 * @template Figures
 * @param {Board<Figures>} board
 */
async function pages(board) {
  const say = ratingWords();
  /** @type {Page<Figures>} */
  let page = await callAsAnyone(board.path("0"));
  if (!page.players.length) return [el("p", { class: "note" }, say.nobody)];
  const row = (/** @type {Line & Figures} */ line) =>
    el(
      "tr",
      { "data-own": line.you, tabindex: -1 },
      el("td", {}, number(line.place)),
      el("th", { scope: "row" }, el("bdi", {}, line.name ?? (line.you ? words().you : say.nameless))),
      el("td", {}, ...board.figures(line)),
    );
  const table = figureTable("board", [say.place, words().player, board.heading], page.players.map(row));
  const turnPage = async () => {
    const asked = page;
    const next = await callAsAnyone(board.path(asked.next ?? ""));
    // A double tap asks for the same page twice.
    if (asked !== page) return;
    page = next;
    const rows = page.players.map(row);
    for (const added of rows) table.lastChild?.appendChild(added);
    rows[0]?.focus();
    set(more, { hidden: !page.next });
  };
  const more = button(say.more, () => attempt(turnPage), { id: `${board.id}-more`, look: "quiet" });
  return [
    page.your_place !== null && el("p", { "data-gist": true }, say.yourPlace(page.your_place)),
    table,
    page.next && more,
    el("p", { class: "note" }, board.note),
  ];
}
