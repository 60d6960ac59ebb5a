/**
 * What the buttons of every screen can ask for. app.js fills this in, so that no feature has to
 * import another one, or the shell.
 */

/** @import { Hint, View, Wish } from "../state/types.js" */
/** @import { Closed } from "../fairness/tournament.js" */
/** @import { Line } from "../table/types.js" */

/**
 * A lesson or a puzzle. It takes the place of any other, and its line is closed when it is left.
 * @typedef {object} Exercise
 * @property {Line} line It sends no `hand_ended` and no `game_over`, so no summary is shown.
 * @property {HTMLElement} panel Its words and buttons, which get room of their own on the table.
 *   The line's `adorn` is called after a change of language too, and is the place to fill it.
 * @property {["lesson" | "puzzles" | "dailyPuzzle", string?]} reopen What a reload calls.
 */

/**
 * @typedef {object} Actions
 * @property {() => void} home
 * @property {() => void} forgetGame Goes home, with no game to resume.
 * @property {(id?: string) => void} resume Back to a game: by default, the one on the table.
 * @property {(request: object) => void} newGame Takes the body of `POST /games`.
 * @property {(date?: string) => void} daily
 * @property {(finished: View) => void} playAgain
 * @property {() => void} scores
 * @property {() => void} help
 * @property {() => void} learn The list of lessons and puzzles.
 * @property {(name: string) => void} lesson "first", or a theme.
 * @property {() => void} puzzles
 * @property {() => void} dailyPuzzle
 * @property {(exercise: Exercise) => void} exercise Shows its table in place of any screen.
 * @property {(finished: View) => void} verify
 * @property {(hint: Pick<Hint, "reason" | "options">, rules?: View["rules"]) => void} options
 * @property {(game: View, hand: number) => void} review
 * @property {(finished: View) => void} report
 * @property {(game: View, hand: number, trick: number | null) => void} retry Null is the pass.
 * @property {(finished: View, place: Element) => void} suggestLevel Fills `place`, if there is one.
 * @property {(game: View) => void} resign Asks first.
 * @property {() => void} records
 * @property {() => void} ratedGame
 * @property {(place: Element) => void} myRating
 * @property {(finished: View, line: Element, offer: Element) => void} ratingChange
 * @property {(date: string) => void} dailyBoard
 * @property {(game: View) => void} saveDeals Those of its finished hands, as a PBN file.
 * @property {(game: string, place: Element) => void} offerRecovery Fills `place`, if it is time.
 * @property {(date: string) => void} dailyResult
 * @property {(date: string) => void} dailyEnded
 * @property {() => void} calendar
 * @property {() => void} friends
 * @property {() => void} quick A seat at any public table, or back to one's own.
 * @property {() => void} publicTables
 * @property {() => void} watchers Who is watching, and the link for a latecomer.
 * @property {(id: string, invite?: string, seat?: number) => Promise<unknown>} join Gives the failure, if any.
 * @property {(id: string, invite: string, wish: Wish | null) => Promise<unknown>} watch Likewise.
 * @property {(id: string, invite?: string) => void} followTable Leads to the latest game of this
 *   game's table: to one's seat, or else to what it offers. By default, with this browser's invite.
 * @property {(finished: View) => void} rematch
 * @property {(finished: View, place: Element, button: Element) => void} company Says in `place` who
 *   will play again, and words the rematch's `button` to match.
 * @property {(game: View) => void} evening
 * @property {() => void} club The form that makes a tournament.
 * @property {(id: string, view?: string) => void} tournament Its screen.
 * @property {(tournament: string) => void} playRound A challenge's next game.
 * @property {(closed: Closed) => void} verifyTournament
 * @property {(build: () => Node, leave: () => void, rules: () => View["rules"] | undefined) => void} screen
 *   Shows what `build` gives, again after a change of language, and calls `leave` when another
 *   screen takes its place. The help tells its `rules`.
 */

export const actions = /** @type {Actions} */ ({});
