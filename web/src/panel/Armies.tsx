import { Swords } from "lucide-preact";
import type { JSX } from "preact";
import { type Member, SIDES } from "../engine/answers";
import { Emblem } from "../parts/Art";
import { Gauge } from "../parts/Gauge";
import { usePlay } from "../play/context";
import { nameOf, sideName } from "./titles";

const ABSENCES = { waiting: "", present: "", eliminated: "Eliminated", left: "Has left" };

// Its figures come from the table as it is shown, so that the list never runs ahead of that.
function Row({ member }: { member: Member }): JSX.Element {
  const { hand, session } = usePlay();
  const figure = session.figures.value.find(({ id }) => id === member.id);
  const absence = member.when ?? ABSENCES[member.status];
  const ready = member.ready && hand.commanding.value;
  return (
    <li>
      <button
        type="button"
        class={figure || ready ? "army-row" : "army-row absent"}
        aria-pressed={hand.units.value.includes(member.id)}
        onClick={() => hand.select([member.id])}
      >
        <Emblem art={member.icon} />
        <span class="row-title">
          <strong>{nameOf(member)}</strong> <span>{member.id}</span>
          {figure && member.inMelee && <Swords size={14} role="img" aria-label="in melee" />}
          {ready && <span class="ready-dot" role="img" aria-label="awaits orders" />}
        </span>
        <span class="row-state">
          {figure?.condition ?? absence}
          {figure && <Gauge share={figure.strength} />}
        </span>
      </button>
    </li>
  );
}

export function Armies(): JSX.Element {
  const { hand, session } = usePlay();
  const sides = session.isHuman("Red") ? SIDES : [...SIDES].reverse();
  return (
    <>
      {sides.map((side) => (
        <div key={side} data-side={side}>
          <h3 class="side-heading">{sideName(session.ground, side)}</h3>
          <ul>
            {hand.members.value
              .filter((member) => member.side === side)
              .map((member) => (
                <Row key={member.id} member={member} />
              ))}
          </ul>
        </div>
      ))}
    </>
  );
}
