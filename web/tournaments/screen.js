/** A tournament's screen: the entrant's waiting room, the organiser's desk, and the results. */

/** @import { CallError } from "../net/api.js" */
/** @import { Progress, Tournament } from "./types.js" */
import { call } from "../net/api.js";
import { noteCommitment } from "../state/commitments.js";
import { settings } from "../state/settings.js";
import { keep } from "../state/tab.js";
import { actions } from "../ui/actions.js";
import { button } from "../ui/controls.js";
import { closeDialogs } from "../ui/dialog.js";
import { el, fill, refill } from "../ui/dom.js";
import { saveAs } from "../ui/download.js";
import { attempt } from "../ui/messages.js";
import { words } from "../words/index.js";
import { terms, trust } from "./about.js";
import { keepAwake } from "./awake.js";
import * as desk from "./desk.js";
import { openHands } from "./hands.js";
import { outlook, playButton } from "./outlook.js";
import { isFinal, poll } from "./poll.js";
import { openProjector } from "./projector.js";
import { isRanked, standings } from "./standings.js";
import * as usher from "./usher.js";
import { clubWords } from "./words-and-styles.js";

const PAUSE_MS = { live: 2000, challenge: 5000 };

/** @typedef {{tournament: Tournament, progress: Progress | null}} News */

/**
 * @param {string} id
 * @param {string} [view] "projector" opens that too.
 */
export function openTournament(id, view) {
  closeDialogs();
  const screen = new Screen(id, view === "projector");
  actions.screen(
    () => screen.draw(),
    () => screen.close(),
    () => screen.rules,
  );
  keep("screen", JSON.stringify(["tournament", id, ...(view ? [view] : [])]));
  screen.title.focus();
}

class Screen {
  title = el("h2", { tabindex: -1 });
  #terms = el("div");
  #outlook = el("p", { id: "tournament-outlook", class: "verdict", role: "status" });
  #trouble = el("p", { class: "trouble", role: "status" });
  #buttons = el("div", { class: "buttons" });
  #link = el("div");
  #tables = el("div", { id: "tables", class: "stack" });
  #standings = el("div", { id: "ranking", class: "stack" });
  #entrants = el("div", { id: "entrants", class: "stack" });
  #trust = el("div");
  #leaving = new AbortController();
  #polling = new AbortController();
  /** @type {News | null} */
  #news = null;
  /** @type {CallError | null} */
  #failure = null;
  /** @type {ReturnType<typeof openProjector> | null} */
  #projector = null;
  #projectorWanted;
  #id;
  #root;
  #refresh;

  /**
   * @param {string} id
   * @param {boolean} projected
   */
  constructor(id, projected) {
    this.#id = id;
    this.#projectorWanted = projected;
    const head = [this.title, this.#terms, this.#outlook, this.#trouble, this.#buttons];
    this.#root = el(
      "div",
      { id: "tournament", "data-id": id },
      el("div", { class: "stack" }, ...head, this.#link),
      el("div", { class: "stack" }, this.#tables, this.#standings, this.#entrants, this.#trust),
    );
    const question = {
      ask: () => this.#ask(),
      heard: (/** @type {News} */ news) => this.#heard(news),
      failed: (/** @type {CallError} */ error) => this.#failed(error),
      pause: () => PAUSE_MS[this.#news?.tournament.format ?? "live"],
    };
    this.#refresh = poll(question, this.#polling.signal);
  }

  get rules() {
    return this.#news?.tournament.rules;
  }

  close() {
    this.#polling.abort();
    this.#leaving.abort();
    keep("screen", null);
  }

  /** @returns {Promise<News>} */
  async #ask() {
    const path = `tournaments/${this.#id}`;
    const tournament = await call(path);
    const managing = tournament.organiser && tournament.phase !== "closed";
    return { tournament, progress: managing ? await call(`${path}/progress`) : null };
  }

  /** @param {News} news */
  #heard(news) {
    const { tournament } = news;
    const closed = tournament.phase === "closed";
    if (closed) this.#polling.abort();
    else if (!this.#news) {
      noteCommitment(tournament);
      if (tournament.format === "live") keepAwake(this.#leaving.signal);
    }
    [this.#news, this.#failure] = [news, null];
    this.draw();
    if (this.#projectorWanted && tournament.organiser) this.#project();
    usher.hear(tournament);
  }

  /** @param {CallError} error */
  #failed(error) {
    this.#failure = error;
    if (isFinal(error)) {
      this.#polling.abort();
      this.#news = null;
      usher.forget(this.#id);
    }
    this.draw();
  }

  #project() {
    if (!this.#news) return;
    this.#projectorWanted = false;
    const projector = (this.#projector = openProjector(this.#news.tournament, this.#refresh));
    keep("screen", JSON.stringify(["tournament", this.#id, "projector"]));
    projector.dialog.addEventListener("close", () => {
      if (this.#projector === projector) this.#projector = null;
      if (!this.#leaving.signal.aborted) keep("screen", JSON.stringify(["tournament", this.#id]));
    });
  }

  /** Part by part, so that news takes neither the focus nor a selection from the reader. */
  draw() {
    const [say, failure] = [clubWords(), this.#failure];
    if (isFinal(failure)) return this.#drawRefusal(failure);
    const title = this.#news?.tournament.title ?? words().tournament;
    const sentence = this.#news ? outlook(this.#news.tournament) : say.loading;
    refill(this.title, title, () => [title]);
    refill(this.#outlook, sentence, () => [sentence]);
    refill(this.#trouble, Boolean(failure), () => [failure && say.tryingAgain]);
    if (this.#news) this.#drawNews(this.#news);
    return this.#root;
  }

  /** @param {News} news */
  #drawNews({ tournament, progress }) {
    const { id, phase, round, tables_playing, entrants, you } = tournament;
    refill(this.#terms, phase, () => [terms(tournament)]);
    const next = [phase, round, tables_playing > 0, entrants > 0, you?.game, you?.round, you?.can_play];
    refill(this.#buttons, next, () => this.#offers(tournament));
    refill(this.#link, Boolean(progress), () => [progress && desk.link(id)]);
    refill(this.#tables, progress, () => (progress ? desk.tables(tournament, progress) : []));
    // The organiser has a list of the entrants already.
    const listed = entrants > 0 && (isRanked(tournament) || !progress);
    refill(this.#standings, [listed, phase, tournament.standings, you?.name], () =>
      listed ? standings(tournament) : [],
    );
    refill(this.#entrants, progress?.entrants, () =>
      progress ? desk.entrants(tournament, progress, this.#refresh) : [],
    );
    refill(this.#trust, null, () => [trust(tournament)]);
    this.#projector?.draw(tournament);
  }

  /** @param {Tournament} tournament */
  #offers(tournament) {
    const say = clubWords();
    const { id, phase, round, organiser, you } = tournament;
    const projector = organiser && button(say.projector, () => this.#project(), { id: "projector" });
    if (phase !== "closed") {
      return [
        playButton(tournament),
        organiser && desk.startButton(tournament, this.#refresh, "start-round", "primary"),
        projector,
        organiser && !you && desk.joinButton(tournament),
        organiser && desk.closeButton(tournament, this.#refresh),
      ];
    }
    const hands = () => openHands(tournament);
    return [
      round > 0 && button(say.handByHand, hands, { id: "hands", look: "primary" }),
      button(words().verify, () => actions.verifyTournament(tournament), { id: "verify-seed" }),
      button(say.exportCsv, () => attempt(() => saveStandings(id)), { id: "export" }),
      projector,
    ];
  }

  /** @param {CallError} refusal */
  #drawRefusal({ message }) {
    const home = button(words().home, () => actions.home(), { id: "way-home" });
    this.#projector?.dialog.close();
    keep("screen", null);
    return fill(this.#root, el("div", { class: "no-table" }, el("p", { role: "alert" }, message), home));
  }
}

/** The language decides the separator and the decimal mark. @param {string} id */
async function saveStandings(id) {
  const file = await call(`tournaments/${id}/standings.csv?language=${settings.language}`);
  saveAs(file, clubWords().csvName);
}
