// The opponent's program, with the rule behind the order on show lit up.
import type { JSX } from "preact";
import type { Program } from "../engine/answers";
import { usePlay } from "../play/context";
import { useCurrentInView } from "./scrolling";
import { WhyNot } from "./WhyNot";

export function Programs({ programs }: { programs: readonly Program[] }): JSX.Element {
  const beat = usePlay().session.beat.value;
  const list = useCurrentInView<HTMLDivElement>(beat);
  return (
    <div ref={list}>
      {programs.map(({ side, name, secret, rules }) => (
        <div key={side} data-side={side}>
          <h3 class="side-heading">{name}</h3>
          {secret && (
            <p class="aside">Its plan is secret, so the conditions are hidden until the end.</p>
          )}
          <WhyNot side={side} />
          <ol class="program">
            {rules.map(({ number, text, why }, i) => (
              <li
                class="program-rule"
                key={i}
                aria-current={beat?.side === side && beat.rule === number}
              >
                <span class="rule-number">{number}</span>
                <p>
                  {text}
                  {why && <small>Why: {why}</small>}
                </p>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}
