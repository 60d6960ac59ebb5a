/** The standings, and the sentence that explains them. */

/** @import { Standing, Tournament } from "./types.js" */
import { el, set } from "../ui/dom.js";
import { figureTable, row } from "../ui/figure-table.js";
import { decimal, words } from "../words/index.js";
import { clubWords } from "./words-and-styles.js";

/** @param {{name: string | null}} entrant */
export const shownName = ({ name }) => name ?? clubWords().erased;

/** @param {number} percent From 0 to 100. */
export const shownPercent = (percent) => clubWords().percent(decimal(percent));

/** Until someone has played a hand, there are only names. @param {Tournament} tournament */
export const isRanked = ({ standings }) => standings.some(({ hands }) => hands > 0);

/** @type {(tournament: Tournament, line: Standing) => [place: string, percent: string]} */
export function figuresOf({ phase }, { place, percent, hands }) {
  return hands || phase === "closed" ? [String(place), shownPercent(percent)] : ["–", "–"];
}

/** @param {Tournament} tournament */
export function standings(tournament) {
  const say = clubWords();
  const { standings: lines, you, phase } = tournament;
  const isOwn = (/** @type {Standing} */ { name }) => you !== null && name === you.name;
  if (!isRanked(tournament)) {
    const names = lines.map((line) =>
      el("li", { "data-own": isOwn(line) }, el("bdi", {}, shownName(line))),
    );
    return [el("h3", {}, say.entrants(lines.length)), el("ul", { class: "names" }, ...names)];
  }
  const rows = lines.map((line) => {
    const [place, percent] = figuresOf(tournament, line);
    const who = el("div", {}, el("b", {}, place), " ", el("bdi", {}, shownName(line)));
    return set(row([who, String(line.hands), percent]), { "data-own": isOwn(line) });
  });
  return [
    el("h3", {}, phase === "closed" ? say.finalStandings : say.standings),
    el("p", { class: "note" }, say.explained),
    figureTable("standings ranking", [words().player, say.handsPlayed, say.score], rows),
    el("p", { class: "note" }, phase === "closed" ? say.missedCounted : say.missedWillCount),
  ];
}
