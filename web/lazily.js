/** Screens that are fetched when first needed, which takes a connection. */

import { notify } from "./messages.js";
import { attempt } from "./net/api.js";
import { words } from "./words/index.js";

let failedBefore = false;

/**
 * @template Module
 * @param {Promise<Module>} loading
 * @param {(module: Module) => unknown} use
 */
export function lazily(loading, use) {
  void attempt(() => loading.then(use, failed));
}

/** A browser never asks again for a module that failed, so a second try needs a fresh page. */
async function failed() {
  const mendable = failedBefore && (await fetch(".").catch(() => null))?.ok;
  failedBefore = true;
  if (mendable) location.reload();
  else notify(words().unreachable);
}
