// What the player settles before a battle, and the game that comes of it.
import { SIDES, type Side } from "../engine/answers";
import type { Game } from "../engine/game";
import { DEFAULT_OPPONENT, HUMAN, type OwnFile } from "../engine/library";
import { type ArmyList, type CompatibleFiles, IMPROVED } from "../engine/worker-tasks";
import type { Services } from "../services";

const OWN_TABLE = "my-table.house";
/** A seed is short enough to read off a report and type. */
const SEEDS = 1_000_000;

/** A list, or units as they are typed; or null for the scenario's own. */
export type ArmyChoice = ArmyList | string | null;

export const labelOf = ({ name, house }: ArmyList): string => (house ? `${name} (${house})` : name);

export interface Choices {
  lead: Side | "both";
  opponents: Record<Side, string>;
  armies: Record<Side, ArmyChoice>;
  houses: string[];
  atTable: boolean;
  realDice: boolean;
  /** What would follow `Base:` and `Scale:` in a house file. Empty leaves them to the rules. */
  base: string;
  scale: string;
}

export const otherSide = (side: Side): Side => (side === "Red" ? "Blue" : "Red");

/** If an opponent was written for one side of the scenario, the player takes the other. His own comes first. */
export function firstChoices({ opponents }: CompatibleFiles): Choices {
  const writtenFor = (side: Side): string | undefined =>
    opponents[side].find(({ atHome, own, name }) => atHome && (own || !name.startsWith(IMPROVED)))
      ?.name;
  const hasOwn = (side: Side): boolean => opponents[side].some(({ atHome, own }) => atHome && own);
  return {
    lead: otherSide(SIDES.find(hasOwn) ?? SIDES.find(writtenFor) ?? "Red"),
    opponents: {
      Red: writtenFor("Red") ?? DEFAULT_OPPONENT,
      Blue: writtenFor("Blue") ?? DEFAULT_OPPONENT,
    },
    armies: { Red: null, Blue: null },
    houses: [],
    atTable: false,
    realDice: false,
    base: "",
    scale: "",
  };
}

/** To tick a file of army lists is to field one, on the player's side or else on the other. */
export function withHouse(choices: Choices, house: string, lists: readonly ArmyList[]): Choices {
  const first = choices.lead === "both" ? "Blue" : choices.lead;
  const side = [first, otherSide(first)].find((it) => choices.armies[it] === null);
  const fielded = SIDES.some((it) => houseOf(choices.armies[it]) === house);
  const list = lists.find((it) => it.house === house);
  const armies = side && list && !fielded ? { ...choices.armies, [side]: list } : choices.armies;
  return { ...choices, armies, houses: [...choices.houses, house] };
}

export function withoutHouse(choices: Choices, house: string): Choices {
  const kept = (army: ArmyChoice): ArmyChoice => (houseOf(army) === house ? null : army);
  const armies = { Red: kept(choices.armies.Red), Blue: kept(choices.armies.Blue) };
  return { ...choices, armies, houses: choices.houses.filter((other) => other !== house) };
}

const houseOf = (army: ArmyChoice): string | null =>
  typeof army === "string" ? null : (army?.house ?? null);

/** Those that are ticked, and those that the armies come from. */
export const housesOf = ({ houses, armies }: Choices): string[] => [
  ...new Set([...houses, ...SIDES.flatMap((side) => houseOf(armies[side]) ?? [])]),
];

// The player's own bases and scale become a house file, so the record carries them like any other
// house rule.
function ownTable({ atTable, base, scale }: Choices, name: string): OwnFile[] {
  const lines = [base.trim() && `Base: ${base}`, scale.trim() && `Scale: ${scale}`].filter(Boolean);
  if (!atTable || lines.length === 0) return [];
  const text = ["House rules: My table", ...lines, ""].join("\n");
  return [{ name, bytes: new TextEncoder().encode(text) }];
}

/** The player typed in two boxes and wrote no file, so what is wrong with those is told alone. */
export function inTableTerms(refusal: string): string {
  const faults = [...refusal.matchAll(/^my-table[^:\n]*\.house:\d+:\d+: (.+)$/gm)];
  return faults.map(([, words]) => words).join("\n") || refusal;
}

/** The game has had its first step, so it is mustered or else waits for the muster's dice. */
export function gameOf({ library, ownFiles }: Services, scenario: string, choices: Choices): Game {
  const player = (side: Side): string =>
    choices.lead === otherSide(side) ? choices.opponents[side] : HUMAN;
  const extra = ownTable(choices, ownFiles.freeName(OWN_TABLE));
  library.setFiles([...ownFiles.all.peek(), ...extra]);
  const houses = [...housesOf(choices), ...extra.map(({ name }) => name)];
  const players = { Red: player("Red"), Blue: player("Blue") };
  const army = (it: ArmyChoice): string => (typeof it === "string" ? it.trim() : (it?.name ?? ""));
  const armies = { Red: army(choices.armies.Red), Blue: army(choices.armies.Blue) };
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  const game = library.begin({ name: scenario, houses, players, armies }, seed % SEEDS);
  game.realDice = choices.atTable && choices.realDice;
  game.do("step");
  return game;
}
