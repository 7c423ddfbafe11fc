// A player's table, terrain and troops are the same every evening, so they are remembered.
import type { Wishes } from "../engine/generator";

const KEY = "sandtable-wishes";

const FIRST_WISHES: Wishes = {
  rules: "ohw-dark-ages",
  houses: [],
  kind: "",
  points: 0,
  units: 0,
  table: "",
  terrain: "",
  troops: "",
  redScore: 50,
};

// As with preferences, what cannot be stored is no loss worth a word.
export function storedWishes(): Wishes {
  try {
    return {
      ...FIRST_WISHES,
      ...(JSON.parse(localStorage.getItem(KEY) ?? "{}") as Partial<Wishes>),
    };
  } catch {
    return FIRST_WISHES;
  }
}

export function rememberWishes(wishes: Wishes): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(wishes));
  } catch {}
}
