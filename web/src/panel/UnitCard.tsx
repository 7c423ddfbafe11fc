// The selected unit: what it is, and the orders that the engine says it may be given.
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { UnitIcon } from "../components/Art";
import { Button } from "../components/Button";
import { Dice } from "../components/Dice";
import { IconButton } from "../components/IconButton";
import type { ArmyUnit } from "../engine/answers";
import { usePlay } from "../play/context";
import { Corrections } from "./Corrections";
import { Hint } from "./Hint";
import { LinePicker } from "./LinePicker";
import { MoveCard } from "./MoveCard";
import { Offers } from "./Offers";
import { nameOf } from "./titles";
import { turnInQuestion } from "./WhyNot";

const GONE: Partial<Record<ArmyUnit["status"], string>> = {
  eliminated: "eliminated",
  left: "has left the table",
};

interface Props {
  member: ArmyUnit;
  /** Shows why its opponent's rules gave it the order that they did. */
  onWhy: () => void;
}

export function UnitCard({ member, onWhy }: Props): JSX.Element {
  const { orders, selection, session } = usePlay();
  const options = selection.options.value;
  const correcting = selection.tool.value === "correct";
  const offers = correcting ? [] : (options?.offers.filter(({ minor }) => !minor) ?? []);
  const actions = offers.filter(({ does, target }) => does && !target);
  const last = session.beat.value;
  return (
    <div class="unit-card">
      <div class="unit-head">
        <UnitIcon art={member.icon} />
        <div>
          <h2>{nameOf(member)}</h2>
          <p>
            {[
              member.id,
              member.name && member.type,
              GONE[member.status] ?? member.condition,
              member.inMelee && "in melee",
            ]
              .filter(Boolean)
              .join(" · ")}
          </p>
        </div>
        <IconButton
          icon={X}
          label="Put it down"
          shortcut="Esc"
          onClick={() => selection.select([])}
        />
      </div>
      {(member.states || member.counters) && (
        <p class="readings">
          {member.states && <strong>{member.states}</strong>}
          {member.counters && <span>{member.counters}</span>}
        </p>
      )}
      <MoveCard />
      {member.due && <p class="quiet">{member.due}.</p>}
      {last?.unit === member.id && last.text && (
        <div class="last-deed" aria-live="polite">
          <p>{last.text}</p>
          <Dice handfuls={last.dice} />
        </div>
      )}
      <Offers offers={offers} />
      <LinePicker />
      <Hint />
      {member.status === "present" && (correcting || session.atTable.value) && (
        <Corrections member={member} />
      )}
      {member.status === "eliminated" && (correcting || session.atTable.value) && (
        <div class="buttons">
          <Button label="Restore the unit" onClick={() => orders.restore(member.id)} />
        </div>
      )}
      {!correcting && turnInQuestion(session, member.side) && (
        <div class="buttons">
          <Button label="Why did it do that?" onClick={onWhy} />
        </div>
      )}
      {actions.map(({ label, does }) => (
        <p class="quiet" key={label}>
          <strong>{label}:</strong> {does}
        </p>
      ))}
      <dl class="profile">
        {options?.profile.map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {options?.special.map((sentence) => (
        <p class="quiet" key={sentence}>
          {sentence}
        </p>
      ))}
      {options?.weapons.map(({ label, value }) => (
        <p class="quiet" key={label}>
          <strong>{label}</strong> {value}
        </p>
      ))}
    </div>
  );
}
