/** A phone that has gone to sleep would miss the start of its round, and a projector go dark. */

/** Keeps the screen on until `signal`, where the browser allows it. @param {AbortSignal} signal */
export function keepAwake(signal) {
  const ask = async () => {
    if (document.hidden) return;
    // It takes HTTPS, and a phone that is saving its battery refuses.
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal.aborted) void lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  // The browser lets go of the lock whenever the tab is hidden.
  document.addEventListener("visibilitychange", ask, { signal });
  void ask();
}
