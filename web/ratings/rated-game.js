/** The start of a rated game: what is at stake, and whom to play. */

/** @import { Computer, Ladder, Standing } from "./types.js" */
import { callIfKnown } from "../net/api.js";
import { opponents } from "../state/settings.js";
import { actions } from "../ui/actions.js";
import { button, choice, dialogForm } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { levelName, number, words } from "../words/index.js";
import { ladder } from "./reading.js";
import { ratingWords } from "./words-and-styles.js";

const FRIENDS = { seats: ["human", "human", "human", "human"], wait_for_absent: true };

/** @type {(computer: Computer, more?: object) => void} */
export const playRated = (computer, more) =>
  actions.newGame({ ...opponents(computer), rated: true, ...more });

export async function openRatedGame() {
  const say = ratingWords();
  /** @type {[Ladder, Standing | null]} */
  const [{ computers, suggested }, me] = await Promise.all([ladder(), callIfKnown("me?limit=1")]);
  const names = computers.map(levelName);
  let chosen = names.indexOf(levelName(suggested));
  const labels = Object.fromEntries(names.entries());
  const picker = choice("rated", say.opponents, labels, `${chosen}`, (at) => (chosen = Number(at)));
  picker.querySelectorAll(".options span").forEach((label, at) => {
    label.append(" ", el("small", {}, number(computers[at].value)));
  });
  const form = dialogForm(
    { id: "play-rated", label: words().play, submit: () => playRated(computers[chosen]) },
    el("p", {}, me?.rating ? say.nearest(me.rating.value, levelName(suggested)) : say.firstGame),
    picker,
    el("ul", { class: "note terms" }, ...say.terms.map((term) => el("li", {}, term))),
  );
  const invite = () => playRated(computers[chosen], FRIENDS);
  form.footer.unshift(button(words().friendsShort, invite, { id: "rated-friends" }));
  openDialog("rated-game", () => ({ title: words().rated, ...form }));
}
