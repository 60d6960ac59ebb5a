/** Which screen is up, and which game is on the table. */

/** @import { View } from "../state/types.js" */
import { call, ignoreFailedCall } from "../net/api.js";
import { stepAway } from "../net/leaving.js";
import { sitDown, takeNameRefusal } from "../net/player.js";
import { isWatching, playsOf, withFriends } from "../state/scene.js";
import { recall, remember } from "../state/storage.js";
import { mountTable } from "../table/table.js";
import { confirm } from "../ui/confirm.js";
import { closeDialogs } from "../ui/dialog.js";
import { byId, fill, refill } from "../ui/dom.js";
import { attempt, notify } from "../ui/messages.js";
import { words } from "../words/index.js";
import { drawBar } from "./bar.js";
import { gameLine } from "./game-line.js";
import { home } from "./home.js";
import { lazily } from "./lazily.js";
import { noTable } from "./no-table.js";
import { tellNews } from "./table-news.js";
import { drawWatchers } from "./watchers.js";

/** @type {ReturnType<typeof mountTable> | null} */
export let table = null;
/** The id of the game on the table. @type {string | null} */
export let gameId = null;
/** What builds the screen that is up, or null at the table. @type {(() => Node) | null} */
let screen = null;
/** @type {(() => void) | null} */
let onLeaving = null;
/** The rules of the screen that is up, if it has its own. @type {(() => View["rules"] | undefined) | null} */
export let screenRules = null;
let starting = false;
/** Why the game on the table has not come yet, once that is known. @type {(() => string) | null} */
let obstacle = null;

const firstScreen = () => home(Boolean(table));

export const isHome = () => screen === firstScreen;

/**
 * @param {typeof screen} build
 * @param {typeof onLeaving} leave Called when another screen takes this one's place.
 * @param {typeof screenRules} rules
 */
export function show(build = screen, leave = null, rules = null) {
  if (build !== screen) leaveScreen();
  screen = build;
  onLeaving ??= leave;
  screenRules ??= rules;
  const content = build ? build() : obstacle && noTable(obstacle());
  fill(byId("screen"), content).hidden = !content;
  drawAroundTable();
  table?.draw();
}

export function leaveScreen() {
  onLeaving?.();
  onLeaving = screenRules = null;
}

/** Shows the lobby or the table, as the game's phase asks, with the bar and the tab's title. */
function drawAroundTable() {
  const game = (!screen && table?.scene) || null;
  const waiting = game?.phase === "waiting";
  byId("game").hidden = !game || waiting;
  byId("lobby").hidden = !waiting;
  drawBar(game, isHome());
  tellNews(table, !screen);
  drawWatchers(table?.latest, !screen);
  if (!waiting || isWatching(game)) return;
  // The player may leave while the lobby's module is on its way.
  lazily(import("../friends/lobby.js"), (it) => game.id === gameId && it.fillLobby(game));
}

export function unfinishedGame() {
  const game = table?.latest;
  return game && game.phase !== "over" ? game : null;
}

export function goHome() {
  leaveScreen();
  if (table?.latest && !unfinishedGame()) leaveTable();
  show(firstScreen);
}

/** Goes home with no game to resume. */
export function forgetGame() {
  // Another tab may have gone on to another game, which is still to be resumed.
  if (!gameId || recall("game") === gameId) remember("game", null);
  leaveScreen();
  leaveTable();
  goHome();
}

/**
 * Goes back to a game, and to one's seat if a computer has it.
 * @param {string | null} id By default, the game on the table.
 */
export async function resume(id = gameId) {
  const current = unfinishedGame();
  const another = id && id !== gameId;
  const awaited = current && withFriends(current) && !isWatching(current);
  if (another && awaited && !(await confirmLeaving(current))) return;
  closeDialogs();
  if (another) {
    if (current) stepAway(current).catch(ignoreFailedCall);
    return openTable(id);
  }
  show(null);
  if (current?.covered.includes(current.seat)) {
    await attempt(() => call(`games/${id}/reclaim`, undefined, "POST"));
  }
}

/**
 * @param {string} id
 * @param {boolean} fromTheDeal
 */
export function openTable(id, fromTheDeal = false) {
  leaveScreen();
  leaveTable();
  remember("game", id);
  if (recall("left") === id) remember("left", null);
  gameId = id;
  const line = gameLine(id, { fromTheDeal, gone, held, atTable: () => !screen });
  table = mountTable(byId("game"), line, drawAroundTable);
  show(null);
}

/**
 * Sits down at another game. The one on the table stays until the server has agreed.
 * @param {string} path
 * @param {object} body
 * @returns {Promise<unknown>} The failure, if there was one. The player has been told of it.
 */
export async function start(path, body) {
  if (starting) return;
  starting = true;
  const current = unfinishedGame();
  try {
    if (current && !isWatching(current) && !(await confirmLeaving(current))) return;
    const newcomer = !recall("token");
    const sitting = sitDown(path, body);
    await attempt(async () => {
      const game = await sitting;
      if (newcomer) remember("first-game", game.id);
      closeDialogs();
      notify(takeNameRefusal());
      // Play may have begun there while the player was being asked.
      const left = unfinishedGame();
      if (left && left.id !== game.id) stepAway(left).catch(ignoreFailedCall);
      openTable(game.id, "seat" in game && untouched(game));
    });
    return await sitting.then(
      () => null,
      (error) => error,
    );
  } finally {
    starting = false;
  }
}

function leaveTable() {
  table?.close();
  table = gameId = obstacle = null;
  fill(byId("log"));
  refill(byId("lobby"), null, () => []);
}

/** @type {(why: string, mayReturn?: boolean) => void} */
function gone(why, mayReturn) {
  const id = gameId;
  forgetGame();
  notify(why);
  if (!mayReturn || !id) return;
  lazily(import("../friends/invitation.js"), async (it) => {
    await it.followTable(id, undefined, null);
    // The invitation covers the first telling.
    if (!gameId) notify(why);
  });
}

/** @param {typeof obstacle} why */
function held(why) {
  const changed = why?.() !== obstacle?.();
  obstacle = why;
  if (changed && !screen) show();
}

/** Whether the player has yet to move, and so should see the deal. @param {View} game */
function untouched(game) {
  const played = playsOf(game).some((play) => play.seat === game.seat);
  const begun = game.phase === "passing" || game.phase === "playing";
  return begun && game.hand_number === 1 && !game.passed.length && !played;
}

/** @param {View} game A game in progress. */
function confirmLeaving(game) {
  const say = words();
  const alone = game.daily ? say.leaveDaily : say.leaveGame(game.hand_number);
  const together = game.phase === "waiting" ? say.leaveLobby : say.leaveFriends;
  const warning = game.rated && game.phase !== "waiting" ? ` ${say.leaveRated}` : "";
  const usual = (withFriends(game) ? together : alone) + warning;
  const text = game.tournament && game.cover_after ? say.leaveTournament : usual;
  return confirm({ title: say.leaveTitle, text, stay: say.stay, leave: say.leave });
}
