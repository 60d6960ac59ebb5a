/** Questions asked before something is left or lost. The safe answer has the focus. */

/** @import { View } from "../types.js" */
import { button } from "../controls.js";
import { el } from "../dom.js";
import { isShared } from "../state/scene.js";
import { words } from "../words/index.js";
import { openDialog } from "./dialog.js";

/**
 * @param {{title: string, text: string, stay: string, leave: string}} question
 * @returns {Promise<boolean>} Whether the answer is `leave`.
 */
export function confirm({ title, text, ...answers }) {
  return new Promise((resolve) => {
    const stay = button(answers.stay, () => dialog.close(), { id: "stay", look: "primary" });
    const leave = button(answers.leave, () => dialog.close("leave"), { id: "leave" });
    const { dialog } = openDialog("confirm", () => ({
      title,
      body: [el("p", {}, text), el("div", { class: "buttons" }, stay, leave)],
    }));
    stay.focus();
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "leave"));
  });
}

/** @param {View} game A game in progress. */
export function confirmLeaving(game) {
  const say = words();
  const alone = game.daily ? say.leaveDaily : say.leaveGame(game.hand_number);
  const together = game.phase === "waiting" ? say.leaveLobby : say.leaveFriends;
  const text = isShared(game) ? together : alone;
  return confirm({ title: say.leaveTitle, text, stay: say.stay, leave: say.leave });
}
