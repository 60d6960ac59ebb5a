/** On a rated game's result: what it did to the rating, and the opponents now nearest to it. */

/** @import { View } from "../state/types.js" */
/** @import { Change } from "./types.js" */
import { call } from "../net/api.js";
import { withFriends } from "../state/scene.js";
import { button } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { levelName, number, signed } from "../words/index.js";
import { playRated } from "./rated-game.js";
import { ladder } from "./reading.js";
import { ratingWords } from "./words-and-styles.js";

/** @type {(finished: View, line: Element, offer: Element) => Promise<void>} */
export async function showChange(finished, line, offer) {
  const say = ratingWords();
  /** @type {Change} */
  const { change, rating, gave_up } = await call(`games/${finished.id}/rating`);
  const walkedAway = gave_up && !finished.resigned.includes(finished.seat);
  fill(
    line,
    say.yours(rating.provisional),
    el("b", {}, ` ${number(rating.value)} (${signed(change)})`),
    walkedAway && el("small", {}, say.walkedAway),
  );
  if (withFriends(finished)) return;
  const { suggested } = await ladder();
  if (levelName(suggested) === levelName(finished)) return;
  const label = say.tryNearest(levelName(suggested));
  fill(offer, button(label, () => playRated(suggested), { id: "level-offer" }));
}
