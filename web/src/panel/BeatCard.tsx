// The order, attack or result that has just been shown.
import type { JSX } from "preact";
import { Dice } from "../components/Dice";
import { Gauge } from "../components/Gauge";
import { type Beat, SIDES, type Side } from "../engine/answers";
import { usePlay } from "../play/context";
import { Facts } from "./StandingView";
import { sideName, turnName } from "./titles";

/** In characters. A longer order is set in smaller type, to be read without scrolling. */
const LONG_ORDER = 120;

function Survivors({ side }: { side: Side }): JSX.Element {
  const { selection, session } = usePlay();
  const left = session.figures.value.filter((figure) => figure.side === side).length;
  const all = selection.members.value.filter((member) => member.side === side).length;
  return (
    <div data-side={side}>
      <p class="eyebrow">{sideName(session.ground, side)}</p>
      <p>{all ? `${left} of ${all}` : left} on the table</p>
      {all > 0 && <Gauge share={left / all} />}
    </div>
  );
}

function Result({ beat }: { beat: Beat }): JSX.Element {
  const { session } = usePlay();
  const [verdict, ...reasons] = (beat.text ?? "").trim().split(/(?<=\.) /);
  return (
    <div class="result">
      <p class="eyebrow">The battle is over</p>
      <h2>{verdict}</h2>
      <p>{reasons.join(" ")}</p>
      <Facts standing={session.standing.value} />
      <div class="survivors">
        {SIDES.map((side) => (
          <Survivors key={side} side={side} />
        ))}
      </div>
    </div>
  );
}

export function Layout({ text }: { text: string }): JSX.Element {
  const [table, ...places] = text.trim().split("\n");
  return (
    <div class="beat">
      <p class="eyebrow">Lay out the table</p>
      <p>{table}</p>
      {places.map((place, i) => (
        <p class="beat-text long" key={i}>
          {place}
        </p>
      ))}
    </div>
  );
}

/** Splits a beat's text into the order itself and the opponent's rule that gave it. */
function partsOf({ text, rule }: Beat): [order: string, reason: string] {
  const whole = text?.trim() ?? "";
  const at = rule === undefined ? -1 : whole.indexOf(` Rule ${rule}`);
  return at < 0 ? [whole, ""] : [whole.slice(0, at), whole.slice(at + 1)];
}

export function BeatCard(): JSX.Element {
  const { orders, session } = usePlay();
  const beat = session.beat.value;
  const fresh = !beat?.text || (beat.turn === 0 && session.awaiting.value === "order");
  if (session.layingOut.value) return <Layout text={session.briefing.value?.layout ?? ""} />;
  if (beat?.kind === "end") return <Result beat={beat} />;
  if (!beat || (fresh && !session.atTable.value))
    return (
      <div class="beat">
        <p class="eyebrow">How to win</p>
        <p class="beat-text">{session.briefing.value?.victory.join(" ") || session.ground.game}</p>
      </div>
    );
  const [order, reason] = partsOf(beat);
  const mendable =
    session.snapshot.value.realDice && beat.dice.length > 0 && !session.reviewing.value;
  return (
    <div class="beat" data-side={beat.side} data-kind={beat.kind} aria-live="polite">
      <p class="eyebrow">
        {turnName(beat.turn)}
        {beat.side && ` · ${sideName(session.ground, beat.side)}`}
      </p>
      <Dice key={beat.end} handfuls={beat.dice} />
      <p class={order.length > LONG_ORDER ? "beat-text long" : "beat-text"}>{order}</p>
      {reason && <p class="quiet">{reason}</p>}
      {mendable && (
        <button type="button" class="button" onClick={() => orders.mendDice(beat)}>
          Mend the last dice
        </button>
      )}
    </div>
  );
}
