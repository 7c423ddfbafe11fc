// A few words beside the unit in hand, for a first game. Each goes when it has been acted on.
import type { JSX } from "preact";
import { hints } from "../keeping/preferences";
import { usePlay } from "../play/context";
import type { Play } from "../play/play";
import { Callout } from "./Callout";
import type { Camera } from "./camera";

/** The first unit that each hint was shown beside, which is the only one that it is shown beside. */
const firstShown = new Map<string, string>();

function hintFor({ hand }: Play): string | null {
  const [member, movement] = [hand.member.value, hand.movement.value];
  if (!member || !hand.commanding.value) return null;
  if (hand.openMove.value)
    return movement?.turns ? "Drag a front corner to turn it, or pick up another unit." : null;
  if (hand.options.value?.offers.some(({ target, minor }) => target && !minor))
    return "Point at a ringed unit for the odds, and click it to attack.";
  if (movement?.zone) return "Drag this unit to anywhere in the lit ground.";
  return movement ? "Drag this unit into the lit ground, or tap where it should go." : null;
}

export function Hint({ camera }: { camera: Camera }): JSX.Element | null {
  const play = usePlay();
  const { hand, session } = play;
  if (hints.value === "hidden" || hand.dragging.value || hand.pointing.value) return null;
  const hint = hand.tool.value === "orders" ? hintFor(play) : null;
  const id = hand.units.value[0];
  const box = hand.block.value ?? session.figures.value.find((figure) => figure.id === id)?.box;
  if (!hint || !box) return null;
  const occasion = `${id} ${session.standing.value.situation?.turn}`;
  const first = firstShown.get(hint) ?? occasion;
  firstShown.set(hint, first);
  if (first !== occasion) return null;
  return (
    <Callout camera={camera} beside={box} kind="hint">
      <p>{hint}</p>
    </Callout>
  );
}
