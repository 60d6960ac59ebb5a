/** Screens that are fetched when first needed, which takes a connection. */

import { el } from "./dom.js";
import { notify } from "./messages.js";
import { attempt } from "./net/api.js";
import { words } from "./words/index.js";

/** @type {Promise<unknown>[]} */
const styleSheets = [];
let failedBefore = false;

/**
 * A module calls this as it loads, and `lazily` waits for the sheet.
 * @param {string} name
 */
export function loadStyles(name) {
  const link = el("link", { rel: "stylesheet", href: `css/${name}.css` });
  styleSheets.push(new Promise((onload, onerror) => Object.assign(link, { onload, onerror })));
  document.head.append(link);
}

/**
 * @template Module
 * @param {Promise<Module>} loading
 * @param {(module: Module) => unknown} use
 */
export function lazily(loading, use) {
  const styled = loading.then((module) => Promise.all(styleSheets).then(() => module));
  void attempt(() => styled.then(use, failed));
}

/** A browser may never ask again for what failed to load, so a second failure gets a fresh page. */
async function failed() {
  const mendable = failedBefore && (await fetch(".").catch(() => null))?.ok;
  failedBefore = true;
  if (mendable) location.reload();
  else notify(words().unreachable);
}
