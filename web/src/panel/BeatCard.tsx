// The order, attack or result that has just been shown.
import type { JSX } from "preact";
import type { Beat } from "../engine/answers";
import { Dice } from "../parts/Dice";
import { usePlay } from "../play/context";
import { sideName, turnName } from "./titles";

function Result({ beat }: { beat: Beat }): JSX.Element {
  const [verdict, ...reasons] = (beat.text ?? "").trim().split(/(?<=\.) /);
  return (
    <div class="result">
      <p class="eyebrow">The battle is over</p>
      <h2>{verdict}</h2>
      <p>{reasons.join(" ")}</p>
    </div>
  );
}

export function BeatCard(): JSX.Element {
  const { session } = usePlay();
  const beat = session.beat.value;
  const fresh = !beat?.text || (beat.turn === 0 && session.awaiting.value === "order");
  if (beat?.kind === "end") return <Result beat={beat} />;
  if (!beat || (fresh && !session.atTable.value))
    return (
      <div class="beat">
        <p class="eyebrow">How to win</p>
        <p class="beat-text">{session.briefing?.victory.join(" ") || session.ground.game}</p>
      </div>
    );
  return (
    <div class="beat" data-side={beat.side} aria-live="polite">
      <p class="eyebrow">
        {turnName(beat.turn)}
        {beat.side && ` · ${sideName(session.ground, beat.side)}`}
      </p>
      <p class="beat-text">{beat.text}</p>
      <Dice key={beat.end} handfuls={beat.dice} />
    </div>
  );
}
