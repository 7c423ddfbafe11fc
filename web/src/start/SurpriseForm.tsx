import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useApp } from "../app";
import { Check, TextField } from "../components/Fields";
import { Problem } from "../components/Problem";
import type { Wishes } from "../engine/generator";

type Option = { name: string; title: string };

const HANDICAPS: Option[] = [
  { name: "50", title: "Even" },
  { name: "65", title: "Hard for Blue" },
  { name: "80", title: "Very hard for Blue" },
  { name: "35", title: "Hard for Red" },
  { name: "20", title: "Very hard for Red" },
];

/** It has no troops, and is only for the periods to be based on. */
const NO_GAME = "ohw-core";

interface ChoiceProps {
  label: string;
  options: readonly Option[];
  value: string;
  onChange: (name: string) => void;
}

function Choice({ label, options, value, onChange }: ChoiceProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(({ name, title }) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

const wholeNumber = (typed: string): number => Number(typed.replace(/\D/g, "").slice(0, 6));

/** The typed field that a refusal quotes or speaks of. Any other is told at the foot of the form. */
function fieldAtFault(problem: string, wishes: Wishes): "table" | "terrain" | "size" | "troops" {
  const quoted = problem.match(/[`"](.+?)[`"]/)?.[1]?.toLowerCase();
  const fields = ["troops", "terrain", "table"] as const;
  const named = fields.find((field) => quoted && wishes[field].toLowerCase().includes(quoted));
  if (named) return named;
  if (/\bpoints\b/i.test(problem)) return "size";
  return /side of the table/.test(problem) ? "table" : "troops";
}

interface Props {
  wishes: Signal<Wishes>;
  /** Why no scenario was made. */
  problem: string | null;
  /** Follows each pick from a list. What is typed waits for the form to be sent. */
  onNew: () => void;
}

export function SurpriseForm(props: Props): JSX.Element {
  const { library, ownFiles } = useApp().services;
  const wishes = props.wishes.value;
  const wish = (change: Partial<Wishes>): void => {
    props.wishes.value = { ...wishes, ...change };
  };
  const pick = (change: Partial<Wishes>): void => {
    wish(change);
    props.onNew();
  };
  // The message stays where it is while the field is being mended.
  const fault = useMemo(
    () => props.problem && fieldAtFault(props.problem, props.wishes.peek()),
    [props.problem, props.wishes],
  );
  const problemAt = (field: typeof fault): JSX.Element => (
    <Problem text={field === fault ? props.problem : null} scrolls />
  );
  const own = (ending: string): Option[] =>
    ownFiles.all.value
      .filter(({ name }) => name.replace(/\.txt$/, "").endsWith(ending))
      .map(({ name }) => ({ name, title: name }));
  const games = library.builtIn.filter(({ kind, name }) => kind === "rules" && name !== NO_GAME);
  const houses = new Set([...own(".house").map(({ name }) => name), ...wishes.houses]);
  return (
    <>
      <Choice
        label="Rules"
        options={[...own(".rules"), ...games]}
        value={wishes.rules}
        onChange={(rules) => pick({ rules, houses: [], troops: "", points: 0, units: 0 })}
      />
      <Choice
        label="Task"
        options={[{ name: "", title: "Any" }, ...own(".kind"), ...library.kinds]}
        value={wishes.kind}
        onChange={(kind) => pick({ kind })}
      />
      <Choice
        label="Balance"
        options={HANDICAPS}
        value={String(wishes.redScore)}
        onChange={(score) => pick({ redScore: Number(score) })}
      />
      {[...houses].map((house) => (
        <Check
          key={house}
          label={house}
          checked={wishes.houses.includes(house)}
          onChange={(on) =>
            pick({
              houses: on ? [...wishes.houses, house] : wishes.houses.filter((it) => it !== house),
            })
          }
        />
      ))}
      <div class="pair">
        <TextField
          label="Most units a side"
          example="6"
          value={String(wishes.units || "")}
          onInput={(typed) => wish({ units: wholeNumber(typed), points: 0 })}
        />
        <TextField
          label="Or most points"
          example="1000"
          value={String(wishes.points || "")}
          onInput={(typed) => wish({ points: wholeNumber(typed), units: 0 })}
        />
      </div>
      {problemAt("size")}
      <TextField
        label="Your table"
        example="6' by 4'"
        value={wishes.table}
        onInput={(table) => wish({ table })}
      />
      {problemAt("table")}
      <TextField
        label="The terrain that you own"
        example="2 hills, 3 woods, a river, roads"
        value={wishes.terrain}
        onInput={(terrain) => wish({ terrain })}
      />
      {problemAt("terrain")}
      <TextField
        label="The troops that you own"
        example="8 Infantry, 3 Cavalry"
        value={wishes.troops}
        onInput={(troops) => wish({ troops })}
      />
      {problemAt("troops")}
    </>
  );
}
