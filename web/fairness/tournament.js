/** Checks a closed tournament: its seed against the commitment, and one's games against that seed. */

/** @import { Finding } from "./judge.js" */
import { call } from "../net/api.js";
import { firstCommitment } from "../state/commitments.js";
import { sightingsOf } from "../state/sightings.js";
import { openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { fairnessEn } from "../words/fairness-en.js";
import { fairnessFr } from "../words/fairness-fr.js";
import { inLanguage, words } from "../words/index.js";
import { judge } from "./judge.js";
import { sha256 } from "./sha256.js";
import { check, seedAndCommitment } from "./verdict.js";

/** @typedef {{id: string, commitment: string, seed: string | null, you: {round: number} | null}} Closed */

/** @param {Closed} tournament */
export async function openVerify(tournament) {
  const say = inLanguage(fairnessEn, fairnessFr);
  const [seed, promised] = [tournament.seed ?? "", firstCommitment(tournament)];
  const commitment = promised ?? tournament.commitment;
  const kept = sha256(seed) !== commitment ? "different" : promised ? "same" : "unseen";
  const lines = [check(kept, say.commitment[kept])];
  for (let round = 1; round <= (tournament.you?.round ?? 0); round++) {
    const found = await checkRound(tournament.id, round, `${seed}/${round}`);
    if (found) lines.push(check(found, say.round(round, say.roundFindings[found])));
  }
  openDialog("verify", () => ({
    title: words().verify,
    body: [
      el("ul", { class: "checks" }, ...lines),
      el("p", {}, `${say.ofTournament} ${say.doesNotProve}`),
      seedAndCommitment(seed, commitment),
    ],
  }));
}

/**
 * Null if the player had no game in that round.
 * @type {(id: string, round: number, seed: string) => Promise<Exclude<Finding, "supplied"> | null>}
 */
async function checkRound(id, round, seed) {
  const own = (await call(`tournaments/${id}/rounds/${round}`)).game;
  if (!own) return null;
  const [game, record] = await Promise.all([call(`games/${own}`), call(`games/${own}/record`)]);
  // The round's seed is worked out here: the one that the server gives for the game proves nothing.
  const dealt = { ...game, seed, chosen_deals: false };
  const { commitment, hands } = judge(dealt, firstCommitment(game), record, sightingsOf(game));
  if ([commitment, ...hands].includes("different")) return "different";
  return hands.includes("same") ? "same" : "unseen";
}
