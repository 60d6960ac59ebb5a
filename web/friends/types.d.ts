import type { View } from "../state/types.js";

export type Offer = "sit" | "take_over" | "watch" | "wait";

/** What a view and a link's preview both tell of a table. */
export type Overview = Pick<
  View,
  | "id"
  | "phase"
  | "rules"
  | "house_rules"
  | "strength"
  | "seats"
  | "labels"
  | "host"
  | "open_seats"
  | "held_seats"
  | "connected"
  | "hand_number"
  | "totals"
  | "winners"
>;

export interface Preview extends Overview {
  seat: number | null;
  /** The most direct way to play comes first. */
  offers: Offer[];
}
