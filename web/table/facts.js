/** What a player would otherwise have to remember: the pass, hearts, the queen, house rules. */

/** @import { TableState } from "./types.js" */
import { playsOf } from "../state/scene.js";
import { cardTag, suitTag } from "../ui/card.js";
import { el, refill, set } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { rulesInForce } from "../ui/rules-in-force.js";
import { words } from "../words/index.js";

/** Each table's line of house rules, which outlives the other facts. @type {WeakMap<Node, Element>} */
const ruleLines = new WeakMap();

/** @param {TableState} state */
export function drawFacts({ nodes, scene }) {
  const say = words();
  const { pass_direction: direction, hearts_broken: broken } = scene;
  const spades = scene.scoring_cards.filter((card) => card[1] === "S");
  const gone = spades.filter((card) => playsOf(scene).some((play) => play.card === card));
  const kind = scene.rated ? say.rated : scene.practice && say.practice;
  const caveat = scene.chosen_deals ? say.chosenDeals : kind;
  const house = scene.house_rules.length > 0;
  const rules = ruleLines.get(nodes.facts) ?? el("li", { id: "house-rules" });
  ruleLines.set(nodes.facts, rules);
  refill(rules, scene.rules, () => [house && rulesInForce(scene)]);
  refill(nodes.facts, [house, direction, broken, spades, gone, caveat], () => [
    el("li", { id: "direction" }, icon(direction), say.passes[direction]),
    fact("hearts", suitTag("H"), say.hearts, broken ? say.broken : say.unbroken, broken),
    spades.length > 1 ? costlySpades(spades, gone) : queen(gone.length > 0),
    caveat && el("li", { id: "caveat" }, caveat),
    house && rules,
  ]);
}

/** @param {boolean} gone */
function queen(gone) {
  const say = words();
  return fact("queen", cardTag("QS"), say.card("QS"), gone ? say.gone : say.inPlay, gone);
}

/** Several leave no room for words, so those played are struck out. @type {(spades: string[], gone: string[]) => Node} */
function costlySpades(spades, gone) {
  const tags = spades.map((card) => set(cardTag(card), { "data-gone": gone.includes(card) }));
  const spoken = words().stillOut(spades.filter((card) => !gone.includes(card)));
  return el("li", { id: "queen" }, ...tags, el("span", { class: "unseen" }, spoken));
}

/**
 * @param {string} id
 * @param {Element} picture
 * @param {string} subject What the picture stands for.
 * @param {string} state
 * @param {boolean} happened
 */
function fact(id, picture, subject, state, happened) {
  const spoken = el("span", { class: "unseen" }, `${subject} `);
  return el("li", { id, "data-happened": happened }, picture, spoken, state);
}
