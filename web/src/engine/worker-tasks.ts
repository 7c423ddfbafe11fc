// The work that is too long for the main thread. A worker does it, on an engine of its own.
import type { Advice, Briefing, Figure, Ground, Listing, Side } from "./answers";
import { type Engine, refusalOf } from "./engine";
import { Game } from "./game";
import { type Choice, DEFAULT_OPPONENT, HUMAN, Library, type OwnFile } from "./library";
import { BattleRecord, type Bytes } from "./record";
import strengths from "./strengths.json";

export interface ScenarioPreview {
  ground: Ground;
  figures: Figure[];
  briefing: Briefing;
}

/** `atHome` is for one that was written for this scenario, or for its rules. */
export type Entry = Pick<Listing, "name" | "title"> & {
  atHome?: boolean;
  hasHome?: boolean;
  own?: boolean;
  /** Its score in the ladder of a library scenario, on this side. */
  strength?: number;
};

/** With the house file that has it, unless the scenario does. */
export interface ArmyList {
  name: string;
  house: string | null;
}

export interface CompatibleFiles {
  houses: Entry[];
  armyLists: ArmyList[];
  opponents: Record<Side, Entry[]>;
}

/** By scenario, side and opponent. scripts/improved measures them. */
const STRENGTHS: Record<string, Record<string, Record<string, number>>> = strengths;

/** How the names of the library's improved opponents start. Each is for one side of one scenario. */
export const IMPROVED = "improved-";

const BOTH_HUMAN = { Red: HUMAN, Blue: HUMAN };

export class WorkerTasks {
  private own: Entry[] = [];

  constructor(
    private readonly engine: Engine,
    private readonly library = new Library(engine),
  ) {}

  /** Takes the user's files, and gives the errors in each. */
  setFiles(files: OwnFile[]): (string | null)[] {
    this.library.setFiles(files);
    this.own = files.map(({ name }) => ({ name, title: name, own: true }));
    return files.map(({ name }) => this.library.check(name));
  }

  /** A scenario after some turns between opponents; or null for a file that is no scenario. */
  preview(scenario: string, turns = 0): ScenarioPreview | null {
    const players = { Red: DEFAULT_OPPONENT, Blue: DEFAULT_OPPONENT };
    return this.askNewGame(
      { name: scenario, houses: [], players: turns ? players : BOTH_HUMAN },
      (game) => {
        while (game.status !== "over" && (game.situation()?.turn ?? 0) <= turns)
          if (game.status === "step") game.do("step");
          else game.tell("order", "end");
        const [ground, briefing] = [game.record.ground(), game.briefing()];
        return ground && briefing && { ground, briefing, figures: game.record.figures(2 ** 30) };
      },
    );
  }

  /**
   * The opponents and house rules that load with a scenario, less the house rules that it already
   * has.
   */
  compatible(scenario: string): CompatibleFiles {
    const briefingOf = (change: Partial<Choice>): Briefing | null =>
      this.askNewGame({ name: scenario, houses: [], players: BOTH_HUMAN, ...change }, (game) =>
        game.briefing(),
      );
    const opponents = (side: Side): Entry[] =>
      this.entries("opponent").flatMap((entry) => {
        const strength = STRENGTHS[scenario]?.[side]?.[entry.name];
        if (!entry.own && entry.name.startsWith(IMPROVED) && strength === undefined) return [];
        const briefing = briefingOf({ players: { ...BOTH_HUMAN, [side]: entry.name } });
        const { name = entry.title, atHome, hasHome } = briefing?.programs[0] ?? {};
        return briefing ? [{ ...entry, title: name, atHome, hasHome, strength }] : [];
      });
    const plain = briefingOf({});
    const inForce = plain?.houses.map(({ title }) => title) ?? [];
    const armyLists: ArmyList[] = plain?.armyLists.map((name) => ({ name, house: null })) ?? [];
    const houses = this.entries("house").flatMap((entry) => {
      const briefing = briefingOf({ houses: [entry.name] });
      const added = briefing?.houses.at(-1);
      if (!briefing || !added || inForce.includes(entry.title)) return [];
      for (const name of briefing.armyLists.slice(plain?.armyLists.length))
        armyLists.push({ name, house: entry.name });
      return [{ ...entry, atHome: added.atHome }];
    });
    return { houses, armyLists, opponents: { Red: opponents("Red"), Blue: opponents("Blue") } };
  }

  think(record: Bytes): string[] {
    return this.askResumedGame(record, (game) => game.think());
  }

  advice(record: Bytes, unit: string | null): Advice {
    return this.askResumedGame(record, (game) => game.advice(unit));
  }

  private askResumedGame<Answer>(bytes: Bytes, ask: (game: Game) => Answer): Answer {
    const game = Game.resume(this.engine, BattleRecord.read(this.engine, "The record", bytes));
    try {
      return ask(game);
    } finally {
      game.free();
    }
  }

  private entries(kind: Listing["kind"]): Entry[] {
    return [...this.own, ...this.library.builtIn.filter((file) => file.kind === kind)];
  }

  /** Asks something of a game that has just been mustered. Null if there can be no such game. */
  private askNewGame<Answer>(choice: Choice, ask: (game: Game) => Answer): Answer | null {
    let answer: Answer | null = null;
    refusalOf(() => {
      const game = this.library.begin(choice, 1);
      try {
        game.do("step");
        answer = ask(game);
      } finally {
        game.free();
      }
    });
    return answer;
  }
}
