// Under the table: whose turn it is, what to do next, and the button that moves the game on.
import { Lightbulb, Pause, Play as PlayIcon } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../components/Button";
import { IconButton } from "../components/IconButton";
import { sideName } from "../panel/titles";
import { usePlay } from "./context";
import type { Play } from "./play";

function promptFor({ selection, session, searches, playback }: Play): string {
  if (searches.busy.value) return "The general is thinking…";
  if (selection.tool.value === "ruler")
    return "Drag to measure. A unit is measured from its nearest point.";
  if (session.awaiting.value === "choice") return "Pick an option, or take the default.";
  if (selection.tool.value === "correct") return "Drag any unit to where it stands on your table.";
  if (session.awaiting.value === "dice") return "Roll, and enter what the dice show.";
  if (selection.questions.open.value) return "Go ahead with that order, or not yet?";
  if (session.layingOut.value) return "Lay out the terrain.";
  if (playback.halted.value && !selection.commanding.value) return "Paused.";
  if (!selection.commanding.value)
    return session.atTable.value
      ? "Carry this out on your table."
      : "The turn is being played out.";
  const members = selection.members.value;
  const ready = members.filter(({ readyNow }) => readyNow).length;
  if (!members.some((member) => member.ready)) return "No unit has anything left to do.";
  if (session.snapshot.value.situation?.phase)
    return `${ready || "No"} unit${ready > 1 ? "s" : ""} can act in this phase.`;
  if (session.ground.alternates && session.turn.value > 0)
    return ready === 1 ? "1 unit can act in this go." : `Pick one of ${ready} units for this go.`;
  return ready === 1 ? "1 unit awaits orders." : `${ready} units await orders.`;
}

function Commands(): JSX.Element {
  const { selection, searches } = usePlay();
  const idle = !selection.members.value.some(({ ready }) => ready);
  return (
    <>
      <IconButton
        icon={Lightbulb}
        label="Ask the general"
        disabled={searches.busy.value}
        onClick={() =>
          searches.advise(selection.member.value?.ready ? selection.member.value.id : null)
        }
      />
      <button
        type="button"
        class="button roomy-only"
        disabled={idle}
        onClick={() => selection.selectNext(1)}
      >
        Next unit
      </button>
    </>
  );
}

function Watching(): JSX.Element {
  const { selection, playback, session } = usePlay();
  const next = (): void => {
    selection.select([]);
    playback.next();
  };
  return (
    <>
      {!session.atTable.value && (
        <IconButton
          icon={playback.halted.value ? PlayIcon : Pause}
          label={playback.halted.value ? "Go on" : "Pause"}
          onClick={() => (playback.halted.peek() ? playback.run() : playback.halt())}
        />
      )}
      <button type="button" class="button" onClick={() => playback.skip()}>
        Skip
      </button>
      {session.atTable.value && (
        <button type="button" class="button primary next" onClick={next}>
          Next
        </button>
      )}
    </>
  );
}

// These keep their places while they cannot be used, so that a tap that was meant for Next or Skip
// never ends a turn.
function Endings(): JSX.Element {
  const { selection, session } = usePlay();
  const situation = session.snapshot.value.situation;
  const disabled = !selection.commanding.value;
  const span = situation?.phase ? "phase" : session.ground.alternates ? "go" : "turn";
  const end = situation?.turn === 0 ? "Finish deploying" : `End ${span}`;
  return (
    <>
      {situation?.phase && (
        <Button
          label="End turn"
          disabled={disabled}
          onClick={() => selection.endWith("end turn")}
        />
      )}
      <Button label={end} primary disabled={disabled} onClick={() => selection.endWith("end")} />
    </>
  );
}

function Rolling(): JSX.Element {
  const { orders } = usePlay();
  return (
    <button type="button" class="button" onClick={() => orders.mendDice()}>
      Mend the last dice
    </button>
  );
}

function Choosing(): JSX.Element {
  const { orders } = usePlay();
  return (
    <button type="button" class="button roomy-only" onClick={() => orders.give("pass")}>
      Take the default
    </button>
  );
}

export function Dock(): JSX.Element {
  const play = usePlay();
  const { selection, session } = play;
  const { situation } = session.snapshot.value;
  const choice = session.awaiting.value === "choice" ? session.snapshot.value.choice : null;
  const side =
    choice?.side ??
    (play.searches.busy.value || (session.awaiting.value ?? "step") !== "step"
      ? situation?.side
      : session.beat.value?.side) ??
    null;
  const phase = selection.commanding.value && situation?.phase;
  const counters = side && session.standing.value?.counters.find((it) => it.side === side);
  return (
    <div class="dock" data-side={side}>
      <div class="dock-words" role="status">
        <strong>
          {side && sideName(session.ground, side)}
          {phase ? ` · ${phase}` : selection.commanding.value && " · your orders"}
          {choice && " · your choice"}
          {session.awaiting.value === "dice" && " · waiting for your dice"}
        </strong>
        <span>{promptFor(play)}</span>
      </div>
      {counters && <p class="dock-counters">{counters.text}</p>}
      {selection.commanding.value ? (
        <Commands />
      ) : choice ? (
        <Choosing />
      ) : session.awaiting.value === "dice" ? (
        <Rolling />
      ) : (
        <Watching />
      )}
      <Endings />
    </div>
  );
}
