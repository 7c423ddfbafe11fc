// What the general would order in the player's place. The table shows it meanwhile.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Counsel } from "../engine/answers";
import { usePlay } from "../play/context";

export function CounselCard({ counsel: { order, reason } }: { counsel: Counsel }): JSX.Element {
  const { hand, session, thinking } = usePlay();
  const rehearsal = session.game?.rehearse(order) ?? null;
  useLayoutEffect(() => {
    hand.draft.value = rehearsal;
    return () => {
      if (!hand.dragging.peek()) hand.draft.value = null;
    };
  }, [order]);
  return (
    <div class="beat" aria-live="polite">
      <p class="eyebrow">The general would order</p>
      <p class="beat-text">{rehearsal?.legal?.text ?? order}</p>
      {reason && <p class="quiet">Why: {reason}</p>}
      <div class="buttons">
        <button type="button" class="button primary" onClick={() => hand.give(order)}>
          Give that order
        </button>
        <button type="button" class="button" onClick={() => thinking.forget()}>
          No, thanks
        </button>
      </div>
    </div>
  );
}
