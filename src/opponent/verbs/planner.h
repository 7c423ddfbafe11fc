// One unit being offered a job, and the restraints that bind it.
#pragma once

#include "engine/procedures/evaluate.h"
#include "rules/program.h"
#include "table/movement/reach.h"

typedef struct {
    Mover mover;
    Scope scope; // With the unit as its actor.
    const Program *program;
    const SpecialRule *tether; // The scenario's own `stay`, or NULL.
    int first_binding;         // The first restraint that binds it, or one past the last.
    int journeys,
        jams; // That it has tried, and those of them that other units stood in the way of.
    const Clause *clause; // That it is being offered, or NULL.
    UnitId held_up_by;    // A friend in its way that has yet to move, or `NO_UNIT`.
    bool walks;           // Its order is not to run.
} Planner;

// An order, and how near it brings the unit to having done its job.
typedef struct {
    Order order;
    UnitId target; // The unit that the clause's aim came to, or none.
    Box end;
    Length way; // That this order takes it.
    enum { PLAN_DONE_ALREADY, PLAN_DONE_NOW, PLAN_ON_THE_WAY } progress;
    Vec goal; // On the way: where it is bound.
} Plan;

void planner_start(Planner *planner, const Scope *scope, const Program *program, UnitId unit);

// Whether its restraints let a move end here.
bool planner_allows(const Planner *planner, const Box *end);

// Whether it is bound by a restraint of a kind, such as `RESTRAINT_NEVER_RUN`.
bool planner_is_under(const Planner *planner, RestraintKind kind);

// Whether they let it attack this enemy, by `RESTRAINT_NEVER_CHARGE` or `RESTRAINT_NEVER_SHOOT`.
bool planner_may_attack(const Planner *planner, RestraintKind kind, UnitId target);

// The same for an `ORDER_ACTION`.
bool planner_may_act(const Planner *planner, const Order *order);

// The `stay` that the unit is outside the area of, or NULL.
const Restraint *planner_strayed(const Planner *planner);

// The nearest point to `point` at which the unit, whatever its facing, stays where it must.
Vec planner_confine(const Planner *planner, Vec point);

void plan_stand(const Planner *planner, Plan *plan);

// Turns a plan to stand into one to attack at once.
static inline void plan_attack(OrderKind kind, UnitId target, Plan *plan) {
    plan->order.kind = kind;
    plan->order.target = target;
    plan->progress = PLAN_DONE_NOW;
}

// Makes the order for a move that has been judged legal.
void plan_move(const Planner *planner, const Move *move, Plan *plan);

static inline bool planner_is_bound(const Planner *planner) {
    return planner->tether || planner->first_binding < planner->program->restraint_count;
}
