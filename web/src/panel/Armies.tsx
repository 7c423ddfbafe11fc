import { Swords } from "lucide-preact";
import type { JSX } from "preact";
import { UnitIcon } from "../components/Art";
import { Gauge } from "../components/Gauge";
import { type ArmyUnit, type Beat, SIDES } from "../engine/answers";
import { usePlay } from "../play/context";
import type { Session } from "../play/session";
import { Holdings, StandingView } from "./StandingView";
import { nameOf, sideName } from "./titles";

/** Why a unit is not on the table as of the beat on show, which may be behind the engine. */
function absenceOf({ id, when, status }: ArmyUnit, { beats, shown, caughtUp }: Session): string {
  const isIn = ({ unit, courses }: Beat): boolean =>
    courses.some((course) => course.unit === id) || unit === id;
  const movesLater = beats.value.slice(shown.value).some(isIn);
  if (!caughtUp.value && movesLater) return "Yet to come";
  return when ?? (status === "left" ? "Has left" : "Eliminated");
}

// A unit's strength is taken from the beat on show, as the engine may be further on and would give
// results away.
function Row({ member }: { member: ArmyUnit }): JSX.Element {
  const { selection, session } = usePlay();
  const figure = session.figures.value.find(({ id }) => id === member.id);
  const absence = figure ? "" : absenceOf(member, session);
  const ready = member.readyNow && selection.commanding.value;
  return (
    <li>
      <button
        type="button"
        class={figure || ready ? "army-row" : "army-row absent"}
        aria-pressed={selection.units.value.includes(member.id)}
        onClick={() => selection.select([member.id])}
      >
        <UnitIcon art={member.icon} />
        <span class="row-title">
          <strong>{nameOf(member)}</strong> <span>{member.id}</span>
          {figure && member.inMelee && session.caughtUp.value && (
            <Swords size={14} role="img" aria-label="in melee" />
          )}
          {ready && <span class="ready-dot" role="img" aria-label="awaits orders" />}
        </span>
        <span class="row-state">
          {figure?.states && <strong>{figure.states} · </strong>}
          {figure?.condition ?? absence}
          {figure && <Gauge share={figure.strength} />}
        </span>
      </button>
    </li>
  );
}

export function Armies(): JSX.Element {
  const { selection, session } = usePlay();
  const sides = session.isHuman("Red") ? SIDES : [...SIDES].reverse();
  return (
    <>
      <StandingView />
      <Holdings side={null} />
      {sides.map((side) => (
        <div key={side} data-side={side}>
          <h3 class="side-heading">{sideName(session.ground, side)}</h3>
          <Holdings side={side} />
          <ul>
            {selection.members.value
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
