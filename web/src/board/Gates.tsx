// Marks beside the table's edge: who is still to come on there, and where units may leave.
import type { JSX } from "preact";
import type { Gate } from "../engine/answers";
import { usePlay } from "../play/context";
import type { Camera } from "./camera";
import { pointOf } from "./shapes";

const placeOf = ({ at }: Gate): string => `${at.x} ${at.y}`;

export function Gates({ camera }: { camera: Camera }): JSX.Element {
  const { session } = usePlay();
  const now = session.turn.value;
  const pixel = 1 / camera.scale.value;
  const gates = (session.briefing.value?.gates ?? [])
    .filter(({ side, turn }) => !side || turn > now)
    .sort((a, b) => a.turn - b.turn);
  return (
    <g>
      {gates
        .filter((gate) => gate === gates.find((other) => placeOf(other) === placeOf(gate)))
        .map((gate) => {
          const { x, y } = pointOf(gate.at, 0, -15 * pixel);
          // The words run along the edge, and are never upside down.
          const along = gate.at.facing % 180 && gate.at.facing - 180;
          const pointing = gate.at.facing - along + (gate.side ? 0 : 180);
          return (
            <g
              key={placeOf(gate)}
              class="gate"
              data-side={gate.side}
              transform={`translate(${x} ${y}) scale(${pixel}) rotate(${along})`}
            >
              <path d="M0-5L6 4H-6z" transform={`translate(-24) rotate(${pointing})`} />
              <text x={-14} y={4.5} text-anchor="start">
                {gate.side ? `Turn ${gate.turn}` : "Way out"}
              </text>
            </g>
          );
        })}
    </g>
  );
}
