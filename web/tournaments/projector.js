/** The standings and the QR code, large enough to be read across a room. */

/** @import { Tournament } from "./types.js" */
import { openDialog } from "../ui/dialog.js";
import { el, refill, withVariables } from "../ui/dom.js";
import { qrCode, reachWarning } from "../ui/sharing.js";
import { loadStyles } from "../ui/styles.js";
import { awaited } from "../ui/waiting.js";
import { invitationTo, startButton } from "./desk.js";
import { stateOfPlay } from "./outlook.js";
import { figuresOf, isRanked, shownName } from "./standings.js";
import { clubWords } from "./words-and-styles.js";

loadStyles("projector");

/** More would be too small to read, so the others take their turn. */
const PAGE = { lines: 30, ms: 10_000 };
const ROWS = { fewest: 8, inOneColumn: 10 };

/**
 * @param {Tournament} tournament
 * @param {() => Promise<void>} refresh
 */
export function openProjector(tournament, refresh) {
  const say = clubWords();
  const [door, state, board] = [el("div"), el("div", { class: "stack" }), el("ul", { id: "board" })];
  const legend = el("p", { class: "legend" });
  const { dialog } = openDialog("projector", () => ({
    title: tournament.title,
    body: [el("div", { class: "side stack" }, door, state), board, legend],
  }));
  let turns = 0;

  function draw(latest = tournament) {
    tournament = latest;
    const { id, standings, phase, format, round, rounds } = tournament;
    const joinable = phase !== "closed" && (format === "challenge" || round < rounds);
    refill(door, joinable, () => [joinable && code(id)]);
    const sentence = stateOfPlay(tournament);
    refill(state, sentence, () => [
      el("p", { class: "verdict" }, sentence),
      startButton(tournament, refresh, "projector-start"),
    ]);
    const pages = Math.ceil(standings.length / PAGE.lines) || 1;
    const page = turns % pages;
    const lines = standings.slice(page * PAGE.lines, (page + 1) * PAGE.lines);
    const ranked = isRanked(tournament);
    const columns = standings.length > ROWS.inOneColumn ? 2 : 1;
    const rows = Math.ceil(Math.min(standings.length, PAGE.lines) / columns);
    withVariables(board, { columns, rows: Math.max(rows, ROWS.fewest) });
    refill(board, [lines, ranked, phase], () =>
      lines.map((line) => {
        const [place, percent] = figuresOf(tournament, line);
        const name = el("bdi", {}, shownName(line));
        const parts = ranked ? [el("b", {}, place), name, el("span", {}, percent)] : [name];
        return el("li", { "data-first": ranked && place === "1" }, ...parts);
      }),
    );
    const notes = [pages > 1 && say.page(page + 1, pages), ranked && say.explained];
    refill(legend, notes, () => [notes.filter(Boolean).join(" ")]);
  }

  const turning = setInterval(() => {
    turns += 1;
    draw();
  }, PAGE.ms);
  dialog.addEventListener("close", () => clearInterval(turning));
  draw();
  return { dialog, draw };
}

/** @param {string} id */
function code(id) {
  const say = clubWords();
  return awaited(say.preparing, async () => {
    const { link, qr } = await invitationTo(id);
    return [qrCode(qr, say.qr), el("p", {}, say.scanToJoin), reachWarning(link)];
  });
}
