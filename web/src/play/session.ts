// A battle that is open in the page: its game, what has been shown of it, and its saving.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type {
  Beat,
  Choice,
  DiceWanted,
  Figure,
  Ground,
  Side,
  Situation,
  Standing,
} from "../engine/answers";
import { refusalOf } from "../engine/engine";
import type { Game, Status } from "../engine/game";
import { HUMAN } from "../engine/library";
import type { BattleRecord } from "../engine/record";
import type { Bookmark, GameSaver, Progress, UnfinishedMove } from "../storage/saved-games";

/** What the engine last said about the game. A new one is made at every change. */
export interface GameSnapshot {
  status: Status;
  situation: Situation | null;
  choice: Choice | null;
  dice: DiceWanted | null;
  /** What the dice so far have settled, while more are wanted. */
  settled: string[];
  canUndo: boolean;
  canRedo: boolean;
  realDice: boolean;
}

const READ_ONLY: GameSnapshot = {
  status: "over",
  situation: null,
  choice: null,
  dice: null,
  settled: [],
  canUndo: false,
  canRedo: false,
  realDice: false,
};

export class Session {
  readonly beats = signal<Beat[]>([]);
  /** How many of the beats have been shown. The engine may be further on. */
  readonly shown = signal(0);
  /** While the player looks back, how many beats had been shown before that. */
  readonly reviewedFrom = signal<number | null>(null);
  readonly reviewing = computed(() => this.reviewedFrom.value !== null);
  /** The faces of real dice that have been tapped or typed, and not yet entered. */
  readonly typedDice = signal("");
  readonly unfinishedMove = signal<UnfinishedMove | null>(null);
  readonly atTable = signal(false);
  readonly snapshot = signal(READ_ONLY);

  readonly beat = computed(() => this.beats.value[this.shown.value - 1]);
  /** A real table needs its terrain before anything else is shown. */
  readonly layingOut = computed(
    () => this.atTable.value && this.shown.value === 0 && this.beats.value.length > 0,
  );
  /** Units that have been put right while results were still to be shown. */
  readonly corrected = signal<readonly Figure[]>([]);
  readonly figures = computed(() => {
    const figures = this.record.figures(this.beat.value?.end ?? 0);
    const corrected = this.reviewing.value || this.caughtUp.value ? [] : this.corrected.value;
    return figures.map((figure) => {
      const { box, art } = corrected.findLast(({ id }) => id === figure.id) ?? figure;
      return { ...figure, box, art };
    });
  });
  readonly caughtUp = computed(
    () => !this.reviewing.value && this.shown.value === this.beats.value.length,
  );
  /** The turn of the beat on show, which may be behind the engine's. */
  readonly turn = computed(() => {
    const live = this.caughtUp.value ? this.snapshot.value.situation?.turn : undefined;
    return live ?? this.beat.value?.turn ?? 0;
  });
  readonly over = computed(() => this.snapshot.value.status === "over");
  // Read again when the battle ends, as an opponent's secret plans are then revealed.
  readonly briefing = computed(() => {
    void this.over.value;
    return this.game?.briefing() ?? null;
  });
  /** What the game waits for, once all that has happened has been shown. */
  readonly awaiting = computed(() => (this.caughtUp.value ? this.snapshot.value.status : null));
  /** It waits while results are still to be shown, so as not to give them away. */
  readonly standing = computed(() => {
    if (this.reviewing.value && this.shown.value < this.beats.value.length) return null;
    if (this.shown.value === this.beats.value.length)
      this.lastStanding = this.snapshot.value.situation?.standing ?? null;
    return this.lastStanding;
  });
  private lastStanding: Standing | null = null;

  /** How many events the player has been shown. Looking back does not change it. */
  private readonly shownEvents = computed(
    () => this.beats.value[(this.reviewedFrom.value ?? this.shown.value) - 1]?.end ?? 0,
  );
  private stopSaving: (() => void) | undefined;

  /** With no game, the record can be looked through but not played on. */
  constructor(
    readonly game: Game | null,
    readonly record: BattleRecord,
    readonly ground: Ground,
    readonly saver: GameSaver,
  ) {
    this.catchUp(0);
  }

  /** Goes to where the player had got to, and from then on saves that whenever it changes. */
  startAt({ shownEvents, typedDice, move }: Omit<Bookmark, "faces" | "redo">): void {
    this.shown.value = this.beats.peek().findLastIndex(({ end }) => end <= shownEvents) + 1;
    this.typedDice.value = typedDice;
    this.unfinishedMove.value = move ?? null;
    // Opening a game must not save it, or another tab that has it open would be forced into a copy.
    const place = computed(() =>
      JSON.stringify([
        this.atTable.value && this.shownEvents.value,
        this.typedDice.value,
        this.unfinishedMove.value,
      ]),
    );
    let saved = place.peek();
    this.stopSaving = effect(() => {
      if (place.value !== saved) untracked(() => this.save());
      saved = place.value;
    });
  }

  isHuman(side: Side | null): boolean {
    return side !== null && this.ground.sides[side].player === HUMAN;
  }

  /**
   * Changes the game and saves it, or else gives the refusal. The first `kept` beats are not read
   * again. The last beat is, by default, as the next event may be added to it.
   */
  change(work: (game: Game) => void, kept = this.beats.peek().length - 1): string | null {
    const { game } = this;
    if (!game) return "This record can be looked through, but not played on.";
    const refusal = refusalOf(() => work(game));
    if (refusal) return refusal;
    this.catchUp(Math.max(kept, 0));
    this.save();
    return null;
  }

  /** Reads the whole game again, for when it has changed although something was refused. */
  refresh(): void {
    this.change(() => {}, 0);
  }

  save(): void {
    this.saver.save(this.progress());
  }

  progress(): Progress {
    const last = this.beats.peek().findLast(({ kind }) => kind !== "note");
    const shownEvents = this.shownEvents.peek();
    const finished = last?.kind === "end" && (!this.atTable.peek() || shownEvents >= last.end);
    const turn = this.snapshot.peek().situation?.turn ?? last?.turn ?? 0;
    const unfinished = turn ? `Turn ${turn} of ${this.ground.turns}` : "Deploying";
    return {
      title: this.ground.scenario,
      progress: finished ? (last.text?.trim().split(". ")[0] ?? "") : unfinished,
      finished,
      atTable: this.atTable.peek(),
      record: this.record.bytes(),
      bookmark: {
        ...(this.game?.unrecorded() ?? { faces: [], redo: [] }),
        shownEvents,
        typedDice: this.typedDice.peek(),
        move: this.unfinishedMove.peek(),
      },
    };
  }

  close(): void {
    this.stopSaving?.();
    this.saver.close();
    if (this.game) this.game.free();
    else this.record.free();
  }

  private catchUp(kept: number): void {
    const { game } = this;
    const earlier = this.beats.peek().slice(0, kept);
    const beats = earlier.concat(this.record.beats(earlier.at(-1)?.end ?? 0));
    batch(() => {
      if (kept === 0 || this.caughtUp.peek()) this.corrected.value = [];
      this.beats.value = beats;
      this.shown.value = Math.min(this.shown.peek(), beats.length);
      if (!game) return;
      this.typedDice.value = "";
      const { status, canUndo, canRedo, realDice } = game;
      const [situation, choice, dice] = [game.situation(), game.choice(), game.diceWanted()];
      const settled = dice ? game.settledSince(beats.at(-1)?.end ?? 0) : [];
      this.snapshot.value = {
        status,
        situation,
        choice,
        dice,
        settled,
        canUndo,
        canRedo,
        realDice,
      };
    });
  }
}
