/** The page's entry: what the buttons do, and where a visit begins. */

/** @import { Actions } from "./ui/actions.js" */
import { club } from "./net/player.js";
import { cameBackHome, followHistory } from "./shell/history.js";
import { lazily } from "./shell/lazily.js";
import { followLinks } from "./shell/links.js";
import * as shell from "./shell/navigation.js";
import { offerRecovery, watchPlayer } from "./shell/returning-player.js";
import { suggestLevel } from "./shell/suggested-level.js";
import { openWatchers } from "./shell/watchers.js";
import { isWatching, withFriends } from "./state/scene.js";
import { onSettings, opponents, settings } from "./state/settings.js";
import { recall } from "./state/storage.js";
import { keep, kept } from "./state/tab.js";
import { openScores } from "./table/scores.js";
import { actions } from "./ui/actions.js";
import { refocusing } from "./ui/dom.js";
import { notify } from "./ui/messages.js";
import { today, words } from "./words/index.js";

/** @type {Actions} */
const wiring = {
  home: shell.goHome,
  forgetGame: shell.forgetGame,
  resume: shell.resume,
  newGame: (request) => shell.start("games", request),
  playAgain: ({ rules, daily, practice, rated, ...game }) =>
    actions.newGame({ ...opponents(daily ? settings : game), rules, practice, rated }),
  daily: (date = today()) =>
    shell.unfinishedGame()?.daily === date
      ? actions.resume()
      : shell.start("daily/games", { date }),
  scores: () => shell.table?.scene && openScores(shell.table.scene),
  help() {
    const rules = kept("screen") ? shell.screenRules?.() : shell.table?.latest?.rules;
    lazily(import("./help/help.js"), (it) => it.openHelp(rules));
  },
  learn: () => lazily(import("./learn/list.js"), (it) => it.openList()),
  lesson: (name) => lazily(import("./learn/lesson.js"), (it) => it.openLesson(name)),
  puzzles: () => lazily(import("./puzzles/puzzle.js"), (it) => it.openNext()),
  dailyPuzzle: () => lazily(import("./puzzles/puzzle.js"), (it) => it.openDaily()),
  exercise: (exercise) => lazily(import("./shell/exercise.js"), (it) => it.openExercise(exercise)),
  verify: (game) => lazily(import("./fairness/verdict.js"), (it) => it.openVerify(game)),
  options: (...parts) => lazily(import("./coach/options.js"), (it) => it.openOptions(...parts)),
  review: (game, hand) => lazily(import("./coach/review.js"), (it) => it.openReview(game, hand)),
  report: (game) => lazily(import("./coach/report.js"), (it) => it.openReport(game)),
  retry: ({ id }, hand, trick) => shell.start(`games/${id}/hands/${hand}/retry`, { trick }),
  suggestLevel,
  records: () => lazily(import("./records/records.js"), (it) => it.openRecords()),
  ratedGame: () => lazily(import("./ratings/rated-game.js"), (it) => it.openRatedGame()),
  myRating: (place) => lazily(import("./ratings/my-rating.js"), (it) => it.fillRating(place)),
  ratingChange: (...parts) => lazily(import("./ratings/change.js"), (it) => it.showChange(...parts)),
  dailyBoard: (date) => lazily(import("./ratings/daily-board.js"), (it) => it.openDailyBoard(date)),
  resign: (game) => lazily(import("./records/give-up.js"), (it) => it.resignAtTable(game)),
  saveDeals: (game) => lazily(import("./records/deals.js"), (it) => it.saveDeals(game)),
  offerRecovery,
  dailyResult: (date) => lazily(import("./daily/result.js"), (it) => it.openResult(date)),
  dailyEnded(date) {
    // A player who has already gone on to something else is not interrupted.
    if (!document.querySelector("dialog, #game[hidden]")) actions.dailyResult(date);
  },
  calendar: () => lazily(import("./daily/calendar.js"), (it) => it.openCalendar()),
  friends: () => lazily(import("./friends/hosting.js"), (it) => it.openHosting()),
  quick() {
    const game = shell.unfinishedGame();
    if (game?.public && withFriends(game) && !isWatching(game)) actions.resume();
    else shell.start("tables/quick", {});
  },
  publicTables: () => lazily(import("./public/list.js"), (it) => it.openList()),
  join: (id, invite, seat) => shell.start(`games/${id}/join`, { invite, seat }),
  watch: (id, invite, wish) => shell.start(`games/${id}/watch`, { invite, wish }),
  watchers: openWatchers,
  followTable: (id, invite) =>
    lazily(import("./friends/invitation.js"), (it) => it.followTable(id, invite, shell.gameId)),
  company: (...parts) => lazily(import("./friends/rematch.js"), (it) => it.showCompany(...parts)),
  evening: (game) => lazily(import("./friends/evening.js"), (it) => it.openEvening(game)),
  club: () => lazily(import("./tournaments/create.js"), (it) => it.openCreation()),
  tournament: (...parts) =>
    lazily(import("./tournaments/screen.js"), (it) => it.openTournament(...parts)),
  playRound: (id) => shell.start(`tournaments/${id}/games`, {}),
  verifyTournament: (closed) =>
    lazily(import("./fairness/tournament.js"), (it) => it.openVerify(closed)),
  screen: shell.show,
  rematch(game) {
    const sit = () => shell.start(`games/${game.id}/again`, {});
    lazily(import("./friends/rematch.js"), (it) => it.sayYes(game, sit));
  },
};
Object.assign(actions, wiring);
club.ask = async (enter) => {
  // The answer is awaited apart, so that the page does not look busy while the newcomer types.
  let answered;
  await lazily(import("./club/password.js"), (it) => void (answered = it.askPassword(enter)));
  return answered;
};

function applySettings() {
  document.documentElement.lang = settings.language;
  keep("language", settings.language); // For the offline page.
  const { deck, felt, back, large } = settings;
  Object.assign(document.documentElement.dataset, { deck, felt, back, large });
}

/** Opens again the screen that a reload left, and only then minds a tournament. @param {string | null} screen */
async function pickUp(screen) {
  if (screen) {
    const [action, ...parts] = /** @type {[keyof Actions, ...string[]]} */ (JSON.parse(screen));
    await /** @type {(...parts: string[]) => unknown} */ (actions[action])(...parts);
  }
  const followed = recall("tournament");
  if (followed) lazily(import("./tournaments/usher.js"), (it) => it.resume(followed));
}

applySettings();
onSettings(() => {
  const relabel = document.documentElement.lang !== settings.language;
  applySettings();
  if (relabel) refocusing(() => shell.show());
});

const resumed = recall("game");
if (resumed) shell.openTable(resumed);
const reopened = cameBackHome() ? null : kept("screen");
keep("screen", null);
if (!resumed || reopened || cameBackHome() || kept("updated") === "home") shell.goHome();
void pickUp(reopened);
if (kept("updated")) notify(words().updated);
keep("updated", null);
followLinks();
followHistory();
watchPlayer();
// Plain HTTP has no service worker, and a browser may refuse one. Only the offline page needs it.
navigator.serviceWorker?.register("service-worker.js").catch(() => {});
