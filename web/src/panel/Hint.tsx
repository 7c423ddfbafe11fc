// A few words on the selected unit's card, for a first game. Each goes when it has been acted on.
import type { JSX } from "preact";
import { usePlay } from "../play/context";
import type { Play } from "../play/play";
import { hints } from "../storage/preferences";

/** For each hint, the unit that it first appeared beside. It is not repeated for other units. */
const firstShown = new Map<string, string>();

/** A screen may take both a mouse and a finger, so it is the last one used that counts. */
let canHover = matchMedia("(hover: hover)").matches;
addEventListener("pointerdown", ({ pointerType }) => (canHover = pointerType === "mouse"), true);

function hintFor({ selection, draft }: Play): string | null {
  const [member, movement] = [selection.member.value, selection.movement.value];
  if (!member || !selection.commanding.value) return null;
  if (draft.move.value)
    return movement?.turns ? "Drag a front corner to turn it, or pick up another unit." : null;
  if (selection.options.value?.offers.some(({ target, minor }) => target && !minor))
    return canHover
      ? "Point at a ringed unit for the odds, and click it to attack."
      : "Tap a ringed unit for the odds.";
  if (movement?.zone) return "Drag this unit to anywhere in the lit ground.";
  return movement ? "Drag this unit into the lit ground, or tap where it should go." : null;
}

export function Hint(): JSX.Element | null {
  const play = usePlay();
  const { selection, session } = play;
  if (hints.value === "hidden") return null;
  const hint = selection.tool.value === "orders" ? hintFor(play) : null;
  const id = selection.units.value[0];
  if (!hint) return null;
  const occasion = `${id} ${session.snapshot.value.situation?.turn}`;
  const first = firstShown.get(hint) ?? occasion;
  firstShown.set(hint, first);
  if (first !== occasion) return null;
  return <p class="hint">{hint}</p>;
}
