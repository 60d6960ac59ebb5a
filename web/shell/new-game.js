/** The choice of a game: its level, practice or not, and its rules. */

import { actions } from "../ui/actions.js";
import { button, toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { gameForm } from "../ui/game-form.js";
import { words } from "../words/index.js";
import { dealsFile } from "./deals-file.js";

/** @param {boolean} unfolded Whether the house rules are shown from the start. */
export function openNewGame(unfolded) {
  const say = words();
  let practice = false;
  const file = dealsFile();
  // Its form has the same fields, so it takes this one's place.
  const withFriends = () => {
    close();
    actions.friends();
  };
  const form = gameForm({
    main: {
      standard: { id: "standard-game", label: say.standardGame },
      house: { id: "house-game", label: say.houseGame },
    },
    named: say.namedGame,
    level: { name: "level" },
    request: () => ({ practice, deals: file.text() }),
    unfolded,
    layout: (level, rules) => [
      level,
      toggle("practice", say.practiceSwitch, practice, (checked) => (practice = checked)),
      button(say.rated, () => actions.ratedGame(), { id: "rated-game", symbol: "crown" }),
      rules,
      file.node,
      el(
        "div",
        { class: "buttons paired" },
        button(say.daily, () => actions.daily(), { id: "daily-game", symbol: "calendar" }),
        button(say.friends, withFriends, { id: "friends-game", symbol: "people" }),
      ),
    ],
  });
  const { close } = openDialog("new-game", () => ({ title: say.newGame, ...form }));
}
