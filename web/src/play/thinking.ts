// The general's searches, which the worker does on a copy of the game.
import { computed, signal } from "@preact/signals";
import type { Counsel } from "../engine/answers";
import { announce } from "../parts/notices";
import type { Services } from "../services";
import type { Session, Standing } from "./session";

export class Thinking {
  /** The position that is being thought about. An answer for any other is dropped. */
  private readonly about = signal<Standing | null>(null);
  private readonly given = signal<{ counsel: Counsel; about: Standing } | null>(null);

  readonly busy = computed(() => this.about.value === this.session.standing.value);
  readonly counsel = computed(() => {
    const given = this.given.value;
    return given?.about === this.session.standing.value ? given.counsel : null;
  });

  constructor(
    private readonly session: Session,
    private readonly errands: Services["errands"],
  ) {}

  /** Has the enemy give its next order, and then calls `done`. */
  async decide(done: () => void): Promise<void> {
    const { session } = this;
    const tallies = await this.ask((worker) => worker.think(session.record.bytes()));
    if (!tallies) return;
    const refusal = session.change((game) => game.follow(tallies));
    if (refusal) announce(refusal, { lasting: true });
    else done();
  }

  async advise(unit: string | null): Promise<void> {
    const { session } = this;
    const counsel = await this.ask((worker) => worker.counsel(session.record.bytes(), unit));
    if (counsel) this.given.value = { counsel, about: session.standing.peek() };
  }

  forget(): void {
    this.about.value = null;
    this.given.value = null;
  }

  private async ask<Answer>(
    question: (worker: Awaited<Services["errands"]>) => Promise<Answer>,
  ): Promise<Answer | null> {
    if (this.busy.peek()) return null;
    const about = this.session.standing.peek();
    this.about.value = about;
    const stillWanted = (): boolean => this.about.peek() === about && this.busy.peek();
    try {
      const worker = await this.errands;
      const answer = stillWanted() ? await question(worker) : null;
      return stillWanted() ? answer : null;
    } catch (error) {
      announce((error as Error).message);
      return null;
    } finally {
      if (this.about.peek() === about) this.about.value = null;
    }
  }
}
