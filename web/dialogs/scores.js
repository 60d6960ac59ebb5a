/** The score sheet: each hand, the totals, and a chart of them. */

/** @import { View } from "../types.js" */
import { actions } from "../actions.js";
import { button } from "../controls.js";
import { el, set } from "../dom.js";
import { nameOf, number, words } from "../words/index.js";
import { lineChart, lineKey } from "./chart.js";
import { openDialog } from "./dialog.js";

/** @param {View} game */
export function openScores(game) {
  const say = words();
  openDialog("scores", () => ({
    title: say.scores,
    body: [
      sheet(game),
      game.scores.length > 0 && lineChart(runningTotals(game), game.rules.target, say.chart),
      el("p", { class: "note" }, say.goal(game.rules.target)),
      el(
        "details",
        {},
        el("summary", {}, say.commitment),
        el("p", { class: "note" }, say.commitmentNote),
        el("code", {}, game.commitment),
      ),
    ],
  }));
}

/** Each seat's total at the start, and after each hand. @param {View} game */
function runningTotals(game) {
  return game.totals.map((_, seat) => {
    let total = 0;
    return [0, ...game.scores.map((scores) => (total += scores[seat]))];
  });
}

/** Each hand's number opens its review. @param {View} game */
export function sheet(game) {
  const say = words();
  const names = game.seats.map((_, seat) =>
    el("th", { scope: "col" }, lineKey(seat), el("bdi", {}, nameOf(game, seat))),
  );
  const row = (/** @type {Node | string} */ label, /** @type {number[]} */ scores) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, label),
      ...scores.map((score) => el("td", {}, number(score))),
    );
  const review = (/** @type {number} */ n) => {
    const node = button(String(n), () => actions.review(game, n), { symbol: "review" });
    return set(node, { "aria-label": say.reviewHand(n), title: say.reviewHand(n) });
  };
  return el(
    "table",
    { class: "sheet" },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, say.hand), ...names)),
    el("tbody", {}, ...game.scores.map((scores, index) => row(review(index + 1), scores))),
    el("tfoot", {}, row(say.total, game.totals)),
  );
}
