// The review of a finished battle. Its chart follows the scrubber, and moves it.
import type { JSX } from "preact";
import { Drawing } from "../components/Art";
import type { ReviewMoment, ReviewRow } from "../engine/study-rows";
import { turnName } from "../panel/titles";
import { usePlay } from "../play/context";
import { CommandOutput, percent } from "./charts";
import { StudyProgress } from "./StudyProgress";
import type { Outcome } from "./study";

type Position = ReviewMoment & { red_chance: number };

const [WIDTH, HEIGHT] = [300, 110];

function useSeek(): (events: number) => void {
  const { playback, session } = usePlay();
  // A beat takes in the silent events that follow it, so it may end after those that are asked for.
  return (events) =>
    playback.showUpTo(session.beats.peek().findLastIndex(({ end }) => end < events) + 2);
}

function Chances({ positions }: { positions: Position[] }): JSX.Element {
  const { session } = usePlay();
  const seek = useSeek();
  const events = session.beat.value?.end ?? 0;
  const at = Math.max(
    0,
    positions.findLastIndex((position) => position.events <= events),
  );
  const step = WIDTH / Math.max(1, positions.length - 1);
  const line = positions.map(({ red_chance }, i) => `${i * step} ${(1 - red_chance) * HEIGHT}`);
  return (
    <figure class="chances">
      <figcaption>
        Red's chance of winning: <strong>{percent(positions[at]?.red_chance ?? 0.5)}</strong>
      </figcaption>
      <div>
        <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
          <path data-side="Blue" d={`M0 0L${line.join("L")}V0z`} />
          <path data-side="Red" d={`M0 ${HEIGHT}L${line.join("L")}V${HEIGHT}z`} />
          <path class="even" d={`M0 ${HEIGHT / 2}H${WIDTH}`} />
          <path class="curve" d={`M${line.join("L")}`} />
          <path class="curve" d={`M${at * step} 0V${HEIGHT}`} />
        </svg>
        <input
          type="range"
          aria-label="Point on the chart"
          max={positions.length - 1}
          value={at}
          onInput={(event) => seek(positions[event.currentTarget.valueAsNumber]?.events ?? 0)}
        />
      </div>
    </figure>
  );
}

function wordsOf(row: ReviewMoment): string | null {
  if (row.kind === "mistake") return `Better than “${row.order}”: ${row.words}`;
  return row.kind === "turning_point"
    ? `${row.words} That leaves Red ${percent(row.red_chance)}.`
    : null;
}

/** The better order that was last picked, drawn on the table for as long as its moment is shown. */
export function BetterOrder(): JSX.Element | null {
  const { advice, session } = usePlay();
  const picked = advice.value;
  if (!picked || !session.reviewing.value || picked.shown !== session.shown.value) return null;
  return (
    <g class="better-order">
      <Drawing art={picked.art} />
    </g>
  );
}

function Reviewed({ outcome }: { outcome: Outcome }): JSX.Element {
  const seek = useSeek();
  const { advice, session } = usePlay();
  const pick = (row: ReviewMoment): void => {
    seek(row.events);
    advice.value = row.kind === "mistake" ? { shown: session.shown.peek(), art: row.art } : null;
  };
  const rows = (outcome.main as ReviewRow[]).filter((row) => row.kind !== "summary");
  const moments = rows.filter(wordsOf).sort((a, b) => a.events - b.events);
  return (
    <>
      <Chances positions={rows.filter((row): row is Position => row.kind === "position")} />
      <ol>
        {moments.map((row, i) => (
          <li key={i} data-side={row.side}>
            <button type="button" class="log-line" onClick={() => pick(row)}>
              <span class="eyebrow">{turnName(row.turn)}</span> {wordsOf(row)}
            </button>
          </li>
        ))}
      </ol>
      <details>
        <summary>The whole review</summary>
        <CommandOutput text={outcome.text} />
      </details>
    </>
  );
}

export function Review(): JSX.Element {
  return (
    <div class="review">
      <StudyProgress study={usePlay().review()} noun="positions">
        {(outcome) => <Reviewed outcome={outcome} />}
      </StudyProgress>
    </div>
  );
}
