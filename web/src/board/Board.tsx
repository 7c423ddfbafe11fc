// The table. Its layers are separate SVGs, so that a drag repaints only the top one.
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Drawing } from "../components/Art";
import { usePlay } from "../play/context";
import type { Play } from "../play/play";
import { BetterOrder } from "../studies/Review";
import { AimCard } from "./AimCard";
import { BeatMarks } from "./BeatMarks";
import { Camera } from "./camera";
import { EdgeMarks } from "./EdgeMarks";
import { Gestures } from "./gestures";
import { HeldPlaces } from "./HeldPlaces";
import { pressKey } from "./keys";
import { OrderPreview, OrderPreviewTag } from "./OrderPreview";
import { PickingBox } from "./PickingBox";
import { Pieces } from "./Pieces";
import { QuestionCard } from "./QuestionCard";
import { ReachOutlines } from "./ReachOutlines";
import { Tapes } from "./Tapes";
import { WheelHandles } from "./WheelHandles";
import { pixelOf, useFrame, Zoom, zoomByWheel } from "./Zoom";

/** Units that are due to arrive wait off the table's edge, and need room there. */
function marginFor({ session }: Play): number {
  return session.ground.em * (session.briefing.peek()?.gates.length ? 3.6 : 0.9);
}

function Layer(props: {
  camera: Camera;
  name: string;
  children: JSX.Element[] | JSX.Element;
}): JSX.Element {
  return (
    <svg
      class={`diagram layer layer-${props.name}`}
      viewBox={props.camera.viewBox}
      aria-hidden="true"
    >
      {props.children}
    </svg>
  );
}

export function Board(): JSX.Element {
  const play = usePlay();
  const { ground } = play.session;
  const camera = useMemo(() => new Camera(ground, marginFor(play)), [ground, play]);
  const gestures = useMemo(() => new Gestures(play, camera), [play, camera]);
  const surface = useFrame(camera);

  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (!gestures.busy) pressKey(event, play, camera);
      else if (event.key === "Escape") gestures.cancel();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [play, camera, gestures]);

  return (
    <div class="board" data-tool={play.selection.tool}>
      <div
        ref={surface}
        class="surface"
        role="img"
        aria-label={`The table, ${ground.table}. The Armies tab lists its units.`}
        onPointerDown={(event) => {
          gestures.down(event, pixelOf(event));
          event.currentTarget.setPointerCapture(event.pointerId);
        }}
        onPointerMove={(event) => gestures.move(event, pixelOf(event))}
        onPointerUp={(event) => gestures.up(event, pixelOf(event))}
        onPointerCancel={(event) => gestures.up(event, pixelOf(event))}
        onWheel={(event) => zoomByWheel(camera, event)}
      >
        <Layer camera={camera} name="ground">
          <rect class="table-edge" width={ground.width} height={ground.depth} />
          <Drawing art={ground.art} />
        </Layer>
        <Layer camera={camera} name="units">
          <HeldPlaces />
          <EdgeMarks camera={camera} />
          <ReachOutlines />
          <Pieces camera={camera} />
        </Layer>
        <Layer camera={camera} name="hand">
          <BeatMarks camera={camera} />
          <BetterOrder />
          <OrderPreview />
          <Tapes camera={camera} ruler={gestures.tape} />
          <PickingBox box={gestures.box} />
          <WheelHandles camera={camera} />
        </Layer>
      </div>
      <OrderPreviewTag camera={camera} />
      <QuestionCard camera={camera} />
      <AimCard camera={camera} />
      <Zoom camera={camera} keys />
    </div>
  );
}
