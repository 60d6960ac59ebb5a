/** The lobby: the invitation, who has come, what happens next, and the host's button to start. */

/** @import { View } from "../state/types.js" */
import { call, pageAddress } from "../net/api.js";
import { giveUpSeat } from "../net/leaving.js";
import { actions } from "../ui/actions.js";
import { button } from "../ui/controls.js";
import { byId, el, refill } from "../ui/dom.js";
import { announce, attempt, notify } from "../ui/messages.js";
import { presenceOf } from "../ui/presence.js";
import { rulesInForce } from "../ui/rules-in-force.js";
import { copyable, qrCode, reachWarning } from "../ui/sharing.js";
import { awaited } from "../ui/waiting.js";
import { levelName, nameOf, who } from "../words/index.js";
import { eveningInBrief } from "./evening.js";
import { guestList } from "./guests.js";
import { publicWait } from "./public-wait.js";
import { friendWords } from "./words-and-styles.js";

const people = el("div", { class: "stack" });
const rules = el("p", { class: "note in-force" });
const evening = el("div", { id: "evening-line" });
/** The view that was last drawn. @type {View | undefined} */
let shown;

/** @param {View} game */
export function fillLobby(game) {
  const say = friendWords();
  const title = el("h2", { tabindex: -1 }, game.public ? say.waitingForPlayers : say.inviteFriends);
  refill(byId("lobby"), game.id, () => {
    const parts = game.public ? [people, invitation(game)] : [invitation(game), people];
    return [el("div", { class: "lobby" }, title, ...parts)];
  });
  const names = game.seats.map((_, seat) => nameOf(game, seat));
  refill(rules, game.id, () => [rulesInForce(game)]);
  refill(evening, [game.id, names.toSorted()], () => [eveningInBrief(game)]);
  const { id, version, held_seats, connected, host, watchers } = game;
  const facts = [id, version, names, held_seats, connected, host, watchers];
  refill(people, facts, () => {
    const wait = game.public && publicWait(game);
    return [wait, guestList(game), rules, ...nextSteps(game), evening];
  });
  announceNewHost(game);
  shown = game;
  if (document.activeElement === document.body) title.focus();
}

/** A swap moves the host to another seat too, but under the same name. @param {View} game */
function announceNewHost(game) {
  if (shown?.id !== game.id || shown.host === null || game.host === null) return;
  if (shown.host === game.host || nameOf(shown, shown.host) === nameOf(game, game.host)) return;
  announce(friendWords().newHost(who(game, game.host)));
}

/** At a public table the link is a small extra, for bringing a friend along. @param {View} game */
function invitation({ id, public: isPublic }) {
  const say = friendWords();
  return awaited(say.preparing, async () => {
    const { link, qr } = await call(`games/${id}/invite`, { page: pageAddress() });
    return [
      !isPublic && qrCode(qr, say.qr),
      copyable("invite", say.link, link, { share: true }),
      !isPublic && reachWarning(link),
    ];
  });
}

/** @param {View} game */
function nextSteps(game) {
  const say = friendWords();
  const start = () => attempt(() => call(`games/${game.id}/start`, undefined, "POST"));
  const leave = () =>
    attempt(async () => {
      await giveUpSeat(game.id);
      actions.forgetGame();
      // The socket may have told of it first, which is no news to whoever pressed the button.
      notify("");
    });
  const hosting = game.host === game.seat;
  return [
    el(
      "div",
      { class: "buttons" },
      button(say.leave, leave, { id: "leave-table" }),
      hosting && button(say.start, start, { id: "begin", look: "primary" }),
    ),
    // Beneath the buttons, since its length changes as people come and go.
    el("p", { id: "outlook", class: "note" }, outlook(game).filter(Boolean).join(" ")),
  ];
}

/** Who is missing, what will come of it, when play begins, and who looks on. @param {View} game */
function outlook(game) {
  const say = friendWords();
  if (game.public) return [say.publicNote(levelName(game), game.turn_seconds ?? 0)];
  const [host, free] = [game.host ?? 0, game.open_seats.length];
  const absent = [...game.seats.keys()].filter(
    (seat) => !game.open_seats.includes(seat) && presenceOf(game, seat) === "offline",
  );
  const teamsNote = host === game.seat ? say.pickTeams : say.picksTeams(nameOf(game, host));
  const hostsNote = free ? say.startNote(free, levelName(game)) : say.startWithout;
  return [
    game.rules.partners && teamsNote,
    absent.length > 0 && say.areOffline(absent.map((seat) => nameOf(game, seat))),
    absent.length > 0 &&
      (absent.includes(host) ? say.rolePasses : say.seatIsFreed)(game.cover_after ?? 0),
    game.held_seats.length > 0 && say.seatsAreHeld,
    host === game.seat ? hostsNote : (free ? say.waitForHost : say.waitForAll)(nameOf(game, host)),
    game.watchers > 0 && say.watchedBy(game.watchers),
  ];
}
