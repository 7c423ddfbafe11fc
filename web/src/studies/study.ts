// A study on every core. One worker keeps the tallies, and the others fight slices of its battles.
import { signal } from "@preact/signals";
import type { Remote } from "comlink";
import type { Plan, StudyRunner, Table } from "../engine/study-runner";
import { startWorker, type WorkerHandle } from "../workers";

/** Slices grow until they take this long, which is often enough for the progress bar. */
const SLICE_MILLISECONDS = 150;
/** Each worker takes some tens of megabytes of memory. */
const MOST_WORKERS = 16;
/** A search for a better opponent may take two hundred. */
const MOST_SEARCHERS = 6;

type Runner = Remote<StudyRunner>;

export interface Outcome {
  /** The whole result, as the command prints it. */
  text: string;
  /** The rows of the command's JSON. */
  main: unknown[];
  rules: unknown[];
  tally: string;
  battles: number;
  stopped: boolean;
}

export class Study {
  readonly progress = signal({ done: 0, target: 0 });
  /** What it is doing, once that is no longer the study's own battles. */
  readonly stage = signal<"Testing mends" | "Judging the best so far" | null>(null);
  /** Null while it runs. A string says why there is no outcome. */
  readonly result = signal<Outcome | string | null>(null);
  readonly merger: Promise<Runner>;
  private readonly mergeWorker = startWorker();
  private readonly battleWorkers: WorkerHandle[];
  private handedOut = 0;
  /** The battles of an audit that has gone on to its mends. */
  private audited = 0;
  private interrupt = (): void => {};

  constructor(
    private readonly module: WebAssembly.Module,
    readonly plan: Plan,
  ) {
    const most = plan.kind === "improvement" ? MOST_SEARCHERS : MOST_WORKERS;
    const cores = Math.min(navigator.hardwareConcurrency || 2, most);
    this.battleWorkers = Array.from({ length: cores }, startWorker);
    this.merger = this.mergeWorker.api.studyRunner(module, plan);
    this.run().then(
      (outcome) => (this.result.value = outcome),
      (error: Error) => (this.result.value = error.message),
    );
  }

  /**
   * Stops the battles. The result of those already fought is still shown. A search for a better
   * opponent first judges what it has, unless it is stopped again.
   */
  stop(): void {
    if (this.plan.kind === "improvement" && !this.stage.peek())
      this.stage.value = "Judging the best so far";
    else this.halt();
  }

  close(): void {
    this.mergeWorker.terminate();
    this.halt();
  }

  private halt(): void {
    for (const { terminate } of this.battleWorkers) terminate();
    this.interrupt();
  }

  private async run(): Promise<Outcome | string> {
    const interrupted = new Promise<boolean>((resolve) => (this.interrupt = () => resolve(true)));
    const stopped = await Promise.race([interrupted, this.fightAll()]).finally(() => this.halt());
    const merger = await this.merger;
    const battles = this.audited || this.progress.peek().done;
    if (stopped && this.plan.kind === "improvement") return "Stopped before it was judged.";
    if (stopped && battles === 0) return "Stopped before any battle was over.";
    const rows = async (table: Table): Promise<unknown[]> =>
      (await merger.show("json", table))
        .split("\n")
        .filter(Boolean)
        .map((row) => JSON.parse(row));
    const rules = this.plan.kind === "audit" ? await rows("rules") : [];
    const [text, main, tally] = await Promise.all([
      merger.show("text"),
      rows("main"),
      merger.tally(),
    ]);
    return { text, main, rules, tally, battles, stopped };
  }

  private async fightAll(): Promise<false> {
    const [merger, ...runners] = await Promise.all([
      this.merger,
      ...this.battleWorkers.map(({ api }) => api.studyRunner(this.module, this.plan)),
    ]);
    await this.fightBatches(merger, runners, this.plan.kind === "improvement");
    if (this.plan.kind !== "audit") return false;
    const tally = await merger.tally();
    await Promise.all([merger.seekMends(), ...runners.map((runner) => runner.seekMends(tally))]);
    [this.audited, this.handedOut] = [this.handedOut, 0];
    this.stage.value = "Testing mends";
    await this.fightBatches(merger, runners, true);
    return false;
  }

  /** A study that chooses its battles as it goes needs every tally in every copy of it. */
  private async fightBatches(merger: Runner, runners: Runner[], chooses: boolean): Promise<void> {
    for (;;) {
      const { target, expected } = await merger.target();
      if (target <= this.handedOut) return;
      this.progress.value = { done: this.handedOut, target: expected };
      await Promise.all(runners.map((it) => this.fightUpTo(target, it, chooses ? null : merger)));
      if (!chooses) continue;
      const tallies = await Promise.all(runners.map((runner) => runner.takeTally()));
      const hurries = this.stage.peek() === "Judging the best so far";
      await Promise.all(
        [merger, ...runners].flatMap((copy) => [
          hurries && copy.hurry(),
          ...tallies.map((tally) => copy.merge(tally)),
        ]),
      );
    }
  }

  /** With a merger, each slice is merged at once, so that it counts if the study is stopped. */
  private async fightUpTo(target: number, runner: Runner, merger: Runner | null): Promise<void> {
    const merges = [];
    for (let size = 1; this.handedOut < target; ) {
      // Slices shrink toward the end, so that all finish together.
      const count = Math.min(
        size,
        Math.ceil((target - this.handedOut) / this.battleWorkers.length),
      );
      const [first, began] = [this.handedOut, performance.now()];
      this.handedOut += count;
      await runner.fight(first, count);
      if (merger) merges.push(merger.merge(await runner.takeTally()));
      const progress = this.progress.peek();
      this.progress.value = { ...progress, done: progress.done + count };
      if (performance.now() - began < SLICE_MILLISECONDS) size *= 2;
    }
    await Promise.all(merges);
  }
}
