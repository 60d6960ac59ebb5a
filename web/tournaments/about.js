/** What is said of a tournament wherever it is shown: its terms, and what rests on trust. */

/** @import { Facts } from "./types.js" */
import { el } from "../ui/dom.js";
import { rulesInForce } from "../ui/rules-in-force.js";
import { levelName, longDate, words } from "../words/index.js";
import { locale } from "../words/numbers.js";
import { clubWords } from "./words-and-styles.js";

/** The rules name the number of players only where it is another. */
const STANDARD_PLAYERS = 4;

/** The seats of each table. @param {Pick<Facts, "rules">} tournament */
export const playersAt = ({ rules }) => Number(rules.players ?? STANDARD_PLAYERS);

/** @param {Facts} tournament */
export function terms(tournament) {
  const say = clubWords();
  const { format, rounds, hands, phase, closes_at } = tournament;
  const time = new Date(closes_at).toLocaleTimeString(locale(), { timeStyle: "short" });
  const parts = [say.formats[format], say.length(rounds, hands), say.against(levelName(tournament))];
  // The number of hands is a house rule to the server, and has just been said.
  const house_rules = tournament.house_rules.filter((rule) => rule !== "hands");
  const rules = { ...tournament.rules, hands: undefined };
  return el(
    "p",
    { class: "note" },
    `${parts.join(" · ")} · `,
    rulesInForce({ rules, house_rules }),
    phase !== "closed" && ` · ${say.closesAt(longDate(closes_at), time)}`,
  );
}

/** @param {Facts} tournament */
export function trust({ format, commitment }) {
  const say = clubWords();
  const points = [say.trust.twice, say.trust[format], say.trust.help, say.trust.server];
  return el(
    "details",
    {},
    el("summary", { id: "trust" }, say.trustTitle),
    el(
      "div",
      { class: "prose" },
      el("p", {}, say.guaranteed),
      el("ul", {}, ...points.map((point) => el("li", {}, point))),
      el("p", { class: "note" }, words().commitment, el("code", {}, commitment)),
    ),
  );
}
