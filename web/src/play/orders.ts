// Every order, roll, note and undo that the player gives goes through here.
import { batch } from "@preact/signals";
import { announce, dismissPassing } from "../components/notices";
import type { Beat, Figure, Rehearsal } from "../engine/answers";
import type { Game } from "../engine/game";
import type { MoveDraft } from "./move-draft";
import type { Playback } from "./playback";
import type { Session } from "./session";

/** Points that spread evenly outward, as the seeds of a sunflower do. */
const SPIRAL = { points: 200, millimetres: 15, radians: 2.4 };

export class Orders {
  constructor(
    private readonly session: Session,
    private readonly playback: Playback,
    private readonly draft: MoveDraft,
  ) {}

  /**
   * Gives an order and acts it out, or else gives back the refusal. It follows any move that is
   * being made; or if it cannot, and is for the same unit, it takes the place of that move.
   */
  attempt(order: string): string | null {
    const { draft } = this;
    const stop = draft.afterwards.peek()?.rehearse(order)?.stop;
    const words = order.toLowerCase().split(/\W+/);
    if (stop && !draft.units.peek()?.some((id) => words.includes(id.toLowerCase()))) return stop;
    if (!stop && !this.finishMove()) return null;
    return batch(() => {
      const refusal = this.tell(order);
      if (!refusal) draft.discard();
      return refusal;
    });
  }

  /** Gives an order, and shows any refusal as a notice. */
  give(order: string): boolean {
    return this.told(this.attempt(order));
  }

  /** Gives a move that the player has made by hand, which needs no acting out. */
  giveDragged(order: string): void {
    batch(() => {
      this.draft.discard();
      const before = this.session.beats.peek().length;
      this.told(this.session.change((game) => game.tell("order", order)));
      this.playback.settle();
      // Whatever the move set off is still to be shown.
      const beats = this.session.beats.peek();
      const move = beats.findIndex(({ courses }, i) => i >= before && courses.length > 0);
      if (move >= 0) this.session.shown.value = move + 1;
    });
  }

  /** Puts a unit where it really stands. Results that are yet to be shown stay so. */
  place({ order, figures }: NonNullable<Rehearsal["legal"]>): void {
    const { session } = this;
    if (session.caughtUp.peek()) this.giveDragged(order);
    else if (this.told(session.change((game) => game.tell("order", order), this.beatsThatStand())))
      session.corrected.value = [...session.corrected.peek(), ...figures];
  }

  /** Puts an eliminated unit back where it fell, or on free ground near there. */
  restore(id: string): void {
    const { game, record, beats } = this.session;
    const boxAfter = (beat?: Beat): Figure["box"] | undefined =>
      beat && record.figures(beat.end).find((figure) => figure.id === id)?.box;
    const fell = boxAfter(beats.peek().findLast(boxAfter));
    for (let i = 0; fell && i < SPIRAL.points; i++) {
      const [far, angle] = [SPIRAL.millimetres * Math.sqrt(i), SPIRAL.radians * i];
      const to = { x: fell.x + far * Math.cos(angle), y: fell.y + far * Math.sin(angle) };
      const legal = game?.drag({ units: [id], soFar: null, overruling: true }, "body", to)?.legal;
      if (!legal) continue;
      this.place(legal);
      return;
    }
    announce(`There is no room where ${id} fell. Type where it stands: place ${id} at (10, 20).`);
  }

  /** Gives the move that is being made, if any. False if the game has gone on as a result. */
  finishMove(): boolean {
    const move = this.draft.move.peek();
    if (!move) return true;
    const side = this.session.snapshot.peek().situation?.side;
    this.giveDragged(move.order);
    const { status, situation } = this.session.snapshot.peek();
    this.playback.run();
    return status === "order" && situation?.side === side;
  }

  roll(faces: string, rest: boolean): string | null {
    return this.act((game) => game.roll(faces, rest));
  }

  /** Asks again for a card's dice; or else for any that are being tapped, or the last entered. */
  mendDice(card?: Beat): void {
    const { session, playback } = this;
    if (!card && session.typedDice.peek()) {
      session.typedDice.value = "";
      return;
    }
    this.draft.discard();
    const shown = session.beats.peek().slice(0, session.shown.peek());
    const mend = (game: Game): void => (card ? game.rerollBefore(card.end) : game.do("reroll"));
    batch(() => {
      if (!this.told(session.change(mend, 0))) return session.refresh();
      playback.settle();
      const takenBack = session.atTable.peek() ? shown.slice(session.shown.peek()) : [];
      const mended = takenBack.findLast(({ dice }) => dice.length > 0);
      playback.carriedOut.push(...takenBack.filter((beat) => beat !== mended));
    });
    playback.run();
  }

  note(text: string): boolean {
    this.finishMove();
    return this.told(this.act((game) => game.tell("note", text), this.beatsThatStand()));
  }

  useRealDice(real: boolean): void {
    this.session.change((game) => {
      game.realDice = real;
    }, this.beatsThatStand());
    this.playback.run();
  }

  goBack(action: "undo" | "redo"): void {
    if (this.session.reviewing.peek()) return;
    if (this.draft.move.peek()) {
      if (action === "undo") this.draft.shorten();
      return;
    }
    const before = this.session.figures.peek();
    batch(() => {
      if (!this.told(this.session.change((game) => game.do(action), 0))) return;
      this.playback.carriedOut = [];
      this.playback.settle();
      if (this.session.atTable.peek()) this.sayWhatToPutBack(before);
    });
    this.playback.run();
  }

  private sayWhatToPutBack(before: readonly Figure[]): void {
    const now = this.session.figures.peek();
    const state = (figures: readonly Figure[], id: string): string => {
      const figure = figures.find((it) => it.id === id);
      return JSON.stringify([figure?.box, figure?.hits, figure?.bases]);
    };
    const where = this.session.game?.whereabouts();
    const changes = [...new Set([...now, ...before].map(({ id }) => id))]
      .filter((id) => state(before, id) !== state(now, id))
      .map((id) => `Put ${id} ${where?.get(id) ?? "off the table"}.`);
    if (changes.length > 0) announce(changes.join(" "));
  }

  // A note or a correction goes before an order that waits, some of whose beats may be on show.
  private beatsThatStand(): number | undefined {
    const { choice, dice } = this.session.snapshot.peek();
    return choice || dice ? 0 : undefined;
  }

  private tell(order: string): string | null {
    const hadChoice = this.session.snapshot.peek().choice !== null;
    const refusal = this.act((game) => game.tell("order", order), this.beatsThatStand());
    // An order that is no answer takes the defaults, even if it is then refused.
    if (refusal && hadChoice) {
      this.session.refresh();
      this.playback.run();
    }
    return refusal;
  }

  // Skips any beats that were still to be shown, so that the next one shown is the order's own.
  private act(work: (game: Game) => void, keptBeats?: number): string | null {
    const { session, playback } = this;
    const unshown = session.beats.peek().length;
    const refusal = session.change(work, keptBeats);
    if (refusal) return refusal;
    dismissPassing();
    session.shown.value = Math.min(unshown, session.beats.peek().length);
    if (session.atTable.peek() && !session.caughtUp.peek()) playback.next();
    else playback.run();
    return null;
  }

  private told(refusal: string | null): boolean {
    if (refusal) announce(refusal);
    else dismissPassing();
    return !refusal;
  }
}
