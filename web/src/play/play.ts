// An open battle, which joins its session, playback, orders and selection; and the ways to open
// one.
import { effect, signal, untracked } from "@preact/signals";
import { announce } from "../components/notices";
import type { Art, Beat, Ground } from "../engine/answers";
import { Refusal, refusalOf } from "../engine/engine";
import { Game } from "../engine/game";
import { BattleRecord, type Bytes } from "../engine/record";
import type { Services } from "../services";
import { GameSaver, type SavedGame } from "../storage/saved-games";
import { Study } from "../studies/study";
import { MoveDraft } from "./move-draft";
import { Orders } from "./orders";
import { Playback } from "./playback";
import { Searches } from "./searches";
import { UnitSelection } from "./selection";
import { Session } from "./session";

export class Play {
  readonly searches: Searches;
  readonly playback: Playback;
  readonly draft: MoveDraft;
  readonly orders: Orders;
  readonly selection: UnitSelection;
  /** A better order from the review, and how many beats come before it. */
  readonly advice = signal<{ shown: number; art: Art } | null>(null);
  /** Whether "Why not an earlier rule?" is open. */
  readonly askingWhy = signal(false);
  private readonly watchers: (() => void)[];
  private reviewed: { beats: Beat[]; study: Study } | null = null;

  constructor(
    readonly session: Session,
    private readonly services: Services,
  ) {
    this.searches = new Searches(session, services.tasks);
    this.playback = new Playback(session, this.searches);
    this.draft = new MoveDraft(session, services.engine);
    this.orders = new Orders(session, this.playback, this.draft);
    this.selection = new UnitSelection(session, this.orders, this.draft);
    // A unit that is still in hand at the end would hide the result.
    const putDownAtTheEnd = effect(() => {
      if (session.over.value) untracked(() => this.selection.select([]));
    });
    this.watchers = [this.pickUpArrivals(), putDownAtTheEnd];
  }

  /**
   * The review of this battle. It is started when first asked for, and again if the battle has
   * changed since.
   */
  review(): Study {
    const beats = this.session.beats.value;
    if (this.reviewed?.beats !== beats) {
      this.reviewed?.study.close();
      const plan = { kind: "review", record: this.session.record.bytes() } as const;
      this.reviewed = { beats, study: new Study(this.services.module, plan) };
    }
    return this.reviewed.study;
  }

  close(): void {
    this.reviewed?.study.close();
    for (const stop of this.watchers) stop();
    this.searches.forget();
    this.playback.stop();
    this.draft.close();
    this.session.close();
  }

  // At the start of a turn, selects the first unit that is due to come on. Not at a real table,
  // where its card would hide the enemy's last order.
  private pickUpArrivals(): () => void {
    const { selection, playback, session } = this;
    let lastTurn = "";
    return effect(() => {
      const { situation } = session.snapshot.value;
      const turn = `${situation?.turn} ${situation?.side}`;
      if (!selection.commanding.value || playback.pausing.value || turn === lastTurn) return;
      lastTurn = turn;
      const due = situation?.units.find(({ first }) => first);
      if (due && !session.atTable.peek() && !selection.member.peek())
        untracked(() => selection.select([due.id]));
    });
  }
}

function groundOf(record: BattleRecord): Ground {
  const ground = record.ground();
  if (!ground) throw new Refusal("That record stops before its battle begins.");
  return ground;
}

function playOf(
  services: Services,
  game: Game | null,
  record: BattleRecord,
  {
    atTable,
    shownEvents,
    saved,
    isCopy,
  }: { atTable: boolean; shownEvents: number; saved?: SavedGame | undefined; isCopy?: boolean },
): Play {
  const session = new Session(game, record, groundOf(record), new GameSaver(saved, isCopy));
  session.atTable.value = atTable;
  session.startAt({ typedDice: "", ...saved?.bookmark, shownEvents });
  if (!saved) session.save();
  return new Play(session, services);
}

/** Opens a new game, whose armies must already be mustered. Its table may be `laidOut` already. */
export function beginPlay(services: Services, game: Game, atTable: boolean, laidOut = false): Play {
  const shownEvents = laidOut ? (game.record.beats(0)[0]?.end ?? 0) : 0;
  const play = playOf(services, game, game.record, { atTable, shownEvents });
  play.playback.run();
  return play;
}

/** Opens a record only to be looked through. It is not saved among the games. */
export function viewPlay(services: Services, record: BattleRecord): Play {
  return new Play(new Session(null, record, groundOf(record), new GameSaver()), services);
}

export const awaitsMuster = (game: Game): boolean =>
  game.status === "dice" && !game.record.ground();

/**
 * A record that this release cannot play on from is still opened, to be looked through. One that
 * waits for dice before its battle begins gives only its game.
 */
export function resumePlay(
  services: Services,
  name: string,
  bytes: Bytes,
  saved?: SavedGame,
): Play | Game {
  const read = (): BattleRecord => BattleRecord.read(services.engine, name, bytes);
  const record = read();
  if (record.cutShort)
    announce(`${name} is cut short. This is the battle as far as it goes.`, { lasting: true });
  let game = null as Game | null;
  const refusal = refusalOf(() => {
    game = Game.resume(services.engine, record);
    if (!game.record.ground() && game.status === "step") game.do("step");
  });
  if (game && awaitsMuster(game)) return game;
  if (refusal)
    announce(`This battle can be looked through, but not played on. ${refusal}`, { lasting: true });
  const { atTable = false, bookmark } = saved ?? {};
  // Dice that a later release no longer asks for are no reason not to play on.
  if (bookmark) refusalOf(() => game?.restore(bookmark));
  const shownEvents = game && atTable && bookmark ? bookmark.shownEvents : Infinity;
  const play = playOf(services, game, game?.record ?? read(), { atTable, shownEvents, saved });
  play.playback.run();
  return play;
}

/** A new game that goes on from the beat on show, or from the first turn. The old one is kept. */
export function branchPlay(services: Services, { session }: Play): Play {
  const record = BattleRecord.read(
    services.engine,
    session.ground.scenario,
    session.record.bytes(),
  );
  const game = Game.resume(services.engine, record);
  const beats = session.beats.peek();
  const next = beats.findIndex(({ turn }, i) => turn > 0 && i >= session.shown.peek());
  if (next > 0) game.rewind(beats[next - 1]?.end ?? 0);
  const play = playOf(services, game, game.record, {
    atTable: session.atTable.peek(),
    shownEvents: Infinity,
    isCopy: true,
  });
  play.playback.run();
  return play;
}
