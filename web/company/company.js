/** What a table has only among friends: absences, returns and reactions. */

/** @import { Reacted, Scene, Update, View } from "../state/types.js" */
/** @import { Nodes } from "../table/types.js" */
import { setServerClock } from "../net/server-clock.js";
import { isWatching, withFriends } from "../state/scene.js";
import { confirm } from "../ui/confirm.js";
import { button } from "../ui/controls.js";
import { el, refill, set } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { notify } from "../ui/messages.js";
import { words } from "../words/index.js";
import { absences } from "./absences.js";
import { tellComingsAndGoings } from "./comings-and-goings.js";
import { openMissed } from "./missed.js";
import { ownClock } from "./own-clock.js";
import { openReactions, showReaction } from "./reactions.js";
import { companyWords } from "./words-and-styles.js";

const TICK_MS = 250;

export class Company {
  /** The table as it was last drawn. @type {{nodes: Nodes, scene: Scene} | null} */
  #table = null;
  /** Whether the player has been told of their last absence, and has looked at what they missed. */
  #missed = { told: false, seen: false };
  #tools = {
    react: button("", () => openReactions(this.#game.id), { id: "react", look: "tool" }),
    away: button("", () => this.#askToStepAway(), { id: "step-away", look: "tool" }),
    missed: button("", () => this.#showMissed(), { id: "missed", look: "tool" }),
  };
  #ticking = setInterval(() => this.#drawAbsences(), TICK_MS);
  #ownClock = ownClock();
  #absences;
  #game;
  #stepAway;

  /**
   * @param {View} game
   * @param {() => unknown} stepAway
   */
  constructor(game, stepAway) {
    this.#game = game;
    this.#stepAway = stepAway;
    this.#absences = absences(game);
    void setServerClock();
  }

  close() {
    clearInterval(this.#ticking);
  }

  /** @type {(update: Update, fresh: boolean) => void} */
  update(update, fresh) {
    const { game } = update;
    if (fresh) void setServerClock();
    tellComingsAndGoings(this.#game, update, fresh);
    if (isCovered(game) !== isCovered(this.#game) || game.missed_after !== this.#game.missed_after) {
      this.#missed = { told: false, seen: false };
    }
    this.#game = game;
  }

  /** @param {Reacted} reacted */
  react(reacted) {
    if (this.#table) showReaction(this.#table.nodes, this.#table.scene, reacted);
  }

  /** @type {(nodes: Nodes, scene: Scene) => void} */
  draw(nodes, scene) {
    if (!this.#table) nodes.tools.append(...Object.values(this.#tools));
    this.#table = { nodes, scene };
    const [game, say] = [this.#game, companyWords()];
    const among = !isWatching(game) && withFriends(game);
    const missed = Boolean(game.missed_after) && !this.#missed.seen;
    set(nodes.table, { "data-company": true });
    // The result covers the tools, and has a corner that only a solo game uses.
    const corner = nodes.tally.querySelector(".offer.opposite");
    if (among && corner && !corner.contains(this.#tools.react)) corner.append(this.#tools.react);
    // A phone has room for two, so what was missed borrows a place until it has been seen.
    drawTool(this.#tools.react, "speech", say.react, among);
    drawTool(this.#tools.away, "computer", say.stepAway, among && !isCovered(game) && !missed);
    drawTool(this.#tools.missed, "review", say.catchUp, missed);
    this.#drawAbsences();
    if (!missed || isCovered(game) || this.#missed.told) return;
    this.#missed.told = true;
    notify(say.playedForYou);
  }

  #drawAbsences() {
    if (!this.#table) return;
    const mayReplace = !isWatching(this.#game) && !isCovered(this.#game);
    this.#absences(this.#table.nodes, this.#table.scene, this.#game, mayReplace);
    this.#ownClock(this.#table.nodes, this.#game);
  }

  async #askToStepAway() {
    const { stepAwayTitle: title, stepAwayNote: note, stepAway: leave } = companyWords();
    const usual = this.#game.rated ? `${note} ${companyWords().stepAwayRated}` : note;
    const text = this.#game.tournament ? words().leaveTournament : usual;
    if (await confirm({ title, text, stay: words().stay, leave })) this.#stepAway();
  }

  async #showMissed() {
    if (!(await openMissed(this.#game))) return;
    this.#missed.seen = true;
    if (this.#table) this.draw(this.#table.nodes, this.#table.scene);
  }
}

/** @param {View} game */
const isCovered = (game) => game.covered.includes(game.seat);

/** @type {(node: Element, symbol: Parameters<typeof icon>[0], label: string, shown: boolean) => void} */
function drawTool(node, symbol, label, shown) {
  refill(set(node, { hidden: !shown }), null, () => [icon(symbol), el("span", {}, label)]);
}
