// The units that the player has selected, and what is being done with them: pointing, dragging and
// ordering.
import { batch, computed, signal } from "@preact/signals";
import { pointOf } from "../board/shapes";
import { announce, dismissPassing } from "../components/notices";
import type { Aim, ArmyUnit, Offer, Options, Point, Rehearsal } from "../engine/answers";
import type { Grip } from "../engine/game";
import { stretchOf, toggled } from "./lines";
import type { MoveDraft } from "./move-draft";
import type { Orders } from "./orders";
import { Questions } from "./questions";
import type { Session } from "./session";

type Tool = "orders" | "ruler" | "correct";

const SAME_FILE_MILLIMETRES = 1;

export class UnitSelection {
  readonly tool = signal<Tool>("orders");
  /** The selected units. More than one move together as a line. */
  readonly units = computed(() => this.moving.units.value ?? this.picked.value);
  /** An order that is being dragged, typed or advised. */
  readonly draft = signal<Rehearsal | null>(null);
  readonly dragging = signal(false);
  /** The unit that is pointed at. `pinned` keeps it so when the pointer leaves. */
  readonly pointing = signal<{ id: string; pinned: boolean } | null>(null);
  readonly questions: Questions;
  private readonly picked = signal<readonly string[]>([]);

  readonly members = computed(() => this.session.snapshot.value.situation?.units ?? []);
  readonly member = computed(() => this.members.value.find(({ id }) => id === this.units.value[0]));
  readonly commanding = computed(() => this.session.awaiting.value === "order");

  /** The units on the table, with any that are being moved where they have got to. */
  readonly figures = computed(() => {
    const moved = this.moving.move.value?.figures ?? [];
    const rest = this.session.figures.value.filter(({ id }) => !moved.some((it) => it.id === id));
    return [...rest, ...moved];
  });
  private readonly optionsAtRest = computed(() => {
    if (!this.member.value || !this.session.caughtUp.value) return null;
    return this.session.game?.options(this.units.value) ?? null;
  });
  /** During a move: what could follow it, and the charges that could end it. */
  readonly options = computed((): Options | null => {
    const atRest = this.optionsAtRest.value;
    const after = this.moving.afterwards.value?.options(this.units.value);
    if (!atRest || !after) return atRest;
    const charges = atRest.offers.flatMap((offer) => this.asEndOfMove(offer));
    const { charge: _, ...rest } = after;
    return { ...rest, offers: [...charges, ...after.offers] };
  });
  /** Where the selection can go in the whole of its move, of which some may be drafted. */
  readonly movement = computed(() =>
    this.tool.value === "orders" ? (this.optionsAtRest.value?.movement ?? null) : null,
  );
  /** The units that the one in hand could move with, and itself, in files from left to right. */
  private readonly files = computed(() => {
    const { line = [], block } = this.movement.value ?? {};
    if (!block) return [];
    const [right, ahead] = [
      pointOf({ ...block, x: 0, y: 0 }, 1, 0),
      pointOf({ ...block, x: 0, y: 0 }, 0, 1),
    ];
    const along = ({ x, y }: Point, way: Point): number => x * way.x + y * way.y;
    const figures = this.session.figures.value
      .filter(({ id }) => line.includes(id))
      .map(({ id, box }) => ({ id, across: along(box, right), ahead: along(box, ahead) }))
      .sort((a, b) => b.ahead - a.ahead);
    const fileAt = (across: number): typeof figures =>
      figures.filter((it) => Math.abs(it.across - across) < SAME_FILE_MILLIMETRES);
    return figures
      .filter((it) => fileAt(it.across)[0] === it)
      .sort((a, b) => a.across - b.across)
      .map(({ across }) => fileAt(across).map(({ id }) => id));
  });

  readonly line = computed(() => this.files.value.flat());

  /** What a drag would take hold of, or null if nothing can be dragged. */
  readonly block = computed(() => {
    if (this.tool.value === "orders")
      return (this.moving.move.value ?? this.movement.value)?.block ?? null;
    if (this.tool.value !== "correct" || this.session.reviewing.value) return null;
    return this.session.figures.value.find(({ id }) => id === this.units.value[0])?.box ?? null;
  });
  readonly aim = computed((): Aim | null => {
    const [unit, target] = [this.member.value?.id, this.pointing.value?.id];
    if (!unit || !target || !this.commanding.value || this.tool.value !== "orders") return null;
    const atRest = this.session.game?.aim(unit, target) ?? null;
    const after = this.moving.afterwards.value?.aim(unit, target);
    if (!atRest || !(after || this.units.value.length > 1)) return atRest;
    const charges = atRest.choices.flatMap((choice) => this.asEndOfMove(choice));
    // A line charges as one where the rules let it. Otherwise its first unit acts alone.
    if (!after) return charges.length > 0 ? { ...atRest, choices: charges } : atRest;
    // That the unit has moved is no reason, where the charge would have been part of that move.
    const why = this.chargeAt(target)?.stop;
    const refusals = why ? [{ order: `${unit} charge ${target}`, why }] : after.refusals;
    return { ...after, choices: [...charges, ...after.choices], refusals };
  });
  /** What the table shows of an order that is not yet given. */
  readonly previewedOrder = computed((): Rehearsal | null => {
    const legal = this.questions.open.value?.legal;
    if (legal) return { legal, stop: null };
    const charge = !this.dragging.value && this.aim.value?.choices.find((choice) => choice.charge);
    return charge ? (this.session.game?.rehearse(charge.order) ?? null) : this.draft.value;
  });

  constructor(
    private readonly session: Session,
    private readonly orders: Orders,
    private readonly moving: MoveDraft,
  ) {
    this.questions = new Questions(session);
    this.picked.value = session.unfinishedMove.peek()?.units ?? [];
  }

  /** To pick up other units, or none, is to be done with the move that is being made. */
  select(units: readonly string[]): void {
    if (units.join() === this.units.peek().join()) return;
    batch(() => {
      this.questions.answer(false);
      this.orders.finishMove();
      this.picked.value = units;
      this.pointing.value = null;
    });
  }

  /** Selects the longest stretch of a line that there is among some units. */
  selectAmong(ids: readonly string[]): void {
    const lineOf = (id: string): string[] =>
      (this.session.game?.options([id])?.movement?.line ?? []).filter((it) => ids.includes(it));
    this.orders.finishMove();
    const [longest] = ids.map(lineOf).sort((a, b) => b.length - a.length);
    if (!longest?.length) return;
    this.select(longest.slice(0, 1));
    this.select(stretchOf(this.files.peek(), longest));
  }

  /** Adds a neighbour to the line that is in hand, or takes it out. */
  toggleInLine(id: string): void {
    this.select(toggled(this.files.peek(), this.units.peek(), id));
  }

  /** The unit stays in hand if it has anything left to do. */
  finishMove(): void {
    if (!this.moving.move.peek()) return;
    batch(() => {
      this.orders.finishMove();
      this.select(this.member.peek()?.ready ? this.units.peek().slice(0, 1) : []);
    });
  }

  putDown(): void {
    if (this.questions.open.peek()) this.questions.answer(false);
    else if (this.pointing.peek()) this.pointing.value = null;
    else if (this.tool.peek() !== "orders") this.tool.value = "orders";
    else this.select([]);
  }

  toggle(tool: Tool): void {
    this.tool.value = this.tool.peek() === tool ? "orders" : tool;
    if (tool !== "correct") return;
    this.orders.finishMove();
    this.select(this.units.peek().slice(0, 1));
  }

  /** Deselects, and gives an order that ends the turn or the phase. */
  endWith(order: string): void {
    const stillWaiting = this.orders.finishMove();
    this.select([]);
    if (stillWaiting) this.orders.give(order);
  }

  /** Selects the next, or the previous, unit that can still be given an order. */
  selectNext(step: 1 | -1): void {
    const members = this.members.peek();
    const at = members.findIndex(({ id }) => id === this.units.peek()[0]);
    const round: ArmyUnit[] = [...members.slice(at + 1), ...members.slice(0, Math.max(at, 0))];
    if (step < 0) round.reverse();
    const next = round.find(({ readyNow }) => readyNow) ?? round.find(({ ready }) => ready);
    if (next) this.select([next.id]);
  }

  /** Gives an order from a button or a drag, after asking if it would cut a phase short. */
  propose(order: string): void {
    const legal = [this.moving.afterwards.peek(), this.session.game]
      .map((game) => game?.rehearse(order))
      .find((rehearsal) => rehearsal?.stop === null)?.legal;
    this.pointing.value = null;
    this.questions.askBefore(legal, () => this.give(order));
  }

  /**
   * Gives an order whose caution, if any, has been shown. A unit with nothing left to do is deselected, so that the panel
   * shows the result.
   */
  give(order: string): void {
    batch(() => {
      if (!this.orders.give(order)) return;
      this.pointing.value = null;
      if (!this.member.peek()?.ready) this.select([]);
    });
  }

  /** Whether a drag that starts on a unit is meant for the unit, and not for the table. */
  mayPickUp(id: string): boolean {
    if (this.tool.peek() === "correct") return true;
    const { situation } = this.session.snapshot.peek();
    const unit = this.members.peek().find((member) => member.id === id);
    const deploying = situation?.turn === 0 && unit?.side === situation.side;
    return this.commanding.peek() && Boolean(unit?.ready || deploying);
  }

  beginDrag(): void {
    batch(() => {
      this.questions.answer(false);
      this.pointing.value = null;
      this.dragging.value = true;
    });
  }

  /** `over` is the unit under the pointer. To drop a unit on an enemy is to charge it. */
  dragTo(grip: Grip, to: Point, over?: string): void {
    if (!this.dragging.peek()) return;
    const charge = grip === "body" && over ? this.chargeAt(over) : null;
    const move = charge?.legal ? charge : this.rehearseGesture(grip, to);
    const target = move?.legal?.charges ?? null;
    batch(() => {
      if (target !== (this.pointing.peek()?.id ?? null))
        this.pointing.value = target ? { id: target, pinned: false } : null;
      this.draft.value = move && charge?.stop && !target ? { ...move, stop: charge.stop } : move;
    });
  }

  endDrag(keep: boolean): void {
    const result = keep && this.dragging.peek() ? this.draft.peek() : null;
    batch(() => {
      this.draft.value = null;
      this.dragging.value = false;
      this.pointing.value = null;
      if (result) this.takeIn(result);
    });
  }

  /** A whole drag at once, for a tap or a key. */
  nudge(grip: Grip, to: Point): void {
    if (!this.block.peek()) return;
    this.beginDrag();
    this.dragTo(grip, to);
    this.endDrag(true);
  }

  private takeIn({ legal, stop }: Rehearsal): void {
    dismissPassing();
    if (!legal) {
      // With no refusal, it has been brought back to where it began.
      if (!stop) this.moving.discard();
    } else if (this.tool.peek() === "correct") this.orders.place(legal);
    else if (legal.charges || legal.leaves) this.propose(legal.order);
    else {
      // A move that has been begun was asked about then.
      const extend = (): void => this.moving.extend(this.units.peek(), legal.order);
      this.questions.askBefore(this.moving.move.peek() ? undefined : legal, extend);
    }
    if (stop) announce(legal ? `Stopped short. ${stop}` : stop);
  }

  private rehearseGesture(grip: Grip, to: Point): Rehearsal | null {
    const soFar = this.moving.move.peek()?.order ?? null;
    const drag = { units: this.units.peek(), soFar, overruling: this.tool.peek() === "correct" };
    return this.session.game?.drag(drag, grip, to) ?? null;
  }

  private chargeAt(id: string): Rehearsal | null {
    const target = this.session.figures.peek().find((figure) => figure.id === id);
    if (!target || target.side === this.member.peek()?.side) return null;
    return this.rehearseGesture("charge", target.box);
  }

  /** The offer of a charge, as the end of the move that is being made; or else nothing. */
  private asEndOfMove<Kind extends Offer>(offer: Kind): Kind[] {
    const order = offer.charge && offer.target && this.chargeAt(offer.target)?.legal?.order;
    return order ? [{ ...offer, order }] : [];
  }
}
