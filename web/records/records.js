/** "Mes parties": the player's games, statistics and data. */

/** @import { Me } from "./types.js" */
import { choice } from "../controls.js";
import { openDialog } from "../dialogs/dialog.js";
import { el } from "../dom.js";
import { callIfKnown } from "../net/api.js";
import { words } from "../words/index.js";
import { myData } from "./data.js";
import { myGames } from "./games.js";
import { recordWords } from "./shared.js";
import { myStats } from "./stats.js";

const PAGE = 10;

export async function openRecords() {
  const say = recordWords();
  /** @type {Me | null} */
  const me = await callIfKnown(`me?limit=${PAGE}`);
  const parts = { games: myGames(me, PAGE), stats: myStats(me), data: myData(me) };
  const panels = Object.entries(parts).map(([name, children]) =>
    el("div", { class: "stack", id: `my-${name}`, hidden: name !== "games" }, ...children),
  );
  const tabs = choice("part", say.part, say.parts, "games", (name) => {
    for (const panel of panels) panel.hidden = panel.id !== `my-${name}`;
  });
  tabs.classList.add("tabs");
  openDialog("records", () => ({ title: words().records, body: [tabs, ...panels] }));
}
