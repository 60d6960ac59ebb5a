/** The screen of a lesson or a puzzle: one table on a line of its own, with a panel of words. */

/** @import { Exercise } from "../ui/actions.js" */
import { keep } from "../state/tab.js";
import { mountTable } from "../table/table.js";
import { closeDialogs } from "../ui/dialog.js";
import { byId, el, fill } from "../ui/dom.js";
import { notify } from "../ui/messages.js";
import { loadStyles } from "../ui/styles.js";
import { leaveScreen, show } from "./navigation.js";

loadStyles("exercise");

/** @param {Exercise} exercise */
export function openExercise({ line, panel, reopen }) {
  closeDialogs();
  leaveScreen();
  // A table's nodes have fixed ids, so those of the player's game wait outside the document.
  const waiting = [...byId("game").children];
  fill(byId("game"));
  fill(byId("log"));
  const root = el("div", { id: "exercise" });
  panel.classList.add("panel");
  const table = mountTable(root, Object.assign(line, { manual: true }));
  root.firstElementChild?.prepend(panel);
  keep("screen", JSON.stringify(reopen));
  const build = () => {
    // It is built again when the language changes, and is in the document only just after.
    queueMicrotask(() => table.draw());
    return root;
  };
  show(build, () => {
    table.close();
    keep("screen", null);
    notify("");
    byId("game").append(...waiting);
  });
}
