// Drawing a scenario. Each stroke changes the text, and the map is then drawn from the text.
import { useComputed, useSignal } from "@preact/signals";
import { Flag, Play, RotateCcw, RotateCw, Trash2, Trophy } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../components/Button";
import { Segments, Select, TextField } from "../components/Fields";
import { IconButton } from "../components/IconButton";
import type { Point } from "../engine/answers";
import type { Layout, Piece } from "../engine/editor-queries";
import { type ScenarioPreview, WorkerTasks } from "../engine/worker-tasks";
import { Setup } from "../start/Setup";
import type { Draft } from "./draft";
import { MapSheet } from "./MapSheet";
import {
  addPlace,
  addUnit,
  comingOn,
  hasArmy,
  movePins,
  placeName,
  remove,
  SHAPES,
  type Shape,
  setObjective,
  turn,
  winByHolding,
} from "./map-edits";
import type { Change, Workshop } from "./workshop";

const MODES = ["Move", "Terrain", "Zone", "Red", "Blue"] as const;
type Mode = (typeof MODES)[number];

const HOW: Record<Shape | "Unit" | "Army" | "Arrival" | "Move", string> = {
  Move: "Drag a dot to move what it marks. Tap one for more, and again for any under it.",
  Unit: "Tap where the unit stands.",
  Army: "Tap where one of its army's units stands.",
  Arrival: "Tap the edge where a unit comes on.",
  Box: "Drag from corner to corner.",
  Round: "Drag out from the centre.",
  Outline: "Tap each corner, then Finish.",
  Strip: "Tap along its middle, then Finish.",
};
const FEWEST_POINTS: Partial<Record<string, number>> = { Outline: 3, Strip: 2 };

interface Props {
  workshop: Workshop;
  draft: Draft;
}

function PieceActions({
  text,
  layout,
  piece,
  edit,
}: {
  text: string;
  layout: Layout;
  piece: Piece;
  edit: (changes: Change[]) => void;
}): JSX.Element {
  const place = placeName(text, piece);
  return (
    <>
      <p class="piece-words">{text.slice(piece.from, piece.to)}</p>
      {place && (
        <IconButton
          icon={Flag}
          label="Make it the objective"
          onClick={() => edit([setObjective(text, place)])}
        />
      )}
      {place && (
        <IconButton
          icon={Trophy}
          label="Whoever holds it wins"
          onClick={() => edit(winByHolding(text, layout, place))}
        />
      )}
      {piece.facing && (
        <IconButton icon={RotateCcw} label="Turn left" onClick={() => edit(turn(piece, -1))} />
      )}
      {piece.facing && (
        <IconButton icon={RotateCw} label="Turn right" onClick={() => edit(turn(piece, 1))} />
      )}
      <IconButton icon={Trash2} label="Remove it" onClick={() => edit([remove(text, piece)])} />
    </>
  );
}

export function MapTool({ workshop, draft }: Props): JSX.Element {
  const mode = useSignal<Mode>("Move");
  const shape = useSignal<Shape>("Box");
  const chosenKind = useSignal("hill");
  const typedUnit = useSignal("");
  const arrival = useSignal("");
  const sketch = useSignal<Point[]>([]);
  // The picked piece is remembered by the offset at which its text starts, as moving or turning it
  // does not change that.
  const pickedAt = useSignal(-1);
  const playing = useSignal(false);
  const current = useComputed(() =>
    new WorkerTasks(workshop.services.engine, workshop.queries).preview(draft.name.value),
  ).value;
  const lastValid = useRef<ScenarioPreview | null>(null);
  lastValid.current = current ?? lastValid.current;

  const [preview, survey, text] = [lastValid.current, workshop.survey.value, draft.text.value];
  const layout = survey?.layout;
  if (!preview || !layout)
    return <p class="tool quiet">The map is drawn once the errors are mended.</p>;

  const side = mode.value === "Red" || mode.value === "Blue" ? mode.value : null;
  const making = side ? "Unit" : mode.value === "Move" ? null : shape.value;
  const kind = survey.terrain.includes(chosenKind.value)
    ? chosenKind.value
    : (survey.terrain[0] ?? chosenKind.value);
  const picked = layout.pieces.find(({ from }) => from === pickedAt.value);
  const fromArmy = side && hasArmy(text, layout, side);
  const turns = Array.from({ length: preview.ground.turns }, (_, i) => `On turn ${i + 1}`);
  const fewest = FEWEST_POINTS[making ?? ""];
  const edit = (changes: Change[]): void => {
    // The picked piece follows its text. Another may come to start where one that is removed did.
    for (const { from, to, insert } of changes)
      if (from <= pickedAt.peek())
        pickedAt.value = insert ? pickedAt.peek() + insert.length - (to - from) : -1;
    workshop.editor?.edit(changes);
  };
  const make = (points: Point[]): void => {
    const [at] = points as [Point];
    const unit = fromArmy ? "1 unit" : typedUnit.value.trim() || (survey.types[0] ?? "");
    const changes = side
      ? addUnit(text, layout, side, comingOn(layout, preview.ground, unit, at, arrival.value))
      : [addPlace(text, layout, mode.value === "Terrain" ? kind : null, shape.value, points)];
    sketch.value = [];
    edit(changes);
    const end = changes.reduce(
      (sum, { from, to, insert }) => sum + insert.length - (to - from),
      changes.at(-1)?.to ?? 0,
    );
    workshop.editor?.select({ from: end, to: end });
  };
  const pick = (piece: Piece | null): void => {
    pickedAt.value = piece?.from ?? -1;
    if (piece) workshop.editor?.select(piece);
  };
  const play = async (): Promise<void> => {
    if (draft.state.peek() === "fresh") await draft.keep();
    await draft.settled();
    playing.value = true;
  };

  return (
    <div class="map-tool">
      <div class="map-bar">
        <Segments
          legend="On the map"
          value={mode.value}
          choices={MODES.map((value) => ({ value, label: value }))}
          onChange={(value) => {
            mode.value = value;
            sketch.value = [];
          }}
        />
        <Button icon={Play} label="Play it" primary disabled={!current} onClick={play} />
      </div>
      <div class="map-bar">
        {mode.value === "Terrain" && (
          <Select
            label="Kind"
            choices={survey.terrain}
            value={kind}
            onChange={(value) => (chosenKind.value = value)}
          />
        )}
        {making && !side && (
          <Select
            label="Shape"
            choices={SHAPES}
            value={shape.value}
            onChange={(value) => {
              shape.value = value as Shape;
              sketch.value = [];
            }}
          />
        )}
        {side && (
          <Select
            label="When"
            none="At the start"
            choices={turns}
            value={arrival.value}
            onChange={(value) => (arrival.value = value)}
          />
        )}
        {side && !fromArmy && (
          <TextField
            label="Unit"
            example={survey.types[0] ?? ""}
            offers={survey.types}
            value={typedUnit.value}
            onInput={(value) => (typedUnit.value = value)}
          />
        )}
        {!making && picked ? (
          <PieceActions text={text} layout={layout} piece={picked} edit={edit} />
        ) : (
          <p class="quiet">
            {HOW[side && arrival.value ? "Arrival" : fromArmy ? "Army" : (making ?? "Move")]}
          </p>
        )}
        {fewest && (
          <Button
            label="Finish"
            disabled={sketch.value.length < fewest}
            onClick={() => make(sketch.value)}
          />
        )}
      </div>
      <div class={current ? "map-frame" : "map-frame stale"}>
        <MapSheet
          preview={preview}
          layout={layout}
          making={making}
          sketch={sketch}
          picked={picked}
          onMake={make}
          onPick={pick}
          onMove={(pins, by) => edit(movePins(layout, pins, by))}
        />
        {!current && (
          <p class="warning">
            The picture waits for the errors to be mended. The dots are up to date.
          </p>
        )}
      </div>
      {playing.value && current && (
        <Setup
          scenario={{ ...current, name: draft.name.value, own: true }}
          onClose={() => (playing.value = false)}
        />
      )}
    </div>
  );
}
