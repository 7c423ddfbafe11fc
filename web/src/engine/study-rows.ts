// The fields that the page uses of the studies' JSON. docs/study-reference.md has them all.
import type { Art, Side } from "./answers";

export type Interval = [low: number, high: number];

export interface Wins {
  battles: number;
  red_wins: number;
  draws: number;
  blue_wins: number;
}

export interface Playtest extends Wins {
  armies: { side: Side; army: string; score: number; interval: Interval }[];
  units: { side: Side; type: string; strength_lost: number }[];
}

export interface Comparison {
  /** Only where a number is varied. */
  text?: string;
  message: string;
  difference: number;
  interval: Interval;
  first: Wins;
  second: Wins;
  house_rules: { text: string; rate: number | null }[];
}

export interface Finding {
  kind: string;
  rule: number | null;
  message: string;
  advice: string;
  rate: number;
  turn: number | null;
  /** `opponent` is the whole file, mended. */
  mend: { message: string; opponent: string } | null;
}

/** A rule of an improved opponent, or one that it has lost. */
export interface Revision {
  change: "kept" | "moved" | "reworded" | "added" | "removed";
  rule: number | null;
  was: number | null;
  text: string;
  worth: number | null;
}

export interface Improvement {
  improved: boolean;
  side: Side;
  before: number;
  after: number;
  interval: Interval;
  message: string;
  method: string;
  opponent: string;
}

export interface RuleWorth {
  rule: number;
  text: string;
  rate: number;
  difference: number;
  interval: Interval | null;
}

/** A row of the review that is about one point in the battle. */
export type ReviewMoment = { turn: number; side: Side | null; events: number } & (
  | { kind: "position"; red_chance: number }
  | { kind: "turning_point"; red_chance: number; words: string }
  | { kind: "mistake"; order: string; words: string; art: Art }
);

export type ReviewRow = ReviewMoment | { kind: "summary" };
