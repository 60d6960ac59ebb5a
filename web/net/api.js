/** The REST calls. */

/** @import { View } from "../types.js" */
import { settings } from "../state/settings.js";
import { recall, remember } from "../state/storage.js";
import { words } from "../words/index.js";

const PATIENCE_MS = 60_000;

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
 * A GET, or a POST if there is a body.
 * @param {string} path Under /api/v1.
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function call(path, body) {
  const token = recall("token");
  let response, answer;
  try {
    response = await fetch(`api/v1/${path}`, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
      headers: {
        "Accept-Language": settings.language,
        ...(body && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
    });
    answer = await response.json();
  } catch {
    throw new CallError("unreachable", words().unreachable);
  }
  if (!response.ok) throw new CallError(answer.code, answer.detail ?? words().unreachable);
  return answer;
}

/**
 * Takes a seat at a game, and remembers it as the one to resume.
 * @param {string} path
 * @param {object} body
 * @returns {Promise<View>}
 */
export async function sitDown(path, body) {
  const ask = () => call(path, { ...body, name: settings.name.trim() || undefined });
  const { token, game } = await ask().catch((error) => {
    if (error.code !== "unauthorized") throw error;
    // The server has a new database: begin again as a new player.
    remember("token", null);
    return ask();
  });
  remember("token", token);
  remember("game", game.id);
  return game;
}
