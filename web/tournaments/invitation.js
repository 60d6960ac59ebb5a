/** Following a tournament's link: what it is, then joining under a name. */

/** @import { Facts } from "./types.js" */
import { call } from "../net/api.js";
import { sitDown, syncPlayer, takeNameRefusal } from "../net/player.js";
import { settings } from "../state/settings.js";
import { actions } from "../ui/actions.js";
import { dialogForm } from "../ui/controls.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { nameField } from "../ui/fields.js";
import { attempt } from "../ui/messages.js";
import { terms, trust } from "./about.js";
import { isFinal } from "./poll.js";
import { clubWords } from "./words-and-styles.js";

/** @param {string} link A tournament's id, a dot and an invite. */
export async function accept(link) {
  const say = clubWords();
  const [, id, invite] = /^(\w+)\.(\w+)/.exec(link) ?? [];
  if (!id) return openDeadEnd(say.brokenLink);
  try {
    await syncPlayer();
    /** @type {Facts & {entered: boolean}} */
    const facts = await call(`tournaments/${id}/preview`, { invite });
    const closed = facts.phase === "closed";
    if (facts.entered || (facts.organiser && closed)) return actions.tournament(id);
    return closed ? openDeadEnd(say.tooLate) : openInvitation(facts, invite);
  } catch (error) {
    if (!isFinal(error)) throw error;
    return openDeadEnd(error.message);
  }
}

/** @type {(facts: Facts, invite: string) => void} */
export function openInvitation(facts, invite) {
  const say = clubWords();
  const name = nameField();
  const input = /** @type {HTMLInputElement} */ (name.querySelector("input"));
  input.required = true;
  let joining = false;
  const join = async () => {
    if (joining) return;
    joining = true;
    await attempt(async () => {
      await sitDown(`tournaments/${facts.id}/join`, { invite, name: input.value.trim() });
      takeNameRefusal();
      actions.tournament(facts.id);
    });
    joining = false;
  };
  const late = facts.format === "live" && facts.round > 0;
  const form = dialogForm(
    { id: "enter", label: say.join, submit: join },
    el("p", { class: "verdict" }, facts.title),
    terms(facts),
    name,
    el("p", {}, say.sameCards),
    late && el("p", { id: "late" }, facts.round < facts.rounds ? say.joinLate : say.joinTooLate),
    el("p", { class: "note" }, `${say.missedWillCount} ${say.nameIsShown}`),
    trust(facts),
  );
  closeDialogs();
  openDialog("enter", () => ({ title: say.invited, ...form }));
  if (!settings.name) input.focus({ preventScroll: true });
}

/** @param {string} why */
function openDeadEnd(why) {
  closeDialogs();
  openDialog("no-entry", () => ({ title: clubWords().noWayIn, body: [el("p", {}, why)] }));
}
