// For one of an opponent's units, in the turn on show: why each earlier rule passed it over.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Side } from "../engine/answers";
import { refusalOf } from "../engine/engine";
import { usePlay } from "../play/context";

function Answer({ unit, turn }: { unit: string; turn: number }): JSX.Element {
  const { game } = usePlay().session;
  let answer = <></>;
  const refusal = refusalOf(() => {
    const why = game?.why(unit, turn);
    answer = (
      <ul class="why-not">
        {why?.passed_over.map(({ rule, why }) => (
          <li key={rule}>
            <strong>Not rule {rule}:</strong> {why}
          </li>
        ))}
        <li>
          {why?.rule !== undefined && <strong>Rule {why.rule}: </strong>}
          {why?.reason}
        </li>
      </ul>
    );
  });
  return refusal ? <p class="quiet">{refusal}</p> : answer;
}

/** It follows the unit on show, until another is picked. */
export function WhyNot({ side }: { side: Side }): JSX.Element | null {
  const { selection, session } = usePlay();
  const open = useSignal(false);
  const picked = useSignal("");
  const beat = session.beat.value;
  const units = selection.members.value
    .filter((member) => member.side === side)
    .map(({ id }) => id);
  const unit = [picked.value, beat?.unit].find((id) => id && units.includes(id)) ?? units[0];
  if (!session.game || !beat?.turn || !unit) return null;
  // Until the side has played in this turn, it is its last turn that is in question.
  const turn = session.beats.value
    .slice(0, session.shown.value)
    .findLast((shown) => shown.side === side)?.turn;
  if (!turn) return null;
  return (
    <details class="why" onToggle={(event) => (open.value = event.currentTarget.open)}>
      <summary>Why not an earlier rule?</summary>
      {open.value && (
        <>
          <label>
            Turn {turn}, for{" "}
            <select value={unit} onChange={(event) => (picked.value = event.currentTarget.value)}>
              {units.map((id) => (
                <option key={id}>{id}</option>
              ))}
            </select>
          </label>
          <Answer unit={unit} turn={turn} />
        </>
      )}
    </details>
  );
}
