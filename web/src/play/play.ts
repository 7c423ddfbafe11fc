// The parts of a battle in the page, and the ways of opening one.
import { effect, untracked } from "@preact/signals";
import { type Engine, Refusal, refusalOf } from "../engine/engine";
import { Game } from "../engine/game";
import { BattleRecord, type Bytes } from "../engine/record";
import { Keeper, type SavedGame } from "../keeping/saved-games";
import { announce } from "../parts/notices";
import { Hand } from "./hand";
import { Orders } from "./orders";
import { Playback } from "./playback";
import { Session } from "./session";

export class Play {
  readonly playback: Playback;
  readonly orders: Orders;
  readonly hand: Hand;
  private readonly stopWatching: () => void;

  constructor(readonly session: Session) {
    this.playback = new Playback(session);
    this.orders = new Orders(session, this.playback);
    this.hand = new Hand(session, this.orders);
    let lastTurn = "";
    this.stopWatching = effect(() => {
      const { situation } = session.standing.value;
      const turn = `${situation?.turn} ${situation?.side}`;
      if (session.awaiting.value !== "order" || turn === lastTurn) return;
      lastTurn = turn;
      // A turn starts with the first unit that is due to come on already in hand.
      const due = situation?.units.find(({ first }) => first);
      untracked(() => this.hand.select(due ? [due.id] : []));
    });
  }

  close(): void {
    this.stopWatching();
    this.playback.stop();
    this.session.close();
  }
}

function sessionOf(game: Game | null, record: BattleRecord, keeper: Keeper): Session {
  const ground = record.ground();
  if (!ground) throw new Refusal("That record stops before its battle begins.");
  return new Session(game, record, ground, keeper);
}

/** The armies must be mustered. */
export function beginPlay(game: Game, atTable: boolean): Play {
  const play = new Play(sessionOf(game, game.record, new Keeper()));
  play.session.atTable.value = atTable;
  play.session.save();
  play.playback.run();
  return play;
}

/** A record that this release cannot play on from is still opened, to be looked through. */
export function resumePlay(engine: Engine, name: string, bytes: Bytes, saved?: SavedGame): Play {
  let game = null as Game | null;
  const refusal = refusalOf(() => {
    game = Game.resume(engine, name, bytes);
    if (!game.record.ground()) game.do("step");
  });
  const record = game?.record ?? BattleRecord.read(engine, name, bytes);
  const play = new Play(sessionOf(game, record, new Keeper(saved)));
  if (refusal) announce(`This battle can be looked through, but not played on. ${refusal}`);
  play.session.atTable.value = saved?.atTable ?? false;
  play.playback.settle();
  if (!saved) play.session.save();
  if (saved?.pending) play.orders.attempt(saved.pending);
  play.playback.run();
  return play;
}

/** A new game that goes on from the beat that is shown. The old one is kept as it is. */
export function branchPlay(engine: Engine, { session }: Play): Play {
  const game = Game.resume(engine, session.ground.scenario, session.record.bytes());
  // The muster is kept, as there is no table before it.
  const first = session.beats
    .peek()
    .findIndex(({ turn }, i) => turn > 0 && i >= session.shown.peek());
  game.rewind(session.beats.peek()[first - 1]?.end ?? 0);
  const play = new Play(sessionOf(game, game.record, new Keeper()));
  play.session.atTable.value = session.atTable.peek();
  play.playback.settle();
  play.session.save();
  play.playback.run();
  return play;
}
