/** Becoming a player from another device, with a transfer or recovery code. */

import { CallError, call, callIfKnown, callPageRoute } from "../net/api.js";
import { becomePlayer, syncPlayer } from "../net/player.js";
import { remember } from "../state/storage.js";
import { actions } from "../ui/actions.js";
import { confirm } from "../ui/confirm.js";
import { dialogForm, field } from "../ui/controls.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { attempt, notify } from "../ui/messages.js";
import { recordWords } from "./words-and-styles.js";

const MAX_CODE = 60;

export function openCodeForm() {
  const say = recordWords();
  let code = "";
  const asTyped = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  const box = { id: "code", type: "text", required: true, maxlength: MAX_CODE, ...asTyped };
  const typed = field(say.code, box, ({ value }) => (code = value));
  const use = () => attempt(() => redeem(code));
  openDialog("redeem", () => ({
    title: say.data.redeem[0],
    ...dialogForm(
      { id: "use-code", label: say.useCode, submit: use },
      el("p", {}, say.typeCode),
      typed,
    ),
  }));
  typed.querySelector("input")?.focus();
}

/**
 * A transfer code works once, so all that could stop the change comes before it is spent.
 * @param {string} code
 */
export async function redeem(code) {
  const say = recordWords();
  await syncPlayer();
  const me = await callIfKnown("me?limit=1&variants=true");
  if (me && (await callPageRoute("code-owner", { code }).catch(wrongCode)).own) {
    return notify(say.ownCode);
  }
  if ((me?.games.length || me?.unfinished.length) && !(await confirm(say.replacePlayer))) return;
  const { token, name } = await call("tokens", { code }).catch(wrongCode);
  await changePlayer(token, name ?? "");
  actions.records();
}

/** @type {(token: string | null, name: string) => Promise<void>} */
export async function changePlayer(token, name) {
  closeDialogs();
  remember("commitments", null);
  remember("sightings", null);
  remember("invites", null);
  remember("draft", null);
  remember("tournament", null);
  remember("first-game", null);
  remember("recovery-offer", null);
  // The table goes before the name changes, or it would be drawn again for a player with no seat
  // there. The token comes first, so that the first screen is drawn for the new player.
  remember("token", token);
  actions.forgetGame();
  await becomePlayer(token, name);
}

/** @param {CallError} error */
function wrongCode(error) {
  const wrong = ["not_found", "invalid_request"].includes(error.code);
  throw wrong ? new CallError(error.code, recordWords().wrongCode) : error;
}
