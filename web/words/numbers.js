/** Numbers and dates, as the player's language writes them. */

import { settings } from "../state/settings.js";

export const locale = () => (settings.language === "fr" ? "fr" : "en-GB");

/** With a true minus sign. @param {number} value */
export const number = (value) => String(value).replace("-", "−");

/** @param {number} value */
export const signed = (value) => (value > 0 ? `+${value}` : number(value));

/**
 * With one decimal.
 * @param {number} value
 * @param {"negative" | "exceptZero"} signDisplay
 */
export function decimal(value, signDisplay = "negative") {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return value.toLocaleString(locale(), { ...digits, signDisplay }).replace("-", "−");
}

/** @param {number} share From 0 to 1. */
export const percent = (share) => share.toLocaleString(locale(), { style: "percent" });

/** @param {string} when A date, as YYYY-MM-DD, or a moment. */
export function longDate(when) {
  const date = new Date(when.includes("T") ? when : `${when}T12:00`);
  const text = date.toLocaleDateString(locale(), { dateStyle: "long" });
  return settings.language === "fr" ? text.replace(/^1 /, "1er ") : text;
}

/** The player's own date, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
