import { useSignal } from "@preact/signals";
import { ChevronLeft, History, Menu, PencilRuler, Redo2, Ruler, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useApp } from "../app";
import { IconButton } from "../components/IconButton";
import { turnName } from "../panel/titles";
import { hasUnsaved } from "../storage/store";
import { usePlay } from "./context";
import { GameMenu } from "./GameMenu";

function Progress(): JSX.Element {
  const { session } = usePlay();
  const turn = session.turn.value;
  const saved = hasUnsaved.value ? "Not saved" : session.saver.busy.value ? "Saving" : "Saved";
  return (
    <p>
      {turnName(turn)}
      {turn > 0 && turn <= session.ground.turns && ` of ${session.ground.turns}`} ·{" "}
      <span class="saved">{saved}</span>
    </p>
  );
}

export function TopBar(): JSX.Element {
  const app = useApp();
  const { selection, orders, playback, session, draft } = usePlay();
  const menu = useSignal(false);
  const { canUndo, canRedo } = session.snapshot.value;
  const moving = draft.move.value !== null;
  const reviewing = session.reviewing.value;
  const tool = selection.tool.value;
  // What the menu saves is the whole game, with the move that is on the table.
  const openMenu = (): void => {
    orders.finishMove();
    menu.value = true;
  };
  return (
    <header class="top-bar">
      <IconButton icon={ChevronLeft} label="All battles" onClick={() => app.leave()} />
      <div class="top-title">
        <h1>{session.ground.scenario}</h1>
        <Progress />
      </div>
      <IconButton
        icon={Undo2}
        label="Undo"
        shortcut="Z"
        disabled={!(canUndo || moving) || reviewing}
        onClick={() => orders.goBack("undo")}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        shortcut="Y"
        disabled={!canRedo || moving || reviewing}
        onClick={() => orders.goBack("redo")}
      />
      <IconButton
        icon={Ruler}
        label="Ruler"
        shortcut="R"
        pressed={tool === "ruler"}
        onClick={() => selection.toggle("ruler")}
      />
      {session.atTable.value && (
        <IconButton
          icon={PencilRuler}
          label="Correct the table"
          pressed={tool === "correct"}
          onClick={() => selection.toggle("correct")}
        />
      )}
      <span class="roomy-only">
        <IconButton
          icon={History}
          label="Look back"
          pressed={reviewing}
          onClick={() =>
            reviewing ? playback.endReview() : playback.showUpTo(session.shown.value)
          }
        />
      </span>
      <IconButton icon={Menu} label="Menu" onClick={openMenu} />
      {menu.value && <GameMenu onClose={() => (menu.value = false)} />}
    </header>
  );
}
