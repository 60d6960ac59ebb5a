// What the server sends (see openapi.json), and what the page makes of it.

export type Language = "fr" | "en";
export type Level = "easy" | "medium" | "hard" | "expert";
/** Who the computers are. Only Expert has a `strength`, and with none it plays in full. */
export type Opponents = { level: Level; strength?: number };
export type Direction = "left" | "right" | "across" | "none";
export type Wish = "seat" | "next";
export type Play = { seat: number; card: string };
export type Trick = { plays: Play[]; winner: number; points: number };

export type Rules = {
  target: number;
  hands?: number;
  [name: string]: number | boolean | string | string[] | undefined;
};

/** What rules.json says of some rules. */
export interface Description {
  fields: Rule[];
  /** The named games, each with the rules in which it differs from the standard. */
  games: { name: string; title: string; note: string; rules: Partial<Rules> }[];
  /** Whether these rules are exactly one of them. */
  named: boolean;
  /** How they differ from the standard: the named games that fit, then any other rule. */
  in_short: string[];
  help: Record<Rule["topic"], string[]>;
  facts: {
    players: number;
    players_in_words: string;
    partners: boolean;
    passing: boolean;
    queen_breaks_hearts: boolean;
    /** By card, for those that score. */
    values: Record<string, number | undefined>;
  };
}

/** A number if it has bounds, one of some choices, a list of them if it has both, or a switch. */
export interface Rule {
  name: string;
  value: any;
  standard: unknown;
  /** The list that null stands for, beside the other rules. */
  usual: string[] | null;
  label: string;
  bounds: [number, number] | null;
  choices: Record<string, string> | null;
  optional: boolean;
  topic: "table" | "pass" | "play" | "scoring" | "moon" | "ending";
  /** Whether the other rules leave it no part to play. */
  moot: boolean;
  /** Why its value makes no sense beside them. */
  clash: string | null;
}

export interface View extends Opponents {
  id: string;
  version: number;
  seats: { name: string | null; kind: "human" | Level }[];
  chosen_deals: boolean;
  practice: boolean;
  rated: boolean;
  can_undo: boolean;
  can_claim: boolean;
  hints: boolean;
  daily: string | null;
  seat: number;
  rules: Rules;
  house_rules: string[];
  phase: "waiting" | "passing" | "playing" | "over";
  hand_number: number;
  pass_direction: Direction;
  pass_to: number | null;
  pass_from: number | null;
  turn: number | null;
  waiting_for: number[];
  hand: string[];
  legal: string[];
  passed: string[];
  received: string[];
  trick: Play[];
  tricks: Trick[];
  hearts_broken: boolean;
  scoring_cards: string[];
  points: number[];
  scores: number[][];
  totals: number[];
  /** The totals after each hand, which a house rule may keep from being sums of `scores`. */
  running_totals: number[][];
  hand_size: number;
  taken_out: string[];
  nothing_at_stake: boolean;
  winner: number | null;
  winners: number[];
  commitment: string;
  seed: string | null;
  host: number | null;
  labels: (string | null)[];
  held_seats: number[];
  watchers: number;
  waiting: { id: string; name: string | null; wish: Wish }[];
  /** A watcher's alone, like `declined`. */
  wish?: Wish | null;
  declined?: boolean;
  open_seats: number[];
  connected: number[];
  coverable: number[];
  covered: number[];
  coverable_at: (number | null)[];
  cover_after: number | null;
  turn_seconds: number | null;
  turn_ends_at: (number | null)[];
  public: boolean;
  starts_at: number | null;
  missed_after: number | null;
  retried?: { hand_number: number; score: number } | null;
  resigned: number[];
  rematch: string | null;
  /** `stopped` if its closing ended this game. */
  tournament?: { id: string; closed: boolean; stopped: boolean };
}

export interface HandEnded {
  type: "hand_ended";
  hand_number: number;
  scores: number[];
  totals: number[];
  moon: number | null;
  sun?: boolean;
  halved?: number[];
}

interface Undone extends Pick<View, "phase" | "trick" | "hearts_broken" | "points"> {
  type: "undone";
  plays_kept: number;
  cards: string[];
}

export type GameEvent = { version: number } & (
  | { type: "dealt"; hand_number: number; pass_direction: Direction; cards?: string[] }
  | { type: "passed"; seat: number; cards?: string[] }
  | { type: "received"; cards?: string[] }
  | { type: "played"; seat: number; card: string }
  | { type: "hearts_broken" | "claimed"; seat: number }
  | { type: "trick_won"; winner: number; points: number }
  | HandEnded
  | Undone
  | { type: "joined" | "left" | "started" | "covered" | "reclaimed" | "rematch"; seat: number }
  | { type: "resigned"; seat: number }
  | { type: "game_over"; winner: number; winners: number[]; totals: number[]; seed: string }
);

export type Update = { events: GameEvent[]; game: View };
export type Refusal = { code: string; detail: string };
export type Move = { type: "pass"; cards: string[] } | { type: "play"; card: string };
export type Reaction = "well_played" | "ouch" | "wow" | "sorry" | "thanks" | "good_game";
export type Reacted = { type: "reaction"; seat: number; reaction: Reaction };
export type Progress = {
  type: "review_progress";
  hand_number: number;
  done: number;
  total: number;
};

export type Option = {
  cards: string[];
  points: number;
  win: number;
  behind: number;
  moon: number;
  their_moon: number;
  as_good: boolean;
};
export type Hint = { cards: string[]; reason: string; options: Option[]; version: number };

/** The game as far as the player has been shown it, which may lag behind the server's view. */
export interface Scene extends View {
  /** A finished trick that still lies on the table. */
  won: Trick | null;
  /** How the last hand ended, until the player's next move. */
  summary: HandEnded | null;
}

/** A paragraph of the help, a list of points, a picture, or terms with what is said of each. */
export type Block = string | string[] | Picture | Record<string, string>;
export type Picture = { picture: "suits" | "ranks" | "trick" | "points" | "queen"; caption: string };
/** The help's sections, by title. */
export type Help = Record<string, Block[]>;
/** `pictured` is what the trick in the picture "points" costs. */
export type WriteHelp = (
  told: Description["help"],
  facts: Description["facts"],
  pictured: number,
) => Help;
