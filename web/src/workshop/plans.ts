// From the Workshop's settings to the plan of a study.
import type { Side } from "../engine/answers";
import { Refusal } from "../engine/engine";
import type { Choice, OwnFile } from "../engine/library";
import type { Plan } from "../engine/study-runner";
import type { Settings } from "./workshop";

export type StudyKind = Exclude<Plan["kind"], "review">;

// The same limits as the command has.
const MOST_BATTLES = 10n ** 12n;
const HIGHEST_RULE_NUMBER = 9999n;
const LAST_SEED = 2n ** 64n - 1n;

function wholeNumber(what: string, typed: string, least: bigint, most: bigint): bigint {
  const digits = typed.trim().replace(/[,\s](?=\d{3}\b)/g, "");
  const number = /^\d+$/.test(digits) ? BigInt(digits) : -1n;
  if (number >= least && number <= most) return number;
  throw new Refusal(`${what} must be a whole number from ${least} to ${most.toLocaleString()}.`);
}

export function planOf(kind: StudyKind, settings: Settings, files: readonly OwnFile[]): Plan {
  const { scenario, houses, red, blue, added, otherRed, otherBlue, opponent, against } = settings;
  const choice: Choice = {
    name: scenario,
    houses,
    players: { Red: red, Blue: blue },
    armies: { Red: settings.redArmy.trim(), Blue: settings.blueArmy.trim() },
  };
  const seed = wholeNumber("The seed", settings.seed, 0n, LAST_SEED);
  const subject = {
    choice: { ...choice, name: settings.auditScenario },
    side: settings.side as Side | "",
    against,
  };
  if (kind === "improvement") {
    const keep = (settings.keep.match(/[^,\s]+/g) ?? []).map((typed) =>
      Number(wholeNumber("A rule to keep", typed, 0n, HIGHEST_RULE_NUMBER)),
    );
    const effort = Number(settings.effort);
    return { ...subject, kind, files, seed, opponent: settings.learner, keep, effort };
  }
  const battles = wholeNumber("Battles", settings.battles, 1n, MOST_BATTLES);
  const series = { files, choice, battles, seed };
  if (kind === "playtest") return { ...series, kind };
  if (kind === "audit") return { ...series, ...subject, kind, opponent };
  const vary = settings.vary.trim();
  if (vary) return { ...series, kind, vary, second: choice };
  const [redArmy, blueArmy] = [settings.otherRedArmy.trim(), settings.otherBlueArmy.trim()];
  if (added.length === 0 && !otherRed && !otherBlue && !redArmy && !blueArmy)
    throw new Refusal("Choose something to change: house rules, an opponent, an army or a number.");
  const second = {
    ...choice,
    houses: [...houses, ...added],
    players: { Red: otherRed || red, Blue: otherBlue || blue },
    armies: { Red: redArmy || settings.redArmy.trim(), Blue: blueArmy || settings.blueArmy.trim() },
  };
  return { ...series, kind, vary, second };
}

function describe({ houses, players, armies }: Choice): string {
  const side = (it: Side): string =>
    [players?.[it], armies?.[it]].filter(Boolean).join(" leading ");
  return [`${side("Red")} against ${side("Blue")}`, ...houses].join(", with ");
}

/** What a study is of, which is all that its result depends on but for the files' text. */
export function subjectOf(plan: Plan): string {
  if (plan.kind === "review") return "A review";
  const { choice, seed } = plan;
  const length = plan.kind === "improvement" ? `Effort ${plan.effort}%` : `${plan.battles} battles`;
  const run = `${length}, seed ${seed}.`;
  if (plan.kind === "audit" || plan.kind === "improvement") {
    const { opponent, side, against } = plan;
    const terms = [
      side && `as ${side}`,
      choice.name && `in ${choice.name}`,
      against && `against ${against}`,
      ...[...choice.houses, choice.armies?.Red, choice.armies?.Blue].map(
        (it) => it && `with ${it}`,
      ),
    ];
    const whom = [opponent || "a new opponent", ...terms].filter(Boolean).join(" ");
    if (plan.kind === "audit") return `An audit of ${whom}. ${run}`;
    return `Improving ${whom}${plan.keep.length ? `, keeping ${plan.keep.join(", ")}` : ""}. ${run}`;
  }
  const first = `${choice.name}: ${describe(choice)}`;
  if (plan.kind === "playtest") return `A playtest of ${first}. ${run}`;
  return `A comparison in ${first}; and then ${plan.vary || describe(plan.second)}. ${run}`;
}
