/** The lobby's seats, which the host can swap, pair up or free. */

/** @import { View } from "../state/types.js" */
import { call } from "../net/api.js";
import { partnerOf } from "../state/seating.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { announce, attempt } from "../ui/messages.js";
import { presenceBadge, presenceOf } from "../ui/presence.js";
import { nameOf, seatName } from "../words/index.js";
import { seatList } from "./seat-list.js";
import { friendWords } from "./words-and-styles.js";

/** @param {View} game */
export function guestList(game) {
  const { ownTeam, otherTeam } = friendWords();
  const teamName = (/** @type {number[]} */ side) => (side.includes(game.seat) ? ownTeam : otherTeam);
  return seatList(game, "guests", (seat) => guest(game, seat), teamName);
}

/** @type {(game: View, seat: number) => Node} */
function guest(game, seat) {
  const say = friendWords();
  if (game.open_seats.includes(seat)) {
    const text = game.held_seats.includes(seat) ? say.heldSeat : say.freeSeat;
    return el("li", { class: "vacant" }, text);
  }
  const crown = { class: "host", role: "img", "aria-label": say.host, title: say.host };
  const parts = [
    presenceBadge(presenceOf(game, seat) ?? "online"),
    el("bdi", {}, nameOf(game, seat)),
    seat === game.host && el("span", crown, icon("crown")),
  ];
  if (game.host !== game.seat || game.public) return el("li", {}, ...parts);
  const attributes = { id: `guest-${seat}`, type: "button", "aria-haspopup": "dialog" };
  const opener = el("button", attributes, ...parts, icon("next"));
  opener.addEventListener("click", () => openSeat(game, seat));
  return el("li", {}, opener);
}

/**
 * Each choice carries the version that it was drawn from, so none can reach a seat's next occupant.
 * @type {(game: View, seat: number) => void}
 */
function openSeat(game, seat) {
  const say = friendWords();
  /** @type {(verb: string, body: object, done: string) => void} */
  const rearrange = (verb, body, done) => {
    if (!dialog.open) return;
    dialog.close();
    void attempt(async () => {
      await call(`games/${game.id}/${verb}`, { ...body, version: game.version });
      announce(done);
    });
  };
  const swaps = movesFrom(game, seat).map(({ to, label }) => {
    const swap = () => rearrange("swap", { seats: [seat, to] }, say.swapped);
    return button(label, swap, { id: `swap-${to}` });
  });
  const free = () => rearrange("free", { seat }, say.freed);
  const freeable = seat !== game.seat && game.seats[seat].kind === "human";
  const { dialog } = openDialog("seat", () => ({
    title: say.seatAt(seatName(seat, game.seats.length)),
    body: [
      el(
        "div",
        { class: "stack" },
        el("bdi", {}, nameOf(game, seat)),
        ...swaps,
        freeable && button(say.free, free, { id: "free-seat" }),
      ),
    ],
  }));
}

/**
 * Where a seat's occupant can be moved. With partners, a move is named after the team that it makes.
 * @type {(game: View, seat: number) => {to: number, label: string}[]}
 */
function movesFrom(game, seat) {
  const say = friendWords();
  const elsewhere = [...game.seats.keys()].filter((to) => to !== seat && to !== partnerOf(game, seat));
  return elsewhere.map((to) => {
    const partner = partnerOf(game, to);
    const named = partner ?? to;
    const [occupied, vacant] =
      partner === null ? [say.swapWith, say.moveTo] : [say.teamUpWith, say.teamUpWithSeat];
    const open = game.open_seats.includes(named);
    const label = open ? vacant(seatName(named, game.seats.length)) : occupied(nameOf(game, named));
    return { to, label: partner === game.seat ? say.teamUpWithMe : label };
  });
}
