/** "Vérifier les donnes": deals the finished game again, in the browser, from its seed. */

/** @import { View } from "../types.js" */
import { el } from "../dom.js";
import { verify } from "../fairness/verify.js";
import { icon } from "../icons.js";
import { notify } from "../messages.js";
import { CallError, call } from "../net/api.js";
import { firstCommitment } from "../state/commitments.js";
import { words } from "../words/index.js";
import { openDialog } from "./dialog.js";

/** @param {View} game A finished game. */
export async function openVerify(game) {
  let record;
  try {
    record = await call(`games/${game.id}/record`);
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
    return notify(error.message);
  }
  const say = words().fairness;
  const seed = game.seed ?? "";
  const commitment = firstCommitment(game);
  const found = verify(seed, commitment, record);
  const hands = game.scores.map((_, index) => found.hands[index] === true);
  const sound = found.commitment && hands.every(Boolean);
  openDialog("verify", () => ({
    title: words().verify,
    body: [
      el("p", { class: "verdict", "data-sound": String(sound) }, sound ? say.sound : say.unsound),
      el(
        "ul",
        { class: "checks" },
        check(found.commitment, say.commitment(found.commitment)),
        ...hands.map((same, index) => check(same, say.hand(index + 1, same))),
      ),
      sound && el("p", {}, say.proves),
      el("p", {}, game.daily || game.chosen_deals ? say.knownSeed : say.doesNotProve),
      el(
        "dl",
        {},
        el("dt", {}, say.seed),
        el("dd", {}, el("code", {}, seed)),
        el("dt", {}, words().commitment),
        el("dd", {}, el("code", {}, commitment)),
      ),
    ],
  }));
}

/**
 * @param {boolean} passed
 * @param {string} text
 */
function check(passed, text) {
  return el("li", { "data-sound": String(passed) }, icon(passed ? "check" : "close"), text);
}
