// The actions that the rules declare, such as to rally.
#include "engine/orders/judge.h"
#include "engine/procedures/actions.h"
#include "opponent/verbs/special.h"
#include "opponent/verbs/targets.h"
#include "opponent/verbs/verbs.h"

// How far a unit is from the closest enemy. Their rectangles are near enough for a choice.
static Length distance_to_danger(const Battle *battle, UnitId id) {
    if (unit_in_melee(unit_of(battle, id))) return 0;
    UnitList enemies = battle->on_table[other_side(side_of(battle, id))];
    Length nearest = INFINITY;
    for (int i = 0; i < enemies.count; i++)
        nearest =
            least(nearest, boxes_separation(box_of(battle, id), box_of(battle, enemies.ids[i])));
    return nearest;
}

// The lower, the better a target. Between friends in equal danger, the larger has more to lose.
static double rank_of(const Battle *battle, UnitId id) {
    if (side_of(battle, id) != battle->state->side) return unit_stamina(battle, id);
    return distance_to_danger(battle, id) - unit_stamina(battle, id);
}

// One that may be repeated is still taken only once a turn, or there might be no end to it.
unsigned actions_open_to(const Battle *battle, UnitId id, unsigned actions) {
    if (unit_of(battle, id)->status != UNIT_ON_TABLE) return 0;
    actions &= ~(unit_of(battle, id)->actions >> FIXED_ACTIONS);
    for (unsigned rest = actions; rest; rest &= rest - 1) {
        int action = __builtin_ctz(rest);
        const Action *own = &battle->rules->actions[action];
        if (own->phase < battle->state->phase ||
            !bits_has(&own->types, (unsigned)unit_of(battle, id)->type) ||
            !unit_may_try(battle, id, action, &(Refusal){0}))
            actions ^= 1U << action;
    }
    return actions;
}

static bool is_fit_to_give(const Planner *planner, const Order *order, bool unbidden) {
    const Battle *battle = planner->mover.battle;
    return (!unbidden || action_is_worthwhile(battle, order)) && planner_may_act(planner, order) &&
           order_is_legal(battle, order) && quota_spares(planner, action_bit(order->action));
}

// Gives the order the best of a side's units that it may have as its target.
static bool choose_target(const Planner *planner, Order *order, Side side, bool unbidden) {
    UnitList units = planner->mover.battle->on_table[side];
    UnitId chosen = NO_UNIT;
    double best = INFINITY;
    for (int i = 0; i < units.count; i++) {
        order->target = units.ids[i];
        double rank = rank_of(planner->mover.battle, order->target);
        if (rank >= best || !is_fit_to_give(planner, order, unbidden)) continue;
        best = rank;
        chosen = order->target;
    }
    order->target = chosen;
    return chosen != NO_UNIT;
}

bool choose_action(const Planner *planner, unsigned actions, bool unbidden, Order *order) {
    Side side = planner->mover.side;
    for (int hostile = 1; hostile >= 0; hostile--)
        for (unsigned rest = actions; rest; rest &= rest - 1) {
            order_start(order, ORDER_ACTION, planner->mover.unit);
            order->action = __builtin_ctz(rest);
            Aiming aiming = planner->mover.battle->rules->actions[order->action].aiming;
            if (aiming == AIMED_AT_NOBODY
                    ? !hostile && is_fit_to_give(planner, order, unbidden)
                    : aiming != (hostile ? AIMED_AT_FRIEND : AIMED_AT_ENEMY) &&
                          choose_target(planner, order, hostile ? other_side(side) : side,
                                        unbidden))
                return true;
        }
    return false;
}

static bool aim_action(const Planner *planner, unsigned actions, UnitId target, Order *order) {
    order_start(order, ORDER_ACTION, planner->mover.unit);
    order->target = target;
    for (; actions; actions &= actions - 1) {
        order->action = __builtin_ctz(actions);
        if (is_fit_to_give(planner, order, false)) return true;
    }
    return false;
}

static bool follow_aim(const Planner *planner, const Aim *aim, unsigned actions, Order *order) {
    if (aim->kind == AIM_NOTHING) return choose_action(planner, actions, false, order);
    if (aim->kind == AIM_ITSELF) return aim_action(planner, actions, planner->mover.unit, order);
    Targets targets;
    targets_start(&targets, planner, aim, &planner->mover.box);
    for (UnitId target; (target = targets_next(&targets)) != NO_UNIT;)
        if (aim_action(planner, actions, target, order)) return true;
    return false;
}

bool plan_action(const Planner *planner, const Clause *clause, Plan *plan) {
    const Battle *battle = planner->mover.battle;
    unsigned actions = actions_open_to(battle, planner->mover.unit, clause->actions);
    plan_stand(planner, plan);
    if (!actions || !follow_aim(planner, &clause->aim, actions, &plan->order)) return false;
    plan->target = plan->order.target;
    plan->progress = PLAN_DONE_NOW;
    // To give up its move for an action that comes later in the turn, it holds until then.
    int moving = battle->rules->phase_at[PHASE_MOVE];
    if (battle->rules->actions[plan->order.action].phase > moving &&
        battle->state->phase <= moving && awaits_an_order(battle, planner->mover.unit) &&
        battle->rules->actions[plan->order.action].uses_move)
        plan_stand(planner, plan);
    return true;
}
