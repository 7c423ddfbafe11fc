import type { Listing, Side } from "./answers";
import { type Engine, FORMATS, type Lend, refusalOf } from "./engine";
import type { Pointer } from "./exports";
import { Game } from "./game";
import type { Bytes } from "./record";

export const HUMAN = "human";
export const DEFAULT_OPPONENT = "aggressive";

export interface OwnFile {
  name: string;
  bytes: Bytes;
}

/** `StChoice`. An empty name or army is left to the engine. */
export interface Choice {
  name: string;
  houses: readonly string[];
  players?: Record<Side, string>;
  armies?: Record<Side, string>;
}

/** The files that are built in, and the user's own. */
export class Library {
  readonly builtIn: readonly Listing[];
  /** The kinds of task that a scenario can be generated from. */
  readonly kinds: readonly Omit<Listing, "kind">[];
  /** `StFiles`. */
  readonly files: Pointer;
  private readonly fileSet: Pointer;

  constructor(protected readonly engine: Engine) {
    this.fileSet = engine.c.page_files_new();
    this.files = engine.c.page_files_reader(this.fileSet);
    const lines = engine.take(engine.c.st_library_list(FORMATS.json)).trim().split("\n");
    const listed = lines.map((line) => JSON.parse(line) as Listing & { procedure?: boolean });
    const isKind = (file: { kind: string }): boolean => file.kind === "kind";
    this.kinds = listed.filter(isKind);
    // `Combat:` lays procedures under a game, so they are not offered as house rules.
    this.builtIn = listed.filter((file) => !file.procedure && !isKind(file));
  }

  /** Replaces the user's files. Of two with one name, the later counts. */
  setFiles(files: readonly OwnFile[]): void {
    const { c } = this.engine;
    c.page_files_clear(this.fileSet);
    for (const { name, bytes } of files)
      this.engine.call((lend) =>
        c.page_files_add(this.fileSet, lend(name), lend(bytes), bytes.length),
      );
  }

  /** Every error in a file, or null. */
  check(name: string): string | null {
    const { engine } = this;
    return refusalOf(() =>
      engine.attempt((lend, problem) => engine.c.st_file_check(this.files, lend(name), problem)),
    );
  }

  lendChoice(lend: Lend, { name, houses, players, armies }: Choice): Pointer {
    return lend.adopt(
      this.engine.c.page_choice_new(
        lend(name || null),
        lend(houses.join("\0")),
        houses.length,
        lend(players?.Red ?? null),
        lend(players?.Blue ?? null),
        lend(armies?.Red || null),
        lend(armies?.Blue || null),
      ),
    );
  }

  /** Loads the chosen files, and gives the `StSetup`. */
  load(choice: Choice): Pointer {
    return this.engine.attempt((lend, problem) =>
      this.engine.c.st_setup_load(this.files, this.lendChoice(lend, choice), problem),
    );
  }

  begin(choice: Choice, seed: number): Game {
    return Game.begin(this.engine, this.load(choice), seed);
  }
}
