// The work that is too long for the main thread. A worker does it, on an engine of its own.
import type { Briefing, Figure, Ground, Listing, Side } from "./answers";
import { type Engine, refusalOf } from "./engine";
import { type Choice, HUMAN, Library, type OwnFile } from "./library";
import { BattleRecord, type Bytes } from "./record";

export interface Glimpse {
  ground: Ground;
  figures: Figure[];
  briefing: Briefing;
}

export type Entry = Pick<Listing, "name" | "title">;

export interface Fits {
  houses: Entry[];
  opponents: Record<Side, Entry[]>;
}

const BY_HAND = { Red: HUMAN, Blue: HUMAN };

export class Errands {
  private readonly library: Library;
  private own: Entry[] = [];

  constructor(private readonly engine: Engine) {
    this.library = new Library(engine);
  }

  /** Takes the user's files, and gives the errors in each. */
  stock(files: OwnFile[]): (string | null)[] {
    this.library.stock(files);
    this.own = files.map(({ name }) => ({ name, title: name }));
    return files.map(({ name }) => this.library.check(name));
  }

  /** A scenario as it stands before the first turn; or null for a file that is none. */
  glimpse(scenario: string): Glimpse | null {
    let glimpse: Glimpse | null = null;
    refusalOf(() => {
      const game = this.library.begin({ scenario, houses: [], players: BY_HAND }, 1);
      game.do("step");
      while (game.status === "order" && game.situation()?.turn === 0) game.tell("order", "end");
      const [ground, briefing] = [game.record.ground(), game.briefing()];
      if (ground && briefing) glimpse = { ground, briefing, figures: game.record.figures(2 ** 30) };
      game.free();
    });
    return glimpse;
  }

  /** Whatever loads with a scenario fits it. */
  fits(scenario: string): Fits {
    const fitting = (kind: Listing["kind"], change: (name: string) => Partial<Choice>): Entry[] =>
      [...this.own, ...this.library.builtIn.filter((file) => file.kind === kind)].filter(
        ({ name }) =>
          !this.library.problemWith({ scenario, houses: [], players: BY_HAND, ...change(name) }),
      );
    const opponents = (side: Side): Entry[] =>
      fitting("opponent", (name) => ({ players: { ...BY_HAND, [side]: name } }));
    return {
      houses: fitting("house", (name) => ({ houses: [name] })),
      opponents: { Red: opponents("Red"), Blue: opponents("Blue") },
    };
  }

  report(bytes: Bytes): string {
    const record = BattleRecord.read(this.engine, "The record", bytes);
    try {
      return record.report();
    } finally {
      record.free();
    }
  }
}
