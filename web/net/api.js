/** The REST calls. */

import { settings } from "../state/settings.js";
import { recall } from "../state/storage.js";
import { words } from "../words/index.js";
import { ExpertWait } from "./expert.js";

const PATIENCE_MS = 60_000;
const GATEWAY_TIMEOUT = 504;
/** The calls whose answer may wait for Expert. */
const OF_PLAY = /^api\/v1\/(games|daily\/par|.*\/expert\?)/;

/** A call that failed. Its message is a sentence for the player. */
export class CallError extends Error {
  /**
   * @param {string} code
   * @param {string} detail
   */
  constructor(code, detail) {
    super(detail);
    this.code = code;
  }
}

/**
 * By default a GET, or a POST if there is a body.
 * @param {string} path Under /api/v1.
 * @param {object} [body]
 * @param {string} [method]
 * @returns {Promise<any>} The answer's JSON, or else a Blob.
 */
export const call = (path, body, method) => callPageRoute(`api/v1/${path}`, body, method);

/**
 * The same, for the routes that lie beside the page, outside the API.
 * @param {string} path
 * @param {object} [body]
 * @param {string} [method]
 * @param {string | null} [token] Null calls as nobody.
 * @returns {Promise<any>}
 */
export async function callPageRoute(
  path,
  body,
  method = body ? "POST" : "GET",
  token = recall("token"),
) {
  const wait = OF_PLAY.test(path) ? new ExpertWait() : null;
  const signal = patience(wait);
  let response, type, answer;
  try {
    response = await fetch(path, {
      method,
      body: body && JSON.stringify(body),
      signal,
      // Under the page's own policy, some browsers would give "null" as the origin.
      referrerPolicy: "same-origin",
      headers: {
        "Accept-Language": settings.language,
        ...(body && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
    });
    type = response.headers.get("Content-Type") ?? "";
    const json = /json\b/.test(type) && response.status !== 204;
    answer = await (json ? response.json() : response.blob());
  } catch (error) {
    if (signal.aborted) throw failure("slow");
    throw failure(error instanceof SyntaxError ? "intercepted" : silence());
  } finally {
    wait?.end();
  }
  if (response.ok && !type.includes("html")) return answer;
  if (answer?.code && answer.detail) throw new CallError(answer.code, answer.detail);
  // The server always words its refusals, so this comes from a proxy or a network's login page.
  if (response.status === GATEWAY_TIMEOUT) throw failure("slow");
  throw failure(response.status >= 500 ? "unavailable" : "intercepted");
}

/** It starts over for as long as Expert is getting ready. @param {ExpertWait | null} wait */
function patience(wait) {
  const call = new AbortController();
  const start = () => {
    const since = performance.now();
    AbortSignal.timeout(PATIENCE_MS).addEventListener("abort", () =>
      wait && wait.heardAt > since ? start() : call.abort(),
    );
  };
  start();
  return call.signal;
}

/** Why a request got no answer at all. */
export const silence = () => (navigator.onLine ? "unreachable" : "offline");

/** @param {keyof ReturnType<typeof words>["failures"]} kind */
const failure = (kind) => new CallError(kind, words().failures[kind]);

/** For work that nobody asked for, and that will be tried again. @param {unknown} error */
export function ignoreFailedCall(error) {
  if (!(error instanceof CallError)) throw error;
}

/**
 * Gets some of the player's own data, or null if the server does not know this player.
 * @param {string} path
 */
export async function callIfKnown(path) {
  if (!recall("token")) return null;
  return call(path).catch((error) => {
    if (error.code !== "unauthorized") throw error;
    return null;
  });
}

/** The server takes the attribute out of the page if its host has turned them off. */
export const hasPublicTables = () => "publicTables" in document.documentElement.dataset;

/** Where this page is, for the links that lead another device to it. */
export const pageAddress = () => location.origin + location.pathname;
