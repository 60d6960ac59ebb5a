/** The scene: a view moved on one event at a time. It applies no rule of the game. */

/** @import { GameEvent, Scene, View } from "./types.js" */

/** A watcher's view has nothing of a seat's own. With these, it is that of a seat with no cards. */
export const NO_SEAT = {
  seat: -1,
  hand: [],
  legal: [],
  passed: [],
  received: [],
  pass_to: null,
  pass_from: null,
};

/** @param {View} view */
export const isWatching = (view) => view.seat === NO_SEAT.seat;

/** An empty table, before a deal. */
const cleared = (/** @type {View} */ { seats }) => ({
  turn: null,
  hand: [],
  passed: [],
  received: [],
  trick: [],
  tricks: [],
  hearts_broken: false,
  points: seats.map(() => 0),
  won: null,
});

/**
 * @param {View} view
 * @param {Scene["summary"]} summary
 * @returns {Scene}
 */
export function sceneOf(view, summary = null) {
  const current = summary?.hand_number === view.scores.length;
  return { ...view, won: null, summary: current ? summary : null };
}

/**
 * @param {View} view A game that has just begun.
 * @returns {Scene}
 */
export function beforeTheDeal(view) {
  return { ...sceneOf(view), ...cleared(view) };
}

/**
 * An event of an unknown type changes nothing: the view that follows it sets the scene right.
 * @param {Scene} scene
 * @param {GameEvent} event
 * @param {View} latest
 * @returns {Scene}
 */
export function advance(scene, event, latest) {
  return { ...scene, ...changes(scene, event, latest), version: event.version };
}

/**
 * @param {Scene} scene
 * @param {GameEvent} event
 * @param {View} latest
 * @returns {Partial<Scene> | undefined}
 */
function changes(scene, event, latest) {
  switch (event.type) {
    case "dealt":
      return {
        ...cleared(scene),
        phase: event.pass_direction === "none" ? "playing" : "passing",
        hand_number: event.hand_number,
        pass_direction: event.pass_direction,
        pass_to: latest.pass_to,
        pass_from: latest.pass_from,
        waiting_for: [...scene.seats.keys()],
        hand: event.cards ?? [],
      };
    case "passed":
      return {
        waiting_for: scene.waiting_for.filter((seat) => seat !== event.seat),
        ...(event.cards && { ...afterGiving(scene, event.cards), passed: event.cards }),
      };
    case "received":
      if (!event.cards) return { phase: "playing" };
      return { phase: "playing", received: event.cards, hand: [...scene.hand, ...event.cards] };
    case "played":
      return {
        turn: null,
        trick: [...scene.trick, { seat: event.seat, card: event.card }],
        ...((event.seat === scene.seat || isWatching(scene)) && afterGiving(scene, [event.card])),
      };
    case "hearts_broken":
      return { hearts_broken: true };
    case "trick_won": {
      const won = { plays: scene.trick, winner: event.winner, points: event.points };
      const points = scene.points.with(won.winner, scene.points[won.winner] + won.points);
      return { won, points, turn: null, trick: [], tricks: [...scene.tricks, won] };
    }
    case "hand_ended":
      return {
        summary: event,
        scores: [...scene.scores, event.scores],
        totals: event.totals,
        running_totals: latest.running_totals.slice(0, event.hand_number),
      };
    case "undone": {
      const { phase, trick, hearts_broken, points, cards: hand } = event;
      const tricks = scene.tricks.slice(0, (event.plays_kept - trick.length) / scene.seats.length);
      const pass = phase === "passing" && { passed: [], received: [] };
      return { phase, trick, tricks, hearts_broken, points, hand, ...pass };
    }
    case "game_over":
      return { phase: "over", winner: event.winner, winners: event.winners, seed: event.seed };
  }
}

/** @type {(scene: Scene, cards: string[]) => Partial<Scene>} */
function afterGiving(scene, cards) {
  return { hand: scene.hand.filter((card) => !cards.includes(card)), summary: null };
}

/** Every card played in this hand. @param {View} view */
export function playsOf(view) {
  return [...view.tricks.flatMap((trick) => trick.plays), ...view.trick];
}

/**
 * The scoring cards in the tricks that some seats have taken.
 * @param {View} view
 * @param {number[]} seats
 */
export function takenBy(view, seats) {
  return view.tricks
    .filter((trick) => seats.includes(trick.winner))
    .flatMap((trick) => trick.plays.map((play) => play.card))
    .filter((card) => view.scoring_cards.includes(card));
}

/** Whether other people sit at this table, or are awaited. @param {View} view */
export function withFriends(view) {
  return isWatching(view) || view.seats.filter(({ kind }) => kind === "human").length > 1;
}

/** Whether every person has left their seat to a computer, so that play waits. @param {View} view */
export function isPaused({ phase, seats, covered, tournament }) {
  const unattended = seats.every(({ kind }, seat) => kind !== "human" || covered.includes(seat));
  return phase !== "over" && !tournament && covered.length > 0 && unattended;
}

/** A tournament keeps its deals to itself until it is closed. @param {View} view */
export const mayReview = (view) => !isWatching(view) && (view.tournament?.closed ?? true);

/** Whether the viewer has given this game up. @param {View} view */
export function hasResigned(view) {
  return view.resigned.includes(view.seat);
}

/** Who is there. It is shown as it is now, however far behind the cards are. @param {View} view */
export function attendanceOf(view) {
  const { seats, labels, host, open_seats, connected, coverable, covered, resigned } = view;
  const sitting = { seats, labels, host, open_seats, connected, coverable, covered, resigned };
  return { ...sitting, watchers: view.watchers, waiting: view.waiting, rematch: view.rematch };
}
