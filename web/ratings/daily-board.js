/** A daily game's board. */

import { callIfKnown } from "../net/api.js";
import { openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { longDate, number, words } from "../words/index.js";
import { listedPlayers } from "./board.js";
import { ratingWords } from "./words-and-styles.js";

/** @param {string} date */
export async function openDailyBoard(date) {
  const say = ratingWords();
  const crown = () => [icon("crown"), el("span", { class: "unseen" }, `${say.won} `)];
  const board = {
    id: "day-board",
    path: (/** @type {string} */ cursor) => `daily/board?date=${date}&cursor=${cursor}`,
    heading: words().total,
    figures: (/** @type {{won: boolean, points: number}} */ { won, points }) => [
      ...(won ? crown() : []),
      number(points),
    ],
    note: say.dailyNote,
  };
  const me = await callIfKnown("me?limit=1");
  const body = [el("h3", {}, longDate(date)), ...listedPlayers(board, me)];
  openDialog("daily-board", () => ({ title: say.dailyBoard, body }));
}
