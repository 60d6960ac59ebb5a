/** The organiser's part of the screen: the link, the rounds, the tables and the entrants. */

/** @import { Invitation, Progress, Tournament } from "./types.js" */
import { call, pageAddress } from "../net/api.js";
import { confirm } from "../ui/confirm.js";
import { button } from "../ui/controls.js";
import { el, set } from "../ui/dom.js";
import { attempt } from "../ui/messages.js";
import { entry } from "../ui/parts.js";
import { copyable, qrCode, reachWarning } from "../ui/sharing.js";
import { awaited } from "../ui/waiting.js";
import { playersAt } from "./about.js";
import { openEntrant } from "./entrant.js";
import { openInvitation } from "./invitation.js";
import { shownName } from "./standings.js";
import { clubWords } from "./words-and-styles.js";

/** @type {(id: string) => Promise<Invitation>} */
export const invitationTo = (id) => call(`tournaments/${id}/invite`, { page: pageAddress() });

/** @param {string} id */
export function link(id) {
  const say = clubWords();
  return awaited(say.preparing, async () => {
    const { link, qr } = await invitationTo(id);
    return [
      qrCode(qr, say.qr),
      copyable("tournament-link", say.link, link, { share: true }),
      reachWarning(link),
    ];
  });
}

/**
 * It names its round, so that a second tap or a second tab starts no other.
 * @type {(tournament: Tournament, refresh: () => Promise<void>, id: string, look?: string) => Node | null}
 */
export function startButton(tournament, refresh, id, look) {
  const { format, phase, round, rounds, entrants, tables_playing } = tournament;
  if (format !== "live" || phase === "closed" || round === rounds || tables_playing) return null;
  const start = () =>
    attempt(() => call(`tournaments/${tournament.id}/rounds`, { round: round + 1 }).then(refresh));
  return set(button(clubWords().startRound(round + 1), start, { id, look }), { disabled: !entrants });
}

/** @param {Tournament} tournament */
export function joinButton(tournament) {
  const join = async () => openInvitation(tournament, (await invitationTo(tournament.id)).invite);
  return button(clubWords().playToo, () => attempt(join), { id: "play-too" });
}

/** @type {(tournament: Tournament, refresh: () => Promise<void>) => Node} */
export function closeButton({ id, format, round, rounds, tables_playing }, refresh) {
  const { early, text, ...question } = clubWords().closing;
  const done = format === "live" && round === rounds && !tables_playing;
  const close = async () => {
    if (!(await confirm({ ...question, text: done ? text : `${early} ${text}` }))) return;
    await attempt(() => call(`tournaments/${id}/close`, undefined, "POST").then(refresh));
  };
  return button(question.leave, close, { id: "close-tournament", look: done ? "primary" : "" });
}

/** @type {(tournament: Tournament, progress: Progress) => Node[]} */
export function tables({ hands }, { tables, entrants }) {
  const say = clubWords();
  const names = new Map(entrants.map((entrant) => [entrant.id, shownName(entrant)]));
  const lines = tables.map(({ number, seats, hands: done, over }) => {
    const people = seats.flatMap((id) => names.get(id ?? 0) ?? []);
    const state = over ? say.tableIsDone : say.tableIsAt(done + 1, hands);
    return el(
      "li",
      { "data-over": over },
      el("b", {}, say.table(number)),
      el("span", {}, state),
      el("small", {}, ...people.map((name) => el("bdi", {}, name))),
    );
  });
  return lines.length ? [el("h3", {}, say.tables), el("ul", { class: "tables" }, ...lines)] : [];
}

/** @type {(tournament: Tournament, progress: Progress, refresh: () => Promise<void>) => (Node | false)[]} */
export function entrants(tournament, progress, refresh) {
  const { id, format, hands, rounds } = tournament;
  const say = clubWords();
  const lines = progress.entrants.map((entrant) => {
    const [name, open] = [shownName(entrant), () => openEntrant(id, entrant, refresh)];
    const line = entry(el("bdi", {}, name), say.handsOver(entrant.hands, hands * rounds), null, open);
    line.children[0].id = `entrant-${entrant.id}`;
    return line;
  });
  const oneTable = format === "live" && lines.length > 0 && lines.length <= playersAt(tournament);
  return [
    el("h3", {}, say.entrants(lines.length)),
    el("p", { class: "note" }, lines.length ? say.tapAName : say.nobodyYet),
    oneTable && el("p", { id: "one-table", class: "note warning" }, say.oneTable),
    el("ul", { class: "entries" }, ...lines),
  ];
}
