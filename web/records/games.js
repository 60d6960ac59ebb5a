/** The games to resume, and the finished ones, a page at a time. */

/** @import { Listed, Me } from "./types.js" */
import { call } from "../net/api.js";
import { sidesOf } from "../state/seating.js";
import { actions } from "../ui/actions.js";
import { button } from "../ui/controls.js";
import { el, set } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { attempt } from "../ui/messages.js";
import { entry } from "../ui/parts.js";
import { levelName, longDate, words } from "../words/index.js";
import { removeFromList, resignFromList } from "./give-up.js";
import { variantName } from "./variants.js";
import { recordWords } from "./words-and-styles.js";

/**
 * @param {Me | null} me
 * @param {number} limit
 */
export function myGames(me, limit) {
  const say = recordWords();
  if (!me?.games.length && !me?.unfinished.length)
    return [el("p", { class: "empty" }, say.noGames)];
  return [
    ...paged("unfinished", me.unfinished, me.next_unfinished, limit),
    ...paged("finished", me.games, me.next, limit),
  ];
}

/**
 * @param {"unfinished" | "finished"} kind
 * @param {Listed[]} first
 * @param {string | null} cursor
 * @param {number} limit
 */
function paged(kind, first, cursor, limit) {
  if (!first.length) return [];
  const say = recordWords();
  const list = el("ul", { class: "entries", id: kind }, ...first.map(line));
  const turnPage = async () => {
    const asked = cursor;
    const { games, next } = await call(`me/games?cursor=${asked}&limit=${limit}&variants=true`);
    // A double tap asks for the same page twice.
    if (asked !== cursor) return;
    const lines = games.map(line);
    list.append(...lines);
    lines[0]?.firstChild.focus();
    cursor = next;
    more.hidden = !next;
  };
  const more = button(say.more, () => attempt(turnPage), { id: `more-${kind}`, look: "quiet" });
  return [el("h3", {}, say[kind]), list, cursor && more];
}

/** @param {Listed} game */
function line(game) {
  const [say, basic] = [recordWords(), words()];
  const details = [
    game.tournament && basic.tournament,
    game.shared ? basic.friendsShort : game.daily ? basic.daily : levelName(game),
    game.rated && basic.rated,
    game.variant && variantName(kindOf(game)),
    longDate(game.daily ?? game.moved_at),
    !game.counted && !game.rated && (game.practice ? basic.practice : say.notCounted),
  ];
  const open = () => {
    if (!game.finished) return actions.resume(game.id);
    if (game.tournament) return actions.tournament(game.tournament);
    if (game.daily) return actions.dailyResult(game.daily);
    return attempt(async () => actions.report(await call(`games/${game.id}`)));
  };
  const [title, detail] = [standing(game), details.filter(Boolean).join(" · ")];
  const item = entry(title, detail, game.won && icon("crown"), open);
  const way = wayOut(game);
  if (way) {
    const quit = button(way.label, () => attempt(() => way.act(game.id)), { look: "quiet aside" });
    item.append(set(quit, { "aria-label": `${way.label} (${title}, ${detail})` }));
  }
  return item;
}

/** @param {Listed} game */
function standing(game) {
  const say = recordWords();
  const own = game.totals[game.seat];
  if (game.resigned) return say.resigned(game.hands + 1);
  if (game.waiting) return say.waiting;
  if (!game.finished) return say.progress(game.hands + 1, own);
  const sides = sidesOf({ seats: game.totals, rules: game.rules }).map(([seat]) => game.totals[seat]);
  if (game.won && sides.filter((total) => total === own).length > 1) return say.sharedWin(own);
  if (!game.won && game.rules.partners) return say.teamLost(own);
  return say.outcome(game.won, 1 + sides.filter((total) => total < own).length, own);
}

/** @param {Listed} game */
function kindOf({ totals, rules: { partners, card_values = "standard", hands } }) {
  const scoring = { card_values: String(card_values), fixed_hands: Boolean(hands) };
  return { players: totals.length, partners: Boolean(partners), ...scoring };
}

/** A game that may be removed needs no resigning. @param {Listed} game */
function wayOut(game) {
  if (game.tournament) return null;
  if (game.removable) return { label: recordWords().remove.leave, act: removeFromList };
  return game.finished || game.waiting ? null : { label: words().resign, act: resignFromList };
}
