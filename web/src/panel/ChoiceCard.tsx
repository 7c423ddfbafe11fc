// Any choice that the rules give a player: the question, and a button for each option.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Choice } from "../engine/answers";
import { usePlay } from "../play/context";
import { sideName } from "./titles";

export function ChoiceCard({ choice }: { choice: Choice }): JSX.Element {
  const { orders, session } = usePlay();
  const card = useRef<HTMLElement>(null);
  // The card takes the focus, and not a button, so that a key meant for the last beat answers
  // nothing. A player who is typing keeps it.
  useLayoutEffect(() => {
    if (!document.activeElement?.closest("input, textarea, dialog")) card.current?.focus();
  }, []);
  const last = session.beat.value?.text;
  return (
    <section
      ref={card}
      class="choice-card"
      data-side={choice.side}
      aria-labelledby="question"
      tabIndex={-1}
    >
      <p class="eyebrow">{sideName(session.ground, choice.side)} to choose</p>
      <p id="question" class="beat-text">
        {choice.question.slice(choice.ground?.length ?? 0)}
      </p>
      {last && <p class="last-deed">{last}</p>}
      {choice.options.map((option, i) => (
        <button
          type="button"
          key={option}
          class={option === choice.default ? "button primary" : "button"}
          onClick={() => orders.give(`${i + 1}`)}
        >
          <span aria-hidden="true">{i + 1}</span>
          <span class="option">
            {option}
            {choice.about[i] && <small>{choice.about[i]}</small>}
          </span>
          {option === choice.default && <small>Default</small>}
        </button>
      ))}
      {choice.ground && <p class="quiet">{choice.ground}</p>}
    </section>
  );
}
