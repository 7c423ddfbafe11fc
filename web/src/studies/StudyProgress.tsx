import type { JSX } from "preact";
import { Problem } from "../components/Problem";
import type { Outcome, Study } from "./study";

interface Props {
  study: Study;
  /** What the progress bar counts, in words. */
  noun: string;
  stoppable?: boolean;
  children: (outcome: Outcome) => JSX.Element;
}

function Progress({ study, noun, stoppable }: Props): JSX.Element {
  const { done, target } = study.progress.value;
  return (
    <div class="running">
      <label class="field">
        <span>
          {study.stage.value && `${study.stage.value}: `}
          {target
            ? `${done.toLocaleString()} of ${target.toLocaleString()} ${noun}`
            : "Getting ready"}
        </span>
        <progress value={done} max={target || 1} />
      </label>
      {stoppable && (
        <button type="button" class="button" onClick={() => study.stop()}>
          Stop
        </button>
      )}
    </div>
  );
}

/** A study's progress, and then its outcome or its refusal. */
export function StudyProgress(props: Props): JSX.Element {
  const result = props.study.result.value;
  if (result === null) return <Progress {...props} />;
  return typeof result === "string" ? <Problem text={result} /> : props.children(result);
}
