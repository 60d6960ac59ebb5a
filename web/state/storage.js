/** What the browser remembers. Where storage is denied or full, it lasts as long as the page. */

/**
 * @typedef {"token" | "server-name" | "recovery-offer" | "game" | "draft" | "settings"
 *   | "commitments" | "sightings" | "left" | "invites" | "lessons" | "first-game" | "tournament"} Key
 */

/** @type {Map<Key, string | null>} */
const unsaved = new Map();

/** @param {Key} key */
export function recall(key) {
  try {
    return unsaved.has(key) ? (unsaved.get(key) ?? null) : localStorage.getItem(`coeurs.${key}`);
  } catch {
    return null;
  }
}

/**
 * A stored JSON object, or an empty one.
 * @param {Key} key
 * @returns {Record<string, unknown>}
 */
export function recallObject(key) {
  try {
    return { ...JSON.parse(recall(key) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * @param {Key} key
 * @param {string | null} value Null forgets it.
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`coeurs.${key}`);
    else localStorage.setItem(`coeurs.${key}`, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
