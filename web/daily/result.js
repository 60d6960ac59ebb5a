/** After the daily game: the result beside the par, the place, the streak and a text to share. */

import { call, pageAddress } from "../net/api.js";
import { actions } from "../ui/actions.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { el, fill, refocusing } from "../ui/dom.js";
import { figureTable, row } from "../ui/figure-table.js";
import { attempt } from "../ui/messages.js";
import { figures } from "../ui/parts.js";
import { copyable } from "../ui/sharing.js";
import { awaited } from "../ui/waiting.js";
import { longDate, number, words } from "../words/index.js";
import { dailyWords } from "./words-and-styles.js";

/**
 * @typedef {{won: boolean, points: number, position: number, scores: number[][], moons: (number | null)[]}} Outcome
 * @typedef {Outcome & {date: string, game_id: string, place: number | null, players: number, streak: number, resigned: boolean, boards: boolean}} Result
 */

/** The marks for hands in the text to share, each after the most points that earn it. */
const MARKS = /** @type {const} */ ([
  [0, "💚"],
  [6, "💛"],
  [12, "🧡"],
  [Infinity, "💔"],
]);

/** @param {string} date */
export async function openResult(date) {
  /** @type {Result} */
  const result = await call(`daily/result?date=${date}`);
  const parts = result.resigned ? givenUp() : playedOut(result);
  const report = async () => actions.report(await call(`games/${result.game_id}`));
  openDialog("daily-result", () => ({
    title: longDate(date),
    body: [
      ...parts,
      el(
        "div",
        { class: "buttons paired" },
        button(words().report, () => attempt(report), { id: "daily-report", symbol: "chart" }),
        button(words().calendar, () => actions.calendar(), { id: "days", symbol: "calendar" }),
        result.boards &&
          button(dailyWords().board, () => actions.dailyBoard(date), {
            id: "daily-board",
            symbol: "crown",
          }),
      ),
    ],
  }));
}

/** The points of part of a game compare with nothing, so there is no par and no text to share. */
function givenUp() {
  const say = dailyWords();
  return [
    el("p", { class: "verdict" }, say.resigned),
    el("p", { class: "note" }, say.resignedNote),
  ];
}

/** @param {Result} result */
function playedOut(result) {
  const say = dailyWords();
  const { date, place, players, streak } = result;
  const toShare = (/** @type {Outcome | null} */ par) =>
    copyable("share-text", say.toShare, shareText(result, par), { rows: 5, share: true });
  // The par may be slow to come, and the text can be shared without it.
  const sharing = el("div", {}, toShare(null));
  return [
    el("p", { class: "verdict" }, say.outcome(result.won, result.position, result.points)),
    place === null
      ? el("p", { class: "note" }, say.unranked)
      : figures([
          [say.ranking, say.placeAmong(place, players)],
          [say.inARow(streak), number(streak)],
        ]),
    awaited(say.expertPlays, async () => {
      const par = await call(`daily/par?date=${date}`);
      refocusing(() => fill(sharing, toShare(par)));
      return compared(result, par);
    }),
    sharing,
  ];
}

/**
 * The two games end at different moments, so only the hands that both have played compare.
 * @param {Outcome[]} games
 */
function inCommon(...games) {
  const hands = Math.min(...games.map(({ scores }) => scores.length));
  const [own, par] = games.map(({ scores }) => scores.slice(0, hands).map(([first]) => first));
  const [ownSum, parSum] = [own, par].map((scores) => scores.reduce((a, b) => a + b, 0));
  return { hands, own, par, ownSum, parSum };
}

/** @type {(result: Outcome, experts: Outcome) => Node[]} */
function compared(result, experts) {
  const say = dailyWords();
  const { hands, own, par, ownSum, parSum } = inCommon(result, experts);
  const lines = own.map((score, at) => [number(at + 1), number(score), number(par[at])]);
  const rows = [...lines, [words().total, number(ownSum), number(parSum)]].map(row);
  const ending = say.expertsGame(experts.won, experts.position, experts.scores.length);
  return [
    el("p", { "data-gist": true }, say.againstPar(ownSum - parSum, hands)),
    el(
      "details",
      {},
      el("summary", {}, say.handByHand),
      figureTable("sheet par", [say.hand, words().you, say.par], rows),
      el("p", { class: "note" }, ending),
    ),
  ];
}

/**
 * The text names no card, so that it spoils nothing for a friend.
 * @type {(result: Result, par: Outcome | null) => string}
 */
function shareText(result, par) {
  const { date, won, position, points, scores, moons, streak } = result;
  const common = par && inCommon(result, par);
  const say = dailyWords();
  const marks = scores.map(([own], hand) =>
    moons[hand] === 0 ? "🌙" : MARKS.find(([bound]) => own <= bound)?.[1],
  );
  return [
    `Cœurs · ${longDate(date)}`,
    say.outcome(won, position, points),
    marks.join("") + (streak > 1 ? ` · ${streak} ${say.inARow(streak)}` : ""),
    ...(common ? [say.parInBrief(common.ownSum, common.parSum, common.hands)] : []),
    pageAddress(),
  ].join("\n");
}
