// A study on every core. One worker keeps the tallies, and the others fight slices of its battles.
import { signal } from "@preact/signals";
import type { Remote } from "comlink";
import type { Laboratory, Plan, Table } from "../engine/laboratory";
import { type Hired, hire } from "../hiring";

/** Slices grow until they take this long, which is often enough for the progress bar. */
const SLICE_MILLISECONDS = 150;
/** Each worker has some tens of megabytes. */
const MOST_WORKERS = 16;

export interface Outcome {
  /** All of it, as the command prints it. */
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
  /** Null while it runs. A string says why there is no outcome. */
  readonly result = signal<Outcome | string | null>(null);
  readonly ledger: Promise<Remote<Laboratory>>;
  private readonly keeper = hire();
  private readonly crew: Hired[];
  private handedOut = 0;
  private interrupt = (): void => {};

  constructor(
    private readonly module: WebAssembly.Module,
    readonly plan: Plan,
  ) {
    const cores = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS);
    this.crew = Array.from({ length: cores }, hire);
    this.ledger = this.keeper.trades.laboratory(module, plan);
    this.run().then(
      (outcome) => (this.result.value = outcome),
      (error: Error) => (this.result.value = error.message),
    );
  }

  /** What has been fought so far is still shown. */
  stop(): void {
    for (const { dismiss } of this.crew) dismiss();
    this.interrupt();
  }

  close(): void {
    this.keeper.dismiss();
    this.stop();
  }

  private async run(): Promise<Outcome | string> {
    const interrupted = new Promise<boolean>((resolve) => (this.interrupt = () => resolve(true)));
    const stopped = await Promise.race([interrupted, this.fightAll()]).finally(() => this.stop());
    const ledger = await this.ledger;
    const battles = this.progress.peek().done;
    if (stopped && battles === 0) return "Stopped before any battle was over.";
    const rows = async (table: Table): Promise<unknown[]> =>
      (await ledger.show("json", table))
        .split("\n")
        .filter(Boolean)
        .map((row) => JSON.parse(row));
    const rules = this.plan.kind === "audit" ? await rows("rules") : [];
    const [text, main, tally] = await Promise.all([
      ledger.show("text"),
      rows("main"),
      ledger.tally(),
    ]);
    return { text, main, rules, tally, battles, stopped };
  }

  private async fightAll(): Promise<false> {
    const [ledger, ...hands] = await Promise.all([
      this.ledger,
      ...this.crew.map(({ trades }) => trades.laboratory(this.module, this.plan)),
    ]);
    for (
      let target = await ledger.target();
      target > this.handedOut;
      target = await ledger.target()
    ) {
      this.progress.value = { done: this.handedOut, target };
      await Promise.all(hands.map((hand) => this.fightUpTo(target, hand, ledger)));
    }
    return false;
  }

  private async fightUpTo(
    target: number,
    hand: Remote<Laboratory>,
    ledger: Remote<Laboratory>,
  ): Promise<void> {
    const merges = [];
    for (let size = 1; this.handedOut < target; ) {
      // Slices shrink toward the end, so that all finish together.
      const count = Math.min(size, Math.ceil((target - this.handedOut) / this.crew.length));
      const [first, began] = [this.handedOut, performance.now()];
      this.handedOut += count;
      merges.push(ledger.merge(await hand.fight(first, count)));
      this.progress.value = { done: this.progress.peek().done + count, target };
      if (performance.now() - began < SLICE_MILLISECONDS) size *= 2;
    }
    await Promise.all(merges);
  }
}
