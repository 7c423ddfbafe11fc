// What the calls of include/sandtable/screen.h answer. Points are millimetres east and south of the
// north-west corner, and a facing is degrees clockwise from north.

export type Side = "Red" | "Blue";
export const SIDES: readonly Side[] = ["Red", "Blue"];

/** SVG that the engine drew, with users' text escaped. Nothing else is ever taken as markup. */
export type Art = string & { readonly drawnByTheEngine: true };

/** The data of an SVG path. */
export type Outline = string;

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  facing: number;
  width: number;
  depth: number;
}

/** All that never changes in a battle: its names, and the table with its terrain. */
export interface Ground {
  scenario: string;
  /** The rules' own name. */
  game: string;
  table: string;
  width: number;
  depth: number;
  /** The size of the drawing's lettering. */
  em: number;
  turns: number;
  /** The sides take turns unit by unit. */
  alternates: boolean;
  sides: Record<Side, { name: string; player: string | null }>;
  art: Art;
}

export interface UnitIdentity {
  id: string;
  side: Side;
  type: string;
  name: string | null;
  condition: string;
  /** The states that it is in, and its counters that are not at 0, in words. */
  states: string | null;
  counters: string | null;
  hits: number;
  bases: number;
  fullBases: number;
  /** The share of the unit that is left. */
  strength: number;
}

/** A unit as it is drawn on the table. */
export interface Figure extends UnitIdentity {
  box: Box;
  art: Art;
  /** Whether the art shows the id. */
  labelled: boolean;
}

/** The way that a unit went: its track, the ground that it swept, and its poses on the way. */
export interface Course {
  unit: string;
  track: Outline | null;
  sweep: Outline | null;
  poses: Box[];
}

export interface Handful {
  label: string;
  /** What each die must show, or 0 for dice that are added up. */
  needs: number;
  faces: number[];
}

/** One order, attack or test: the step by which a battle is shown, with its words and its dice. */
export interface Beat {
  /** How many events have happened by the end of it. */
  end: number;
  turn: number;
  side: Side | null;
  kind:
    | "move"
    | "charge"
    | "forced"
    | "melee"
    | "shot"
    | "effect"
    | "card"
    | "hold"
    | "note"
    | "end"
    | "other";
  text: string | null;
  rule?: number;
  hits?: number;
  unit: string | null;
  target: string | null;
  courses: Course[];
  dice: Handful[];
}

export interface Tape {
  from: Point;
  to: Point;
  length: string;
}

export interface Program {
  side: Side;
  name: string;
  /** It was written for this side of this scenario. */
  atHome: boolean;
  /** It was written for some one scenario. */
  hasHome: boolean;
  /** It has a secret plan, so its rules are shown without their conditions. */
  secret: boolean;
  rules: { number: number; text: string; why: string | null }[];
}

/** A place on the table's edge where units come on or leave. */
export interface Gate {
  kind: "due" | "diced" | "exit" | "return";
  at: Box;
  side: Side | null;
  turn: number;
}

export interface Briefing {
  briefing: string | null;
  victory: string[];
  special: string[];
  /** Which rules, on what table, for how long. */
  rules: string;
  /** Where the terrain goes, by tape measure. */
  layout: string;
  /** The house rules in force, and whether each was written for these rules. */
  houses: { title: string; atHome: boolean }[];
  /** The names of those that the rules and house rules give. */
  armyLists: string[];
  gates: Gate[];
  programs: Program[];
}

export interface ArmyUnit extends UnitIdentity {
  icon: Art;
  status: "waiting" | "present" | "eliminated" | "left" | "dummy";
  inMelee: boolean;
  /** Whether it can be given an order now. */
  ready: boolean;
  /** The same, without ending the present phase. */
  readyNow: boolean;
  /** When and where it comes on, and the same in a word or two. */
  due?: string;
  when?: string;
  /** Where a unit that is due stands until it has its order, and whether it is next in there. */
  waiting?: Figure;
  first?: boolean;
}

export interface DiceWanted {
  prompt: string;
  count: number;
  lowest: number;
  highest: number;
  /** What each die must show, or 0 if they are not judged one by one. */
  needs: number;
  /** If a card is to be drawn, the names of those that are left. One is given in place of faces. */
  cards: string[];
}

/** What the rules ask a player to choose, in the midst of an order. */
export interface Choice {
  event: "choice";
  turn: number;
  side: Side;
  question: string;
  /** The words that the question begins with, if they are the rule or the action behind it. */
  ground: string | null;
  /** Each is a line that can be typed. */
  options: string[];
  /** For each option, who its units are. */
  about: (string | null)[];
  default: string;
}

/** What a game holds that its record does not. */
export interface Unrecorded {
  /** The faces entered so far, of a roll of real dice that needs more. */
  faces: number[];
  /** The orders, answers and notes that can be redone, the next one last. */
  redo: { text: string; isNote: boolean }[];
}

/** A state or a counter, with the orders that correct it by one, where it can go that way. */
export interface Reading {
  name: string;
  isState: boolean;
  value: number;
  less: string | null;
  more: string | null;
}

/** How the battle stands by its terms of victory. */
export interface Standing {
  /** Who would win now, and the same as a sentence. */
  leader: Side | null;
  verdict: string;
  /** Who holds and has lost what, a line for each subject. */
  facts: string | null;
  places: { outline: Outline | null; holder: Side | null }[];
  /** Each side's, and with no side the game's. */
  counters: { side: Side | null; text: string; readings: Reading[] }[];
}

export interface Situation {
  turn: number;
  side: Side | null;
  /** Only in a game that is played phase by phase. */
  phase: string | null;
  standing: Standing;
  units: ArmyUnit[];
}

/** An order that a unit may be given now, for a button. */
export interface Offer {
  order: string;
  label: string;
  /** The steps of an action that the rules declare. */
  does?: string | null;
  target?: string;
  charge?: boolean;
  /** A rarely useful order, whose target is not highlighted. */
  minor?: boolean;
}

interface Area {
  outline: Outline;
  within: number;
}

interface Movement {
  block: Box;
  turns: boolean;
  /** Whether it turns about a front corner, and not its centre. */
  onCorner: boolean;
  /** The ground that it may not enter. */
  barred: Outline[];
  reach: Outline | null;
  /** Where it may deploy, and what it must stay near. */
  zone?: Area;
  tether?: Area;
  /** The units that it could move with. */
  line: string[];
}

export interface Options {
  profile: { label: string; value: string }[];
  weapons: { label: string; value: string }[];
  special: string[];
  readings: Reading[];
  shooting?: Outline | null;
  charge?: Outline | null;
  movement?: Movement;
  offers: Offer[];
}

export interface Odds {
  summary: string;
  /** The chances of 0, 1, 2, ... hits. */
  chances: number[];
  modifiers: string[];
}

/** What one unit may do to another, with the odds; or else why it may not. */
export interface Aim {
  choices: (Offer & { odds?: Odds; prospect?: string | null; caution?: string })[];
  /** The odds of the melee that the two units are already in. */
  odds?: Odds;
  refusals: { order: string; why: string }[];
  tape?: Tape;
}

/** What an order would do, were it given. */
export interface Rehearsal {
  /** Why the whole order cannot be given. */
  stop: string | null;
  /** As much of the order as is legal. */
  legal?: {
    order: string;
    /** The enemy that it charges, and whether it leaves the table. Either is the end of a move. */
    charges: string | null;
    leaves: boolean;
    block: Box;
    figures: Figure[];
    courses: Course[];
    account?: { cost: string; left: string; share: number; wheel: string | null };
    target: string | null;
    /** Whether it ends where it counts for victory. */
    footing: string | null;
    /** The phases that it ends, if some unit has yet to act in them. */
    caution?: string;
    text: string | null;
  };
}

/** What the general would order in the player's place. */
export interface Advice {
  order: string;
  unit: string | null;
  reason: string | null;
}

export interface Listing {
  kind: "rules" | "house" | "scenario" | "opponent";
  name: string;
  title: string;
}
