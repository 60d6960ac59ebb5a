/** The teacher's words, and the buttons that lead on from them. */

/** @import { Nodes } from "../table/types.js" */
/** @import { Step } from "./types.js" */
import { opponents, settings } from "../state/settings.js";
import { actions } from "../ui/actions.js";
import { giveFocus } from "../ui/aim.js";
import { cardTag, suitTag } from "../ui/card.js";
import { button } from "../ui/controls.js";
import { el, refill, set, withVariables } from "../ui/dom.js";
import { hasInteracted } from "../ui/interaction.js";
import { announce } from "../ui/messages.js";
import { words } from "../words/index.js";
import { learnWords } from "./words-and-styles.js";

/** A card such as `[QS]`, or a suit such as `[S]`. */
const PICTURE = /\[(\w{1,2})\]/g;

/**
 * @param {string} name The lesson's.
 * @param {() => void} carryOn
 */
export function teacher(name, carryOn) {
  // It can take the focus, so that the keyboard can scroll it on a very small screen.
  const panel = el("section", { id: "teacher", tabindex: 0 });
  const buttons = el("div", { id: "lesson-buttons", class: "buttons" });
  /** @type {Step | null} */
  let told = null;

  /** @type {(nodes: Nodes, step: Step, caughtUp: boolean) => void} */
  function draw(nodes, step, caughtUp) {
    const say = learnWords();
    const last = step.step === step.steps;
    // The table's own name for its middle is a word that the first lesson has yet to explain.
    set(nodes.trick, { "aria-label": say.middle });
    set(nodes.table, { "data-lesson": last && caughtUp ? "over" : "on" });
    if (buttons.parentNode !== nodes.table) nodes.table.append(buttons);
    set(panel, { "aria-label": say.lessons[name][0], "aria-busy": String(!caughtUp) });
    set(buttons, { hidden: !caughtUp || step.asks });
    // The words speak of the cards, so they wait until those are on the table.
    if (!caughtUp) return;
    const text = step.words[settings.language];
    withVariables(set(panel, { "data-wrong": step.wrong }), { done: step.step / step.steps });
    refill(panel, text, () => [el("p", {}, ...illustrated(text))]);
    refill(buttons, step.step, () =>
      last ? waysOn(name) : [button(words().carryOn, carryOn, { id: "next", look: "primary" })],
    );
    if (told === step) return;
    told = step;
    announce(text.replace(PICTURE, (_, code) => (code.length > 1 ? words().card(code) : "")));
    const wayOn = !step.asks && hasInteracted && buttons.querySelector("button");
    // A first step is drawn just before its table is in the document.
    if (wayOn) queueMicrotask(() => giveFocus(wayOn));
  }

  return { panel, draw };
}

/** No line may break between a picture and the letters that touch it. @param {string} text */
export function illustrated(text) {
  return text.split(/( )/).map((word) => {
    const parts = word.split(PICTURE).flatMap((part, at) => (at % 2 ? pictureOf(part) : part));
    return parts.length > 1 ? el("span", { class: "unbroken" }, ...parts) : word;
  });
}

/** @type {(code: string) => (Node | string)[]} */
function pictureOf(code) {
  if (code.length === 1) return [suitTag(code)];
  return [cardTag(code), el("span", { class: "unseen" }, words().card(code))];
}

/** The first lesson and the last lead to a game, and the others to the next. @param {string} name */
function waysOn(name) {
  const say = learnWords();
  const names = Object.keys(say.lessons);
  const following = names[names.indexOf(name) + 1];
  const toPlay = name === names[0] || !following;
  const play = button(say.playAGame, () => actions.newGame(opponents(settings)), {
    id: "play-a-game",
    look: toPlay ? "primary" : "",
  });
  const more = following
    ? button(say.nextLesson, () => actions.lesson(following), {
        id: "next-lesson",
        look: toPlay ? "" : "primary",
      })
    : button(say.puzzlesTitle, () => actions.puzzles(), { id: "to-puzzles" });
  return toPlay ? [play, more] : [more, play];
}
