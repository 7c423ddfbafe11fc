// Choosing a route. It is found by the terrain, and then round the units that will still be there
// when the unit comes by. Those that are on the march are followed, and at a gap waited for.
#include "opponent/verbs/travel.h"

#include "engine/procedures/distance_roll.h"
#include "opponent/verbs/traffic.h"
#include "table/movement/loose_move.h"
#include "table/movement/manoeuvre.h"
#include "table/movement/trail.h"

enum { ENTRIES_TRIED = 5 };

bool models_move_to(const Planner *planner, Vec point, Length least_gain, Plan *plan) {
    const Mover *mover = &planner->mover;
    Move move;
    LooseLayout layout;
    if (!judge_loose_advance(mover, point, &move, &layout, &(Refusal){0}) ||
        vec_distance(move.to.centre, mover->box.centre) < least_gain ||
        !planner_allows(planner, &move.to))
        return false;
    plan_move(planner, &move, plan);
    plan->order.toward = layout.count > 0;
    plan->order.has_facing = false;
    plan->order.facing = (Vec){0, 0};
    if (plan->order.toward) plan->order.point = point;
    return true;
}

static bool send_on_its_way(const Errand *errand, Plan *plan) {
    plan->progress = PLAN_ON_THE_WAY;
    plan->goal = errand->goal.point;
    return true;
}

bool has_a_way(const Mover *mover, const Box *box, const Goal *goal) {
    Mover ghost = *mover;
    ghost.box = *box;
    Goal near = {goal->point, NO_UNIT, greatest(goal->slack, mover->box.half_width)};
    return route_over_terrain(&ghost, &near, 0).complete;
}

// A wheel swings the outer rear corner out, so a unit keeps that far from terrain where it can.
static Length roomy_margin(const Mover *mover) {
    const Box *box = &mover->box;
    if (mover->type->turning.free_moving) return 0;
    return least(2 * (box_radius(box) - box->half_width), box->half_width / 2) + standoff(box) / 4;
}

// With room to spare, or with none, or else sideways on. Returns whether any gets there.
static bool route_by_terrain(Journey *journey) {
    const Mover *mover = &journey->later;
    const Box own = mover->box;
    const Box *box = &own;
    journey->route = route_over_terrain(mover, &journey->goal, journey->margin);
    bool is_direct = journey->route.complete &&
                     journey->route.length < 1.25 * vec_distance(box->centre, journey->goal.point);
    if (journey->margin > 0 && !is_direct) {
        Length roomy = journey->route.complete ? journey->route.length : INFINITY;
        Route tight = route_over_terrain(mover, &journey->goal, 0);
        if (tight.complete && tight.length + 4 * box->half_width < roomy) journey->margin = 0;
        journey->route = route_over_terrain(mover, &journey->goal, journey->margin);
    }
    if (journey->route.complete || !mover->type->turning.free_moving || mover->loose ||
        box->half_depth >= box->half_width)
        return journey->route.complete;
    journey->later.box =
        (Box){box->centre, vec_right(box->facing), box->half_depth, box->half_width};
    journey->sideways = route_over_terrain(&journey->later, &journey->goal, 0).complete;
    if (!journey->sideways) journey->later.box = *box;
    journey->route = route_over_terrain(&journey->later, &journey->goal, 0);
    return journey->sideways;
}

// Enemies that are some way off will have moved or will be fought, and a crowd round a far goal is
// no reason to come at it from the other end of the table.
static bool will_be_gone(const Mover *mover, const Journey *journey, UnitId id) {
    const Unit *unit = unit_of(mover->battle, id);
    Length near = mover->type->move + 2 * mover->box.half_width + mover->battle->radii[id];
    bool is_near = vec_within(unit->box.centre, mover->box.centre, near);
    if (side_of(mover->battle, id) == mover->side && is_on_the_march(unit)) return true;
    return !is_near && (side_of(mover->battle, id) != mover->side ||
                        (!journey->errand->area && vec_within(unit->box.centre, journey->goal.point,
                                                              3 * mover->box.half_width)));
}

static void overlook_those_that_go(const Mover *mover, Journey *journey, const GapQueue *queue) {
    UnitList everyone = mover->battle->everyone;
    for (int i = 0; i < everyone.count; i++) {
        UnitId id = everyone.ids[i];
        if (id != journey->goal.unit &&
            (bits_has(&queue->ahead, (unsigned)id) || will_be_gone(mover, journey, id)))
            mover_overlook(&journey->later, id);
    }
}

// The first unit that stands on the route within so far, short of the goal; or `NO_UNIT`.
static UnitId unit_in_the_way(const Journey *journey, Length horizon) {
    const Route *route = &journey->route;
    Vec from = journey->later.box.centre;
    for (int i = 0; i < route->count && horizon > 0; from = route->points[i++]) {
        Vec direction = vec_toward(from, route->points[i], journey->later.box.facing);
        Length leg = vec_distance(from, route->points[i]);
        if (i + 1 == route->count) leg -= journey->goal.slack;
        if (leg <= 0) continue;
        Stop stop = i == 0 ? route_start(&journey->later, direction, least(leg, horizon))
                           : mover_march(&journey->later, from, direction, least(leg, horizon));
        if (stop.blocker.unit != NO_UNIT)
            return stop.blocker.unit == journey->goal.unit ? NO_UNIT : stop.blocker.unit;
        horizon -= leg;
    }
    return NO_UNIT;
}

// Takes a way round if there is one that adds no more than `detour`.
static bool go_round(Journey *journey, const Mover *among, Length detour) {
    Route route =
        route_find(among, &journey->goal, journey->margin, journey->route.length + detour);
    if (route.complete) journey->route = route;
    return route.complete;
}

// The roll comes first, and the unit is given its move once it is known.
static bool would_run(const Planner *planner, const Journey *journey, Stop stop) {
    const Mover *mover = &planner->mover;
    return mover->among_models && !journey->errand->walks && !planner->walks && !mover->arriving &&
           !is_blocked(stop) &&
           least(journey->route.length, journey->allowance) > mover->type->move + TOLERANCE &&
           !(unit_of(mover->battle, mover->unit)->did & DID_RUN) &&
           !planner_is_under(planner, RESTRAINT_NEVER_RUN) &&
           !planner_is_under(planner, RESTRAINT_NEVER_MOVE) &&
           unit_may_run(mover->battle, mover->unit);
}

// Loose models find their own way round terrain and past what is near, so they need only a point
// to make for. While stragglers close up in a gap, the unit's centre may hardly move.
static bool models_move_along(const Planner *planner, const Journey *journey, bool files,
                              Plan *plan) {
    const Mover *mover = &planner->mover;
    const Route *route = &journey->route;
    Length move = mover->type->move;
    if (journey->allowance < move / 2) return false;
    if (files) return models_move_to(planner, journey->goal.point, 0, plan);
    int leg = 0;
    while (leg + 1 < route->count && vec_within(mover->box.centre, route->points[leg], move / 2))
        leg++;
    return models_move_to(planner, route->points[leg], least(move / 8, route->length / 2), plan);
}

// How much of this move is clear, along the first leg.
static Stop look_along(const Mover *mover, const Journey *journey) {
    const Route *route = &journey->route;
    Vec direction = vec_toward(mover->box.centre, route->points[0], mover->box.facing);
    Length furthest = mover->type->move + mover->battle->scenario->best_road_bonus;
    Length wanted = route->count > 1 ? furthest : least(route->length, furthest);
    return route_start(mover, direction, wanted + standoff(&mover->box));
}

static bool follow(const Planner *planner, const Journey *journey, bool files, Stop stop,
                   Plan *plan) {
    const Mover *mover = &planner->mover;
    Move move;
    if (mover->loose                       ? !models_move_along(planner, journey, files, plan)
        : mover->type->turning.free_moving ? !march_along(planner, journey, stop, &move)
                                           : !wheel_along(planner, journey, &move))
        return false;
    // Ranks that run cannot step back or aside.
    if (!mover->loose) plan_move(planner, &move, plan);
    if (would_run(planner, journey, stop) &&
        !steps_are_crabwise(plan->order.steps, plan->order.step_count)) {
        plan_stand(planner, plan);
        plan->order.kind = ORDER_RUN;
    }
    return true;
}

// A friend that has taken up a position will not be moving off, so it is no use to queue for it.
static Length worthwhile_detour(const Mover *mover, UnitId blocker) {
    bool is_idle = side_of(mover->battle, blocker) == mover->side &&
                   !unit_in_melee(unit_of(mover->battle, blocker));
    return (is_idle ? 24 : 4) * mover->box.half_width;
}

static bool travel_from_here(Planner *planner, const Errand *errand, Plan *plan) {
    const Mover *mover = &planner->mover;
    const Battle *battle = mover->battle;
    Journey journey = {errand, errand->goal, .later = *mover, .margin = roomy_margin(mover)};
    // Of a unit that wheels on a corner, it is the front edge that follows the route.
    const Turning *turning = &mover->type->turning;
    if (!turning->free_moving && turning->pivot != TURN_ABOUT_CENTRE)
        journey.later.box = leading_edge(&mover->box, mover->box.facing);
    journey.goal.slack = greatest(errand->goal.slack, mover->box.half_width);
    Trail trail;
    bool files = mover->loose && trail_find(mover, errand->goal.point, &trail);
    if (files) {
        journey.route = (Route){trail.points, NULL, trail.count, trail.length, true};
        journey.later.box = trail.scout.box;
        journey.margin = trail.margin;
    } else if (!route_by_terrain(&journey)) {
        if (plan_narrowing(planner, &journey.goal, plan)) return send_on_its_way(errand, plan);
        if (!errand->best_effort) return false;
        journey.route = route_over_terrain(&journey.later, &journey.goal, journey.margin);
    }
    GapQueue queue = queue_for_gap(planner, &journey.route);
    Stop stop = files ? (Stop){INFINITY, NO_BLOCKER} : look_along(mover, &journey);
    UnitId met = queue.unordered != NO_UNIT ? queue.unordered : stop.blocker.unit;
    if (met != NO_UNIT && side_of(battle, met) == mover->side &&
        !(unit_of(battle, met)->did & DID_ORDER))
        planner->held_up_by = met;
    overlook_those_that_go(mover, &journey, &queue);
    UnitId blocker = journey.route.complete
                         ? unit_in_the_way(&journey, queue.gap ? INFINITY
                                                               : 2 * mover->type->move +
                                                                     2 * mover->box.half_width)
                         : NO_UNIT;
    bool goes_round =
        blocker != NO_UNIT && go_round(&journey, &journey.later, worthwhile_detour(mover, blocker));
    if (blocker != NO_UNIT && !goes_round) {
        planner->jams++;
        journey.later.passable = journey.later.absent = bits_all();
    }
    // A unit that pivots freely overtakes one that would hold it to less than half its pace.
    if (blocker == NO_UNIT && !queue.gap && mover->type->turning.free_moving &&
        stop.blocker.unit != NO_UNIT && stop.blocker.unit != errand->goal.unit &&
        stop.distance < least(mover->type->move / 2, journey.route.length - journey.goal.slack)) {
        Mover now = journey.later;
        now.passable = mover->passable;
        Goal near = journey.goal;
        if (journey.route.count > 1) near.point = journey.route.points[0];
        near.slack =
            greatest(near.slack, vec_distance(mover->box.centre, near.point) - mover->type->move);
        Route round =
            route_find(&now, &near, 0,
                       vec_distance(mover->box.centre, near.point) + 3 * mover->box.half_width);
        goes_round = round.complete && round.count > 1;
        round.length = greatest(round.length, journey.route.length);
        if (goes_round) journey.route = round;
    }
    if (goes_round) {
        queue = queue_for_gap(planner, &journey.route);
        if (!files) stop = look_along(mover, &journey);
    }
    journey.allowance = queue.allowance;
    bool queues = queue.allowance < mover->type->move;
    if (queue.allowance > standoff(&mover->box) &&
        follow(planner, &journey, files && !goes_round, stop, plan))
        return send_on_its_way(errand, plan);
    met = stop.blocker.unit;
    queues |= met != NO_UNIT && side_of(battle, met) == mover->side &&
              is_on_the_march(unit_of(battle, met));
    if (!queues || mover->arriving) return false;
    plan_stand(planner, plan);
    return send_on_its_way(errand, plan);
}

bool travel(Planner *planner, const Errand *errand, Plan *plan) {
    Mover *mover = &planner->mover;
    planner->journeys++;
    if (!mover->arriving || unit_entry(mover->battle, mover->unit)->kind != ENTRY_EDGE)
        return travel_from_here(planner, errand, plan);
    Vec along = vec_right(mover->box.facing);
    Length frontage = 2 * mover->box.half_width + standoff(&mover->box);
    for (int i = 0; i < ENTRIES_TRIED; i++) {
        mover_enter_near(mover, vec_along(errand->goal.point, along, alternate(i) * frontage));
        if (travel_from_here(planner, errand, plan)) return true;
    }
    return false;
}

// A free move is one straight line, so each leg takes whole moves.
static double moves_along_leg(const Mover *mover, const Box *from, const Box *to) {
    Length allowance = footing_allows(mover_footing(mover, from, to), mover->type->move);
    if (!mover->type->turning.free_moving)
        return wheeling_effort(mover, from, to->centre) / allowance;
    return ceil((vec_distance(from->centre, to->centre) - TOLERANCE) / allowance);
}

int travel_moves(const Mover *mover, const Box *from, Vec goal, Length *way) {
    Mover ghost = *mover;
    ghost.box = *from;
    ghost.arriving = false;
    Route route = route_over_terrain(&ghost, &(Goal){goal, NO_UNIT, from->half_width}, 0);
    double moves = 0;
    Box at = *from;
    for (int i = 0; i < route.count; i++) {
        Box next = box_at(&at, route.points[i], vec_toward(at.centre, route.points[i], at.facing));
        moves += moves_along_leg(&ghost, &at, &next);
        at = next;
    }
    *way = route.length;
    return route.complete && moves < MAX_TURNS ? (int)ceil(moves - TOLERANCE) : MAX_TURNS;
}
