/** The bar at the top of every screen. */

/** @import { View } from "../state/types.js" */
/** @import { IconName } from "../ui/icons.js" */
import { suitIcon } from "../art/cards.js";
import { openSettings } from "../settings/settings.js";
import { withFriends } from "../state/scene.js";
import { changeSettings, settings } from "../state/settings.js";
import { actions } from "../ui/actions.js";
import { button } from "../ui/controls.js";
import { byId, el, refill, set } from "../ui/dom.js";
import { levelName, words } from "../words/index.js";
import { openNewGame } from "./new-game.js";

const caption = el("small");

/**
 * @param {View | null} game The game on the table, when the table is up.
 * @param {boolean} atHome Any other screen has a way home, even with no game to show.
 */
export function drawBar(game, atHome) {
  const say = words();
  const kind = game && kindOf(game);
  const playing = game && game.phase !== "waiting";
  const of = game?.rules.hands ? `/${game.rules.hands}` : "";
  const lobby = game?.public ? say.publicTable : say.friendsShort;
  const text = playing ? `${say.handNumber(game.hand_number)}${of} · ${kind}` : lobby;
  refill(caption, game && text, () => [game && text]);
  refill(byId("bar"), [Boolean(game), playing, atHome], () => [
    atHome ? languageSwitch() : brand(),
    game && tool("new-game", say.newGame, "plus", () => openNewGame(false)),
    atHome && tool("learn", say.learn, "cap", () => actions.learn()),
    atHome && tool("calendar", say.calendar, "calendar", () => actions.calendar()),
    tool("settings", say.settings, "settings", openSettings),
    tool("help", say.help, "help", () => actions.help()),
    playing && button(say.scores, () => actions.scores(), { id: "scores" }),
  ]);
}

/** @param {View} game */
function kindOf(game) {
  const say = words();
  if (game.tournament) return say.tournament;
  if (withFriends(game)) return game.public ? say.publicTiny : say.friendsTiny;
  return game.daily ? say.dailyShort : levelName(game);
}

function brand() {
  const title = el("span", {}, el("strong", {}, "Cœurs"), " ", caption);
  const hint = el("span", { class: "unseen" }, ` ${words().home}`);
  const link = el("button", { id: "home", type: "button" }, suitIcon("H"), title, hint);
  link.addEventListener("click", () => {
    actions.home();
    byId("start").focus();
  });
  return el("h1", {}, link);
}

function languageSwitch() {
  const language = settings.language === "fr" ? "en" : "fr";
  const label = language === "fr" ? "Français" : "English";
  const node = button(label, () => changeSettings({ language }), { id: "language", look: "quiet" });
  return set(node, { lang: language });
}

/** @type {(id: string, label: string, symbol: IconName, act: () => void) => Node} */
function tool(id, label, symbol, act) {
  return set(button(label, act, { id, symbol, look: "quiet compact" }), { title: label });
}
