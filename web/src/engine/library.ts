import type { Listing, Side } from "./answers";
import { type Engine, FORMATS, refusalOf } from "./engine";
import type { Pointer } from "./exports";
import { Game } from "./game";
import type { Bytes } from "./record";

export const HUMAN = "human";
export const DEFAULT_OPPONENT = "aggressive";

export interface OwnFile {
  name: string;
  bytes: Bytes;
}

export interface Choice {
  scenario: string;
  houses: readonly string[];
  players: Record<Side, string>;
}

/** The files that are built in, and the user's own. */
export class Library {
  readonly builtIn: readonly Listing[];
  private readonly shelf: Pointer;

  constructor(private readonly engine: Engine) {
    this.shelf = engine.c.page_shelf_new();
    const lines = engine.take(engine.c.st_library_list(FORMATS.json)).trim().split("\n");
    this.builtIn = lines.map((line) => JSON.parse(line) as Listing);
  }

  /** Replaces the user's files. */
  stock(files: readonly OwnFile[]): void {
    const { c } = this.engine;
    c.page_shelf_clear(this.shelf);
    for (const { name, bytes } of files)
      this.engine.call((lend) =>
        c.page_shelf_add(this.shelf, lend(name), lend(bytes), bytes.length),
      );
  }

  /** Every error in a file, or null. */
  check(name: string): string | null {
    const { engine } = this;
    return refusalOf(() =>
      engine.attempt((lend, problem) => engine.c.page_file_check(this.shelf, lend(name), problem)),
    );
  }

  begin({ scenario, houses, players }: Choice, seed: number): Game {
    const setup = this.engine.attempt((lend, problem) =>
      this.engine.c.page_setup_load(
        this.shelf,
        lend(scenario),
        lend(houses.join("\0")),
        houses.length,
        lend(players.Red),
        lend(players.Blue),
        problem,
      ),
    );
    return Game.begin(this.engine, setup, seed);
  }
}
