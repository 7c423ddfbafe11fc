#include "battle/judge.h"

#include "battle/arrival.h"
#include "battle/contact.h"
#include "battle/exits.h"
#include "battle/memory.h"
#include "battle/restraints.h"
#include "battle/sight.h"

void steps_of_order(const Order *order, Steps *steps) {
    steps->count = order->step_count;
    for (int i = 0; i < order->step_count; i++) steps->items[i] = order->steps[i];
}

static bool refuse_unit(Refusal *refusal, RefusalKind kind, UnitId unit) {
    return refuse_for(refusal, kind, (Obstacle){unit, NO_PLACE});
}

static bool may_be_ordered(const Battle *battle, UnitId id, Refusal *refusal) {
    const Unit *unit = unit_of(battle, id);
    if (side_of(battle, id) != battle->state->side || battle->state->stage == STAGE_MUSTER)
        return refuse_unit(refusal, REFUSED_NOT_YOURS, id);
    if (unit->status == UNIT_ELIMINATED) return refuse_unit(refusal, REFUSED_ELIMINATED, id);
    if (unit->status == UNIT_LEFT) return refuse_unit(refusal, REFUSED_HAS_LEFT, id);
    if (unit->status == UNIT_WAITING)
        return unit_is_due(battle, id) ||
               refuse_unit(refusal,
                           unit_entry(battle, id)->ways ? REFUSED_AWAITS_ROLL : REFUSED_NOT_ARRIVED,
                           id);
    return battle->state->stage == STAGE_FIGHT || refuse_unit(refusal, REFUSED_STILL_DEPLOYING, id);
}

static bool may_move(const Battle *battle, UnitId id, Refusal *refusal) {
    if (unit_of(battle, id)->did & DID_ORDER)
        return refuse_unit(refusal, REFUSED_ALREADY_MOVED, id);
    return battle_phase(battle) == PHASE_MOVE || refuse(refusal, REFUSED_MOVEMENT_OVER);
}

static bool target_is_valid(const Battle *battle, const Order *order, Refusal *refusal) {
    bool hostile = order->kind == ORDER_CHARGE || order->kind == ORDER_SHOOT;
    if (order->target == NO_UNIT) return !hostile || refuse(refusal, REFUSED_TARGET_ABSENT);
    if (hostile && side_of(battle, order->target) == side_of(battle, order->unit))
        return refuse(refusal, REFUSED_TARGET_FRIEND);
    return unit_of(battle, order->target)->status == UNIT_ON_TABLE ||
           refuse(refusal, REFUSED_TARGET_ABSENT);
}

static Facing facing_of_order(const Battle *battle, const Order *order) {
    if (order->has_facing) return (Facing){FACING_ALONG, order->facing, true};
    if (order->target == NO_UNIT) return (Facing){0};
    return (Facing){FACING_POINT, box_of(battle, order->target)->centre, true};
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
    if (order->kind == ORDER_MOVE)
        mover_enter_near(mover, order->place == NO_PLACE
                                    ? order->point
                                    : battle->scenario->places[order->place].middle);
    return true;
}

static bool judge_move_order(const Mover *mover, const Order *order, Move *move, Refusal *refusal) {
    Facing facing = facing_of_order(mover->battle, order);
    if (order->place != NO_PLACE)
        return judge_move_into(mover, order->place, facing, move, refusal);
    Vec direction = facing_from(facing, order->point, mover->box.facing);
    return judge_move_to(mover, order->point, facing.firm ? &direction : NULL, move, refusal);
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
    if (unit->status != UNIT_ON_TABLE) return refuse_unit(refusal, REFUSED_NOT_A_LINE, id);
    return !unit_in_melee(unit) || refuse_unit(refusal, REFUSED_IN_MELEE, id);
}

static bool judge_line_order(const Battle *battle, const Order *order, Deed *deed,
                             Refusal *refusal) {
    Bits units = order->companions;
    bits_add(&units, (unsigned)order->unit);
    for (UnitId id = 0; id < battle->state->unit_count; id++)
        if (bits_has(&units, (unsigned)id) && !may_join_line(battle, id, refusal)) return false;
    if (order->step_count == 0) return refuse(refusal, REFUSED_ALREADY_ARRIVED);
    if (!line_form(battle, &units, &deed->line, refusal)) return false;
    deed->kind = DEED_LINE_MOVE;
    for (int i = 0; i < deed->line.count; i++) {
        Move other;
        Move *move = deed->line.members[i] == order->unit ? &deed->charge.move : &other;
        steps_of_order(order, &move->steps);
        if (!judge_line_member(battle, &deed->line, i, move, refusal)) return false;
    }
    return true;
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
    return judge_deployment(mover, order->place, order->point,
                            facing_of_order(mover->battle, order), &deed->charge.move, refusal);
}

static bool judge_movement(const Battle *battle, const Order *order, Deed *deed, Refusal *refusal) {
    if (order->kind == ORDER_MANOEUVRE && bits_any(&order->companions))
        return judge_line_order(battle, order, deed, refusal);
    Mover mover = mover_of(battle, order->unit);
    Move *move = &deed->charge.move;
    if (unit_in_melee(unit_of(battle, order->unit))) {
        deed->kind = DEED_TURN_TO_FACE;
        return judge_turn_to_face(&mover, order->kind == ORDER_FACE ? order->target : NO_UNIT, move,
                                  refusal);
    }
    deed->kind = DEED_MOVE;
    if (mover.arriving && unit_entry(battle, order->unit)->kind == ENTRY_DEPLOY)
        return judge_deployment_order(&mover, order, deed, refusal);
    deed->move_kind = mover.arriving ? MOVE_ARRIVE : MOVE_MARCH;
    if (!enter(&mover, order, refusal)) return false;
    switch (order->kind) {
    case ORDER_MOVE: return judge_move_order(&mover, order, move, refusal);
    case ORDER_FACE: return judge_face_order(&mover, order, move, refusal);
    case ORDER_CHARGE: return judge_charge_order(&mover, order, deed, refusal);
    default: return judge_manoeuvre(&mover, order, move, refusal);
    }
}

static bool judge_choice(const Battle *battle, const Order *order, Deed *deed, Refusal *refusal) {
    if (unit_of(battle, order->unit)->status != UNIT_WAITING)
        return refuse(refusal, REFUSED_ALREADY_ARRIVED);
    deed->kind = DEED_CHOOSE;
    deed->recruit = find_recruit(battle, order->unit, order->type, order->name);
    return deed->recruit != NO_UNIT || refuse(refusal, REFUSED_NO_SUCH_RECRUIT);
}

bool judge_order(const Battle *battle, const Order *order, Deed *deed, Refusal *refusal) {
    if (battle->state->stage == STAGE_OVER) return refuse(refusal, REFUSED_GAME_OVER);
    deed->kind = order->kind == ORDER_PLAN ? DEED_PLAN : DEED_END;
    if (!order_has_unit(order)) return true;
    if (!may_be_ordered(battle, order->unit, refusal) || !target_is_valid(battle, order, refusal) ||
        !scenario_allows_order(battle, order, refusal))
        return false;
    bool arrived = unit_of(battle, order->unit)->status == UNIT_ON_TABLE;
    switch (order->kind) {
    case ORDER_CHOOSE: return judge_choice(battle, order, deed, refusal);
    case ORDER_LEAVE: return judge_leaving(battle, order, deed, refusal);
    case ORDER_SHOOT:
        deed->kind = DEED_SHOT;
        return arrived ? judge_shot(battle, order->unit, order->target, refusal)
                       : refuse(refusal, REFUSED_MUST_COME_ON);
    case ORDER_HOLD:
        deed->kind = DEED_HOLD;
        return arrived ? may_move(battle, order->unit, refusal)
                       : refuse(refusal, REFUSED_MUST_COME_ON);
    default:
        return may_move(battle, order->unit, refusal) &&
               judge_movement(battle, order, deed, refusal);
    }
}
