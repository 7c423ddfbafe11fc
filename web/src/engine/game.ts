import type {
  Advice,
  Aim,
  Briefing,
  Choice,
  DiceWanted,
  Options,
  Point,
  Rehearsal,
  Situation,
  Unrecorded,
} from "./answers";
import { type Engine, FORMATS } from "./engine";
import type { Exports, Pointer } from "./exports";
import { BattleRecord } from "./record";

// In the order of `StStatus` and `StGrip`.
const STATUSES = ["step", "order", "dice", "over", "choice"] as const;
const GRIPS = ["body", "left", "right", "ahead", "aside", "turn", "charge"] as const;
/** Of `StTopic`. */
const ABOUT_UNITS = 3;

export type Status = (typeof STATUSES)[number];
export type Grip = (typeof GRIPS)[number];

export interface Drag {
  units: readonly string[];
  /** An order to carry on from. */
  soFar: string | null;
  overruling: boolean;
}

export interface Why {
  order: string | null;
  rule?: number;
  reason: string;
  passed_over: { rule: number; why: string }[];
}

/** One battle, fought an order at a time. Whatever it refuses, it throws as a `Refusal`. */
export class Game {
  readonly record: BattleRecord;
  private readonly c: Exports;

  private constructor(
    private readonly engine: Engine,
    private readonly pointer: Pointer,
    private readonly setup: Pointer,
  ) {
    this.c = engine.c;
    this.c.st_game_offer_choices(pointer, 1);
    this.record = new BattleRecord(engine, this.c.st_game_record(pointer));
  }

  /** The game owns the set-up from here on, and frees it. */
  static begin(engine: Engine, setup: Pointer, seed: number): Game {
    return new Game(engine, engine.c.st_game_new(setup, BigInt(seed)), setup);
  }

  /** The record must not be used or freed afterwards, even if this fails. */
  static resume(engine: Engine, record: BattleRecord): Game {
    const pointer = engine.attempt((_, problem) =>
      engine.c.st_game_resume(record.pointer, problem),
    );
    return new Game(engine, pointer, 0);
  }

  free(): void {
    this.c.st_game_free(this.pointer);
    this.c.st_setup_free(this.setup);
  }

  get status(): Status {
    return STATUSES[this.c.st_game_status(this.pointer)] ?? "over";
  }

  get canUndo(): boolean {
    return this.c.st_game_can_undo(this.pointer) !== 0;
  }

  get canRedo(): boolean {
    return this.c.st_game_can_redo(this.pointer) !== 0;
  }

  get realDice(): boolean {
    return this.c.st_game_uses_real_dice(this.pointer) !== 0;
  }

  set realDice(real: boolean) {
    this.c.st_game_use_real_dice(this.pointer, Number(real));
  }

  do(action: "step" | "undo" | "redo" | "reroll"): void {
    this.engine.attempt((_, problem) => this.c[`st_game_${action}`](this.pointer, problem));
  }

  tell(what: "order" | "note", line: string): void {
    this.engine.attempt((lend, problem) =>
      this.c[`st_game_${what}`](this.pointer, lend(line), problem),
    );
  }

  /** With `rest`, the engine rolls whatever of this one handful the faces leave. */
  roll(faces: string, rest = false): void {
    const given = !rest || faces.trim() !== "";
    if (given) this.enter(faces);
    if (rest && (!given || this.unrecorded().faces.length > 0)) this.enter(null);
  }

  /** Asks again for the last real dice that were rolled before there were so many events. */
  rerollBefore(event: number): void {
    this.engine.attempt((_, problem) => this.c.st_game_reroll_before(this.pointer, event, problem));
  }

  /** Where each unit on the table stands, in words, by its id. */
  whereabouts(): Map<string, string> {
    const rows = this.engine.take(this.c.st_game_describe(this.pointer, ABOUT_UNITS));
    const cells = rows.matchAll(/^(\w+) .* {2}(\(.+?) {2,}(.+?) {2,}(.+)$/gm);
    return new Map(
      [...cells].map(([, id = "", centre, facing, state]) => [
        id,
        `at ${centre}, facing ${facing}: ${state}`,
      ]),
    );
  }

  private enter(faces: string | null): void {
    this.engine.attempt((lend, problem) =>
      this.c.st_game_roll(this.pointer, faces === null ? 0 : lend(faces), problem),
    );
  }

  /** Goes back to just before the order that led to an event. */
  rewind(event: number): void {
    this.engine.attempt((_, problem) => this.c.st_game_rewind(this.pointer, event, problem));
  }

  unrecorded(): Unrecorded {
    return this.engine.ask(() => this.c.st_game_unrecorded(this.pointer));
  }

  /** Gives back to a game that has just been resumed what `unrecorded` said of it. */
  restore({ faces, redo }: Unrecorded): void {
    for (const { text, isNote } of redo)
      this.engine.call((lend) => this.c.st_game_add_redo(this.pointer, lend(text), Number(isNote)));
    if (faces.length > 0) this.roll(faces.join(" "));
  }

  choice(): Choice | null {
    return this.engine.ask(() => this.c.st_game_show_choice(this.pointer, FORMATS.json));
  }

  diceWanted(): DiceWanted | null {
    return this.engine.ask(() => this.c.st_game_dice_show(this.pointer));
  }

  /** What the dice so far have settled, of an order that waits for more. */
  settledSince(events: number): string[] {
    const text = this.c.st_game_show_so_far(this.pointer, this.engine.store(events), FORMATS.text);
    return this.engine.take(text).split("\n").filter(Boolean);
  }

  briefing(): Briefing | null {
    return this.engine.ask(() => this.c.st_game_briefing(this.pointer));
  }

  situation(): Situation | null {
    return this.engine.ask(() => this.c.st_game_situation(this.pointer));
  }

  options(units: readonly string[]): Options | null {
    return this.engine.ask((lend) => this.c.st_game_options(this.pointer, lend(units.join(" "))));
  }

  aim(unit: string, target: string): Aim | null {
    return this.engine.ask((lend) => this.c.st_game_aim(this.pointer, lend(unit), lend(target)));
  }

  /** Each way in which the start of an order could go on. */
  suggest(line: string): string[] {
    const words = this.engine.call((lend) => this.c.st_game_suggest(this.pointer, lend(line)));
    return this.engine.take(words).split("\n").filter(Boolean);
  }

  rehearse(line: string): Rehearsal | null {
    return this.engine.ask((lend) => this.c.st_game_rehearse(this.pointer, lend(line)));
  }

  /**
   * The order that a drag stands for. For the keyboard's grips (`ahead`, `aside`, `turn`), `to.x`
   * is the amount.
   */
  drag({ units, soFar, overruling }: Drag, grip: Grip, to: Point): Rehearsal | null {
    return this.engine.ask((lend) =>
      this.c.st_game_drag(
        this.pointer,
        lend(units.join(" ")),
        soFar === null ? 0 : lend(soFar),
        Number(overruling),
        GRIPS.indexOf(grip),
        to.x,
        to.y,
      ),
    );
  }

  /** What the general would order. It takes about a second, so call it in a worker. */
  advice(unit: string | null): Advice {
    const hint = this.engine.attempt((lend, problem) =>
      this.c.st_game_hint(this.pointer, unit === null ? 0 : lend(unit), FORMATS.json, problem),
    );
    return JSON.parse(this.engine.take(hint)) as Advice;
  }

  /** An opponent's order to a unit in a turn, and why each earlier rule passed it over. */
  why(unit: string, turn: number): Why {
    const answer = this.engine.attempt((lend, problem) =>
      this.c.st_game_why(this.pointer, lend(unit), turn, FORMATS.json, problem),
    );
    return JSON.parse(this.engine.take(answer)) as Why;
  }

  /** Whether the next step is a search, which is too long for the main thread. */
  get needsSearch(): boolean {
    if (this.status !== "step") return false;
    return this.withThought((thought) => !this.c.st_thought_is_settled(thought)) ?? false;
  }

  /** Does that search, and gives its tallies for a copy of this game to follow. */
  think(): string[] {
    const tallies: string[] = [];
    this.withThought((thought) => {
      while (!this.c.st_thought_is_settled(thought)) {
        const tally = this.engine.take(this.c.st_thought_play(thought, 0, 1));
        this.merge(thought, tally);
        tallies.push(tally);
      }
    });
    return tallies;
  }

  follow(tallies: readonly string[]): void {
    this.withThought((thought) => {
      for (const tally of tallies) this.merge(thought, tally);
      this.engine.attempt((_, problem) => this.c.st_game_follow(this.pointer, thought, problem));
    });
  }

  private merge(thought: Pointer, tally: string): void {
    this.engine.attempt((lend, problem) => this.c.st_thought_merge(thought, lend(tally), problem));
  }

  /** Runs `work` on the search for the next order. Null if the player to move does not search. */
  private withThought<Result>(work: (thought: Pointer) => Result): Result | null {
    const thought = this.c.st_thought_new(this.pointer, 0, 0);
    if (!thought) return null;
    try {
      return work(thought);
    } finally {
      this.c.st_thought_free(thought);
    }
  }
}
