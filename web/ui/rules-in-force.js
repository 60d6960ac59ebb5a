/** The line that names a game's rules, in the server's words. */

/** @import { View } from "../state/types.js" */
import { ignoreFailedCall } from "../net/api.js";
import { describeRules } from "../net/rules.js";
import { words } from "../words/index.js";
import { el, fill } from "./dom.js";

/**
 * A standard game costs no request. Until the server has named the others, or if it cannot, the
 * line still says that there are house rules.
 * @param {Pick<View, "rules" | "house_rules"> & {rated?: boolean}} game
 */
export function rulesInForce({ rules, house_rules, rated }) {
  const say = words();
  if (!house_rules.length) return el("span", {}, rated ? say.ratedRules : say.standardRules);
  const node = el("span", {}, say.houseRules);
  describeRules(rules).then(
    ({ named, in_short }) => fill(node, named ? in_short[0] : say.rulesInForce(in_short)),
    ignoreFailedCall,
  );
  return node;
}
