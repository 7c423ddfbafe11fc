// Choosing a route. It is found by the terrain, and then round the units that will still be there
// when the unit comes by. Those that are on the march are followed, and at a gap waited for.
#include "opponent/verbs/travel.h"

#include "engine/procedures/distance_roll.h"
#include "opponent/verbs/traffic.h"
#include "table/movement/charge.h"
#include "table/movement/manoeuvre.h"
#include "table/movement/model_moves.h"
#include "table/movement/trail.h"

enum { ENTRIES_TRIED = 5 };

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

// How much of this move is clear, along the first leg.
static Stop look_along(const Mover *mover, const Journey *journey) {
    if (journey->files) return (Stop){INFINITY, NO_BLOCKER};
    const Route *route = &journey->route;
    Vec direction = vec_toward(mover->box.centre, route->points[0], mover->box.facing);
    Length furthest = mover->type->move + mover->battle->scenario->best_road_bonus;
    Length wanted = route->count > 1 ? furthest : least(route->length, furthest);
    return route_start(mover, direction, wanted + standoff(&mover->box));
}

static bool follow(const Planner *planner, const Journey *journey, Stop stop, Plan *plan) {
    const Mover *mover = &planner->mover;
    Move move;
    if (mover->loose                       ? !file_along(planner, journey, plan)
        : mover->type->turning.free_moving ? !march_along(planner, journey, stop, &move)
                                           : !wheel_along(planner, journey, &move))
        return false;
    if (!mover->loose) plan_move(planner, &move, plan);
    // Ranks that run cannot step back or aside.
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

// A unit that pivots freely overtakes one that would hold it to less than half its pace.
static bool overtake(const Mover *mover, Journey *journey, Stop stop) {
    if (!mover->type->turning.free_moving || stop.blocker.unit == NO_UNIT ||
        stop.blocker.unit == journey->goal.unit ||
        stop.distance >= least(mover->type->move / 2, journey->route.length - journey->goal.slack))
        return false;
    Mover now = journey->later;
    now.passable = mover->passable;
    Goal near = journey->goal;
    if (journey->route.count > 1) near.point = journey->route.points[0];
    Length distance = vec_distance(mover->box.centre, near.point);
    near.slack = greatest(near.slack, distance - mover->type->move);
    Route round = route_find(&now, &near, 0, distance + 3 * mover->box.half_width);
    if (!round.complete || round.count == 1) return false;
    round.length = greatest(round.length, journey->route.length);
    journey->route = round;
    return true;
}

// Returns whether the route has changed. Where there is no way round, the unit goes as far along it
// as it can.
static bool pass_other_units(Planner *planner, Journey *journey, const GapQueue *queue, Stop stop) {
    const Mover *mover = &planner->mover;
    if (journey->route.count == 1 && mover->type->turning.free_moving && !journey->files &&
        !is_blocked(stop) && journey->route.length <= stop.distance)
        return false;
    overlook_those_that_go(mover, journey, queue);
    Length horizon = queue->gap ? INFINITY : 2 * mover->type->move + 2 * mover->box.half_width;
    UnitId blocker = journey->route.complete ? unit_in_the_way(journey, horizon) : NO_UNIT;
    if (blocker == NO_UNIT) return !queue->gap && overtake(mover, journey, stop);
    Route round = route_find(&journey->later, &journey->goal, journey->margin,
                             journey->route.length + worthwhile_detour(mover, blocker));
    if (round.complete) {
        journey->route = round;
    } else {
        planner->jams++;
        journey->later.passable = journey->later.absent = bits_all();
    }
    return round.complete;
}

// False if terrain leaves no way. The route is then the one that gets nearest.
static bool start_journey(const Mover *mover, const Errand *errand, Trail *trail,
                          Journey *journey) {
    const Turning *turning = &mover->type->turning;
    *journey = (Journey){errand, errand->goal, .later = *mover, .route.points = &errand->goal.point,
                         .margin = roomy_margin(mover)};
    journey->goal.slack = greatest(errand->goal.slack, mover->box.half_width);
    // Of a unit that wheels on a corner, it is the front edge that follows the route.
    if (!turning->free_moving && turning->pivot != TURN_ABOUT_CENTRE)
        journey->later.box = leading_edge(&mover->box, mover->box.facing);
    journey->files = mover->loose && trail_find(mover, errand->goal.point, trail);
    // Models thread their way into a place between those that are there already.
    if (errand->crowds && !journey->files && !mover->arriving) {
        journey->later.box = model_mover(mover, mover->box.centre).box;
        journey->goal.slack = mover->type->base_width;
    }
    if (!journey->files) return route_by_terrain(journey);
    journey->route = (Route){trail->points, NULL, trail->count, trail->length, true};
    journey->later.box = trail->scout.box;
    journey->margin = trail->margin;
    return true;
}

static const Unit *friend_or_none(const Mover *mover, UnitId id) {
    return id != NO_UNIT && side_of(mover->battle, id) == mover->side ? unit_of(mover->battle, id)
                                                                      : NULL;
}

static bool travel_from_here(Planner *planner, const Errand *errand, Plan *plan) {
    const Mover *mover = &planner->mover;
    Journey journey;
    Trail trail;
    if (!start_journey(mover, errand, &trail, &journey)) {
        if (plan_narrowing(planner, &journey.goal, plan)) return send_on_its_way(errand, plan);
        if (!errand->best_effort) return false;
        journey.route = route_over_terrain(&journey.later, &journey.goal, journey.margin);
    }
    GapQueue queue = queue_for_gap(planner, &journey.route);
    Stop stop = look_along(mover, &journey);
    UnitId met = queue.unordered != NO_UNIT ? queue.unordered : stop.blocker.unit;
    const Unit *friend = friend_or_none(mover, met);
    if (friend && !(friend->did & DID_ORDER)) planner->held_up_by = met;
    journey.goes_round = pass_other_units(planner, &journey, &queue, stop);
    if (journey.goes_round) {
        queue = queue_for_gap(planner, &journey.route);
        stop = look_along(mover, &journey);
    }
    journey.allowance = queue.allowance;
    if (queue.allowance > standoff(&mover->box) && follow(planner, &journey, stop, plan))
        return send_on_its_way(errand, plan);
    // To wait for a friend who is getting on is a way of getting there too.
    friend = friend_or_none(mover, stop.blocker.unit);
    if (mover->arriving ||
        (queue.allowance >= mover->type->move && !(friend && is_on_the_march(friend))))
        return false;
    plan_stand(planner, plan);
    return send_on_its_way(errand, plan);
}

// How many enemies could charge a unit that stood so, other than in its front. `worst` is the
// nearest.
static int threats_to_flanks(const Mover *mover, const Box *box, UnitId *worst) {
    const Battle *battle = mover->battle;
    UnitList enemies = battle->on_table[other_side(mover->side)];
    Length nearest = INFINITY;
    int count = 0;
    for (int i = 0; i < enemies.count && !mover->loose; i++) {
        UnitId id = enemies.ids[i];
        const Unit *enemy = unit_of(battle, id);
        if (unit_in_melee(enemy) || !type_of(battle, id)->fights ||
            box_face_toward(box, enemy->box.centre) == FACE_FRONT ||
            !charge_is_near(battle, id, &enemy->box, box))
            continue;
        count++;
        if (vec_within(box->centre, enemy->box.centre, nearest)) *worst = id;
        nearest = least(nearest, vec_distance(box->centre, enemy->box.centre));
    }
    return count;
}

// A unit that pivots freely turns toward what threatens it. Returns how many threats are left.
static int cover_flanks(const Planner *planner, Plan *plan) {
    const Mover *mover = &planner->mover;
    UnitId worst = NO_UNIT;
    int threats = threats_to_flanks(mover, &plan->end, &worst);
    if (threats == 0 || plan->order.kind != ORDER_MOVE) return threats;
    Vec toward =
        vec_toward(plan->end.centre, box_of(mover->battle, worst)->centre, plan->end.facing);
    const Vec facings[] = {vec_toward(vec_reverse(toward), plan->end.facing, toward), toward};
    for (int i = 0; i < 2; i++) {
        Move move;
        if (!judge_free_move(mover, plan->end.centre, &facings[i], &move, &(Refusal){0}) ||
            !planner_allows(planner, &move.to))
            continue;
        int left = threats_to_flanks(mover, &move.to, &worst);
        if (left >= threats) continue;
        threats = left;
        plan->end = move.to;
        plan->order.facing = move.to.facing;
    }
    return threats;
}

bool travel(Planner *planner, const Errand *errand, Plan *plan) {
    Mover *mover = &planner->mover;
    planner->journeys++;
    if (!mover->arriving) return travel_from_here(planner, errand, plan);
    bool has_a_choice = unit_entry(mover->battle, mover->unit)->kind == ENTRY_EDGE;
    Vec along = vec_right(mover->box.facing);
    Length frontage = 2 * mover->box.half_width + standoff(&mover->box);
    int fewest = MAX_UNITS;
    Plan tried;
    tried.target = plan->target;
    for (int i = 0; i < (has_a_choice ? ENTRIES_TRIED : 1) && fewest > 0; i++) {
        if (has_a_choice)
            mover_enter_near(mover, vec_along(errand->goal.point, along, alternate(i) * frontage));
        int threats =
            travel_from_here(planner, errand, &tried) ? cover_flanks(planner, &tried) : MAX_UNITS;
        if (threats < fewest) *plan = tried;
        fewest = fewer(fewest, threats);
    }
    return fewest < MAX_UNITS;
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
