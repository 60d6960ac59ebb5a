/** On a result, the other level that the server suggests. */

/** @import { Opponents, View } from "../state/types.js" */
import { FULL_STRENGTH, changeSettings, opponents } from "../state/settings.js";
import { actions } from "../ui/actions.js";
import { button } from "../ui/controls.js";
import { fill } from "../ui/dom.js";
import { levelName } from "../words/index.js";
import { practiceWords } from "./words.js";

/**
 * @param {View} finished
 * @param {Element} place
 * @param {Opponents & {after: "wins" | "losses", games: number}} suggestion
 */
export function offerLevel({ rules }, place, { level, strength = FULL_STRENGTH, after, games }) {
  const next = opponents({ level, strength });
  const accept = () => {
    changeSettings(next);
    actions.newGame({ ...next, rules });
  };
  const label = practiceWords().tryLevel(games, after === "wins", levelName(next));
  fill(place, button(label, accept, { id: "level-offer" }));
}
