// From a clause to the verb and the target that it means.
#include "opponent/verbs/verbs.h"

#include "opponent/verbs/special.h"
#include "opponent/verbs/targets.h"
#include "opponent/verbs/traffic.h"
#include "opponent/verbs/travel.h"
#include "table/footprints/where.h"
#include "table/movement/contact.h"

// A unit that can do nothing about the best target tries the next best, up to this many.
enum { TARGETS_TRIED = 4 };

static bool plan_turn_in_melee(const Planner *planner, UnitId attacker, Plan *plan) {
    Move move;
    if (unit_of(planner->mover.battle, planner->mover.unit)->foes[FACE_FRONT] != NO_UNIT ||
        !judge_turn_to_face(&planner->mover, attacker, &move, &(Refusal){0}))
        return false;
    plan_stand(planner, plan);
    plan_attack(ORDER_FACE, attacker, plan);
    return true;
}

// `advances to within 6" of`. `spare` is how much further it may go.
static bool plan_to_gap(Planner *planner, Vec point, UnitId target, Length spare, Plan *plan) {
    if (spare <= standoff(&planner->mover.box) && !planner->mover.arriving)
        return plan_turn(planner, point, plan);
    Errand errand = {
        {point, target, 0}, {FACING_POINT, point, false}, .best_effort = true, .walks = true};
    return travel(planner, &errand, plan) && plan_shorter(planner, spare, plan);
}

static bool plan_fire(Planner *planner, UnitId target, bool only_now, Plan *plan) {
    if (!plan_shot(planner, target, only_now, plan)) return false;
    if (plan->order.kind == ORDER_HOLD) clear_the_gap(planner, target, plan);
    return true;
}

static bool plan_against(Planner *planner, const Clause *clause, UnitId target, Plan *plan) {
    const Battle *battle = planner->mover.battle;
    bool hostile = side_of(battle, target) != planner->mover.side;
    bool only_now = clause->only_now || aim_is_for_now(&clause->aim);
    Vec centre = box_of(battle, target)->centre;
    Verb verb = clause_verb(clause, unit_of(battle, planner->mover.unit)->type);
    if (unit_of(battle, planner->mover.unit)->bound_by && hostile && verb_is_hostile(verb)) {
        unsigned attack = verb == VERB_SHOOT ? ACTION_SHOOT : ACTION_CHARGE;
        if (rules_forbid(planner, attack)) return false;
        if (!only_now && awaits_leave_to_attack(planner, attack, target))
            return plan_turn(planner, centre, plan);
    }
    int hand = (clause->aim.kind == AIM_RIGHTMOST) - (clause->aim.kind == AIM_LEFTMOST);
    if (verb == VERB_FLANK && hand && !only_now && plan_way_round(planner, target, hand, plan))
        return true;
    if (clause->follows_road && plan_road_march(planner, &clause->road, centre, plan)) return true;
    if (clause->gap > 0)
        return plan_to_gap(
            planner, centre, target,
            boxes_distance(&planner->mover.box, box_of(battle, target)) - clause->gap, plan);
    if (verb == VERB_FACE && unit_in_melee(unit_of(battle, planner->mover.unit)))
        return plan_turn_in_melee(planner, target, plan);
    switch (verb) {
    case VERB_CHARGE:
    case VERB_FLANK:
        return hostile && plan_charge(planner, target, verb == VERB_FLANK, only_now, plan);
    case VERB_SHOOT: return hostile && plan_fire(planner, target, only_now, plan);
    case VERB_FACE: return plan_turn(planner, centre, plan);
    case VERB_RETREAT: return plan_retreat(planner, target, plan);
    case VERB_SCREEN: return !hostile && plan_screen(planner, target, plan);
    case VERB_SHELTER: return !hostile && plan_shelter(planner, target, plan);
    case VERB_SUPPORT: return !hostile && plan_support(planner, target, plan);
    case VERB_ADVANCE:
        return plan_line_advance(planner, clause, centre, plan) ||
               plan_approach_to_unit(planner, target, plan);
    default: return plan_approach_to_unit(planner, target, plan);
    }
}

static bool plan_for_place(Planner *planner, const Clause *clause, PlaceId place, Plan *plan) {
    const Place *own = &planner->mover.battle->scenario->places[place];
    Vec point = own->role == PLACE_EDGE ? polygon_nearest(&own->outline, planner->mover.box.centre)
                                        : own->middle;
    // Of a road's two ends, it makes for the one that is nearer to the edge as a whole.
    Vec beyond = own->role == PLACE_EDGE
                     ? vec_along(point, edge_inward((Edge)place), -1000.0 * MAX_LENGTH_MM)
                     : point;
    if (clause->follows_road && plan_road_march(planner, &clause->road, beyond, plan)) return true;
    if (clause->gap > 0)
        return plan_to_gap(
            planner, point, NO_UNIT,
            polygon_distance_to_box(&own->outline, &planner->mover.box) - clause->gap, plan);
    switch (clause->verb) {
    case VERB_OCCUPY:
        // A unit that is tied to another may not be there yet, but may go some of the way.
        return plan_occupation(planner, place, NO_UNIT, plan) ||
               (planner_is_under(planner, RESTRAINT_KEEP_NEAR) &&
                plan_approach_to_place(planner, place, plan));
    case VERB_BLOCK: return plan_occupation(planner, place, planner->scope.match.unit, plan);
    case VERB_FACE: return plan_turn(planner, point, plan);
    case VERB_LEAVE: return plan_leaving(planner, place, plan);
    case VERB_SCREEN: return plan_screen_for_place(planner, place, plan);
    case VERB_ADVANCE:
        if (!place_holds(planner->mover.battle->scenario, place, &planner->mover.box) &&
            plan_line_advance(planner, clause, point, plan))
            return true;
        return plan_approach_to_place(planner, place, plan);
    default: return plan_approach_to_place(planner, place, plan);
    }
}

static bool plan_standing(const Planner *planner, Plan *plan) {
    plan_stand(planner, plan);
    return !planner->mover.arriving;
}

// A unit that is only queuing for a better target does not march away from it, as it would then
// find the way clear again, and come back.
static bool turns_back(const Planner *planner, UnitId awaited, const Plan *plan) {
    if (awaited == NO_UNIT || plan->progress != PLAN_ON_THE_WAY) return false;
    Vec centre = box_of(planner->mover.battle, awaited)->centre;
    return vec_distance(plan->end.centre, centre) > vec_distance(planner->mover.box.centre, centre);
}

static bool plan_for_targets(Planner *planner, const Clause *clause, Plan *plan) {
    const Mover *mover = &planner->mover;
    Box from = mover->box;
    Targets targets;
    Verb verb = clause_verb(clause, unit_of(mover->battle, mover->unit)->type);
    // `if able` asks about all that are near enough.
    bool tries_all = clause->only_now && verb_is_hostile(verb) && !mover->arriving;
    if (tries_all)
        targets_start_within(&targets, planner, &clause->aim, &from,
                             attack_horizon(mover->battle, mover->unit, verb == VERB_SHOOT));
    else
        targets_start(&targets, planner, &clause->aim, &from);
    UnitId awaited = NO_UNIT;
    for (int tried = 0; tries_all || tried < TARGETS_TRIED; tried++) {
        UnitId target = targets_next(&targets);
        if (target == NO_UNIT) break;
        plan->target = target;
        if (target != mover->unit && plan_against(planner, clause, target, plan) &&
            !turns_back(planner, awaited, plan))
            return true;
        if (awaited == NO_UNIT && planner->jams > 0) awaited = target;
    }
    plan->target = NO_UNIT;
    return clause->verb == VERB_FACE &&
           mover->battle->on_table[other_side(mover->side)].count == 0 &&
           plan_standing(planner, plan);
}

static Length stride_of(const Planner *planner, const Clause *clause) {
    return clause->stride > 0 ? clause->stride
                              : planner->mover.type->move * (clause->pace > 0 ? clause->pace : 1);
}

static bool plan_verb(Planner *planner, const Clause *clause, Plan *plan) {
    if (clause->verb == VERB_ACT) return plan_action(planner, clause, plan);
    if (clause->verb == VERB_HOLD) return plan_standing(planner, plan);
    if (clause->verb == VERB_GUARD_EXIT) return plan_exit_guard(planner, plan);
    if (clause->verb == VERB_LEAVE && clause->aim.kind == AIM_NOTHING)
        return plan_leaving(planner, NO_PLACE, plan);
    if (clause->verb == VERB_FORM_RANKS || clause->verb == VERB_BREAK_RANKS)
        return plan_formation(planner, clause->verb == VERB_FORM_RANKS, plan);
    if (clause->aim.kind == AIM_MIDDLE) {
        const Scenario *scenario = planner->mover.battle->scenario;
        Vec middle = {scenario->width / 2, scenario->depth / 2};
        Length way = vec_distance(planner->mover.box.centre, middle) - clause->gap;
        return plan_to_gap(planner, middle, NO_UNIT, clause->verb == VERB_FACE ? 0 : way, plan);
    }
    if (clause->aim.kind == AIM_NOTHING)
        return plan_straight_ahead(planner, stride_of(planner, clause), plan);
    if (clause->aim.kind != AIM_PLACE && clause->aim.kind != AIM_THAT_POSITION) {
        if (plan_for_targets(planner, clause, plan)) return true;
        if (clause->only_now) return false;
    }
    PlaceId place =
        clause->aim.kind == AIM_THAT_POSITION
            ? planner->scope.match.position
            : closest_place(&planner->scope, &clause->aim.where, planner->mover.box.centre);
    return place != NO_PLACE && plan_for_place(planner, clause, place, plan);
}

bool plan_clause(Planner *planner, const Clause *clause, Plan *plan) {
    plan->target = NO_UNIT;
    const Battle *battle = planner->mover.battle;
    bool is_short = clause->stride > 0 || clause->pace > 0;
    planner->walks = clause->walks || is_short;
    planner->clause = clause;
    if (!plan_verb(planner, clause, plan) ||
        (is_short && !plan_shorter(planner, stride_of(planner, clause), plan)))
        return false;
    if (plan->order.kind == ORDER_CHARGE && rules_charge_in_groups(battle->rules))
        plan_group_charge(planner, clause, plan);
    return battle->scenario->special_count == 0 || scenario_permits(planner, plan);
}
