/** The tournaments that the player organises or has joined. */

/** @import { ListedTournament } from "./types.js" */
import { actions } from "../ui/actions.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { entry } from "../ui/parts.js";
import { longDate } from "../words/index.js";
import { recordWords } from "./words-and-styles.js";

/** The games come beneath, and must not be pushed out of sight. */
const SHOWN_AT_FIRST = 3;

/** @param {ListedTournament[]} tournaments */
export function myTournaments(tournaments) {
  if (!tournaments.length) return [];
  const say = recordWords();
  const lines = tournaments.map(({ id, title, phase, closes_at, organiser }) => {
    const state = phase === "closed" ? say.closedOn(longDate(closes_at)) : say.underWay;
    const detail = organiser ? `${state} · ${say.youOrganise}` : state;
    return entry(el("bdi", {}, title), detail, null, () => actions.tournament(id));
  });
  const list = el("ul", { class: "entries", id: "tournaments" }, ...lines.splice(0, SHOWN_AT_FIRST));
  const showAll = () => {
    list.append(...lines);
    lines[0].querySelector("button")?.focus();
    more.remove();
  };
  const more = button(say.allTournaments, showAll, { id: "more-tournaments", look: "quiet" });
  return [el("h3", {}, say.tournaments), list, lines.length > 0 && more];
}
