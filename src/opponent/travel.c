// Choosing a route. Units that are on the march will be gone tomorrow, so they are gone round
// only when they are near and that is not far out of the way; otherwise the unit queues.
#include "opponent/travel.h"

enum { MOVES_OUT_OF_THE_WAY = 2, ENTRIES_TRIED = 5 };

// Leaves out the marching units that are further away than `distance`. Returns whether any
// marching unit is still in.
static bool overlook_marchers(Mover *mover, Length distance) {
    const Battle *battle = mover->battle;
    bool some_left = false;
    for (int i = 0; i < battle->everyone.count; i++) {
        UnitId id = battle->everyone.ids[i];
        const Unit *unit = unit_of(battle, id);
        if (!(unit->marching || (unit->did & DID_MARCH)) || unit_in_melee(unit) ||
            id == mover->unit)
            continue;
        if (vec_within(unit->box.centre, mover->box.centre, distance))
            some_left = true;
        else
            bits_add(&mover->passable, (unsigned)id);
    }
    return some_left;
}

static Length straight_way(const Mover *mover, const Goals *goals) {
    Length way = INFINITY;
    for (int i = 0; i < goals->count; i++)
        way = least(way, vec_distance(mover->box.centre, goals->points[i]));
    return way;
}

static bool follow(const Planner *planner, const Errand *errand, const Route *route, bool sideways,
                   Plan *plan) {
    Move move;
    bool moved = planner->mover.type->turning.free_moving
                     ? march_along(planner, errand, route, sideways, &move)
                     : wheel_along(planner, errand, route, &move);
    if (!moved) return false;
    plan_move(planner, &move, plan);
    plan->progress = PLAN_ON_THE_WAY;
    plan->goal = errand->goals.points[route->goal];
    return true;
}

// With units left out of it. A free-moving unit can edge sideways through a narrow gap.
static bool travel_by_terrain(const Planner *planner, const Errand *errand, Plan *plan) {
    Mover ghost = planner->mover;
    ghost.passable = bits_all();
    Route route = route_find(&ghost, &errand->goals, 0, INFINITY);
    if (!route.complete && ghost.type->turning.free_moving &&
        ghost.box.half_depth < ghost.box.half_width) {
        Mover crab = ghost;
        crab.box = (Box){ghost.box.centre, vec_right(ghost.box.facing), ghost.box.half_depth,
                         ghost.box.half_width};
        route = route_find(&crab, &errand->goals, 0, INFINITY);
        if (route.complete) return follow(planner, errand, &route, true, plan);
        route = route_find(&ghost, &errand->goals, 0, INFINITY);
    }
    return (route.complete || errand->best_effort) && follow(planner, errand, &route, false, plan);
}

static bool travel_from_here(const Planner *planner, const Errand *errand, Plan *plan) {
    const Mover *mover = &planner->mover;
    const Goals *goals = &errand->goals;
    Length margin = mover->type->turning.free_moving ? 0 : standoff(&mover->box);
    Length detour = MOVES_OUT_OF_THE_WAY * greatest(mover->type->move, 2 * mover->box.half_width);
    Length limit = straight_way(mover, goals) + detour;

    Mover near = *mover;
    bool marchers = overlook_marchers(&near, mover->type->move + 4 * mover->box.half_width);
    if (goals->unit != NO_UNIT) bits_remove(&near.passable, (unsigned)goals->unit);
    Route route = route_find(&near, goals, margin, marchers ? limit : INFINITY);
    if (!route.complete && marchers) {
        Mover far = near;
        overlook_marchers(&far, 0);
        if (goals->unit != NO_UNIT) bits_remove(&far.passable, (unsigned)goals->unit);
        route = route_find(&far, goals, margin, INFINITY);
        Length shortest = route.length;
        if (route.complete && shortest + detour > limit + mover->box.half_width) {
            route = route_find(&near, goals, margin, shortest + detour);
            if (!route.complete) route = route_find(&far, goals, margin, INFINITY);
        }
    }
    if (route.complete && follow(planner, errand, &route, false, plan)) return true;
    return travel_by_terrain(planner, errand, plan);
}

bool travel(Planner *planner, const Errand *errand, Plan *plan) {
    Mover *mover = &planner->mover;
    if (!mover->arriving || unit_entry(mover->battle, mover->unit)->kind != ENTRY_EDGE)
        return travel_from_here(planner, errand, plan);
    Vec along = vec_right(mover->box.facing);
    Length frontage = 2 * mover->box.half_width + standoff(&mover->box);
    for (int i = 0; i < ENTRIES_TRIED; i++) {
        mover_enter_near(mover, vec_along(errand->goals.points[0], along, alternate(i) * frontage));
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
    ghost.passable = bits_all();
    Route route = route_find(&ghost, &(Goals){{goal}, 1, NO_UNIT, from->half_width}, 0, INFINITY);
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
