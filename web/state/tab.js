/** What this tab keeps across a reload. The offline page uses it too, so it imports nothing. */

/** @typedef {"link" | "updated" | "language" | "screen" | "lesson" | "ushered"} Key */

/** Stands in where storage is denied or full. @type {Map<Key, string | null>} */
const unsaved = new Map();

/** @param {Key} key */
export function kept(key) {
  try {
    return unsaved.get(key) ?? sessionStorage.getItem(`coeurs.${key}`);
  } catch {
    return null;
  }
}

/** @type {(key: Key, value: string | null) => void} */
export function keep(key, value) {
  try {
    unsaved.delete(key);
    sessionStorage.removeItem(`coeurs.${key}`);
    if (value !== null) sessionStorage.setItem(`coeurs.${key}`, value);
  } catch {
    unsaved.set(key, value);
  }
}

/** Moves a link's secret out of the address bar and the history. True if there was one. */
export function takeLink() {
  const fragment = location.hash.slice(1);
  const link = new URLSearchParams(fragment);
  if (!["transfer", "join", "tournament"].some((kind) => link.get(kind))) return false;
  keep("link", fragment);
  history.replaceState(history.state, "", location.pathname + location.search);
  return true;
}
