// A tournament, as the server sends it.

import type { Opponents, Rules } from "../state/types.js";

export interface Facts extends Opponents {
  id: string;
  title: string;
  format: "challenge" | "live";
  phase: "open" | "playing" | "closed";
  round: number;
  rounds: number;
  hands: number;
  rules: Rules;
  house_rules: string[];
  turn_seconds: number | null;
  entrants: number;
  closes_at: string;
  commitment: string;
  organiser: boolean;
}

export interface Standing {
  /** Null for someone who has erased themself. */
  name: string | null;
  place: number;
  percent: number;
  hands: number;
}

export interface OwnEntry extends Standing {
  round: number;
  table: number | null;
  /** The game under way. */
  game: string | null;
  can_play: boolean;
}

export interface Tournament extends Facts {
  seed: string | null;
  tables_playing: number;
  you: OwnEntry | null;
  standings: Standing[];
}

export type Invitation = { invite: string; link: string; qr: string };
export type Entrant = { id: number; name: string | null; hands: number };
export type TableProgress = { number: number; seats: (number | null)[]; hands: number; over: boolean };
export type Progress = { tables: TableProgress[]; entrants: Entrant[] };

export interface HandResults {
  hand_number: number;
  cards: string[];
  results: {
    name: string | null;
    you: boolean;
    score: number;
    result: number;
    /** Null if a computer made a move for them. */
    percent: number | null;
  }[];
}

export type RoundResults = { round: number; seat: number; game: string | null; hands: HandResults[] };
