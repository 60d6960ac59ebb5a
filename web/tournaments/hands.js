/** After closing: what everyone did with the same cards, what Expert did, and one's own review. */

/** @import { View } from "../state/types.js" */
/** @import { HandResults, RoundResults, Tournament } from "./types.js" */
import { call } from "../net/api.js";
import { actions } from "../ui/actions.js";
import { cardTag } from "../ui/card.js";
import { button, choice } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { el, fill, set } from "../ui/dom.js";
import { figureTable, row } from "../ui/figure-table.js";
import { awaited } from "../ui/waiting.js";
import { decimal, number, seatName, words } from "../words/index.js";
import { playersAt } from "./about.js";
import { shownName, shownPercent } from "./standings.js";
import { clubWords } from "./words-and-styles.js";

/** @type {(count: number, label: (index: number) => string) => Record<string, string>} */
const labels = (count, label) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [index, label(index)]));

/** @param {Tournament} tournament */
export function openHands(tournament) {
  const say = clubWords();
  const place = el("div");
  /** @param {number} round */
  const show = (round) => fill(place, awaited(say.loading, () => ofRound(tournament, round)));
  const numbers = labels(tournament.round, (index) => String(index + 1));
  const rounds = choice("round", say.round, numbers, "0", (index) => show(Number(index) + 1));
  show(1);
  openDialog("hands", () => ({
    title: say.handByHand,
    body: [tournament.round > 1 && rounds, place, el("p", { class: "note" }, say.resultExplained)],
  }));
}

/** @type {(tournament: Tournament, round: number) => Promise<(Node | false)[]>} */
async function ofRound({ id, format, rules }, round) {
  const say = clubWords();
  const path = `tournaments/${id}/rounds/${round}`;
  /** @type {RoundResults} */
  const own = await call(path);
  /** @type {View | null} */
  const game = own.game ? await call(`games/${own.game}`) : null;
  /** @param {RoundResults} results */
  const hands = ({ seat, hands }) =>
    hands.map((hand) => {
      const expert = `${path}/hands/${hand.hand_number}/expert?seat=${seat}`;
      return ofHand(hand, expert, seat === own.seat ? game : null);
    });
  const place = el("div", { class: "stack" }, ...hands(own));
  const players = playersAt({ rules });
  const names = labels(players, (seat) => seatName(seat, players));
  const seats = choice("held", say.cardsOf, names, String(own.seat), (seat) =>
    fill(place, awaited(say.loading, async () => hands(await call(`${path}?seat=${seat}`)))),
  );
  return [format === "live" && seats, place];
}

/**
 * Expert takes a while to play a hand, so it is asked only for one that is unfolded.
 * @type {(hand: HandResults, expertPath: string, game: View | null) => Node}
 */
function ofHand({ hand_number, cards, results }, expertPath, game) {
  const [say, basic] = [clubWords(), words()];
  const own = results.find(({ you }) => you)?.percent ?? null;
  const title = `${basic.handNumber(hand_number)}${own === null ? "" : ` · ${shownPercent(own)}`}`;
  const details = el("details", {}, el("summary", { id: `held-hand-${hand_number}` }, title));
  const expert = async () => {
    const { score, result } = await call(expertPath);
    const sentence = say.expertDid(score, decimal(result, "exceptZero"));
    return [el("p", { class: "expert", "data-gist": true }, sentence)];
  };
  const rows = results.map((line) => {
    const worth = line.percent === null ? "–" : shownPercent(line.percent);
    const figures = [number(line.score), decimal(line.result, "exceptZero"), worth];
    return set(row([el("bdi", {}, shownName(line)), ...figures]), { "data-own": line.you });
  });
  const heads = [basic.player, say.points, say.result, say.score];
  const unfold = () => {
    const spoken = el("span", { class: "unseen" }, basic.list(cards.map(basic.card)));
    const body = el(
      "div",
      { class: "stack" },
      el("p", { class: "dealt" }, ...cards.map(cardTag), spoken),
      rows.length ? figureTable("standings held", heads, rows) : el("p", {}, say.nobodyHeld),
      results.some(({ percent }) => percent === null) && el("p", { class: "note" }, say.notOwn),
      game &&
        hand_number <= game.scores.length &&
        button(say.ownReview, () => actions.review(game, hand_number), {
          id: `own-review-${hand_number}`,
          symbol: "review",
        }),
      awaited(say.expertIsPlaying, expert),
    );
    details.append(body);
  };
  details.addEventListener("toggle", unfold, { once: true });
  details.open = hand_number === 1;
  return details;
}
