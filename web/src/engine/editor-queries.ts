// The Workshop's quick questions about files: see include/sandtable/editing.h. Offsets here count
// as JavaScript does, and points are millimetres east and north of the south-west corner.
import type { Point, Side } from "./answers";
import { FORMATS, type Lend, refusalOf } from "./engine";
import type { Pointer } from "./exports";
import { type Choice, Library } from "./library";

export interface Span {
  from: number;
  to: number;
}

type Marking = Span & { kind: string };

export interface Suggestions {
  from: number;
  phrases: string[];
}

/** Where a file names another. Unlike other spans, this one counts bytes. */
export interface Mention extends Span {
  /** The path of the file that the name finds, or null. */
  path: string | null;
  builtIn: boolean;
}

export interface FileError {
  file: string | null;
  line: number;
  column: number;
  message: string;
  /** Sentences that would load in its place. Only `mend` finds them. */
  replacements: (Span & { text: string })[];
}

/** What one rule of a file was understood as. */
export interface Explanation {
  line: number;
  last_line: number;
  said: string;
  means: string;
  replaces: string[];
  stacks_with: string[];
}

export type Section = "Terrain" | "Positions" | Side;
/** A point on the table, and where in the text it is written. */
export type Pin = Span & Point;

/** A definition or a sentence that has points in it. */
export interface Piece extends Span {
  section: Section;
  facing?: Span & { bearing: number };
  pins: Pin[];
}

export interface Layout {
  /** The length of 1 in a point. */
  unit: number;
  /** Just past the last word of each section, or 0 for one that the file lacks. */
  ends: Record<Section, number>;
  /** What one more place would be called: for each kind of terrain, and for a `zone`. */
  freeNames: { kind: string; name: string }[];
  /** The lines under these headings that come from the files that it is based on. */
  inherited: Record<Side | "Victory", string[]>;
  pieces: Piece[];
}

/** A file's errors, the names that it may use and, of a scenario, what its text puts where. */
export interface Survey {
  errors: FileError[];
  types: string[];
  terrain: string[];
  layout?: Layout;
}

interface OddsQuery {
  attacker: string;
  target: string;
  terrain: string;
  shooting: boolean;
  flank: boolean;
  rear: boolean;
  charged: boolean;
  uphill: boolean;
}

export interface WheelQuery {
  unit: string;
  frontage: string;
  angle: string;
}

/** A calculator's answer, for people and as the command's JSON. */
export interface Calculation<Figures> {
  text: string;
  figures: Figures;
}

export interface Odds {
  distribution: number[];
  /** Only for units of models. */
  lost?: number[];
}

export interface Wheel {
  move: number;
  frontage: number;
  angle: number;
  possible: boolean;
  arc: number;
  left: number;
}

const OFFSETS = new Set(["from", "to", "Terrain", "Positions", "Red", "Blue"]);
const encoder = new TextEncoder();

/** Parses an answer about `text`, and turns its byte offsets into JavaScript's string indices. */
function parseAbout<Answer>(text: string, json: string): Answer {
  const units = [0];
  // A character of four bytes is two of JavaScript's.
  for (const byte of encoder.encode(text))
    units.push((units.at(-1) ?? 0) + (byte >= 0xf0 ? 2 : Number(byte >> 6 !== 2)));
  return JSON.parse(json, (key, value) =>
    OFFSETS.has(key) && typeof value === "number" ? units[value] : value,
  ) as Answer;
}

export class EditorQueries extends Library {
  markings(text: string): Marking[] {
    const bytes = encoder.encode(text);
    const json = this.engine.read((lend) =>
      this.engine.c.st_text_markings(lend(bytes), bytes.length),
    );
    return parseAbout<{ markings: Marking[] }>(text, json).markings;
  }

  /** Completions at a cursor. `text` must be the file's text as it was given to `setFiles`. */
  suggest(name: string, text: string, cursor: number): Suggestions {
    const offset = encoder.encode(text.slice(0, cursor)).length;
    const json = this.engine.read((lend) =>
      this.engine.c.st_file_suggest(this.files, lend(name), offset),
    );
    return parseAbout(text, json);
  }

  mentions(name: string): Mention[] {
    return this.engine.ask<{ mentions: Mention[] }>((lend) =>
      this.engine.c.st_file_mentions(this.files, lend(name)),
    ).mentions;
  }

  survey(choice: Choice, text = ""): Survey {
    const json = this.engine.read((lend) =>
      this.engine.c.st_file_survey(this.files, this.lendChoice(lend, choice)),
    );
    return parseAbout(text, json);
  }

  /** Throws a `Refusal` for a file that has errors. */
  explain(name: string): Explanation[] {
    const lines = this.engine.attemptText((lend, problem) => {
      const choice = this.lendChoice(lend, { name, houses: [] });
      return this.engine.c.st_file_examine(this.files, choice, 1, FORMATS.json, problem);
    });
    return lines
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line) as Explanation);
  }

  /** A file's errors, with their replacements. It is slow beside `survey`. */
  mend(name: string, text: string): FileError[] {
    const json = this.engine.read((lend) =>
      this.engine.c.st_file_mend(this.files, this.lendChoice(lend, { name, houses: [] })),
    );
    return parseAbout<{ errors: FileError[] }>(text, json).errors;
  }

  /** A file's text as it is written or, if `whole`, as one file with all that it depends on. */
  show(name: string, whole = false): string {
    return this.engine.attemptText((lend, problem) => {
      const choice = this.lendChoice(lend, { name, houses: [] });
      return this.engine.c.st_file_show(this.files, choice, Number(whole), problem);
    });
  }

  /** Whether there is a file of this name. Some opponents, such as the general, have none. */
  has(name: string): boolean {
    return !refusalOf(() => this.show(name));
  }

  odds(choice: Choice, query: OddsQuery): Calculation<Odds> {
    return this.work((lend, format, problem) =>
      this.engine.c.page_odds_show(
        this.files,
        this.lendChoice(lend, choice),
        lend(query.attacker),
        lend(query.target),
        lend(query.terrain || null),
        Number(query.shooting),
        Number(query.flank),
        Number(query.rear),
        Number(query.charged),
        Number(query.uphill),
        format,
        problem,
      ),
    );
  }

  wheel(choice: Choice, { unit, frontage, angle }: WheelQuery): Calculation<Wheel> {
    return this.work((lend, format, problem) =>
      this.engine.c.page_wheel_show(
        this.files,
        this.lendChoice(lend, choice),
        lend(unit),
        lend(frontage || null),
        lend(angle),
        format,
        problem,
      ),
    );
  }

  private work<Figures>(
    show: (lend: Lend, format: number, problem: Pointer) => Pointer,
  ): Calculation<Figures> {
    const shown = (format: number): string =>
      this.engine.attemptText((lend, problem) => show(lend, format, problem));
    return { text: shown(FORMATS.text), figures: JSON.parse(shown(FORMATS.json)) as Figures };
  }
}
