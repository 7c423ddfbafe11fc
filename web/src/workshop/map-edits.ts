// What is done on the map, as changes to a scenario's text. All else in the text is left as it is.
import type { Point, Side } from "../engine/answers";
import type { Layout, Piece, Pin, Section } from "../engine/editor-queries";
import type { Change } from "./workshop";

export const SHAPES = ["Box", "Round", "Outline", "Strip"] as const;
export type Shape = (typeof SHAPES)[number];

const COMPASS = [
  "north",
  "north-east",
  "east",
  "south-east",
  "south",
  "south-west",
  "west",
  "north-west",
];
/** A strip is as wide as a unit needs: 6", or 15cm. */
const STRIP_WIDTH = 152;

const markOf = ({ unit }: Layout): string => (unit === 1 ? "mm" : unit === 10 ? "cm" : '"');

/** Rounds a length to half an inch, or in metric files to a centimetre. */
export function snap({ unit }: Layout, length: number): number {
  const step = unit > 10 ? unit / 2 : 10;
  return Math.round(length / step) * step;
}

const figure = ({ unit }: Layout, length: number): number => Number((length / unit).toFixed(3));
const length = (layout: Layout, size: number): string =>
  `${figure(layout, snap(layout, size))}${markOf(layout)}`;

export const written = (layout: Layout, { x, y }: Point): string =>
  `(${figure(layout, x)}, ${figure(layout, y)})`;

/**
 * Adds a line at the end of a section, after any comment on its last line. A missing section is
 * added.
 */
function addLine(text: string, { ends }: Layout, section: Section, line: string): Change {
  const end = ends[section] ? text.indexOf("\n", ends[section]) : -1;
  const from = end < 0 ? text.length : end;
  const heading = text.endsWith("\n") ? `\n${section}:` : `\n\n${section}:`;
  return { from, to: from, insert: ends[section] ? `\n  ${line}` : `${heading}\n  ${line}\n` };
}

function shapeOf(layout: Layout, shape: Shape, points: readonly Point[]): string {
  const [first, second] = points as [Point, Point];
  const list = points.map((point) => written(layout, point));
  if (shape === "Box") return `from ${list.join(" to ")}`;
  if (shape === "Outline") return `inside ${list.join(", ")}`;
  if (shape === "Strip") return `through ${list.join(", ")}, ${length(layout, STRIP_WIDTH)} wide`;
  return `around ${list[0]}, radius ${length(layout, Math.hypot(second.x - first.x, second.y - first.y))}`;
}

/** With no kind of terrain, it is a zone: a named position, for units to deploy in or to hold. */
export function addPlace(
  text: string,
  layout: Layout,
  kind: string | null,
  shape: Shape,
  points: readonly Point[],
): Change {
  const where = shapeOf(layout, shape, points);
  const name = layout.freeNames.find((free) => free.kind === (kind ?? "zone"))?.name;
  return kind
    ? addLine(text, layout, "Terrain", `${name}: ${kind} ${where}`)
    : addLine(text, layout, "Positions", `${name}: ${where}`);
}

/** The side's sentences in this file, and where they start. */
function ownLines(text: string, { ends }: Layout, side: Side): { from: number; lines: string } {
  const headings = text.slice(0, ends[side]).matchAll(new RegExp(`^[ \\t]*${side}[ \\t]*:`, "gim"));
  const from = [...headings].at(-1)?.index ?? ends[side];
  return {
    from,
    lines: text.slice(from, ends[side]).replace(/#.*/g, (it) => " ".repeat(it.length)),
  };
}

/** Such a side has all the units that it is to have, so a tap places one of those. */
export function hasArmy(text: string, layout: Layout, side: Side): boolean {
  const lines = [ownLines(text, layout, side).lines, ...layout.inherited[side]].join("\n");
  return /^[ \t]*army[ \t]*:/im.test(lines);
}

/** Takes one unit from the last sentence that deploys or brings on several, if one has a number. */
function oneFewer(lines: string): Change | undefined {
  const counts = lines.matchAll(/\b([2-9]|\d\d+) units (arrive|deploy)\b/gi);
  const last = [...counts].at(-1);
  if (!last) return undefined;
  const [words, count, verb] = last;
  const insert = count === "2" ? `1 unit ${verb}s` : `${Number(count) - 1} units ${verb}`;
  return { from: last.index, to: last.index + words.length, insert };
}

/** Where a unit starts, facing the middle of the table; or on a later turn, the nearest edge. */
export function comingOn(
  layout: Layout,
  { width, depth }: { width: number; depth: number },
  unit: string,
  { x, y }: Point,
  turn: string,
): string {
  if (!turn)
    return `${unit} at ${written(layout, { x, y })}, facing ${y > depth / 2 ? "south" : "north"}`;
  const atSide = Math.min(x, width - x) < Math.min(y, depth - y);
  const at = atSide ? { x: x < width / 2 ? 0 : width, y } : { x, y: y < depth / 2 ? 0 : depth };
  return `${turn}, ${unit} arrives at ${written(layout, at)}.`;
}

/** A side's first sentence replaces all that it inherits, so those are copied in ahead of it. */
export function addUnit(text: string, layout: Layout, side: Side, sentence: string): Change[] {
  const own = ownLines(text, layout, side);
  let copied = [...layout.inherited[side], ""].join("\n  ");
  const [fromOwn, fromCopied] = hasArmy(text, layout, side)
    ? [own.lines, copied].map(oneFewer)
    : [];
  if (fromCopied && !fromOwn)
    copied = copied.slice(0, fromCopied.from) + fromCopied.insert + copied.slice(fromCopied.to);
  const added = addLine(text, layout, side, copied + sentence);
  if (!fromOwn) return [added];
  return [{ ...fromOwn, from: own.from + fromOwn.from, to: own.from + fromOwn.to }, added];
}

/** What a piece of terrain or a zone is called. Units have no such name. */
export function placeName(text: string, { section, from, to }: Piece): string | undefined {
  if (section !== "Terrain" && section !== "Positions") return undefined;
  return /^([^:\n]+):/.exec(text.slice(from, to))?.[1]?.trim();
}

/** Rewrites the `Objective:` line, or adds one above the first section that has places. */
export function setObjective(text: string, place: string): Change {
  const line = `Objective: ${place}`;
  const old = /^objective[ \t]*:[^#\n]*?(?=[ \t]*(#|$))/im.exec(text);
  if (old) return { from: old.index, to: old.index + old[0].length, insert: line };
  const at = text.search(/\n+(#.*\n)*(terrain|positions)[ \t]*:/i);
  const from = at < 0 ? text.length : at;
  return { from, to: from, insert: `\n${line}` };
}

/** The new rule goes first, so the others, inherited ones too, decide if nobody holds the place. */
export function winByHolding(text: string, layout: Layout, place: string): Change[] {
  const rule = `A side wins if at the end it holds ${place}.`;
  if (text.includes(rule)) return [];
  const lines = [rule, ...layout.inherited.Victory].join("\n  ");
  const heading = /^[ \t]*victory[^:\n]*:([ \t]*#.*)?/im.exec(text);
  const from = heading ? heading.index + heading[0].length : text.length;
  const before = heading ? "" : "\nVictory:";
  const after = text[from] === "\n" ? "" : heading ? "\n " : "\n";
  return [{ from, to: from, insert: `${before}\n  ${lines}${after}` }];
}

export function movePins(layout: Layout, pins: readonly Pin[], by: Point): Change[] {
  return pins.map(({ from, to, x, y }) => ({
    from,
    to,
    insert: written(layout, { x: x + by.x, y: y + by.y }),
  }));
}

/** Turns a unit clockwise by so many eighths of a circle. */
export function turn({ facing }: Piece, eighths: number): Change[] {
  if (!facing) return [];
  const insert =
    COMPASS.at((Math.round(facing.bearing / 45) + eighths) % COMPASS.length) ?? "north";
  return [{ from: facing.from, to: facing.to, insert }];
}

/**
 * Deletes a piece's text. Its line goes too, unless there is a comment or another sentence on it.
 */
export function remove(text: string, { from, to }: Piece): Change {
  const start = text.lastIndexOf("\n", from - 1);
  const alone = !text.slice(start + 1, from).trim() && /^[ \t]*(\n|$)/.test(text.slice(to));
  return { from: alone ? Math.max(start, 0) : from, to, insert: "" };
}
