// A player's records, as the server sends them.

import type { Level, Opponents, Rules } from "../state/types.js";

export interface Listed extends Opponents {
  id: string;
  rules: Rules;
  variant: boolean;
  daily: string | null;
  practice: boolean;
  rated: boolean;
  shared: boolean;
  waiting: boolean;
  counted: boolean;
  seat: number;
  finished: boolean;
  won: boolean;
  hands: number;
  totals: number[];
  resigned: boolean;
  removable: boolean;
  moved_at: string;
  tournament?: string | null;
}

export interface ListedTournament {
  id: string;
  title: string;
  phase: "open" | "playing" | "closed";
  closes_at: string;
  organiser: boolean;
}

export interface Stats {
  played: number;
  won: number;
  points_per_hand: number | null;
  moons: number;
  queens: number;
  too_early: boolean;
}

export interface Kind {
  players: number;
  partners: boolean;
  card_values: string;
  fixed_hands: boolean;
}

export interface VariantStats extends Stats, Kind {
  /** Null for games with other people. */
  level: Level | null;
  strength?: number;
  fair_share: number;
}

export interface Me {
  has_recovery_code: boolean;
  games: Listed[];
  next: string | null;
  unfinished: Listed[];
  next_unfinished: string | null;
  stats: Record<Level, Stats>;
  strengths: (Stats & { strength: number })[];
  with_friends: Stats;
  variants: VariantStats[];
}

export interface ReviewedGame {
  accuracy: number;
  ended_at: string;
}

type Lesson = "passing" | "ducking" | "emptying" | "queen" | "stopping_moon" | "shooting_moon";

export interface Progress {
  games: ReviewedGame[];
  themes: { theme: Lesson | "other"; mistakes: number }[];
  lesson: Lesson | null;
}
