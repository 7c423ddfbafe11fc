#include "opponent/verbs/special.h"

#include "engine/orders/exits.h"
#include "engine/procedures/charge_odds.h"
#include "geometry/angle.h"
#include "opponent/verbs/targets.h"
#include "opponent/verbs/travel.h"
#include "table/footprints/where.h"
#include "table/movement/restraints.h"
#include "table/queries/shots.h"

static bool is_on_ground(const Scenario *scenario, const Trait *ground, const Box *box) {
    bool on = ground->kind == TRAIT_ON ? where_surrounds(scenario, &ground->where, 0, box)
              : ground->kind == TRAIT_PARTLY_ON
                  ? where_overlaps(scenario, &ground->where, box)
                  : where_is_within(scenario, &ground->where, ground->distance, box);
    return on != ground->negated;
}

// Whether a deadline at the end of a turn would catch the unit at `box`.
static bool is_caught(const Mover *mover, int turn, const Box *box) {
    const Scenario *scenario = mover->battle->scenario;
    Scope scope = scope_of(mover->battle, mover->side);
    for (int i = 0; i < scenario->special_count; i++) {
        const SpecialRule *rule = &scenario->special[i];
        const Trait *ground = filter_place(&rule->units);
        if (rule->kind != SPECIAL_DEADLINE || rule->turn != turn || !ground) continue;
        Filter anywhere = {.whose = rule->units.whose, .types = rule->units.types};
        if (unit_fits(&scope, &anywhere, mover->unit) && is_on_ground(scenario, ground, box))
            return true;
    }
    return false;
}

bool deadline_catches(const Planner *planner, const Box *box) {
    return is_caught(&planner->mover, planner->mover.battle->state->turn, box);
}

// Of the safe spots that are so far away, the one that is nearest to the enemy.
static bool find_refuge(const Planner *planner, int deadline, Length distance, Vec *refuge) {
    enum { DIRECTIONS = 16 };
    const Mover *mover = &planner->mover;
    UnitId enemy = closest_enemy(planner, &mover->box);
    Vec lure = enemy == NO_UNIT ? box_front(&mover->box) : box_of(mover->battle, enemy)->centre;
    Length best = INFINITY;
    for (int i = 0; i < DIRECTIONS; i++) {
        Vec direction = heading(360.0 * i / DIRECTIONS);
        Box there =
            box_at(&mover->box, vec_along(mover->box.centre, direction, distance), direction);
        if (vec_distance(there.centre, lure) >= best || is_caught(mover, deadline, &there) ||
            !mover_may_end(mover, &there, &(Refusal){0}) ||
            is_blocked(mover_march(mover, mover->box.centre, direction, distance)))
            continue;
        best = vec_distance(there.centre, lure);
        *refuge = there.centre;
    }
    return best < INFINITY;
}

// A move away from a deadline that would eliminate the unit. If that falls next turn, the unit goes
// now only if one move would not be enough.
bool plan_escape(Planner *planner, Plan *plan) {
    const Mover *mover = &planner->mover;
    int turn = mover->battle->state->turn;
    Length move = mover->type->move;
    Vec refuge;
    bool found = is_caught(mover, turn, &mover->box)
                     ? find_refuge(planner, turn, move, &refuge) ||
                           find_refuge(planner, turn, move * 2 / 3, &refuge) ||
                           find_refuge(planner, turn, move / 3, &refuge)
                     : is_caught(mover, turn + 1, &mover->box) &&
                           !find_refuge(planner, turn + 1, move, &refuge) &&
                           find_refuge(planner, turn + 1, 2 * move, &refuge);
    if (!found) return false;
    Errand errand = errand_to(refuge, (Facing){0});
    return travel(planner, &errand, plan);
}

const Entry *closest_exit(const Battle *battle, UnitId unit, const Box *from, PlaceId way) {
    const Scenario *scenario = battle->scenario;
    Scope scope = scope_of(battle, side_of(battle, unit));
    const Entry *closest = NULL;
    Length best = INFINITY;
    for (int i = 0; i < scenario->special_count; i++) {
        const SpecialRule *exit = &scenario->special[i];
        if (exit->kind != SPECIAL_EXIT || !unit_fits(&scope, &exit->units, unit) ||
            (way != NO_PLACE && way != exit->way.zone && way != (PlaceId)exit->way.edge))
            continue;
        Length distance = vec_distance(from->centre, exit_point(scenario, &exit->way, from));
        if (distance >= best) continue;
        best = distance;
        closest = &exit->way;
    }
    return closest;
}

bool plan_leaving(Planner *planner, PlaceId way, Plan *plan) {
    Mover *mover = &planner->mover;
    const Battle *battle = mover->battle;
    const Entry *exit = closest_exit(battle, mover->unit, &mover->box, way);
    if (!exit) return false;
    Vec point = exit_point(battle->scenario, exit, &mover->box);
    Deed deed;
    order_start(&plan->order, ORDER_LEAVE, mover->unit);
    plan->order.place = way;
    if (!mover->arriving && judge_order(battle, &plan->order, &deed, &(Refusal){0})) {
        plan->end = deed.charge.move.to;
        plan->way = deed.charge.move.cost;
        plan->progress = PLAN_DONE_NOW;
        return planner_allows(planner, &plan->end);
    }
    // It stops a little short, where it has room to turn.
    Vec inward = edge_inward(exit->edge);
    point = vec_along(point, inward, box_radius(&mover->box) - mover->box.half_depth);
    if (!mover->arriving && !special_rule_on(battle, mover->unit, SPECIAL_EXIT) &&
        vec_within(mover->box.centre, point, mover->box.half_width)) {
        plan_stand(planner, plan);
        return true;
    }
    Errand errand = errand_to(point, (Facing){FACING_ALONG, vec_reverse(inward), false});
    errand.goal.slack = mover->box.half_width;
    errand.best_effort = true;
    return travel(planner, &errand, plan);
}

// Whether a unit that has been told to stand is waiting to attack later in the turn.
static bool stands_ready(const Planner *planner, UnitId id) {
    const Battle *battle = planner->mover.battle;
    const Unit *unit = unit_of(battle, id);
    const Clause *clause = program_clause(planner->program, unit->job);
    if (!clause || !(unit->did & DID_ORDER) || unit->job.enemy == NO_UNIT ||
        !units_stand(battle, id, unit->job.enemy))
        return false;
    Verb verb = clause_verb(clause, unit->type);
    if (verb != VERB_SHOOT)
        return verb_is_hostile(verb) && battle->state->phase <= charging_phase(battle->rules) &&
               charge_chance(battle, id, unit->job.enemy) > 0;
    return battle->state->phase <= battle->rules->phase_at[PHASE_SHOOT] &&
           can_shoot(battle, id, unit->job.enemy);
}

static bool spares(const Planner *planner, Bits acting, unsigned action) {
    const Mover *mover = &planner->mover;
    UnitList ours = mover->battle->on_table[mover->side];
    if (!special_rule_on(mover->battle, mover->unit, SPECIAL_QUOTA)) return true;
    bits_add(&acting, (unsigned)mover->unit);
    for (int i = 0; i < ours.count && mover->battle->rules->restraint_count > 0 &&
                    !mover->battle->rules->counts_orders;
         i++)
        if (stands_ready(planner, ours.ids[i])) bits_add(&acting, (unsigned)ours.ids[i]);
    return may_act_among(mover->battle, mover->unit, &acting, action, &(Refusal){0});
}

bool quota_spares(const Planner *planner, unsigned action) {
    return spares(planner, (Bits){{0}}, action);
}

bool rules_forbid(const Planner *planner, unsigned action) {
    const Battle *battle = planner->mover.battle;
    Refusal refusal;
    if (scenario_allows(battle, planner->mover.unit, action, &refusal))
        return !quota_spares(planner, action);
    return refusal.needs < battle->rules->restraint_count;
}

bool awaits_leave_to_attack(const Planner *planner, unsigned attack, UnitId target) {
    const Mover *mover = &planner->mover;
    return !mover->arriving &&
           !scenario_allows(mover->battle, mover->unit, attack, &(Refusal){0}) &&
           boxes_within(&mover->box, box_of(mover->battle, target),
                        attack == ACTION_SHOOT ? mover->type->range : mover->type->move);
}

// A turn on the spot is not worth one of the few moves that a quota allows.
bool scenario_permits(const Planner *planner, Plan *plan) {
    const Mover *mover = &planner->mover;
    unsigned action = action_of(mover->battle, &plan->order);
    bool allowed = scenario_allows_order(mover->battle, &plan->order, &(Refusal){0}) &&
                   spares(planner, plan->order.companions, action);
    bool only_turns = action <= ACTION_MOVE && plan->order.kind != ORDER_LEAVE &&
                      !mover->arriving && vec_equal(plan->end.centre, mover->box.centre) &&
                      plan->progress != PLAN_ON_THE_WAY;
    if (plan->progress != PLAN_DONE_ALREADY && !only_turns) return allowed;
    if (!allowed || special_rule_on(mover->battle, mover->unit, SPECIAL_QUOTA))
        plan_stand(planner, plan);
    return true;
}
