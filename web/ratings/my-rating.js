/** The part of "Mes parties" about the rating, with the leaderboard. */

/** @import { Rating, Standing } from "./types.js" */
import { callIfKnown } from "../net/api.js";
import { actions } from "../ui/actions.js";
import { button } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { figures } from "../ui/parts.js";
import { awaited } from "../ui/waiting.js";
import { levelName, number, words } from "../words/index.js";
import { listedPlayers } from "./board.js";
import { ladder } from "./reading.js";
import { ratingWords } from "./words-and-styles.js";

/** @param {Element} place */
export function fillRating(place) {
  const say = ratingWords();
  const parts = async () => {
    /** @type {Standing | null} */
    const me = await callIfKnown("me?limit=1");
    const { suggested } = await ladder();
    const own = me?.rating;
    return [
      ...(own ? described(own, levelName(suggested)) : [el("p", {}, say.noRating)]),
      button(words().rated, () => actions.ratedGame(), { id: "my-rated-game", symbol: "plus" }),
      ...(me?.boards ? [el("h3", {}, say.leaderboard), ...listedPlayers(leaderboard(), me)] : []),
    ];
  };
  fill(place, awaited(say.loading, parts));
}

/** @type {(rating: Rating, nearest: string) => Node[]} */
function described({ value, provisional, games, margin }, nearest) {
  const say = ratingWords();
  return [
    figures([
      [provisional ? say.provisionalRating : say.rating, number(value)],
      [say.games(games), number(games)],
      [say.atYourLevel, nearest],
    ]),
    el("p", { class: "note" }, say.interval(value - margin, value + margin)),
  ];
}

function leaderboard() {
  const say = ratingWords();
  const unsure = () => [
    el("span", { "aria-hidden": "true" }, "\u00a0?"),
    el("span", { class: "unseen" }, ` ${say.provisional}`),
  ];
  return {
    id: "leaderboard",
    path: (/** @type {string} */ cursor) => `leaderboard?cursor=${cursor}`,
    heading: say.rating,
    figures: (/** @type {Rating} */ line) => [number(line.value), ...(line.provisional ? unsure() : [])],
    note: say.leaderboardNote,
  };
}
