// Under the table: whose turn it is, what to do next, and the button that moves the game on.
import { Lightbulb } from "lucide-preact";
import type { JSX } from "preact";
import { sideName } from "../panel/titles";
import { IconButton } from "../parts/IconButton";
import { usePlay } from "./context";
import type { Play } from "./play";

function adviceFor({ hand, session, thinking }: Play): string {
  if (thinking.busy.value) return "The general is thinking…";
  if (hand.tool.value === "ruler")
    return "Drag to measure. A unit is measured from its nearest point.";
  if (hand.tool.value === "correct" && session.caughtUp.value)
    return "Drag any unit to where it stands on your table.";
  if (session.awaiting.value === "dice") return "Roll, and enter what the dice show.";
  if (!hand.commanding.value)
    return session.atTable.value
      ? "Carry this out on your table."
      : "The turn is being played out.";
  const ready = hand.members.value.filter((member) => member.ready).length;
  if (ready === 0) return "No unit has anything left to do.";
  return ready === 1 ? "1 unit awaits orders." : `${ready} units await orders.`;
}

function Commands(): JSX.Element {
  const { hand, session, thinking } = usePlay();
  const situation = session.standing.value.situation;
  const idle = !hand.members.value.some(({ ready }) => ready);
  const end =
    situation?.turn === 0 ? "Finish deploying" : situation?.phase ? "End phase" : "End turn";
  return (
    <>
      <IconButton
        icon={Lightbulb}
        label="Ask the general"
        disabled={thinking.busy.value}
        onClick={() => thinking.advise(hand.member.value?.ready ? hand.member.value.id : null)}
      />
      {situation?.phase ? (
        <button type="button" class="button" onClick={() => hand.endWith("end turn")}>
          End turn
        </button>
      ) : (
        <button
          type="button"
          class="button roomy-only"
          disabled={idle}
          onClick={() => hand.selectNext(1)}
        >
          Next unit
        </button>
      )}
      <button type="button" class="button primary" onClick={() => hand.endWith("end")}>
        {end}
      </button>
    </>
  );
}

function Watching(): JSX.Element {
  const { hand, playback, session } = usePlay();
  const next = (): void => {
    hand.select([]);
    playback.next();
  };
  return (
    <>
      <button type="button" class="button" onClick={() => playback.skip()}>
        Skip
      </button>
      {/* Skip is never where End turn will be, or a late click would end the player's turn. */}
      <button type="button" class="button primary" disabled={!session.atTable.value} onClick={next}>
        {session.atTable.value ? "Next" : "End turn"}
      </button>
    </>
  );
}

function Rolling(): JSX.Element {
  const { orders } = usePlay();
  return (
    <button type="button" class="button" onClick={() => orders.goBack("reroll")}>
      Mend the last dice
    </button>
  );
}

export function Dock(): JSX.Element {
  const play = usePlay();
  const { hand, session } = play;
  const { situation } = session.standing.value;
  const side =
    (play.thinking.busy.value || (session.awaiting.value ?? "step") !== "step"
      ? situation?.side
      : session.beat.value?.side) ?? null;
  const phase = hand.commanding.value && situation?.phase;
  return (
    <div class="dock" data-side={side}>
      <div class="dock-words" role="status">
        <strong>
          {side && sideName(session.ground, side)}
          {phase ? ` · ${phase}` : hand.commanding.value && " · your orders"}
        </strong>
        <span>{adviceFor(play)}</span>
      </div>
      {hand.commanding.value ? (
        <Commands />
      ) : session.awaiting.value === "dice" ? (
        <Rolling />
      ) : (
        <Watching />
      )}
    </div>
  );
}
