/** The help, written for the rules in force. */

/** @import { Rules } from "../types.js" */
import { el } from "../dom.js";
import { helpInEnglish } from "../words/help-en.js";
import { helpInFrench } from "../words/help-fr.js";
import { inLanguage, words } from "../words/index.js";
import { openDialog } from "./dialog.js";

/**
 * A paragraph, a list of points, or terms with what is said of each.
 * @typedef {string | string[] | Record<string, string>} Block
 * @typedef {Record<string, Block[]>} Help Sections, by title.
 */

/** @param {Rules} rules */
export function openHelp(rules) {
  const help = inLanguage(helpInEnglish, helpInFrench)(rules);
  const sections = Object.entries(help).map(([title, blocks]) =>
    el("section", { class: "prose" }, el("h3", {}, title), ...blocks.map(block)),
  );
  openDialog("help", () => ({ title: words().help, body: sections }));
}

/** @param {Block} content */
function block(content) {
  if (typeof content === "string") return el("p", {}, content);
  if (Array.isArray(content)) return el("ul", {}, ...content.map((item) => el("li", {}, item)));
  const pairs = Object.entries(content);
  return el("dl", {}, ...pairs.flatMap(([term, text]) => [el("dt", {}, term), el("dd", {}, text)]));
}
