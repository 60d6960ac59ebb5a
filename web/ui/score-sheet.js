/** The score sheet: each hand, and the totals. */

/** @import { View } from "../state/types.js" */
import { mayReview } from "../state/scene.js";
import { sidesOf } from "../state/seating.js";
import { nameOf, number, words } from "../words/index.js";
import { actions } from "./actions.js";
import { lineKey } from "./chart.js";
import { button } from "./controls.js";
import { el, set } from "./dom.js";
import { figureTable, row } from "./figure-table.js";

/** Each hand's number opens its review, for whoever played it. @param {View} game */
export function scoreSheet(game) {
  const say = words();
  const sides = sidesOf(game);
  const names = sides.map((side) => [
    lineKey(side[0]),
    ...side.map((seat) => el("bdi", {}, nameOf(game, seat))),
  ]);
  const hands = game.scores.map((_, index) => {
    const [hand, label] = [index + 1, say.reviewHand(index + 1)];
    const scores = sides.map(([seat]) => score(game, index, seat));
    if (!mayReview(game)) return row([String(hand), ...scores]);
    const review = button(String(hand), () => actions.review(game, hand), {
      id: `review-hand-${hand}`,
      symbol: "review",
    });
    return row([set(review, { "aria-label": label, title: label }), ...scores]);
  });
  const totals = row([say.total, ...sides.map(([seat]) => number(game.totals[seat]))]);
  return figureTable("sheet", [say.hand, ...names], hands, totals);
}

/**
 * Where the server's total did not grow by the score, the column says so, or it would not add up.
 * @type {(game: View, index: number, seat: number) => Node | string}
 */
function score({ scores, running_totals: totals }, index, seat) {
  const [scored, after] = [scores[index][seat], totals[index][seat]];
  if (after - (totals[index - 1]?.[seat] ?? 0) === scored) return number(scored);
  const note = el("small", { class: "halved" }, words().halvedTo(after));
  return el("span", {}, number(scored), " ", note);
}
