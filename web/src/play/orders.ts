// All that a player does to the game goes through here.
import { batch } from "@preact/signals";
import type { Game } from "../engine/game";
import { announce, dismissPassing } from "../parts/notices";
import type { Playback } from "./playback";
import type { Session } from "./session";

export class Orders {
  constructor(
    private readonly session: Session,
    private readonly playback: Playback,
  ) {}

  /** Gives an order and acts it out, or else gives back the refusal. */
  attempt(order: string): string | null {
    return this.act((game) => game.tell("order", order));
  }

  /** The same, but says why not. */
  give(order: string): boolean {
    return this.told(this.attempt(order));
  }

  /** For a move that the player's own hand has just made, which needs no acting out. */
  giveDragged(order: string, keptBeats: number): boolean {
    return batch(() => {
      const refusal = this.session.change((game) => game.tell("order", order), keptBeats);
      if (refusal) this.session.refresh();
      this.playback.settle();
      return this.told(refusal);
    });
  }

  roll(faces: string | null): string | null {
    return this.act((game) => game.roll(faces));
  }

  note(text: string): boolean {
    return this.told(this.act((game) => game.tell("note", text)));
  }

  useRealDice(real: boolean): void {
    this.session.change((game) => {
      game.realDice = real;
    });
    this.playback.run();
  }

  goBack(action: "undo" | "redo" | "reroll"): void {
    if (this.session.reviewing.peek()) return;
    batch(() => {
      if (this.told(this.session.change((game) => game.do(action), 0))) this.playback.settle();
    });
    this.playback.run();
  }

  // Whatever was still to be shown is shown first, so that the order's own beats come next.
  private act(work: (game: Game) => void): string | null {
    const { session, playback } = this;
    const unshown = session.beats.peek().length;
    const refusal = session.change(work);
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
