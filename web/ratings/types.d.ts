// Ratings and boards, as the server sends them.

import type { Opponents } from "../state/types.js";

export interface Rating {
  value: number;
  provisional: boolean;
  games: number;
  margin: number;
}

export interface Change {
  place: number;
  gave_up: boolean;
  change: number;
  rating: Rating;
}

export interface Computer extends Opponents {
  value: number;
}

export interface Ladder {
  computers: Computer[];
  suggested: Computer;
}

/** The part of `GET /me` that concerns ratings. */
export interface Standing {
  rating: Rating | null;
  listed: boolean;
  boards: boolean;
}

export interface Line {
  place: number;
  name: string | null;
  you: boolean;
}

export interface Page<Figures> {
  players: (Line & Figures)[];
  next: string | null;
  your_place: number | null;
}
