/** "Mes parties": the player's games, statistics, rating and data. */

/** @import { Me } from "./types.js" */
import { call, callIfKnown } from "../net/api.js";
import { actions } from "../ui/actions.js";
import { choice } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { byId, el } from "../ui/dom.js";
import { words } from "../words/index.js";
import { myData } from "./data.js";
import { myGames } from "./games.js";
import { myStats } from "./stats.js";
import { myTournaments } from "./tournaments.js";
import { recordWords } from "./words-and-styles.js";

const PAGE = 10;

export async function openRecords() {
  const say = recordWords();
  /** @type {Me | null} */
  const me = await callIfKnown(`me?limit=${PAGE}&variants=true`);
  const tournaments = me ? (await call("me/tournaments")).tournaments : [];
  const games = [...myTournaments(tournaments), ...myGames(me, PAGE)];
  const parts = { games, stats: myStats(me), rating: [], data: myData(me) };
  const panels = Object.entries(parts).map(([name, children]) =>
    el("div", { class: "stack", id: `my-${name}`, hidden: name !== "games" }, ...children),
  );
  const first = /** @type {keyof typeof parts} */ ("games");
  const tabs = choice("part", say.part, say.parts, first, (name) => {
    for (const panel of panels) panel.hidden = panel.id !== `my-${name}`;
    if (name === "rating") actions.myRating(byId("my-rating"));
  });
  tabs.classList.add("tabs");
  openDialog("records", () => ({ title: words().records, body: [tabs, ...panels] }));
}
