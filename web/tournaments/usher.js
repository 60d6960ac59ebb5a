/**
 * Takes an entrant of a live evening to their table when a round starts, whichever screen is up.
 * The browser remembers one tournament, which the first screen also leads back to.
 */

/** @import { Tournament } from "./types.js" */
import { call } from "../net/api.js";
import { recall, remember } from "../state/storage.js";
import { keep, kept } from "../state/tab.js";
import { actions } from "../ui/actions.js";
import { notify } from "../ui/messages.js";
import { isFinal, poll } from "./poll.js";
import { clubWords } from "./words-and-styles.js";

const PAUSE_MS = { waiting: 2000, playing: 5000 };

/** The last word on the tournament that is remembered. @type {Tournament | null} */
let followed = null;
/** Whose news the usher asks for by itself. @type {{id: string, stop: AbortController} | null} */
let asking = null;

/** @param {Tournament | null} tournament */
const mayBeSeated = (tournament) =>
  tournament?.format === "live" && tournament.phase !== "closed" && tournament.you !== null;

/** While a tournament's own screen asks the server, the usher only listens. @param {string} id */
const isOnScreen = (id) => Boolean(document.querySelector(`#tournament[data-id="${id}"]`));

/** A visit begins. A new tab goes back to an evening that is under way. @param {string} id */
export function resume(id) {
  const newTab = kept("ushered") === null;
  if (newTab) keep("ushered", "");
  follow(id, ({ format, phase, you }) => {
    const busy = kept("link") || kept("screen") || document.querySelector("dialog");
    if (newTab && !busy && format === "live" && phase !== "closed" && !you?.game) {
      actions.tournament(id);
    }
  });
}

/** A tournament's screen has heard from the server. @param {Tournament} tournament */
export function hear(tournament) {
  const { id, phase } = tournament;
  if (kept("ushered") === null) keep("ushered", "");
  if (phase === "closed") return forget(id);
  // A look at another tournament must not make someone miss a round.
  if (mayBeSeated(followed) && !mayBeSeated(tournament) && followed?.id !== id) return;
  remember("tournament", id);
  if (asking?.id !== id && mayBeSeated(tournament)) follow(id);
  lead(tournament);
}

/** @param {string} id */
export function forget(id) {
  if (recall("tournament") === id) remember("tournament", null);
  if (followed?.id === id) followed = null;
  if (asking?.id === id) stopAsking();
}

function stopAsking() {
  asking?.stop.abort();
  asking = null;
}

/**
 * @param {string} id
 * @param {(tournament: Tournament) => void} [first] Given the first answer.
 */
function follow(id, first) {
  stopAsking();
  const { signal } = (asking = { id, stop: new AbortController() }).stop;
  const player = recall("token");
  const ask = async () => {
    if (player && recall("token") !== player) forget(id);
    return signal.aborted || isOnScreen(id) ? null : call(`tournaments/${id}`);
  };
  /** @param {Tournament | null} tournament */
  const heard = (tournament) => {
    const greet = first;
    first = undefined;
    if (!tournament) return;
    if (tournament.phase === "closed" && mayBeSeated(followed)) notify(clubWords().hasClosed);
    if (!mayBeSeated(tournament)) stopAsking();
    lead(tournament);
    greet?.(tournament);
  };
  /** @param {Error} error */
  const failed = (error) => {
    if (!isFinal(error)) return;
    if (error.code === "forbidden") notify(error.message);
    forget(id);
  };
  const pause = () => PAUSE_MS[followed?.you?.game ? "playing" : "waiting"];
  poll({ ask, heard, failed, pause }, signal);
}

/** Once for each game, so that someone who leaves their table is not dragged back. @param {Tournament} tournament */
function lead(tournament) {
  followed = tournament;
  const { you } = tournament;
  if (!mayBeSeated(tournament) || !you?.game || kept("ushered") === you.game) return;
  // An organiser who also plays must not have their cards shown to the room.
  if (kept("screen")?.includes("projector")) return;
  keep("ushered", you.game);
  actions.resume(you.game);
  notify(clubWords().seatedAt(you.round, you.table ?? 1));
}
