/** The Scores dialog: the sheet, a chart of the totals, the rules, and the commitment to the deals. */

/** @import { Scene, View } from "../state/types.js" */
import { isWatching, mayReview } from "../state/scene.js";
import { sidesOf } from "../state/seating.js";
import { actions } from "../ui/actions.js";
import { lineChart } from "../ui/chart.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { rulesInForce } from "../ui/rules-in-force.js";
import { scoreSheet } from "../ui/score-sheet.js";
import { words } from "../words/index.js";
import { openLiveDialog } from "./live-dialog.js";
import { tieNote } from "./tie.js";

/** @param {Scene} scene */
export function openScores(scene) {
  const [say, seated, { tournament }] = [words(), !isWatching(scene), scene];
  // These do not change with the game, and so stay as the player left them.
  const rules = el("p", { class: "note in-force" }, rulesInForce(scene));
  const commitment = el(
    "details",
    {},
    el("summary", { id: "commitment" }, say.commitment),
    el("p", { class: "note" }, say.commitmentNote),
    el("code", {}, scene.commitment),
  );
  const facts = (/** @type {Scene} */ game) => [game.scores, game.phase === "over", mayReview(game)];
  openLiveDialog("scores", scene, facts, (game) => ({
    title: say.scores,
    body: [
      scoreSheet(game),
      tieNote(game) || el("p", { class: "note" }, goal(game)),
      game.scores.length > 0 && chart(game),
      rules,
      commitment,
      mayReview(game) &&
        game.scores.length > 0 &&
        button(say.dealsFile.save, () => actions.saveDeals(game), {
          id: "save-deals",
          look: "quiet",
        }),
      tournament &&
        button(say.toTournament, () => actions.tournament(tournament.id), { id: "to-tournament" }),
      seated &&
        !tournament &&
        game.host !== null &&
        button(say.inviteLatecomer, actions.watchers, { id: "invite-latecomer", symbol: "people" }),
      seated &&
        !tournament &&
        game.phase !== "over" &&
        button(say.resign, () => actions.resign(game), { id: "resign", look: "quiet" }),
    ],
  }));
}

/** How the game ends. @param {View} game */
function goal({ rules: { target, hands, exact_reset } }) {
  const say = words();
  if (hands) return say.goalInHands(hands);
  return exact_reset ? say.goalWithReset(target) : say.goal(target);
}

/** Each side's total at the start, and after each hand. @param {View} game */
function chart(game) {
  const lines = sidesOf(game).map(([seat]) => [0, ...game.running_totals.map((all) => all[seat])]);
  const level = game.rules.hands ? Math.max(1, ...lines.flat()) : game.rules.target;
  return lineChart(lines, level, words().chart);
}
