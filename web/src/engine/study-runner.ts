// One study, in a worker of its own: see include/sandtable/study.h.
import { SIDES, type Side } from "./answers";
import { type Engine, FORMATS } from "./engine";
import type { Pointer } from "./exports";
import { type Choice, Library, type OwnFile } from "./library";
import { BattleRecord, type Bytes } from "./record";

interface Series {
  files: readonly OwnFile[];
  choice: Choice;
  seed: bigint;
  battles: bigint;
}

interface Subject {
  opponent: string;
  side: Side | "";
  against: string;
}

/** An empty string leaves a thing to the engine. */
export type Plan =
  | (Series & { kind: "playtest" })
  | (Series & { kind: "comparison"; second: Choice; vary: string })
  | (Series & Subject & { kind: "audit" })
  | (Omit<Series, "battles"> & Subject & { kind: "improvement"; keep: number[]; effort: number })
  | { kind: "review"; record: Bytes };

export interface Example {
  side: Side;
  unit: string | null;
  record: string;
}

// In the order of `StTable`.
const TABLES = ["main", "armies", "units", "rules"] as const;
export type Table = (typeof TABLES)[number];

const sideNumber = (side: Side | ""): number => (side ? SIDES.indexOf(side) : SIDES.length);

/** Runs or merges one study. It frees nothing, as its whole worker is ended afterwards. */
export class StudyRunner {
  readonly study: Pointer;
  /** The study itself or, after an audit, the search for its mends. */
  private running: Pointer;
  private worker: Pointer = 0;

  constructor(
    private readonly engine: Engine,
    private readonly plan: Plan,
  ) {
    this.study = this.running = this.create(plan);
  }

  /** The battles to fight before asking again, and about how many there will be in all. */
  target(): { target: number; expected: number } {
    const { c } = this.engine;
    return {
      target: Number(c.st_study_target(this.running)),
      expected: Number(c.st_study_expected(this.running)),
    };
  }

  fight(first: number, count: number): void {
    const { c } = this.engine;
    this.worker ||= c.st_worker_new(this.running);
    c.st_worker_run(this.worker, BigInt(first), BigInt(count));
  }

  /** Of the battles fought since it was last asked, for `merge`. */
  takeTally(): string {
    this.fight(0, 0);
    return this.engine.take(this.engine.c.st_worker_take_tally(this.worker));
  }

  /** Goes on from an audit to its mends. One that has only fought needs the audit's whole tally. */
  seekMends(tally?: string): void {
    if (tally) this.merge(tally);
    this.running = this.engine.c.st_mending_new(this.study);
    this.worker = 0;
  }

  hurry(): void {
    this.engine.c.st_improvement_hurry(this.study);
  }

  merge(tally: string): void {
    this.engine.attempt((lend, problem) =>
      this.engine.c.st_study_merge(this.running, lend(tally), problem),
    );
  }

  show(format: keyof typeof FORMATS, table: Table = "main"): string {
    const { c } = this.engine;
    return this.engine.take(
      this.plan.kind === "review"
        ? c.st_review_show(this.study, FORMATS[format])
        : c.st_study_show(this.study, FORMATS[format], TABLES.indexOf(table)),
    );
  }

  /** The sum of all the tallies that have been merged. */
  tally(): string {
    return this.engine.take(this.engine.c.st_study_tally(this.study));
  }

  example(finding: number): Example | null {
    return this.engine.ask(() => this.engine.c.st_audit_example(this.study, finding));
  }

  private create(plan: Plan): Pointer {
    const { engine } = this;
    if (plan.kind === "review") {
      const { pointer } = BattleRecord.read(engine, "The record", plan.record);
      return engine.attempt((_, problem) => engine.c.st_review_new(pointer, 1, problem));
    }
    const { files, choice, seed } = plan;
    const library = new Library(engine);
    library.setFiles(files);
    if (plan.kind === "improvement")
      return engine.attempt((lend, problem) =>
        engine.c.page_improvement_new(
          library.files,
          library.lendChoice(lend, choice),
          lend(plan.opponent || null),
          sideNumber(plan.side),
          lend(plan.against || null),
          lend(new Uint8Array(Int32Array.from(plan.keep).buffer)),
          plan.keep.length,
          seed,
          plan.effort,
          problem,
        ),
      );
    const { battles } = plan;
    if (plan.kind === "audit")
      return engine.attempt((lend, problem) =>
        engine.c.page_audit_new(
          library.files,
          library.lendChoice(lend, choice),
          lend(plan.opponent),
          sideNumber(plan.side),
          lend(plan.against || null),
          seed,
          battles,
          problem,
        ),
      );
    const first = library.load(choice);
    const [second, vary] =
      plan.kind === "comparison" ? [library.load(plan.second), plan.vary] : [0];
    return engine.attempt((lend, problem) =>
      engine.c.page_study_new(first, second, lend(vary || null), seed, battles, problem),
    );
  }
}
