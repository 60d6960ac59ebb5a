/** The server's time, in which its deadlines are given. The device's own clock may be wrong. */

/** @type {number | null} */
let ahead = null;

/** In milliseconds since 1970, or null until it is known. */
export const serverTime = () => (ahead === null ? null : Date.now() + ahead);

export async function setServerClock() {
  const answer = await fetch("healthz", { method: "HEAD", cache: "no-store" }).catch(() => null);
  // The header is rounded down to the second.
  const time = Date.parse(answer?.headers.get("Date") ?? "") + 500;
  if (time) ahead = time - Date.now();
}
