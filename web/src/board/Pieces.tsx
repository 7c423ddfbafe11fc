// The units, and what is marked on them.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Drawing } from "../components/Art";
import type { Box, Course, Figure, Point } from "../engine/answers";
import { usePlay } from "../play/context";
import type { Camera } from "./camera";
import { Label } from "./Label";
import { distance, extentOf, pointOf, rectOf, turnBetween } from "./shapes";

/** The smallest target that a finger can hit, in pixels. */
const LEAST_TARGET = 26;

/** On a table fewer pixels across than this, as on a phone, the markers are smaller. */
const SMALL_TABLE = 520;

// Keyframes for a move. The unit is already drawn at its end, so each frame is the transform from
// there back to one of the poses on its way.
function framesOf(poses: readonly Box[], end: Box): Keyframe[] {
  let [turned, travelled] = [0, 0];
  const frames = [...poses].reverse().map((pose, i, reversed) => {
    const later = reversed[i - 1] ?? end;
    const turn = turnBetween(later.facing, pose.facing);
    turned += turn;
    travelled += distance(pose, later) + (Math.abs(turn) * end.width) / 360;
    const transform = `translate(${pose.x}px, ${pose.y}px) rotate(${turned}deg)`;
    return { transform: `${transform} translate(${-end.x}px, ${-end.y}px)`, travelled };
  });
  return frames.reverse().map(({ transform, travelled: left }) => ({
    transform,
    offset: travelled ? 1 - left / travelled : null,
  }));
}

interface PieceProps {
  figure: Figure;
  /** The size of one screen pixel, in millimetres of table. */
  pixel: number;
  state: string;
  course?: Course | undefined;
  milliseconds?: number | undefined;
}

function Piece({ figure, pixel, state, course, milliseconds }: PieceProps): JSX.Element {
  const group = useRef<SVGGElement>(null);
  const { box } = figure;
  useLayoutEffect(() => {
    if (!course || !milliseconds || matchMedia("(prefers-reduced-motion)").matches) return;
    const timing = { duration: 0.7 * milliseconds, easing: "ease-in-out" };
    const animation = group.current?.animate(framesOf(course.poses, box), timing);
    return () => animation?.cancel();
  }, [course]);
  const slack = Math.max(0, LEAST_TARGET * pixel - Math.min(box.width, box.depth)) / 2;
  return (
    <g ref={group} class={`piece ${state}`} data-piece={figure.id}>
      <rect class="halo" {...rectOf(box, 3 * pixel)} rx={3 * pixel} />
      <rect class="hit-area" {...rectOf(box, slack)} />
      <Drawing art={figure.art} />
    </g>
  );
}

/** Just inside the unit's own rear corner; or just outside, where it would hide a small unit. */
function tallyPoint(box: Box, pixel: number): Point {
  const inset = Math.min(Math.max(box.depth / pixel - 22, -4), 5) * pixel;
  return pointOf(box, box.width / 2 - inset, Math.min(inset - box.depth / 2, 0));
}

/** `sf`, for `shaken, fatigued`. */
const initialsOf = (states: string): string => states.replace(/(.)[^,]*(, )?/gu, "$1");

/**
 * Its id, states, counters and hits. Words that are much wider than the unit would hide its
 * neighbours, so they are cut short unless the unit is `noticed`.
 */
function Markers(props: { figure: Figure; pixel: number; noticed: boolean }): JSX.Element {
  const { figure, pixel, noticed } = props;
  const { box, states, counters } = figure;
  const extent = extentOf(box);
  const fits = (words: string): boolean => noticed || 2.2 * words.length * pixel < extent.x;
  const rows = [
    !figure.labelled && { kind: figure.side, text: figure.id.replace(/\p{Ll}/gu, "") },
    states && { kind: "state", text: fits(states) ? states : initialsOf(states) },
    counters && fits(counters) && { kind: "counter", text: counters },
  ].filter((row) => !!row);
  // They stand behind it, where they are least likely to hide the enemy.
  const down = pointOf(box, 0, 1).y <= box.y ? 1 : -1;
  return (
    <g>
      {rows.map((row, i) => (
        <Label
          key={row.kind}
          at={{ x: box.x, y: box.y + down * (extent.y + (9 + 15 * i) * pixel) }}
          pixel={0.9 * pixel}
          {...row}
        />
      ))}
      {figure.hits > 0 && (
        <Label at={tallyPoint(box, pixel)} pixel={pixel} kind="tally" text={`${figure.hits}`} />
      )}
    </g>
  );
}

export function Pieces({ camera }: { camera: Camera }): JSX.Element {
  const { selection, session, playback, draft } = usePlay();
  const moving = draft.move.value;
  const pixel = 1 / camera.scale.value;
  const acting = playback.acting.value;
  const held = selection.units.value;
  const members = selection.commanding.value ? selection.members.value : [];
  const offers = selection.tool.value === "orders" ? selection.options.value?.offers : undefined;
  const choice = session.awaiting.value === "choice" ? session.snapshot.value.choice : null;
  const asked = choice?.options.map((option) => option.split(" ")[0]) ?? [];
  const noticed = [...held, selection.pointing.value?.id, acting?.beat.unit];
  const markerSize = session.ground.width / pixel < SMALL_TABLE ? 0.72 : 1;
  const stateOf = ({ id, side }: Figure): string => {
    if (held.includes(id)) return selection.dragging.value ? "lifted" : "held";
    if (asked.includes(id)) return "asked";
    const hostile = side !== selection.member.value?.side;
    if (hostile && offers?.some(({ target, minor }) => target === id && !minor)) return "target";
    if (side !== session.snapshot.value.situation?.side || members.length === 0) return "";
    return members.some((member) => member.id === id && member.ready) ? "ready" : "done";
  };
  // Only one waiting unit is drawn at each entry point: the selected one, or else the first that is
  // due there.
  const inHand = selection.member.value;
  const waiting = members.flatMap(({ id, waiting, first, due }) =>
    waiting && (id === inHand?.id ? !moving : first && due !== inHand?.due) ? [waiting] : [],
  );
  return (
    <g>
      {waiting.map((figure) => (
        <Piece key={figure.id} figure={figure} pixel={pixel} state={`waiting ${stateOf(figure)}`} />
      ))}
      {selection.figures.value.map((figure) => (
        <Piece
          key={figure.id}
          figure={figure}
          pixel={pixel}
          state={stateOf(figure)}
          course={acting?.beat.courses.find(({ unit }) => unit === figure.id)}
          milliseconds={acting?.milliseconds}
        />
      ))}
      {selection.figures.value.map((figure) => (
        <Markers
          key={`${figure.id} markers`}
          figure={figure}
          pixel={markerSize * pixel}
          noticed={noticed.includes(figure.id)}
        />
      ))}
    </g>
  );
}
