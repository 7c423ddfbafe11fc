// Which of the units that stand in a line are picked to move as one. A line is listed in files from
// left to right, each from front to back. The unit in hand is always the first of those picked.

type Files = readonly (readonly string[])[];

const fileOf = (files: Files, id: string): number => files.findIndex((file) => file.includes(id));

/** The unit in hand, some others, and the whole of every file from the one to the other. */
export function stretchOf(files: Files, units: readonly string[]): string[] {
  const places = units.map((id) => fileOf(files, id)).filter((place) => place >= 0);
  const stretch = files.slice(Math.min(...places), Math.max(...places) + 1).flat();
  return [...new Set([...units.slice(0, 1), ...stretch])];
}

/** Stretches the pick as far as a unit; or, if that is picked already, cuts it short of there. */
export function toggled(files: Files, units: readonly string[], id: string): string[] {
  const [first = id] = units;
  if (!units.includes(id) || id === first)
    return [...new Set([...units, ...stretchOf(files, [first, id])])];
  const at = fileOf(files, id);
  const file = files[at] ?? [];
  const side = (other: string): number => Math.sign(fileOf(files, other) - at);
  if (side(first) !== 0 && file[0] === id) return units.filter((it) => side(it) === side(first));
  // A rear rank is left behind without cutting the line.
  const rank = (other: string): number => Math.sign(file.indexOf(other) - file.indexOf(id));
  return units.filter((other) => side(other) !== 0 || rank(other) === rank(first));
}
