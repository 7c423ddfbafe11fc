// Buttons that make the engine agree with the real table. Each correction is recorded.
import { Minus, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { IconButton } from "../components/IconButton";
import type { ArmyUnit, Reading } from "../engine/answers";
import { usePlay } from "../play/context";

function Setter({ reading }: { reading: Reading }): JSX.Element {
  const { orders } = usePlay();
  const { name, isState, value, less, more } = reading;
  const give = (order: string | null) => () => order && orders.give(order);
  if (isState)
    return (
      <button type="button" class="button" aria-pressed={value > 0} onClick={give(less ?? more)}>
        {name}
      </button>
    );
  return (
    <span class="stepper">
      <IconButton icon={Minus} label={`Lower ${name}`} disabled={!less} onClick={give(less)} />
      {name} {value}
      <IconButton icon={Plus} label={`Raise ${name}`} disabled={!more} onClick={give(more)} />
    </span>
  );
}

/** States and counters, of a unit or of a side. */
export function Setters({ readings }: { readings: readonly Reading[] }): JSX.Element {
  return (
    <>
      {readings.map((reading) => (
        <Setter key={reading.name} reading={reading} />
      ))}
    </>
  );
}

export function Corrections({ member }: { member: ArmyUnit }): JSX.Element {
  const { orders, selection } = usePlay();
  const { id, hits, bases, fullBases } = member;
  const corrections = [
    { label: "Add a hit", order: `hits ${id} +1` },
    { label: "Take off a hit", order: `hits ${id} ${hits - 1}`, disabled: hits === 0 },
    ...(fullBases > 1
      ? [
          { label: "Remove one", order: `remove 1 ${id}`, disabled: bases < 2 },
          {
            label: "Give one back",
            order: `set ${id} bases ${bases + 1}`,
            disabled: bases >= fullBases,
          },
        ]
      : []),
    { label: "Remove the unit", order: `remove ${id}` },
  ];
  return (
    <fieldset class="buttons">
      <legend>To match your table</legend>
      {corrections.map(({ label, order, disabled }) => (
        <button
          type="button"
          class="button"
          key={label}
          disabled={disabled}
          onClick={() => orders.give(order)}
        >
          {label}
        </button>
      ))}
      <Setters readings={selection.options.value?.readings ?? []} />
    </fieldset>
  );
}
