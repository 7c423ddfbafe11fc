// For one of an opponent's units, in the turn on show: why each earlier rule passed it over.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Side } from "../engine/answers";
import { refusalOf } from "../engine/engine";
import { usePlay } from "../play/context";
import type { Session } from "../play/session";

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

/** The last turn on show that a side has played, if it is led by an opponent's rules. */
export function turnInQuestion(session: Session, side: Side): number | null {
  if (!session.briefing.value?.programs.some((program) => program.side === side)) return null;
  const shown = session.beats.value.slice(0, session.shown.value);
  return shown.findLast((beat) => beat.side === side)?.turn || null;
}

/** It is for the unit last picked, here or on the table; or else for the unit on show. */
export function WhyNot({ side }: { side: Side }): JSX.Element | null {
  const { selection, session, askingWhy: open } = usePlay();
  const picked = useSignal("");
  const units = selection.members.value
    .filter((member) => member.side === side)
    .map(({ id }) => id);
  const pointing = selection.pointing.value;
  const tapped = pointing?.pinned ? [pointing.id] : [];
  const inHand = [...tapped, ...selection.units.value].find((id) => units.includes(id));
  useLayoutEffect(() => {
    picked.value = inHand ?? "";
  }, [inHand, picked]);
  const onShow = session.beat.value?.unit;
  const unit = [picked.value, onShow].find((id) => id && units.includes(id)) ?? units[0];
  const turn = turnInQuestion(session, side);
  if (!turn || !unit) return null;
  return (
    <details
      class="why"
      open={open.value}
      onToggle={(event) => (open.value = event.currentTarget.open)}
    >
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
