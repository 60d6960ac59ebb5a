/** The page's entry: which screen is up, which game is on the table, and what the buttons do. */

/** @import { View } from "./types.js" */
/** @import { Actions } from "./actions.js" */
import { actions } from "./actions.js";
import { drawBar } from "./bar.js";
import { confirmLeaving } from "./dialogs/confirm.js";
import { closeDialogs } from "./dialogs/dialog.js";
import { openScores } from "./dialogs/scores.js";
import { byId, fill, refocusing } from "./dom.js";
import { home } from "./home.js";
import { notify } from "./messages.js";
import { CallError, sitDown } from "./net/api.js";
import { playsOf } from "./state/scene.js";
import { USUAL_RULES, onSettings, settings } from "./state/settings.js";
import { recall, remember } from "./state/storage.js";
import { clearTable } from "./table/draw.js";
import { listenToTable } from "./table/input.js";
import { Session } from "./table/session.js";
import { words } from "./words/index.js";

/** @type {Session | null} */
let session = null;
/** What builds the screen that is up, or null at the table. @type {(() => Node) | null} */
let screen = null;
let starting = false;

/** @param {typeof screen} build */
function show(build) {
  screen = build;
  byId("screen").hidden = !build;
  if (build || !session?.playback) byId("table").hidden = true;
  fill(byId("screen"), build?.());
  drawBar(build ? null : (session?.playback?.scene ?? null));
  session?.draw();
}

function unfinishedGame() {
  const game = session?.playback?.latest;
  return game && game.phase !== "over" ? game : null;
}

function goHome() {
  if (session?.playback && !unfinishedGame()) leaveTable();
  show(() => home(Boolean(session)));
}

function leaveTable() {
  session?.close();
  session = null;
  clearTable();
}

/**
 * @param {string} id
 * @param {boolean} fromTheDeal
 */
function openTable(id, fromTheDeal) {
  leaveTable();
  session = new Session(id, { fromTheDeal, gone });
  show(null);
}

function gone() {
  leaveTable();
  remember("game", null);
  goHome();
  notify(words().gameIsGone);
}

/**
 * Sits down at another game. The one on the table stays until the server has agreed.
 * @param {string} path
 * @param {object} body
 */
async function start(path, body) {
  if (starting) return;
  starting = true;
  try {
    const current = unfinishedGame();
    if (current && !(await confirmLeaving(current))) return;
    document.body.ariaBusy = "true";
    const game = await sitDown(path, body).finally(closeDialogs);
    notify("");
    openTable(game.id, untouched(game));
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
    notify(error.message);
  } finally {
    starting = false;
    document.body.ariaBusy = null;
  }
}

/** @param {View} game */
function untouched(game) {
  const played = playsOf(game).some((play) => play.seat === game.seat);
  return game.hand_number === 1 && !game.passed.length && !played;
}

/** The player's own date, as YYYY-MM-DD. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * A module that is fetched when first needed, which takes a connection.
 * @template Module
 * @param {Promise<Module>} loading
 * @param {(module: Module) => unknown} use
 */
function lazily(loading, use) {
  loading.then(use, () => notify(words().unreachable));
}

function applySettings() {
  document.documentElement.lang = settings.language;
  document.documentElement.dataset.deck = settings.deck;
}

/** @type {Actions} */
const wiring = {
  home: goHome,
  resume: () => show(null),
  newGame: (level, rules) => start("games", { level, rules }),
  playAgain: ({ level, rules, daily }) => actions.newGame(daily ? settings.level : level, rules),
  daily() {
    if (unfinishedGame()?.daily !== today()) return start("daily/games", { date: today() });
    closeDialogs();
    return show(null);
  },
  putSummaryAway: () => session?.putSummaryAway(),
  scores: () => session?.playback && openScores(session.playback.scene),
  help: () =>
    lazily(import("./dialogs/help.js"), ({ openHelp }) =>
      openHelp(session?.playback?.latest.rules ?? USUAL_RULES),
    ),
  verify: (game) => lazily(import("./dialogs/verify.js"), ({ openVerify }) => openVerify(game)),
};
Object.assign(actions, wiring);

applySettings();
listenToTable(() => session);
onSettings(() => {
  const relabel = document.documentElement.lang !== settings.language;
  applySettings();
  if (relabel) refocusing(() => show(screen));
  session?.settingsChanged();
});

const resumed = recall("game");
if (resumed) openTable(resumed, false);
else goHome();
