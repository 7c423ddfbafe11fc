// A playtest, a comparison, an audit or an improvement: its settings, its progress and its result.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Select } from "../components/Fields";
import { Problem } from "../components/Problem";
import { SIDES } from "../engine/answers";
import { refusalOf } from "../engine/engine";
import type { Finding } from "../engine/study-rows";
import { ImprovementResult } from "../studies/Improvement";
import { Results } from "../studies/Results";
import { StudyProgress } from "../studies/StudyProgress";
import type { Study } from "../studies/study";
import { type FindingExample, FindingReplay } from "./FindingReplay";
import { FilePicker, HousePicker, Typed } from "./pickers";
import { planOf, type StudyKind, subjectOf } from "./plans";
import type { Workshop } from "./workshop";

interface Props {
  workshop: Workshop;
}

function Sides({ workshop }: Props): JSX.Element {
  return (
    <div class="fields">
      <FilePicker workshop={workshop} label="Scenario" setting="scenario" kind="scenario" />
      <FilePicker workshop={workshop} label="Red" setting="red" kind="opponent" />
      <FilePicker workshop={workshop} label="Blue" setting="blue" kind="opponent" />
    </div>
  );
}

function Changes({ workshop }: Props): JSX.Element {
  const same = { workshop, kind: "opponent", none: "The same" } as const;
  return (
    <>
      <Sides workshop={workshop} />
      <fieldset class="fields" disabled={workshop.settings.value.vary.trim() !== ""}>
        <HousePicker workshop={workshop} label="Add house rules" setting="added" />
        <FilePicker {...same} label="Change Red to" setting="otherRed" />
        <FilePicker {...same} label="Change Blue to" setting="otherBlue" />
        <Typed
          workshop={workshop}
          label="Change Red's army to"
          setting="otherRedArmy"
          example="The same"
        />
        <Typed
          workshop={workshop}
          label="Change Blue's army to"
          setting="otherBlueArmy"
          example="The same"
        />
      </fieldset>
      <Typed
        workshop={workshop}
        label="Or try a range of values"
        setting="vary"
        example="Cavalry move: 9 to 15"
      />
    </>
  );
}

function Audited({ workshop, improves }: Props & { improves?: boolean }): JSX.Element {
  return (
    <div class="fields">
      <FilePicker
        workshop={workshop}
        label="Opponent"
        setting={improves ? "learner" : "opponent"}
        kind="opponent"
        none={improves ? "Start from nothing" : undefined}
      />
      <FilePicker
        workshop={workshop}
        label="Scenario"
        setting="auditScenario"
        kind="scenario"
        none="Its own"
      />
      <Select
        label="Side"
        none="Its own"
        choices={SIDES}
        value={workshop.settings.value.side}
        onChange={(side) => workshop.set({ side })}
      />
      <FilePicker
        workshop={workshop}
        label={improves ? "Train against" : "Against"}
        setting="against"
        kind="opponent"
        none="Several"
      />
    </div>
  );
}

const EFFORTS = { "20": "A first look", "100": "The usual", "400": "A long search" };

function Improved({ workshop }: Props): JSX.Element {
  const effort = workshop.settings.value.effort as keyof typeof EFFORTS;
  const effortOf = (label: string): string =>
    Object.entries(EFFORTS).find(([, words]) => words === label)?.[0] ?? effort;
  return (
    <>
      <Audited workshop={workshop} improves />
      <div class="fields">
        <Typed workshop={workshop} label="Rules to keep" setting="keep" example="1, 4" />
        <Select
          label="Effort"
          choices={Object.values(EFFORTS)}
          value={EFFORTS[effort]}
          onChange={(label) => workshop.set({ effort: effortOf(label) })}
        />
      </div>
    </>
  );
}

function More({ workshop, counted }: Props & { counted: boolean }): JSX.Element {
  const { battles, houses, redArmy, blueArmy } = workshop.settings.value;
  const note = [counted && `${battles} battles`, ...houses, redArmy, blueArmy]
    .filter(Boolean)
    .join(", ");
  return (
    <details>
      <summary>
        More <span class="summary-note">{note}</span>
      </summary>
      <div class="fields">
        {counted && <Typed workshop={workshop} label="Battles" setting="battles" example="1000" />}
        <Typed workshop={workshop} label="Seed" setting="seed" example="1" />
        <HousePicker workshop={workshop} label="House rules in force" setting="houses" />
        <Typed workshop={workshop} label="Red's army" setting="redArmy" example="The scenario's" />
        <Typed
          workshop={workshop}
          label="Blue's army"
          setting="blueArmy"
          example="The scenario's"
        />
      </div>
    </details>
  );
}

const TOOLS = {
  playtest: { Fields: Sides, purpose: "Fights many battles, and says who has the better of them." },
  comparison: {
    Fields: Changes,
    purpose: "Measures what a change does, by fighting both ways on the same dice.",
  },
  audit: {
    Fields: Audited,
    purpose: "Finds the holes in an opponent, each with a battle that shows it.",
  },
  improvement: {
    Fields: Improved,
    purpose: "Tries thousands of changes to an opponent, and keeps those that win battles.",
  },
};

export function StudyTool({ workshop, kind }: Props & { kind: StudyKind }): JSX.Element {
  const { Fields, purpose } = TOOLS[kind];
  const study = workshop.studies.value[kind];
  const problem = useSignal<string | null>(null);
  const watched = useSignal<FindingExample | null>(null);
  const foot = useRef<HTMLDivElement>(null);
  const result = study?.result.value;
  const outdated = study && workshop.whyOutdated(study);
  useLayoutEffect(() => {
    if (result) foot.current?.scrollIntoView({ block: "start" });
  }, [result]);

  const watch = async ({ merger, plan }: Study, finding: Finding, index: number): Promise<void> => {
    const example = await (await merger).example(index);
    if (!example || plan.kind !== "audit") return;
    await workshop.openBeside(plan.opponent);
    watched.value = { finding, example };
  };
  const run = (): void => {
    problem.value = refusalOf(() =>
      workshop.run(planOf(kind, workshop.settings.peek(), workshop.files.peek())),
    );
  };
  const opponent = study && "opponent" in study.plan ? study.plan.opponent : "";
  const improvedName = `${opponent.replace(/(-improved)?\.opponent$/, "") || "new"}-improved.opponent`;
  if (watched.value)
    return (
      <FindingReplay
        workshop={workshop}
        watched={watched.value}
        onClose={() => (watched.value = null)}
      />
    );
  return (
    <div class="form tool">
      <form
        class="form"
        onSubmit={(event) => {
          event.preventDefault();
          run();
        }}
      >
        <p class="quiet">{purpose}</p>
        <Fields workshop={workshop} />
        <More workshop={workshop} counted={kind !== "improvement"} />
        <div ref={foot} class="run">
          <button type="submit" class="button primary">
            Run the {kind}
          </button>
          {outdated && <span class="stop">{outdated}</span>}
        </div>
      </form>
      <Problem text={problem.value} />
      {study && !problem.value && (
        <p class="subject quiet">
          {outdated && <strong class="stop">An old result. </strong>}
          {subjectOf(study.plan)}
        </p>
      )}
      {study && !problem.value && (
        <StudyProgress study={study} noun="battles" stoppable>
          {(outcome) =>
            kind === "improvement" ? (
              <ImprovementResult
                outcome={outcome}
                name={improvedName}
                onOpen={(text) => workshop.keepNew(improvedName, text)}
              />
            ) : (
              <Results
                study={study}
                outcome={outcome}
                onWatch={(finding, i) => watch(study, finding, i)}
                onMend={outdated ? null : (mended) => workshop.mend(opponent, mended).then(run)}
              />
            )
          }
        </StudyProgress>
      )}
    </div>
  );
}
