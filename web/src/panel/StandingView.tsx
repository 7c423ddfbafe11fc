// How the battle stands: who would win now and why, the counters that are no unit's, and the cards.
import type { JSX } from "preact";
import type { Side, Standing } from "../engine/answers";
import { usePlay } from "../play/context";
import { Setters } from "./Corrections";

export function Facts({ standing }: { standing: Standing | null }): JSX.Element | null {
  if (!standing?.facts) return null;
  return (
    <ul class="facts">
      {standing.facts
        .trim()
        .split("\n")
        .map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
    </ul>
  );
}

/** A side's counters and the cards that it has drawn this turn; or with null, the game's counters. */
export function Holdings({ side }: { side: Side | null }): JSX.Element | null {
  const { selection, session } = usePlay();
  const counters = session.standing.value?.counters.find((it) => it.side === side);
  const cards = session.beats.value
    .slice(0, session.shown.value)
    .filter((beat) => beat.kind === "card" && beat.side === side)
    .filter(({ turn }) => turn === session.turn.value);
  if (!counters && cards.length === 0) return null;
  return (
    <div class="holdings">
      {counters && <strong>{counters.text}</strong>}
      {counters && session.atTable.value && selection.tool.value === "correct" && (
        <div class="buttons">
          <Setters readings={counters.readings} />
        </div>
      )}
      {cards.map(({ end, text }) => (
        <p class="drawn" key={end}>
          {text}
        </p>
      ))}
    </div>
  );
}

export function StandingView(): JSX.Element | null {
  const { session } = usePlay();
  const standing = session.standing.value;
  if (!standing || session.turn.value === 0 || session.awaiting.value === "over") return null;
  return (
    <details class="standing" data-side={standing.leader}>
      <summary>{standing.verdict}</summary>
      <Facts standing={standing} />
      <p class="quiet">{session.briefing.value?.victory.join(" ")}</p>
    </details>
  );
}
