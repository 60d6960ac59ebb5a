/** Asking the server the same question again and again. */

import { CallError } from "../net/api.js";

/** An answer that has not come by then may never come, so the question is asked again. */
const UNANSWERED_MS = 10_000;
const FINAL = ["not_found", "forbidden", "unauthorized", "invalid_request"];

/**
 * Whether asking again would only get the same refusal.
 * @param {unknown} error
 * @returns {error is CallError}
 */
export function isFinal(error) {
  return error instanceof CallError && FINAL.includes(error.code);
}

/**
 * Asks at once, after each pause, and whenever the network or the tab comes back.
 * @template Answer
 * @param {object} question
 * @param {() => Promise<Answer>} question.ask
 * @param {(answer: Answer) => void} question.heard Never given an answer older than the last.
 * @param {(error: CallError) => void} question.failed
 * @param {() => number} question.pause In milliseconds.
 * @param {AbortSignal} signal
 * @returns {() => Promise<void>} Asks now.
 */
export function poll({ ask, heard, failed, pause }, signal) {
  let [timer, asked, answered] = [0, 0, 0];
  /** @param {number} delay */
  const askIn = (delay) => {
    clearTimeout(timer);
    timer = setTimeout(askNow, delay);
  };
  async function askNow() {
    if (signal.aborted) return;
    const number = ++asked;
    askIn(UNANSWERED_MS);
    const answer = await ask().catch((error) => {
      if (error instanceof CallError) return error;
      throw error;
    });
    if (signal.aborted || number < answered) return;
    answered = number;
    if (answer instanceof CallError) failed(answer);
    else heard(answer);
    askIn(pause());
  }
  addEventListener("online", askNow, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || askNow(), { signal });
  void askNow();
  return askNow;
}
