/** A second look at the last trick. */

/** @import { View } from "../types.js" */
import { cardImage } from "../card.js";
import { el } from "../dom.js";
import { nameOf, who, words } from "../words/index.js";
import { openDialog } from "./dialog.js";

/** @param {View} game */
export function openLastTrick(game) {
  const say = words();
  const trick = game.tricks.at(-1);
  if (!trick) return;
  const plays = trick.plays.map(({ seat, card }) =>
    el(
      "li",
      { "data-winner": seat === trick.winner },
      el("bdi", {}, nameOf(game, seat)),
      cardImage(card),
    ),
  );
  openDialog("last-trick", () => ({
    title: say.lastTrick,
    body: [
      el("ol", { class: "plays" }, ...plays),
      el("p", { class: "verdict" }, say.takes(who(game, trick.winner), trick.points)),
    ],
  }));
}
