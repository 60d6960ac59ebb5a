/** The settings. Each takes effect, and is remembered, as soon as it is changed. */

import { cardImage } from "../card.js";
import { choice, field, toggle } from "../controls.js";
import { el } from "../dom.js";
import { call } from "../net/api.js";
import { playSound } from "../sound.js";
import { changeSettings, settings } from "../state/settings.js";
import { recall } from "../state/storage.js";
import { words } from "../words/index.js";
import { openDialog } from "./dialog.js";

const MAX_NAME = 40;
const LANGUAGES = { fr: "Français", en: "English" };
const SAMPLE = ["JC", "QD", "KS", "AH"];

export function openSettings() {
  const { redraw } = openDialog("settings", () => {
    const say = words();
    const deck = choice("deck", say.deck, say.decks, settings.deck, (deck) =>
      changeSettings({ deck }),
    );
    const sample = SAMPLE.map((card) => cardImage(card));
    deck.append(el("div", { class: "sample", "aria-hidden": "true" }, ...sample));
    return {
      title: say.settings,
      body: [
        nameField(say.you),
        choice("language", say.language, LANGUAGES, settings.language, (language) => {
          changeSettings({ language });
          redraw();
        }),
        choice("speed", say.speed, say.speeds, settings.speed, (speed) =>
          changeSettings({ speed }),
        ),
        deck,
        el("div", {}, ...switches()),
      ],
    };
  });
}

/** @param {string} [placeholder] */
export function nameField(placeholder) {
  const name = { id: "name", type: "text", maxlength: MAX_NAME, autocomplete: "nickname" };
  const row = field(words().name, { ...name, value: settings.name, placeholder }, ({ value }) =>
    changeSettings({ name: oneLine(value) }),
  );
  // The server would otherwise go on using a name that was rubbed out. A new game tells it again.
  row.addEventListener("change", () => {
    if (recall("token")) call("me", { name: settings.name }, "PATCH").catch(() => {});
  });
  return row;
}

function switches() {
  const say = words();
  return [
    toggle("sound", say.sound, settings.sound, (sound) => {
      changeSettings({ sound });
      if (sound) playSound("trick");
    }),
    toggle("play-forced", say.playForced, settings.playForced, (playForced) =>
      changeSettings({ playForced }),
    ),
    toggle("finish-hand", say.finishHand, settings.finishHand, (finishHand) =>
      changeSettings({ finishHand }),
    ),
  ];
}

/**
 * A pasted name may hide characters that the server refuses, which would bar every new game.
 * @param {string} text
 */
function oneLine(text) {
  return text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, "").trim();
}
