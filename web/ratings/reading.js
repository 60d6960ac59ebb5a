/** The calls that anyone may make, and that say more to a player. */

/** @import { Ladder } from "./types.js" */
import { callIfKnown, callPageRoute } from "../net/api.js";

/** With a token that the server no longer knows, the player is a newcomer. @param {string} path */
export const callAsAnyone = async (path) =>
  (await callIfKnown(path)) ?? callPageRoute(`api/v1/${path}`, undefined, "GET", null);

/** @returns {Promise<Ladder>} */
export const ladder = () => callAsAnyone("opponents");
