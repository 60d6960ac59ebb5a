/** The other people at the table: who is there, and who plays for those who are not. */

/** @import { TableState, View } from "../types.js" */
import { drawBar } from "../bar.js";
import { byId, el, refill, set } from "../dom.js";
import { icon } from "../icons.js";
import { lazily } from "../lazily.js";
import { isShared } from "../state/scene.js";
import { nameOf, words } from "../words/index.js";

/** @typedef {"online" | "offline" | "computer"} Presence */

/**
 * Nothing at a table for one, nor for a viewer who is playing their own seat.
 * @param {View} view
 * @param {number} seat
 * @returns {Presence | null}
 */
export function presenceOf(view, seat) {
  if (!isShared(view)) return null;
  if (view.seats[seat].kind !== "human" || view.covered.includes(seat)) return "computer";
  if (seat === view.seat) return null;
  return view.connected.includes(seat) ? "online" : "offline";
}

/** @param {Presence} presence */
export function presenceBadge(presence) {
  const label = words().presence[presence];
  const attributes = { class: "presence", role: "img", "aria-label": label, title: label };
  const picture = presence !== "online" && icon(presence === "offline" ? "away" : "computer");
  return el("span", { ...attributes, "data-state": presence }, picture);
}

/** @param {TableState} state */
export function drawCompany({ scene, legal }) {
  const say = words();
  const covered = scene.covered.includes(scene.seat);
  const absent = covered ? [] : scene.coverable.filter((seat) => seat !== scene.seat);
  const seat = absent.find((each) => scene.waiting_for.includes(each)) ?? absent.at(0);
  const name = seat === undefined ? "" : nameOf(scene, seat);
  const cover = set(byId("cover"), { hidden: !name, "data-seat": seat });
  refill(cover, name, () => [
    icon("computer"),
    el("span", {}, `${say.cover} `, el("bdi", {}, name)),
    el("span", { class: "unseen" }, ` ${say.byComputer}`),
  ]);
  const reclaim = set(byId("reclaim"), { hidden: !covered });
  refill(reclaim, null, () => [say.reclaim]);
  // For whoever has gone to another tab while a friend was thinking.
  document.title = isShared(scene) && legal.length ? say.yourTurnTitle : "Cœurs";
}

/** @param {View} game */
export function drawLobby(game) {
  drawBar(game);
  lazily(import("../friends/lobby.js"), (it) => it.fillLobby(game));
}
