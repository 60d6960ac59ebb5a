/**
 * What the buttons of every screen can ask for. app.js fills this in, so that no screen has to
 * import the module that opens it.
 */

/** @import { Level, Rules, View } from "./types.js" */

/**
 * @typedef {object} Actions
 * @property {() => void} home
 * @property {() => void} resume Back to the game on the table.
 * @property {(level: Level, rules?: Rules) => void} newGame
 * @property {() => void} daily
 * @property {(finished: View) => void} playAgain
 * @property {() => void} putSummaryAway
 * @property {() => void} scores
 * @property {() => void} help
 * @property {(finished: View) => void} verify
 */

export const actions = /** @type {Actions} */ ({});
