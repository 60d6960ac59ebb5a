/** The first screen: one tap to play. */

import { hasPublicTables } from "../net/api.js";
import { opponents, settings } from "../state/settings.js";
import { recall } from "../state/storage.js";
import { actions } from "../ui/actions.js";
import { cardImage } from "../ui/card.js";
import { button } from "../ui/controls.js";
import { el, set, withVariables } from "../ui/dom.js";
import { levelChoice } from "../ui/fields.js";
import { words } from "../words/index.js";
import { dailyStatus } from "./daily-status.js";
import { openNewGame } from "./new-game.js";
import { firstLessonOffer } from "./newcomer.js";
import { carryOver } from "./returning-player.js";
import { newsLine } from "./table-news.js";

const SHOWCASE = ["JH", "KH", "QS", "QH", "AH"];

/** @param {string} id */
const wayBack = (id) =>
  button(words().toTournament, () => actions.tournament(id), { id: "to-tournament", look: "quiet" });

/** @param {boolean} resumable Whether a game is waiting on the table. */
export function home(resumable) {
  const say = words();
  const tournament = recall("tournament");
  const cards = SHOWCASE.map((card, index) => withVariables(cardImage(card), { index }));
  const play = resumable
    ? () => actions.resume()
    : () => actions.newGame(opponents(settings));
  const quick = button(say.quick, () => actions.quick(), { id: "quick", symbol: "globe" });
  return el(
    "div",
    { class: "home" },
    el(
      "div",
      { class: "hero" },
      el("div", { class: "showcase", "aria-hidden": "true" }, ...cards),
      el("h1", {}, "Cœurs"),
      newsLine,
      tournament ? wayBack(tournament) : firstLessonOffer(),
    ),
    el(
      "div",
      { class: "menu" },
      !resumable && levelChoice("home-level"),
      el(
        "div",
        { class: "ways-to-play" },
        button(resumable ? say.resume : say.play, play, { id: "start", look: "primary large" }),
        hasPublicTables() && set(quick, { title: say.quickNote }),
      ),
      el(
        "div",
        { class: "buttons paired" },
        button(say.daily, () => actions.daily(), { id: "daily", symbol: "calendar" }),
        button(say.friends, () => actions.friends(), { id: "friends", symbol: "people" }),
        button(resumable ? say.newGame : say.moreOptions, () => openNewGame(!resumable), {
          id: "new-game",
          symbol: "plus",
        }),
        button(say.records, () => actions.records(), { id: "records", symbol: "chart" }),
      ),
      dailyStatus(),
      carryOver(),
    ),
  );
}
