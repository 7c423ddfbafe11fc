// The ground that the unit in hand can reach, deploy on, shoot at and charge.
import type { JSX } from "preact";
import { usePlay } from "../play/context";

export function Ambits(): JSX.Element {
  const { hand, session } = usePlay();
  const movement = hand.movement.value;
  const options = hand.tool.value === "orders" ? hand.options.value : null;
  const { zone, tether } = movement ?? {};
  return (
    <g clip-path="url(#whole-table)" class={hand.openMove.value ? "ambits spent" : "ambits"}>
      <clipPath id="whole-table">
        <rect width={session.ground.width} height={session.ground.depth} />
      </clipPath>
      {tether && <path class="ambit-tether" d={tether.outline} stroke-width={2 * tether.within} />}
      {movement?.reach && <path class="ambit-reach" data-reach d={movement.reach} />}
      {zone && (
        <path class="ambit-zone" data-reach d={zone.outline} stroke-width={2 * zone.within} />
      )}
      {options?.shooting && <path class="ambit-shooting" d={options.shooting} />}
      {options?.charge && hand.member.value?.ready && (
        <path class="ambit-charge" d={options.charge} />
      )}
    </g>
  );
}
