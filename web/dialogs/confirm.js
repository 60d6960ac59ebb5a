/** Asks before a game in progress is left. */

/** @import { View } from "../types.js" */
import { button } from "../controls.js";
import { el } from "../dom.js";
import { words } from "../words/index.js";
import { openDialog } from "./dialog.js";

/**
 * @param {View} game
 * @returns {Promise<boolean>}
 */
export function confirmLeaving(game) {
  const say = words();
  return new Promise((resolve) => {
    const stay = button(say.stay, () => dialog.close(), { id: "stay", look: "primary" });
    const leave = button(say.leave, () => dialog.close("leave"), { id: "leave" });
    const { dialog } = openDialog("confirm", () => ({
      title: say.leaveTitle,
      body: [
        el("p", {}, game.daily ? say.leaveDaily : say.leaveGame(game.hand_number)),
        el("div", { class: "buttons" }, stay, leave),
      ],
    }));
    stay.focus();
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "leave"));
  });
}
