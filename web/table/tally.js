/** The summary of a hand, and the result of the game. Neither blocks the cards or the bar. */

/** @import { Scene } from "../state/types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { TableState } from "./types.js" */
import { hasResigned, isWatching, mayReview, withFriends } from "../state/scene.js";
import { sidesOf } from "../state/seating.js";
import { actions } from "../ui/actions.js";
import { button } from "../ui/controls.js";
import { el, fill, refill, set } from "../ui/dom.js";
import { figureTable, row } from "../ui/figure-table.js";
import { icon } from "../ui/icons.js";
import { nameOf, number, signed, words } from "../words/index.js";
import { moonSentence, scoringNotes, winSentence } from "../words/outcome.js";
import { blankFace, drawFace } from "./faces.js";
import { tieNote } from "./tie.js";

/**
 * Alone, a player reads for as long as they like while the first trick begins beneath. Among
 * friends, the summary gives way to it.
 * @type {(scene: Scene, unread: boolean) => boolean}
 */
export function showsSummary(scene, unread) {
  const trickBegun = scene.trick.length > 0 || scene.won !== null;
  return unread && !(withFriends(scene) && trickBegun);
}

/** @param {TableState} state */
export function drawTally({ nodes, scene, summaryUnread, putSummaryAway }) {
  const { winner } = scene;
  const shown = winner !== null || showsSummary(scene, summaryUnread);
  const tally = set(nodes.tally, {
    hidden: !shown,
    "data-victory": winner !== null && scene.winners.includes(scene.seat),
  });
  const names = scene.seats.map((_, seat) => nameOf(scene, seat));
  const next = [scene.rematch, scene.tournament, hasCompany(scene)];
  refill(tally, shown && [scene.id, scene.scores.length, winner, names, ...next], () => {
    if (!shown) return [];
    return winner === null ? handSummary(scene, putSummaryAway) : result(scene, winner);
  });
  const [company, yes] = [tally.querySelector("#company"), tally.querySelector("#start")];
  if (company && yes) actions.company(scene, company, yes);
}

/** @type {(scene: Scene, putAway: () => void) => Node[]} */
function handSummary(scene, putAway) {
  const say = words();
  const title = el("h2", { id: "tally-title" }, say.endOfHand(scene.scores.length));
  const next = button(say.carryOn, putAway, { id: "continue" });
  const review = button(say.review, () => actions.review(scene, scene.scores.length), {
    id: "review",
    symbol: "review",
  });
  const footer = el("div", { class: "buttons" }, mayReview(scene) && review, next);
  const notes = [...ending(scene), lastTime(scene), tieNote(scene)];
  const headline = el("div", { class: "headline" }, title, ...notes);
  return [headline, standings(scene), footer];
}

/** @type {(scene: Scene, winner: number) => Child[]} */
function result(scene, winner) {
  const say = words();
  const { daily } = scene;
  // A game can be resigned before its first hand is over, and then has nothing to look back on.
  const scored = scene.scores.length > 0;
  const company = hasCompany(scene) && el("div", { id: "company", role: "status" });
  const rating = scene.rated && el("p", { id: "rating-change", role: "status" });
  const headline = el("div", { class: "headline" }, ...verdict(scene, winner), rating, company);
  if (isWatching(scene)) return [headline, scored && standings(scene)];
  if (scene.tournament) return [headline, scored && standings(scene), wayBack(scene.tournament)];
  const offer = el("div", { class: "offer" });
  actions.offerRecovery(scene.id, offer);
  const level = el("div", { class: "offer opposite" });
  if (rating) actions.ratingChange(scene, rating, level);
  else if (!scene.practice && !withFriends(scene)) actions.suggestLevel(scene, level);
  return [
    headline,
    scored && standings(scene),
    el(
      "div",
      { class: "buttons paired" },
      again(scene),
      company &&
        button(say.evening, () => actions.evening(scene), { id: "evening", symbol: "people" }),
      daily &&
        button(say.dailyResult, () => actions.dailyResult(daily), {
          id: "daily-result",
          symbol: "calendar",
        }),
      scored && button(say.report, () => actions.report(scene), { id: "report", symbol: "chart" }),
      scored && button(say.verify, () => actions.verify(scene), { id: "verify", symbol: "shield" }),
    ),
    offer,
    level,
  ];
}

/** @type {(scene: Scene, winner: number) => Child[]} */
function verdict(scene, winner) {
  const say = words();
  const [resigned, hands] = [hasResigned(scene), scene.scores.length];
  const wins = winSentence(scene);
  const medal = el("div", { class: "medal" }, icon(resigned ? "flag" : "crown"));
  const title = el("h2", { id: "tally-title" }, resigned ? say.youResigned : wins);
  if (scene.tournament?.stopped) return [fill(title, say.tournamentStopped)];
  if (resigned) return [medal, title, hands > 0 && el("p", {}, wins)];
  if (allResigned(scene)) return [medal, title, el("p", {}, say.allResigned)];
  const margin = el("p", {}, say.wonWith(scene.totals[winner], hands));
  return [medal, title, margin, ...ending(scene), lastTime(scene)];
}

/** Only a watcher is left to see it. @param {Scene} scene */
const allResigned = ({ seats, resigned }) =>
  resigned.length > 0 && seats.every(({ kind }, seat) => kind !== "human" || resigned.includes(seat));

/** A host who began alone has company too, once someone watches. @param {Scene} scene */
function hasCompany(scene) {
  if (isWatching(scene) || scene.host === null || scene.tournament) return false;
  return withFriends(scene) || scene.watchers > 0 || scene.rematch !== null;
}

/** @param {Scene} scene */
function again(scene) {
  const [say, options] = [words(), { id: "start", look: "primary" }];
  if (!hasCompany(scene)) return button(say.playAgain, () => actions.playAgain(scene), options);
  const label = scene.rematch ? say.joinRematch : say.rematch;
  return button(label, () => actions.rematch(scene), options);
}

/** @param {{id: string}} tournament */
function wayBack({ id }) {
  const options = { id: "start", look: "primary" };
  const back = button(words().toTournament, () => actions.tournament(id), options);
  return el("div", { class: "buttons" }, back);
}

/** After a hand that was tried again, its two scores. @param {Scene} scene */
function lastTime({ retried, scores, seat }) {
  if (retried?.hand_number !== scores.length) return null;
  const now = scores[scores.length - 1][seat];
  return el("p", { id: "last-time" }, words().lastTime(now, retried.score));
}

/** What was out of the ordinary in the last hand. @param {Scene} scene */
function ending(scene) {
  if (!scene.summary) return [];
  const [moon, notes] = [moonSentence(scene, scene.summary), scoringNotes(scene, scene.summary)];
  return [
    moon && el("p", { class: "moon" }, icon("moon"), el("span", {}, moon)),
    notes.length > 0 && el("p", { class: "note tie", id: "scoring-notes" }, notes.join(" ")),
  ];
}

/** The sides from the lowest total up, with what the last hand added. @param {Scene} scene */
function standings(scene) {
  const say = words();
  const { totals } = scene;
  const out = (/** @type {number[]} */ side) => Number(side.includes(scene.seat) && hasResigned(scene));
  const order = sidesOf(scene).sort((a, b) => out(a) - out(b) || totals[a[0]] - totals[b[0]]);
  const rows = order.map((side) => {
    const added = scene.scores.at(-1)?.[side[0]] ?? 0;
    const people = side.map((seat) =>
      el("div", {}, drawFace(blankFace(), scene, seat), el("bdi", {}, nameOf(scene, seat))),
    );
    const cells = [el("div", {}, ...people), signed(added), el("b", {}, number(totals[side[0]]))];
    return set(row(cells), { "data-own": side.includes(scene.seat) });
  });
  const { partners } = scene.rules;
  const heads = [partners ? say.pair : say.player, say.handNumber(scene.scores.length), say.total];
  return figureTable(partners ? "standings pairs" : "standings", heads, rows);
}
