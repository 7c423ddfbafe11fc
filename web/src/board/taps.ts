// What it means to point at, or tap, a thing on the table.
import type { Point } from "../engine/answers";
import type { Play } from "../play/play";

/** Loose units can stand among one another, so a unit's own models come before the room round it. */
export function elementUnder({ target, clientX, clientY }: PointerEvent): Element {
  const top = target as Element;
  if (!top.matches(".piece > .hit-area")) return top;
  return (
    document
      .elementsFromPoint(clientX, clientY)
      .find((element) => element.matches(".piece > g *")) ?? top
  );
}

export function unitAt(element: Element): string | null {
  return element.closest("[data-piece]")?.getAttribute("data-piece") ?? null;
}

function isEnemyInSights({ hand, session }: Play, id: string): boolean {
  const member = hand.member.peek();
  const target = hand.members.peek().find((other) => other.id === id);
  if (!member || !hand.commanding.peek() || hand.tool.peek() !== "orders") return false;
  return member.side === session.standing.peek().situation?.side && target?.side !== member.side;
}

export function hover(play: Play, element: Element): void {
  const { pointing } = play.hand;
  const id = unitAt(element);
  const target = id && isEnemyInSights(play, id) ? id : null;
  if (pointing.peek()?.pinned || target === (pointing.peek()?.id ?? null)) return;
  pointing.value = target ? { id: target, pinned: false } : null;
}

/** A mouse has already shown the odds, so its click attacks. A first tap shows them, or a caution. */
export function tapUnit(play: Play, id: string, byMouse: boolean): void {
  const { hand } = play;
  const pointed = hand.pointing.peek();
  if (!isEnemyInSights(play, id)) {
    hand.select([id]);
    return;
  }
  const again = pointed?.id === id && pointed.pinned;
  hand.pointing.value = { id, pinned: true };
  const [only, ...others] = hand.aim.peek()?.choices.filter(({ minor }) => !minor) ?? [];
  if (only && others.length === 0 && ((byMouse && !only.caution) || again)) hand.give(only.order);
  else if (again) hand.select([id]);
}

export function tapTable({ hand }: Play, element: Element, point: Point): void {
  if (hand.pointing.peek()) hand.pointing.value = null;
  else if (element.closest("[data-reach]") && !hand.openMove.peek()) hand.nudge("body", point);
  else hand.select([]);
}
