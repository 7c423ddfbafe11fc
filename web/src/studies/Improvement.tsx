// What a search for a better opponent came to, and an audit's tested mends.
import { Download, Pencil, Wrench } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../components/Button";
import type { Finding, Improvement, Revision } from "../engine/study-rows";
import { download } from "../storage/download";
import { Bars, points } from "./charts";
import type { Outcome } from "./study";

interface MendProps {
  mend: NonNullable<Finding["mend"]>;
  onMend: ((mended: string) => void) | null;
}

export function TestedMend({ mend, onMend }: MendProps): JSX.Element {
  return (
    <div class="mend">
      <span>
        <strong>A tested mend.</strong> {mend.message}
      </span>
      <Button
        icon={Wrench}
        label="Mend it"
        disabled={!onMend}
        onClick={() => onMend?.(mend.opponent)}
      />
    </div>
  );
}

function RevisionRow({ change, rule, was, text, worth }: Revision): JSX.Element {
  const notes = [
    change,
    was !== null && was !== rule && `was rule ${was}`,
    worth !== null && `worth ${points(worth)} points`,
  ];
  return (
    <li data-change={change}>
      <span>{rule === null ? text : `${rule}. ${text}`}</span>
      <small class="quiet">{notes.filter(Boolean).join(", ")}</small>
    </li>
  );
}

interface Props {
  outcome: Outcome;
  /** For the new opponent's file. */
  name: string;
  onOpen: (text: string) => void;
}

export function ImprovementResult({ outcome, name, onOpen }: Props): JSX.Element {
  const revisions = outcome.main.slice(0, -1) as Revision[];
  const { improved, side, before, after, interval, message, method, opponent } = outcome.main.at(
    -1,
  ) as Improvement;
  return (
    <div class="form outcome">
      <p class="verdict">{message}</p>
      {improved && (
        <>
          <Bars
            title="Score against rivals that it never met"
            bars={[
              { label: "Before", value: before, side },
              { label: "After", value: after, interval, side },
            ]}
          />
          <div class="buttons">
            <Button icon={Pencil} label="Keep it" primary onClick={() => onOpen(opponent)} />
            <Button
              icon={Download}
              label="Download"
              onClick={() => download(name, opponent, "text/plain")}
            />
          </div>
          <ul class="revisions" aria-label="What changed">
            {revisions.map((revision, i) => (
              <RevisionRow key={i} {...revision} />
            ))}
          </ul>
        </>
      )}
      <p class="quiet">{method}</p>
    </div>
  );
}
