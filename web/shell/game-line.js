/** The line between the table and a game on the server. */

/** @import { Company } from "../company/company.js" */
/** @import { Refusal, View } from "../state/types.js" */
/** @import { Line, LineListener } from "../table/types.js" */
import { CallError, call, ignoreFailedCall } from "../net/api.js";
import { ExpertWait } from "../net/expert.js";
import { inviteTo } from "../net/invites.js";
import { GameSocket } from "../net/socket.js";
import { noteCommitment } from "../state/commitments.js";
import { NO_SEAT, hasResigned, isWatching, withFriends } from "../state/scene.js";
import { settings } from "../state/settings.js";
import { noteSightings } from "../state/sightings.js";
import { recall, recallObject, remember } from "../state/storage.js";
import { actions } from "../ui/actions.js";
import { attempt, notify } from "../ui/messages.js";
import { words } from "../words/index.js";
import { lazily } from "./lazily.js";
import { drawGoal } from "./newcomer.js";

/** @type {(id: string, refusal: Refusal) => [why: string, mayReturn?: boolean]} */
function whyGone(id, { code, detail }) {
  const say = words();
  if (code !== "forbidden") {
    return [{ unauthorized: say.playerIsGone, not_found: say.gameIsGone }[code] ?? detail];
  }
  return recall("left") === id ? [say.youLeft] : [say.seatIsGone, id in recallObject("invites")];
}

/**
 * @param {string} id
 * @param {object} options
 * @param {boolean} options.fromTheDeal
 * @param {(why: string, mayReturn?: boolean) => void} options.gone The server refuses this game.
 * @param {(why: (() => string) | null) => void} options.held Why no game has come; null once it has.
 * @param {() => boolean} options.atTable Whether the table is on screen.
 * @returns {Line}
 */
export function gameLine(id, { fromTheDeal, gone, held, atTable }) {
  /** @type {GameSocket} */
  let socket;
  let reached = false;
  let watching = false;
  /** Null once the line is closed. @type {View | null} */
  let latest = null;
  /** @type {Company | undefined} */
  let company;
  let companyAsked = false;
  /** Someone who chose to leave is not put back in their seat by a mere reconnection. */
  let steppedAway = false;
  /** @type {LineListener} */
  let listener;
  /** Loaded with a practice game, so that no move waits for it. */
  let warner = /** @type {typeof import("../practice/warning.js") | null} */ (null);

  /** @type {ExpertWait | null} */
  let expertWait = null;

  /** @param {View | null} game */
  function followExpert(game) {
    const thinking = game?.waiting_for.some((seat) => game.seats[seat].kind === "expert");
    if (!thinking) expertWait?.end();
    expertWait = thinking ? (expertWait ?? new ExpertWait()) : null;
  }

  const stepAway = () =>
    attempt(async () => {
      await call(`games/${id}/step-away`, undefined, "POST");
      steppedAway = true;
    });

  /** @param {() => void} redraw */
  function loadCompany(redraw) {
    if (companyAsked) return;
    companyAsked = true;
    lazily(import("../company/company.js"), (it) => {
      if (!latest) return;
      company = new it.Company(latest, stepAway);
      redraw();
    });
  }

  return {
    open(table) {
      listener = table;
      socket = new GameSocket(id, fromTheDeal ? 0 : undefined, {
        ...table,
        atTable: () => atTable() && !steppedAway,
        reacted: (reacted) => company?.react(reacted),
        gone: (refusal) => gone(...whyGone(id, refusal)),
        dropped(why) {
          if (reached) table.dropped(why);
          else held(() => why ?? words().noSocket);
        },
        update({ events, game: view }, fresh) {
          const game = { ...NO_SEAT, ...view };
          // A watcher who is given a seat starts over from its view, and so has its cards at once.
          const admitted = watching && !isWatching(game);
          const update = { game, events: admitted ? [] : events };
          watching = isWatching(game);
          if (admitted) table.rewound();
          if (admitted && game.phase !== "waiting") notify(words().admitted);
          if (hasResigned(game) && game.tournament) {
            // An entrant who is removed is made to resign, and the tournament's screen says why.
            gone("");
            return actions.tournament(game.tournament.id);
          }
          if (hasResigned(game) && game.phase !== "over") return gone(words().othersPlayOn);
          if (!reached) held(null);
          // A seat in a lobby can be lost, and then only an invite leads back to one's friends.
          const losable = game.phase === "waiting" && !game.public;
          if (!reached && losable) inviteTo(id).catch(ignoreFailedCall);
          if (!reached && game.practice) {
            lazily(import("../practice/warning.js"), (it) => (warner = it));
          }
          reached = true;
          if (fresh) noteCommitment(update.game);
          if (!watching) noteSightings(update);
          latest = game;
          followExpert(game);
          steppedAway &&= game.covered.includes(game.seat) || !update.events.length;
          company?.update(update, fresh);
          table.update(update, fresh);
          const awaited = withFriends(game) || game.turn_ends_at.some(Boolean);
          if (awaited && game.phase !== "waiting") loadCompany(table.redraw);
        },
        rewound() {
          table.rewound();
          notify(words().rewound);
        },
      });
    },
    async send(move) {
      if (settings.warn && warner && latest && (move.type === "play" || move.type === "pass")) {
        const stillAsked = () => atTable() && latest?.version === move.version;
        if (!(await warner.goesAhead(latest, move, stillAsked))) return listener.withdrawn();
        if (!latest) return;
      }
      socket.send(move);
    },
    remember: (memory) => remember("draft", JSON.stringify({ ...memory, id })),
    recall() {
      const memory = recallObject("draft");
      return memory.id === id ? memory : {};
    },
    close() {
      latest = null;
      followExpert(null);
      company?.close();
      socket.close();
    },
    hint: () =>
      call(`games/${id}/hint`).catch((error) => {
        if (!(error instanceof CallError)) throw error;
        return { code: error.code, detail: error.message };
      }),
    adorn(nodes, scene) {
      drawGoal(nodes, scene);
      company?.draw(nodes, scene);
    },
    reclaim: () => attempt(() => call(`games/${id}/reclaim`, undefined, "POST")),
  };
}
