/** Giving a game up: resigning it, or removing it from the list. Each asks first. */

/** @import { View } from "../state/types.js" */
import { call } from "../net/api.js";
import { withFriends } from "../state/scene.js";
import { recall } from "../state/storage.js";
import { actions } from "../ui/actions.js";
import { confirm } from "../ui/confirm.js";
import { closeDialogs } from "../ui/dialog.js";
import { recordWords } from "./words-and-styles.js";

/** The table then hears of it from its socket. @param {View} game */
export async function resignAtTable(game) {
  if (!(await confirm(resignQuestion(game)))) return;
  closeDialogs();
  await call(`games/${game.id}/resign`, undefined, "POST");
}

/** @param {string} id */
export async function resignFromList(id) {
  // What follows depends on who is still playing, which the list does not say.
  if (!(await confirm(resignQuestion(await call(`games/${id}`))))) return;
  await offTheTable(id, () => call(`games/${id}/resign`, undefined, "POST"));
}

/** @param {string} id */
export async function removeFromList(id) {
  if (!(await confirm(recordWords().remove))) return;
  await offTheTable(id, () => call(`games/${id}`, undefined, "DELETE"));
}

/** @param {View} game */
function resignQuestion(game) {
  const { alone, daily, together, rated, ...question } = recordWords().resign;
  const text = withFriends(game) ? together : game.daily ? daily : alone;
  return { ...question, text: game.rated ? `${text} ${rated}` : text };
}

/**
 * The first screen must not offer to resume the game, nor the list show it as it was.
 * @type {(id: string, change: () => Promise<unknown>) => Promise<void>}
 */
async function offTheTable(id, change) {
  if (recall("game") === id) actions.forgetGame();
  await change();
  actions.records();
}
