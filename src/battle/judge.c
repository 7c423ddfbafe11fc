#include "battle/judge.h"

#include "battle/combat/sight.h"
#include "battle/models/distance_roll.h"
#include "battle/models/heroes.h"
#include "battle/models/missiles.h"
#include "battle/models/models.h"
#include "battle/models/reform.h"
#include "battle/movement/exits.h"
#include "battle/movement/movement_order.h"
#include "battle/overrule.h"
#include "battle/scenario/arrival.h"
#include "battle/scenario/restraints.h"

static bool refuse_unit(Refusal *refusal, RefusalKind kind, UnitId unit) {
    return refuse_for(refusal, kind, (Obstacle){unit, NO_PLACE});
}

bool may_be_ordered(const Battle *battle, UnitId id, Refusal *refusal) {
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

Phase phase_of_order(const Battle *battle, const Order *order) {
    switch (order->kind) {
    case ORDER_CAST:
    case ORDER_INSPIRE: return PHASE_HERO;
    case ORDER_SHOOT: return PHASE_SHOOT;
    case ORDER_CHARGE: return of_models(battle) ? PHASE_CHARGE : PHASE_MOVE;
    default: return PHASE_MOVE;
    }
}

static bool phase_is_open(const Battle *battle, Phase phase, Refusal *refusal) {
    int number = phase_number(battle->rules, phase);
    if (number >= battle->state->phase) return true;
    if (number < 0) return refuse(refusal, REFUSED_NOT_IN_THESE_RULES);
    return battle->rules->phase_by_phase ? refuse_by(refusal, REFUSED_PHASE_OVER, phase, 0)
                                         : refuse(refusal, REFUSED_MOVEMENT_OVER);
}

bool may_move(const Battle *battle, UnitId id, Refusal *refusal) {
    if (unit_of(battle, id)->did & DID_ORDER)
        return refuse_unit(refusal, REFUSED_ALREADY_MOVED, id);
    return phase_is_open(battle, PHASE_MOVE, refusal);
}

static bool target_is_valid(const Battle *battle, const Order *order, Refusal *refusal) {
    OrderKind kind = order->kind;
    bool hostile = kind == ORDER_CHARGE || kind == ORDER_SHOOT || kind == ORDER_FIGHT;
    bool needed = hostile || kind == ORDER_CAST || kind == ORDER_INSPIRE;
    if (order->target == NO_UNIT) return !needed || refuse(refusal, REFUSED_TARGET_ABSENT);
    if (hostile && side_of(battle, order->target) == side_of(battle, order->unit))
        return refuse(refusal, REFUSED_TARGET_FRIEND);
    return unit_of(battle, order->target)->status == UNIT_ON_TABLE ||
           refuse(refusal, REFUSED_TARGET_ABSENT);
}

static bool judge_choice(const Battle *battle, const Order *order, Deed *deed, Refusal *refusal) {
    if (unit_of(battle, order->unit)->status != UNIT_WAITING)
        return refuse(refusal, REFUSED_ALREADY_ARRIVED);
    deed->kind = DEED_CHOOSE;
    deed->recruit = find_recruit(battle, order->unit, order->type, order->name);
    return deed->recruit != NO_UNIT || refuse(refusal, REFUSED_NO_SUCH_RECRUIT);
}

static bool judge_run(const Battle *battle, const Order *order, Deed *deed, Refusal *refusal) {
    deed->kind = DEED_RUN;
    if (!unit_may_run(battle, order->unit)) return refuse(refusal, REFUSED_NOT_IN_THESE_RULES);
    if (!may_move(battle, order->unit, refusal)) return false;
    if (unit_of(battle, order->unit)->did & DID_RUN)
        return order->kind != ORDER_RUN || refuse(refusal, REFUSED_ALREADY_RAN);
    bool crabs = unit_of(battle, order->unit)->formation == FORMATION_RANKED &&
                 battle->rules->ranks.crabbing_is_running &&
                 steps_are_crabwise(order->steps, order->step_count);
    return !crabs || refuse(refusal, REFUSED_RUN_CRABWISE);
}

static bool judge_pick(const Battle *battle, const Order *order, Deed *deed, Refusal *refusal) {
    const ModelRules *rules = &battle->rules->models;
    bool charged = unit_of(battle, order->unit)->did & DID_CHARGE;
    deed->kind = DEED_PICK;
    return units_within(battle, order->unit, order->target,
                        rules->zone + (charged ? rules->pile_in : 0)) ||
           refuse(refusal, REFUSED_NOT_IN_COMBAT);
}

// The orders that only units of models have, or have in a way of their own.
static bool judge_for_models(const Battle *battle, const Order *order, Deed *deed,
                             Refusal *refusal) {
    if (!of_models(battle)) return refuse(refusal, REFUSED_NOT_IN_THESE_RULES);
    if (unit_of(battle, order->unit)->status != UNIT_ON_TABLE)
        return refuse(refusal, REFUSED_MUST_COME_ON);
    if (order->kind == ORDER_FIGHT) return judge_pick(battle, order, deed, refusal);
    if (!phase_is_open(battle, phase_of_order(battle, order), refusal)) return false;
    switch (order->kind) {
    case ORDER_CAST:
    case ORDER_INSPIRE: deed->kind = DEED_HERO; return judge_hero_order(battle, order, refusal);
    case ORDER_SHOOT:
        deed->kind = DEED_SHOT;
        return judge_missiles(battle, order->unit, order->target, order->count, refusal);
    case ORDER_CHARGE:
        deed->kind = DEED_ROLLED_CHARGE;
        return judge_onset(battle, order->unit, order->target, &deed->onset, refusal);
    case ORDER_REFORM: {
        Facing facing = facing_of_order(battle, order);
        Vec way = facing_from(facing, box_of(battle, order->unit)->centre,
                              box_of(battle, order->unit)->facing);
        deed->kind = DEED_REFORM;
        return may_move(battle, order->unit, refusal) &&
               judge_reform(battle, order->unit, order->count, way, &deed->charge.move, refusal);
    }
    default: return judge_run(battle, order, deed, refusal);
    }
}

static bool is_for_models(const Battle *battle, const Order *order) {
    switch (order->kind) {
    case ORDER_RUN:
    case ORDER_REFORM:
    case ORDER_CAST:
    case ORDER_INSPIRE:
    case ORDER_FIGHT: return true;
    case ORDER_SHOOT:
    case ORDER_CHARGE: return of_models(battle);
    default: return order->running;
    }
}

static bool judge_move(const Battle *battle, const Order *order, Deed *deed, Refusal *refusal) {
    if (!may_move(battle, order->unit, refusal)) return false;
    if (judge_movement(battle, order, deed, refusal)) return true;
    bool for_running = refusal->kind == REFUSED_STEP_FORBIDDEN &&
                       (unit_of(battle, order->unit)->did & DID_RUN) &&
                       steps_are_crabwise(order->steps, order->step_count);
    return for_running && refuse(refusal, REFUSED_RUN_CRABWISE);
}

static bool judge_by_the_rules(const Battle *battle, const Order *order, Deed *deed,
                               Refusal *refusal) {
    if (is_for_models(battle, order)) return judge_for_models(battle, order, deed, refusal);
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
    default: return judge_move(battle, order, deed, refusal);
    }
}

bool judge_order(const Battle *battle, const Order *order, Deed *deed, Refusal *refusal) {
    if (battle->state->stage == STAGE_OVER) return refuse(refusal, REFUSED_GAME_OVER);
    deed->kind = order->kind == ORDER_PLAN ? DEED_PLAN : DEED_END;
    if (!order_has_unit(order)) return true;
    if (is_a_correction(order))
        return target_is_valid(battle, order, refusal) &&
               judge_correction(battle, order, deed, refusal);
    if (!may_be_ordered(battle, order->unit, refusal) || !target_is_valid(battle, order, refusal) ||
        !scenario_allows_order(battle, order, refusal))
        return false;
    return judge_by_the_rules(battle, order, deed, refusal) ||
           (order->forced && judge_forced(battle, order, deed, refusal));
}
