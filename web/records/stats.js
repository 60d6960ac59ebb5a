/** For each level and each variant, the games won against the fair share, and how the hands went. */

/** @import { Level } from "../state/types.js" */
/** @import { Me, Stats, VariantStats } from "./types.js" */
import { el, withVariables } from "../ui/dom.js";
import { figures } from "../ui/parts.js";
import { decimal, levelName, number, percent, words } from "../words/index.js";
import { myProgress } from "./progress.js";
import { variantName } from "./variants.js";
import { recordWords } from "./words-and-styles.js";

const STANDARD_SHARE = 1 / 4;

/** @param {Me | null} me */
export function myStats(me) {
  const say = recordWords();
  const { expert, ...below } = me?.stats ?? {};
  const levels = /** @type {[Level, Stats][]} */ (Object.entries(below));
  /** @type {[string, Stats | undefined][]} */
  const all = levels.map(([level, stats]) => [words().levels[level], stats]);
  for (const stats of me?.strengths ?? []) all.push([levelName({ ...stats, level: "expert" }), stats]);
  all.push([words().levels.expert, expert], [words().friendsShort, me?.with_friends]);
  const played = [
    ...all.flatMap(([title, stats]) => (stats?.played ? [levelStats(title, stats)] : [])),
    ...(me?.variants.map(variantStats) ?? []),
  ];
  return [
    !played.length && el("p", { class: "empty" }, say.noStats),
    ...played,
    el("p", { class: "note" }, say.statsNote, Boolean(me?.variants.length) && ` ${say.keptApart}`),
    me && myProgress(),
  ];
}

/** @param {VariantStats} stats */
function variantStats(stats) {
  const { level, strength } = stats;
  const against = level ? levelName({ level, strength }) : words().friendsShort;
  const caveat = stats.fixed_hands ? recordWords().tiesCount : "";
  return levelStats(`${variantName(stats)} · ${against}`, stats, stats.fair_share, caveat);
}

/** @type {(title: string, stats: Stats, fair?: number, caveat?: string) => Node} */
function levelStats(title, stats, fair = STANDARD_SHARE, caveat = "") {
  const say = recordWords();
  const [share, games] = [stats.won / stats.played, Math.round(1 / fair)];
  const gauge = el("div", { class: "gauge", "aria-hidden": "true" }, el("span", {}, say.oneIn(games)));
  return el(
    "section",
    { class: "level" },
    el("h3", {}, title),
    el("p", {}, `${say.wins(stats.won, stats.played)} · ${percent(share)}`),
    withVariables(gauge, { share, mark: fair }),
    el("p", { class: "note" }, say.standing[standing(stats, fair)](games), caveat && ` ${caveat}`),
    figures([
      [say.pointsAHand, decimal(stats.points_per_hand ?? 0)],
      [say.moons(stats.moons), number(stats.moons)],
      [say.queens(stats.queens), number(stats.queens)],
    ]),
  );
}

/**
 * Above or below the fair share only by more than two standard errors.
 * @param {Stats} stats
 * @param {number} fair
 */
function standing({ won, played, too_early }, fair) {
  if (too_early) return "early";
  const lead = won / played - fair;
  if (Math.abs(lead) <= 2 * Math.sqrt((fair * (1 - fair)) / played)) return "level";
  return lead > 0 ? "above" : "below";
}
