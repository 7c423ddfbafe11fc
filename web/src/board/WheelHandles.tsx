// The front corners, by which a unit or a line is wheeled.
import type { JSX } from "preact";
import type { Point } from "../engine/answers";
import { usePlay } from "../play/context";
import type { Camera } from "./camera";
import { holds, pointOf } from "./shapes";

/** Pixels further to the side and further ahead, where a grip goes if a unit is in its way. */
const SHIFTS = [
  [0, 0],
  [-12, 4],
  [14, 0],
  [0, 16],
  [16, -16],
  [28, 0],
  [0, 32],
  [28, 28],
] as const;
const GRIP_PIXELS = 10;

export function WheelHandles({ camera }: { camera: Camera }): JSX.Element | null {
  const { selection } = usePlay();
  const block = selection.block.value;
  const busy = selection.dragging.value || selection.pointing.value?.pinned;
  if (!block || busy || selection.movement.value?.turns === false) return null;
  const pixel = 1 / camera.scale.value;
  // They stand a little out from the corners, so that a small unit can still be picked up.
  const out = (Math.min(block.width, block.depth) / pixel < 40 ? 11 : 3) * pixel;
  const others = selection.figures.value.filter(({ id }) => !selection.units.value.includes(id));
  const margin = 2 * GRIP_PIXELS * pixel;
  const isFree = (at: Point): boolean =>
    !others.some(({ box }) =>
      holds({ ...box, width: box.width + margin, depth: box.depth + margin }, at),
    );
  const placeOf = (sign: number): Point => {
    const shifted = ([aside, ahead]: readonly [number, number]): Point =>
      pointOf(
        block,
        sign * (block.width / 2 + out + aside * pixel),
        block.depth / 2 + out + ahead * pixel,
      );
    return SHIFTS.map(shifted).find(isFree) ?? shifted([0, 0]);
  };
  return (
    <g>
      {(["left", "right"] as const).map((corner) => {
        const sign = corner === "left" ? -1 : 1;
        const at = placeOf(sign);
        const placing = `translate(${at.x} ${at.y}) rotate(${block.facing}) scale(${sign * pixel} ${pixel})`;
        return (
          <g key={corner} class="grip" data-grip={corner} transform={placing}>
            <circle class="hit-area" r={19} />
            <circle r={GRIP_PIXELS} />
            <path d="M3 5Q4.5-2-3.5-3.5M-.5-6L-4-3.6L-1.6-.2" />
          </g>
        );
      })}
    </g>
  );
}
