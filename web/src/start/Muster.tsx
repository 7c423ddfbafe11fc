// Real dice that are wanted before there is a battle: for the armies, or as the first turn opens.
// The terrain is told first, as it goes on the table before any die does.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Mustering, useApp } from "../app";
import { MapImage } from "../components/Art";
import { Dialog } from "../components/Dialog";
import type { Ground } from "../engine/answers";
import { type Engine, refusalOf } from "../engine/engine";
import { Game } from "../engine/game";
import { BattleRecord } from "../engine/record";
import { Layout } from "../panel/BeatCard";
import { DicePad } from "../panel/DicePad";

/** The table depends on no die, so it is taken from a copy of the game that rolls its own. */
function tableOf(engine: Engine, game: Game): { ground: Ground | null; layout: string } {
  const copy = Game.resume(engine, BattleRecord.read(engine, "muster", game.record.bytes()));
  copy.realDice = false;
  if (!copy.record.ground()) refusalOf(() => copy.do("step"));
  const table = { ground: copy.record.ground(), layout: copy.briefing()?.layout ?? "" };
  copy.free();
  return table;
}

export function Muster({ game, atTable }: Mustering): JSX.Element {
  const app = useApp();
  const { ground, layout } = useMemo(() => tableOf(app.services.engine, game), [app, game]);
  const dice = useSignal(game.diceWanted());
  const typed = useSignal("");
  const roll = (faces: string, rest: boolean): string | null =>
    refusalOf(() => {
      game.roll(faces, rest);
      typed.value = "";
      dice.value = game.diceWanted();
      if (game.record.ground()) app.begin(game, atTable);
    });
  const giveUp = (): void => {
    app.mustering.value = null;
    game.free();
  };
  return (
    <Dialog title={ground?.scenario ?? "Before the battle"} wide onClose={giveUp}>
      <div class="setup">
        <div class="setup-story">
          {ground && <MapImage ground={ground} figures={[]} />}
          <Layout text={layout} />
        </div>
        {dice.value && <DicePad key={dice.value} wanted={dice.value} typed={typed} onRoll={roll} />}
      </div>
    </Dialog>
  );
}
