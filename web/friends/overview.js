/** A table as it is told to someone with no seat: its state, who is there, and its rules. */

/** @import { Overview } from "./types.js" */
import { partnerOf } from "../state/seating.js";
import { el } from "../ui/dom.js";
import { presenceBadge } from "../ui/presence.js";
import { rulesInForce } from "../ui/rules-in-force.js";
import { levelName, number, seatName, words } from "../words/index.js";
import { linkWords } from "./link-words-and-styles.js";
import { seatList } from "./seat-list.js";

/** @type {(table: Overview, seat: number) => string} */
const nameAt = (table, seat) => table.labels[seat] || seatName(seat, table.seats.length);

/** The seats that a newcomer may take. @param {Overview} table */
export const freeSeats = (table) => table.open_seats.filter((it) => !table.held_seats.includes(it));

/**
 * The free seats that have a partner waiting, if there is a choice of team at all.
 * @param {Overview} table
 */
export function partnersToJoin(table) {
  const free = freeSeats(table);
  const choice = free.some((seat) => seat !== free[0] && seat !== partnerOf(table, free[0]));
  return (choice ? free : []).flatMap((seat) => {
    const partner = partnerOf(table, seat);
    if (partner === null || table.open_seats.includes(partner)) return [];
    return [{ seat, partner: nameAt(table, partner) }];
  });
}

/** @param {Overview} table */
export function overview(table) {
  const teamName = (/** @type {number[]} */ [first]) => linkWords().team(first + 1);
  return [
    el("p", { id: "table-state", role: "status" }, stateOf(table)),
    seatList(table, "company", (seat) => sitter(table, seat), teamName),
    el("p", { class: "note in-force" }, rulesInForce(table)),
  ];
}

/** @param {Overview} table */
function stateOf(table) {
  const say = linkWords();
  if (table.winners.length) return say.finished(table.winners.map((seat) => nameAt(table, seat)));
  if (table.phase !== "waiting") return say.playing(table.hand_number);
  if (freeSeats(table).length) return say.open(freeSeats(table).length);
  return table.open_seats.length ? say.allHeld : say.full;
}

/** @type {(table: Overview, seat: number) => Node} */
function sitter(table, seat) {
  const say = linkWords();
  if (table.open_seats.includes(seat)) {
    const text = table.held_seats.includes(seat) ? say.heldSeat : say.freeSeat;
    return el("li", { class: "vacant" }, text);
  }
  const { kind } = table.seats[seat];
  const person = table.connected.includes(seat) ? "online" : "offline";
  const role =
    kind === "human" ? seat === table.host && say.host : levelName({ ...table, level: kind });
  const total = table.totals[seat];
  const points = table.phase !== "waiting" && `${number(total)} ${words().pointsShort(total)}`;
  const detail = [points, role].filter(Boolean).join(" · ");
  const text = el("span", {}, el("bdi", {}, nameAt(table, seat)), el("small", {}, detail));
  return el("li", {}, presenceBadge(kind === "human" ? person : "computer"), text);
}
