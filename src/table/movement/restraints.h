// What a scenario's special rules, and its limits on places, forbid.
#pragma once

#include "rules/special.h"
#include "table/movement/mover.h"

// The first rule of a kind that applies to a unit this turn, or NULL.
const SpecialRule *special_rule_on(const Battle *battle, UnitId unit, SpecialKind kind);

// Whether a unit may not do one of the `ACTION_`s at all, whatever room a quota has.
bool unit_is_banned(const Battle *battle, UnitId unit, unsigned action);

// The `ACTION_` bit of what an order has its unit do, or 0.
unsigned action_of(const Battle *battle, const Order *order);

// Where a budget is of orders: what one takes from it that moves all these units.
int cost_of_ordering(const Battle *battle, const Bits *units);

// Whether a unit may do one of the `ACTION_`s, if all of `acting` are to count against quotas.
bool may_act_among(const Battle *battle, UnitId unit, const Bits *acting, unsigned action,
                   Refusal *refusal);

// Behind the four below, which cost one test in a scenario that has no such rules.
bool judge_bound_action(const Battle *battle, UnitId unit, unsigned action, Refusal *refusal);
bool judge_bound_order(const Battle *battle, const Order *order, Refusal *refusal);
bool judge_bound_aim(const Battle *battle, UnitId unit, unsigned action, UnitId target,
                     Refusal *refusal);
bool judge_bound_end(const Mover *mover, const Box *box, Refusal *refusal);

// Whether a unit may now do one of the `ACTION_`s, as far as the scenario goes.
static inline bool scenario_allows(const Battle *battle, UnitId unit, unsigned action,
                                   Refusal *refusal) {
    return !unit_of(battle, unit)->bound_by || judge_bound_action(battle, unit, action, refusal);
}

// The same for a charge or a shot at one enemy.
static inline bool scenario_allows_aim(const Battle *battle, UnitId unit, unsigned action,
                                       UnitId target, Refusal *refusal) {
    return !unit_of(battle, unit)->bound_by ||
           judge_bound_aim(battle, unit, action, target, refusal);
}

// The same for whatever an order would have its units do.
static inline bool scenario_allows_order(const Battle *battle, const Order *order,
                                         Refusal *refusal) {
    return battle->scenario->special_count == 0 || judge_bound_order(battle, order, refusal);
}

// Whether a move or a charge may end here.
static inline bool scenario_allows_end(const Mover *mover, const Box *box, Refusal *refusal) {
    return !mover->battle->scenario->confines || judge_bound_end(mover, box, refusal);
}
