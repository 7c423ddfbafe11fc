// What a playtest, a comparison and an audit come to.
import { Download, Eye } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../components/Button";
import type { Comparison, Finding, Playtest, RuleWorth } from "../engine/study-rows";
import { ArticleForms } from "../printing/ArticleForms";
import { download } from "../storage/download";
import { Bars, CommandOutput, percent, WinsBar } from "./charts";
import { TestedMend } from "./Improvement";
import type { Outcome, Study } from "./study";

const firstLine = (text: string): string => text.slice(0, text.indexOf("\n"));

function PlaytestResult({ outcome }: { outcome: Outcome }): JSX.Element {
  const [result] = outcome.main as [Playtest];
  return (
    <>
      <p class="verdict">{firstLine(outcome.text)}</p>
      <WinsBar title={`${outcome.battles.toLocaleString()} battles`} wins={result} />
      <Bars
        title="Score with each army, and its 95% interval"
        bars={result.armies.map((row) => ({ ...row, label: row.army, value: row.score }))}
      />
      <Bars
        title="Strength lost"
        bars={result.units.map(({ side, type, strength_lost }) => ({
          side,
          label: `${side}'s ${type}`,
          value: strength_lost,
        }))}
      />
    </>
  );
}

function ComparisonResult({ outcome }: { outcome: Outcome }): JSX.Element {
  const arms = outcome.main as [Comparison, ...Comparison[]];
  const [{ message, first, second, house_rules }] = arms;
  const changes = arms.map(({ text, difference, interval }) => ({
    label: text ?? "With the change",
    value: difference,
    interval,
    side: difference < 0 ? ("Blue" as const) : ("Red" as const),
  }));
  const chart = (
    <Bars title="Change in Red's score, in points, and its 95% interval" bars={changes} signed />
  );
  if (arms.length > 1) {
    return (
      <>
        <p class="verdict">{firstLine(outcome.text)}</p>
        {chart}
      </>
    );
  }
  return (
    <>
      <p class="verdict">{message}</p>
      {chart}
      <WinsBar title="As it was" wins={first} />
      <WinsBar title="With the change" wins={second} />
      <Bars
        title="Battles in which each house rule applied"
        bars={house_rules.flatMap(({ text, rate }) =>
          rate === null ? [] : { label: text, value: rate },
        )}
      />
    </>
  );
}

export function findingTitle({ kind, rule }: Finding): string {
  return rule === null ? kind : `${kind}, rule ${rule}`;
}

interface Props {
  study: Study;
  outcome: Outcome;
  onWatch: (finding: Finding, index: number) => void;
  /** Null once the file has changed, as the mends were tested on the old one. */
  onMend: ((mended: string) => void) | null;
}

function AuditResult({ outcome, onWatch, onMend }: Props): JSX.Element {
  const rules = outcome.rules as RuleWorth[];
  return (
    <>
      <p class="verdict">{firstLine(outcome.text)}</p>
      <ol class="findings">
        {(outcome.main as Finding[]).map((finding, i) => (
          <li key={i}>
            <button
              type="button"
              class="finding"
              disabled={finding.turn === null}
              onClick={() => onWatch(finding, i)}
            >
              <span class="finding-head">
                <strong>{findingTitle(finding)}</strong>
                {finding.kind !== "unused" && (
                  <span class="quiet">in {percent(finding.rate)} of battles</span>
                )}
                {finding.turn !== null && (
                  <span class="cue">
                    <Eye size={16} aria-hidden="true" /> Watch
                  </span>
                )}
              </span>
              <span>{finding.message}</span>
              <small>Try: {finding.advice}</small>
            </button>
            {finding.mend && <TestedMend mend={finding.mend} onMend={onMend} />}
          </li>
        ))}
      </ol>
      <Bars
        title="Change in its score without each rule, in points, and its 95% interval"
        bars={rules.map(({ rule, text, difference, interval }) => ({
          label: `${rule}. ${text}`,
          value: difference,
          interval,
        }))}
        signed
      />
    </>
  );
}

export function Results(props: Props): JSX.Element {
  const { study, outcome } = props;
  const { kind } = study.plan;
  const saveCsv = async (): Promise<void> =>
    download(`${kind}.csv`, await (await study.merger).show("csv"), "text/csv");
  return (
    <div class="form outcome">
      {outcome.stopped && (
        <p class="stop">
          Stopped after {outcome.battles.toLocaleString()} battles. This is the result so far.
        </p>
      )}
      {kind === "playtest" && <PlaytestResult outcome={outcome} />}
      {kind === "comparison" && <ComparisonResult outcome={outcome} />}
      {kind === "audit" && <AuditResult {...props} />}
      <details>
        <summary>Every table</summary>
        <CommandOutput text={outcome.text} />
      </details>
      <ArticleForms
        legend="The whole study, with its maps"
        stem={kind}
        subject={() => ({ kind: "study", plan: study.plan, tally: outcome.tally })}
      />
      <div class="buttons">
        <Button
          icon={Download}
          label="Save as text"
          onClick={() => download(`${kind}.txt`, outcome.text, "text/plain")}
        />
        <Button icon={Download} label="Save as CSV" onClick={saveCsv} />
      </div>
    </div>
  );
}
