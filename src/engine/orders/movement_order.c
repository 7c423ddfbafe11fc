#include "engine/orders/movement_order.h"

#include "engine/orders/preview.h"
#include "engine/schedule/arrival.h"
#include "table/movement/contact.h"
#include "table/movement/loose_move.h"
#include "table/movement/steer.h"
#include "table/queries/query_cache.h"

void steps_of_order(const Order *order, Steps *steps) {
    steps->count = order->step_count;
    for (int i = 0; i < order->step_count; i++) steps->items[i] = order->steps[i];
}

static bool is_zero(Vec offset) { return vec_equal(offset, (Vec){0, 0}); }

bool goes_into_place(const Order *order) {
    return order->place != NO_PLACE && is_zero(order->offset) && is_zero(order->own_offset);
}

Vec destination_of(const Battle *battle, const Order *order) {
    const Box *box = box_of(battle, order->unit);
    Vec point = order->relative ? box->centre : order->point;
    if (order->place != NO_PLACE) point = battle->scenario->places[order->place].middle;
    if (order->toward && order->target != NO_UNIT) point = box_of(battle, order->target)->centre;
    return vec_add(vec_add(point, order->offset), vec_turn(order->own_offset, box->facing));
}

// A unit that is sent to its own left or rear goes on facing as it does.
Facing facing_of_order(const Battle *battle, const Order *order) {
    if (order->has_facing) return (Facing){FACING_ALONG, order->facing, true};
    if (order->target != NO_UNIT && !order->toward)
        return (Facing){FACING_POINT, box_of(battle, order->target)->centre, true};
    if (!order->relative || !is_zero(order->offset)) return (Facing){0};
    return (Facing){FACING_ALONG, box_of(battle, order->unit)->facing, true};
}

// Starts an arriving unit from the player's point, or from the one nearest to where it is going.
static bool enter(Mover *mover, const Order *order, Refusal *refusal) {
    const Battle *battle = mover->battle;
    if (!mover->arriving) return !order->has_entry || refuse(refusal, REFUSED_ALREADY_ARRIVED);
    if (order->has_entry) {
        mover_enter_near(mover, order->entry);
        // A point a little inside or outside the edge is taken to mean the edge.
        return vec_within(box_front(&mover->box), order->entry, mover->box.half_width) ||
               refuse(refusal, REFUSED_WRONG_ENTRY);
    }
    if (order->kind == ORDER_CHARGE) mover_enter_near(mover, box_of(battle, order->target)->centre);
    if (order->kind == ORDER_MOVE) mover_enter_near(mover, destination_of(battle, order));
    return true;
}

// Loose models that a friend or terrain stops from keeping their places may still get there, each
// by its own way.
static bool judge_flowing(const Mover *mover, Vec point, Deed *deed, const Refusal *refusal) {
    Move *move = &deed->charge.move;
    bool hindered = refusal->kind == REFUSED_WAY_BLOCKED || refusal->kind == REFUSED_NO_ROOM;
    UnitId by = refusal->obstacle.unit;
    return hindered && (by == NO_UNIT || side_of(mover->battle, by) == mover->side) &&
           judge_loose_advance(mover, point, move, &deed->layout, &(Refusal){0}) &&
           vec_within(move->to.centre, point, mover->type->base_width);
}

// A unit that wheels turns to the point and goes straight at it.
static bool judge_part_of_the_way(const Mover *mover, const Order *order, Vec point, Deed *deed,
                                  Refusal *refusal) {
    const Turning *turning = &mover->type->turning;
    Order whole = *order;
    whole.toward = whole.relative = false;
    whole.offset = whole.own_offset = (Vec){0, 0};
    whole.place = NO_PLACE;
    whole.target = NO_UNIT;
    whole.point = point;
    if (!turning->free_moving) {
        whole.kind = ORDER_MANOEUVRE;
        order_add_step(&whole, STEP_WHEEL, wheel_toward(turning, &mover->box, point));
        order_add_step(&whole, STEP_ADVANCE, vec_distance(mover->box.centre, point));
    }
    Preview preview = battle_preview(mover->battle, &whole);
    if (!preview.has_part || preview.cost < standoff(&mover->box) / 8)
        return refuse(refusal, REFUSED_NO_HEADWAY);
    return judge_movement(mover->battle, &preview.part, deed, refusal);
}

static bool judge_move_order(const Mover *mover, const Order *order, Deed *deed, Refusal *refusal) {
    Move *move = &deed->charge.move;
    Facing facing = facing_of_order(mover->battle, order);
    Vec point = destination_of(mover->battle, order);
    Vec direction = facing_from(facing, point, mover->box.facing);
    if (order->toward && mover->loose && !facing.firm)
        return judge_loose_advance(mover, point, move, &deed->layout, refusal);
    if (goes_into_place(order)
            ? judge_move_into(mover, order->place, facing, move, refusal)
            : recall_move_to(mover, point, facing.firm ? &direction : NULL, move, refusal))
        return true;
    if (order->toward) return judge_part_of_the_way(mover, order, point, deed, refusal);
    return mover->loose && !facing.firm && judge_flowing(mover, point, deed, refusal);
}

static bool judge_face_order(const Mover *mover, const Order *order, Move *move, Refusal *refusal) {
    if (mover->arriving) return refuse(refusal, REFUSED_MUST_COME_ON);
    if (order->target == NO_UNIT) return judge_turn_along(mover, order->facing, move, refusal);
    return judge_turn_toward(mover, box_of(mover->battle, order->target)->centre, move, refusal);
}

static bool judge_manoeuvre(const Mover *mover, const Order *order, Move *move, Refusal *refusal) {
    steps_of_order(order, &move->steps);
    if (order->step_count > 0) return judge_steps(mover, NULL, move, refusal);
    if (!mover->arriving) return refuse(refusal, REFUSED_ALREADY_ARRIVED);
    return find_straight_entry(mover, order->has_entry, move) ||
           refuse(refusal, REFUSED_MUST_COME_ON);
}

static bool may_join_line(const Battle *battle, UnitId id, Refusal *refusal) {
    const Unit *unit = unit_of(battle, id);
    if (!may_be_ordered(battle, id, refusal) || !may_move(battle, id, refusal)) return false;
    if (unit->status != UNIT_ON_TABLE)
        return refuse_for(refusal, REFUSED_NOT_A_LINE, (Obstacle){id, NO_PLACE});
    return !unit_in_melee(unit) || refuse_for(refusal, REFUSED_IN_MELEE, (Obstacle){id, NO_PLACE});
}

// The member that has least to slide makes the charge, and the rest keep their places beside it.
static bool judge_group_charge(const Battle *battle, UnitId target, Deed *deed, Refusal *refusal) {
    const Line *line = &deed->line;
    Length least_slide = INFINITY;
    for (int i = 0; i < line->count; i++) {
        Mover mover = mover_of(battle, line->members[i]);
        Charge charge;
        if (!judge_charge(&mover, target, &charge, refusal)) continue;
        Length slide = vec_distance(charge.move.from.centre, charge.move.to.centre);
        if (charge.defender_turns) refuse(refusal, REFUSED_CANNOT_LINE_UP);
        if (charge.defender_turns || slide >= least_slide) continue;
        least_slide = slide;
        deed->charge = charge;
    }
    deed->kind = DEED_GROUP_CHARGE;
    Move move;
    for (int i = 0; i < line->count && least_slide < INFINITY; i++)
        if (!judge_keeping_up(battle, line, i, &deed->charge.move, &move, refusal)) return false;
    return least_slide < INFINITY;
}

static bool judge_line_order(const Battle *battle, const Order *order, Deed *deed,
                             Refusal *refusal) {
    Bits units = order->companions;
    bits_add(&units, (unsigned)order->unit);
    for (UnitId id = 0; id < battle->state->unit_count; id++)
        if (bits_has(&units, (unsigned)id) && !may_join_line(battle, id, refusal)) return false;
    bool charges = order->kind == ORDER_CHARGE;
    if (order->step_count == 0 && !charges) return refuse(refusal, REFUSED_ALREADY_ARRIVED);
    if (!line_form(battle, &units, &deed->line, refusal)) return false;
    if (charges) return judge_group_charge(battle, order->target, deed, refusal);
    deed->kind = DEED_LINE_MOVE;
    // A move that is too long is refused for the slowest member, which sets the pace of them all.
    Length slowest = INFINITY;
    for (int i = 0; i < deed->line.count; i++) {
        Move other;
        Move *move = deed->line.members[i] == order->unit ? &deed->charge.move : &other;
        steps_of_order(order, &move->steps);
        Refusal its;
        if (judge_line_member(battle, &deed->line, i, move, &its)) continue;
        bool too_far = its.kind == REFUSED_TOO_FAR;
        if (slowest == INFINITY || (too_far && its.has < slowest)) *refusal = its;
        if (!too_far) return false;
        slowest = least(slowest, its.has);
    }
    return slowest == INFINITY;
}

static bool judge_charge_order(const Mover *mover, const Order *order, Deed *deed,
                               Refusal *refusal) {
    deed->kind = DEED_CHARGE;
    if (order->step_count == 0) {
        const Charge *known =
            mover->arriving ? NULL : recall_charge(mover->battle, mover->unit, order->target);
        if (known) deed->charge = *known;
        return known || judge_charge(mover, order->target, &deed->charge, refusal);
    }
    Steps steps;
    steps_of_order(order, &steps);
    return judge_charge_after(mover, order->target, &steps, &deed->charge, refusal);
}

static bool judge_deployment_order(const Mover *mover, const Order *order, Deed *deed,
                                   Refusal *refusal) {
    deed->move_kind = MOVE_DEPLOY;
    if (order->kind == ORDER_MANOEUVRE && order->step_count == 0)
        return find_deployment(mover, &deed->charge.move) || refuse(refusal, REFUSED_OUTSIDE_ZONE);
    if (order->kind != ORDER_MOVE) return refuse(refusal, REFUSED_OUTSIDE_ZONE);
    return judge_deployment(mover, goes_into_place(order) ? order->place : NO_PLACE,
                            destination_of(mover->battle, order),
                            facing_of_order(mover->battle, order), &deed->charge.move, refusal);
}

bool judge_movement(const Battle *battle, const Order *order, Deed *deed, Refusal *refusal) {
    if ((order->kind == ORDER_MANOEUVRE || order->kind == ORDER_CHARGE) &&
        bits_any(&order->companions))
        return judge_line_order(battle, order, deed, refusal);
    Mover mover;
    mover_start(&mover, battle, order->unit);
    Move *move = &deed->charge.move;
    bool retreats =
        mover.type->retreats && (order->kind == ORDER_MOVE || order->kind == ORDER_MANOEUVRE);
    if (mover.among_models && unit_of(battle, order->unit)->engaged && !mover.type->retreats)
        return refuse(refusal, REFUSED_IN_MELEE);
    if (!mover.among_models && unit_in_melee(unit_of(battle, order->unit)) && !retreats) {
        deed->kind = DEED_TURN_TO_FACE;
        return judge_turn_to_face(&mover, order->kind == ORDER_FACE ? order->target : NO_UNIT, move,
                                  refusal);
    }
    deed->kind = DEED_MOVE;
    deed->layout.count = 0;
    if ((mover.arriving || battle->state->stage == STAGE_DEPLOY) &&
        unit_entry(battle, order->unit)->kind == ENTRY_DEPLOY)
        return judge_deployment_order(&mover, order, deed, refusal);
    deed->move_kind = mover.arriving ? MOVE_ARRIVE : MOVE_MARCH;
    if (!enter(&mover, order, refusal)) return false;
    switch (order->kind) {
    case ORDER_MOVE: return judge_move_order(&mover, order, deed, refusal);
    case ORDER_FACE: return judge_face_order(&mover, order, move, refusal);
    case ORDER_CHARGE: return judge_charge_order(&mover, order, deed, refusal);
    default: return judge_manoeuvre(&mover, order, move, refusal);
    }
}
