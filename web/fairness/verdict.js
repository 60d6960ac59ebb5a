/** "Vérifier les donnes": deals the finished game again, in the browser, from its seed. */

/** @import { View } from "../state/types.js" */
/** @import { Finding } from "./judge.js" */
import { call } from "../net/api.js";
import { firstCommitment } from "../state/commitments.js";
import { sightingsOf } from "../state/sightings.js";
import { openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { fairnessEn } from "../words/fairness-en.js";
import { fairnessFr } from "../words/fairness-fr.js";
import { inLanguage, words } from "../words/index.js";
import { judge } from "./judge.js";

/** @param {View} game A finished game. */
export async function openVerify(game) {
  const record = await call(`games/${game.id}/record`);
  const say = inLanguage(fairnessEn, fairnessFr);
  const [promised, sightings] = [firstCommitment(game), sightingsOf(game)];
  const { commitment, hands } = judge(game, promised, record, sightings);
  const verdict = verdictOn(commitment, hands);
  const sound = { sound: "true", unsound: "false", partly: null, unchecked: null }[verdict];
  const othersPlays = (/** @type {number} */ index) =>
    sightings[index]?.plays.filter((play) => play[0] !== String(game.seat)).length ?? 0;
  const caveat = game.daily || game.chosen_deals ? say.knownSeed : say.doesNotProve;
  openDialog("verify", () => ({
    title: words().verify,
    body: [
      el("p", { class: "verdict", "data-sound": sound }, say.verdicts[verdict]),
      el(
        "ul",
        { class: "checks" },
        check(commitment, say.commitment[commitment]),
        ...hands.map((found, index) =>
          check(found, say.hand(index + 1, say.findings[found](othersPlays(index)))),
        ),
      ),
      verdict === "sound" && el("p", {}, say.proves),
      hands.includes("unseen") && el("p", {}, say.whyUnseen),
      el("p", {}, hands.includes("supplied") ? say.knownDeals : caveat),
      seedAndCommitment(game.seed, promised ?? game.commitment),
    ],
  }));
}

/** @type {(seed: string | null, commitment: string) => Node} */
export function seedAndCommitment(seed, commitment) {
  return el(
    "dl",
    {},
    el("dt", {}, inLanguage(fairnessEn, fairnessFr).seed),
    el("dd", {}, el("code", {}, seed)),
    el("dt", {}, words().commitment),
    el("dd", {}, el("code", {}, commitment)),
  );
}

/** @type {(commitment: Finding, hands: Finding[]) => keyof typeof fairnessEn.verdicts} */
function verdictOn(commitment, hands) {
  const all = [commitment, ...hands];
  if (all.includes("different")) return "unsound";
  if (!hands.includes("same")) return "unchecked";
  return all.every((found) => found === "same") ? "sound" : "partly";
}

/** @type {(found: Finding, text: string) => Node} */
export function check(found, text) {
  if (found === "unseen" || found === "supplied") return el("li", {}, icon("none"), text);
  const passed = found === "same";
  return el("li", { "data-sound": String(passed) }, icon(passed ? "check" : "close"), text);
}
