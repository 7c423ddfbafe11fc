// A scenario being made up, in a worker of its own: see include/sandtable/generate.h.
import { type Engine, FORMATS } from "./engine";
import type { Pointer } from "./exports";
import { Library, type OwnFile } from "./library";
import { type ScenarioPreview, WorkerTasks } from "./worker-tasks";

/** An empty string or 0 leaves a thing to the engine. */
export interface Wishes {
  rules: string;
  houses: string[];
  kind: string;
  points: number;
  units: number;
  table: string;
  terrain: string;
  troops: string;
  redScore: number;
}

export interface Generated {
  bytes: OwnFile["bytes"];
  balance: string;
  preview: ScenarioPreview | null;
}

const PREVIEWED = "generated.scenario";
const MILLISECONDS_A_SLICE = 100;

/** It frees nothing, as its whole worker is ended afterwards. */
export class Generator {
  private readonly generator: Pointer;

  constructor(
    private readonly engine: Engine,
    private readonly files: OwnFile[],
    wishes: Wishes,
    seed: bigint,
  ) {
    const library = new Library(engine);
    library.setFiles(files);
    this.generator = engine.attempt((lend, problem) =>
      engine.c.page_generator_new(
        library.files,
        library.lendChoice(lend, { name: wishes.rules, houses: wishes.houses }),
        seed,
        lend(wishes.kind || null),
        wishes.points,
        wishes.units,
        lend(wishes.table.trim() || null),
        lend(wishes.terrain.trim() || null),
        lend(wishes.troops.trim() || null),
        wishes.redScore,
        problem,
      ),
    );
  }

  /** Works for a moment, and says how far it has come; or null once it is done. */
  advance(): string | null {
    const { c } = this.engine;
    const end = performance.now() + MILLISECONDS_A_SLICE;
    while (performance.now() < end) if (!c.st_generator_step(this.generator)) return null;
    return this.engine.take(c.st_generator_progress(this.generator));
  }

  result(): Generated {
    const { engine } = this;
    const shown = engine.attemptText((_, problem) =>
      engine.c.st_generator_show(this.generator, FORMATS.json, problem),
    );
    const { scenario, balance } = JSON.parse(shown) as { scenario: string; balance: string };
    const bytes = new TextEncoder().encode(scenario);
    const library = new Library(engine);
    library.setFiles([...this.files, { name: PREVIEWED, bytes }]);
    return { bytes, balance, preview: new WorkerTasks(engine, library).preview(PREVIEWED) };
  }
}
