/** The public tables with a free seat, kept fresh for as long as the list is open. */

/** @import { View } from "../state/types.js" */
import { call, callPageRoute, ignoreFailedCall } from "../net/api.js";
import { ensurePlayer } from "../net/player.js";
import { actions } from "../ui/actions.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { el, refill } from "../ui/dom.js";
import { rulesInForce } from "../ui/rules-in-force.js";
import { loadStyles } from "../ui/styles.js";
import { awaited } from "../ui/waiting.js";
import { inLanguage, levelName, words } from "../words/index.js";
import { publicEn } from "../words/public-en.js";
import { publicFr } from "../words/public-fr.js";

/**
 * @typedef {Pick<View, "id" | "open_seats" | "level" | "strength" | "rules" | "house_rules">
 *   & {rated: boolean, people: number, turn_seconds: number}} Listed
 */

/** The server's longest page. More tables than that would not help anyone to choose. */
const PATH = "tables?limit=100";
const REFRESH_MS = 5000;

loadStyles("public");

const publicWords = () => inLanguage(publicEn, publicFr);

export function openList() {
  const say = publicWords();
  const place = el("div", { id: "public-list" });
  /** @param {Listed[]} tables */
  const draw = (tables) =>
    refill(place, tables, () => [
      tables.length
        ? el("ul", {}, ...tables.map((table) => line(table, refresh)))
        : el("p", { "data-gist": true }, say.none),
    ]);
  const refresh = () => fetchTables().then(draw, ignoreFailedCall);
  const list = awaited(say.looking, async () => {
    draw(await fetchTables().catch(fetchAsMember));
    return [place];
  });
  const quick = button(words().quick, actions.quick, { id: "quick-game", look: "primary" });
  const { dialog } = openDialog("public-tables", () => ({
    title: words().publicTables,
    body: [list, el("p", { class: "note" }, say.howItWorks)],
    footer: [quick],
  }));
  const timer = setInterval(() => place.isConnected && !document.hidden && refresh(), REFRESH_MS);
  dialog.addEventListener("close", () => clearInterval(timer));
}

/** Set once the server has said that it is a club's, which alone needs to know who asks. */
let membersOnly = false;

/** @returns {Promise<Listed[]>} */
async function fetchTables() {
  const asking = membersOnly ? call(PATH) : callPageRoute(`api/v1/${PATH}`, undefined, "GET", null);
  return (await asking).tables;
}

/** @param {{code?: string}} refusal */
async function fetchAsMember(refusal) {
  if (refusal.code !== "unauthorized") throw refusal;
  await ensurePlayer();
  membersOnly = true;
  return fetchTables();
}

/** @type {(table: Listed, refresh: () => unknown) => Node} */
function line(table, refresh) {
  const say = publicWords();
  const about = el(
    "div",
    { id: `about-${table.id}` },
    el("b", {}, say.seats(table.people, table.open_seats.length)),
    el("p", { class: "note" }, rulesInForce(table)),
    el("p", { class: "note" }, say.terms(table.turn_seconds, levelName(table))),
  );
  const sit = async () => (await actions.join(table.id)) && refresh();
  const take = button(say.sit, sit, { id: `sit-${table.id}` });
  take.setAttribute("aria-describedby", about.id);
  return el("li", {}, about, take);
}
