/** In a public lobby, the time that is left until computers take the free seats. */

/** @import { View } from "../state/types.js" */
import { serverTime, setServerClock } from "../net/server-clock.js";
import { el, refill } from "../ui/dom.js";
import { friendWords } from "./words-and-styles.js";

const TICK_MS = 250;

// A screen reader reads a timer when asked, and not at each second.
const timer = el("p", { id: "public-wait", role: "timer" });
let ticking = 0;

/** It keeps itself up to date until it leaves the page. @param {View} game */
export function publicWait({ starts_at }) {
  const draw = () => {
    const left = (starts_at ?? 0) - (serverTime() ?? Infinity);
    const seconds = Math.max(0, Math.ceil(left / 1000));
    const say = friendWords();
    refill(timer, seconds, () => [seconds ? say.startsIn(seconds) : say.startsSoon]);
  };
  clearInterval(ticking);
  ticking = setInterval(() => (timer.isConnected ? draw() : clearInterval(ticking)), TICK_MS);
  void setServerClock();
  draw();
  return timer;
}
