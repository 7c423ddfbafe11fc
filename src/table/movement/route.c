// An A* search that builds its graph as it goes. It tries the straight line; if something is in
// the way it tries that thing's two outermost corners, and so on. So an open table costs one
// sweep, and only what is really in the way is ever looked at.
#include "table/movement/route.h"

#include <string.h>

enum {
    SWEEPS_AN_OBSTACLE = 48,
    SPARE_SWEEPS = 64,
    NO_STATION = -1,
    NO_OPENING = -1,
    THE_GOAL = -1
};

// A corner that has been reached by the shortest way.
typedef struct {
    Vec at, inward;
    Length way;
    int previous;
    int last_opening;
} Station;

// An obstacle whose corners have been proposed from one station. They form a list.
typedef struct {
    int obstacle, previous;
} Opening;

// A leg that has been proposed, and not yet swept.
typedef struct {
    Length estimate; // Of the whole route, and never too much.
    Vec to, inward;
    int from;
    int corner; // Or `THE_GOAL`.
} Leg;

// The terrain never changes, and a unit that is held up asks for the same way again and again.
enum { ROUTES_KEPT = 4096, LEGS_KEPT = 5 };

typedef struct {
    Route route;
    Vec points[LEGS_KEPT], inward[LEGS_KEPT];
} KeptRoute;

// What one leg meets. Different routes share most of their legs, which run from corner to corner.
typedef struct {
    Stop stop;
    Silhouette seen; // Of what stops it, from its start.
} Sweep;

enum { SWEEPS_KEPT = 2048 };

struct Router {
    Cache routes, sweeps;
    int most_sweeps;
    size_t corner_count;
    uint32_t search;
    uint32_t *reached_in; // By corner: the last search that reached it.
    Station *stations;
    Opening *openings;
    Leg *legs; // A heap.
    Vec *points, *inward;
};

typedef struct {
    Router *router;
    const Mover *mover;
    const Goal *goal;
    Length margin, limit;
    // If terrain alone is in the way: a hash of that, the unit's size and the margin. Otherwise 0.
    uint64_t ground;
    int station_count, opening_count, leg_count;
    // The nearest that any leg has come to a goal.
    Length best_miss;
    Leg best;
} Search;

Router *router_new(const Battle *battle, Arena *arena) {
    const Scenario *scenario = battle->scenario;
    int barriers = 0;
    for (int type = 0; type < SIDE_COUNT * scenario->rules->type_count; type++)
        if (scenario->going[type].barrier_count > barriers)
            barriers = scenario->going[type].barrier_count;
    int obstacles = scenario_unit_count(scenario) + barriers;
    Router *router = ARENA_NEW(arena, Router, 1);
    router->routes = BATTLE_CACHE(battle, arena, KeptRoute, barriers > 0 ? ROUTES_KEPT : 1);
    router->sweeps = BATTLE_CACHE(battle, arena, Sweep, barriers > 0 ? SWEEPS_KEPT : 1);
    router->most_sweeps = SPARE_SWEEPS + SWEEPS_AN_OBSTACLE * obstacles;
    router->corner_count = (size_t)obstacles * MOST_SILHOUETTE_CORNERS;
    router->reached_in = ARENA_NEW(arena, uint32_t, router->corner_count);
    router->stations = ARENA_NEW(arena, Station, router->most_sweeps + 1);
    router->openings = ARENA_NEW(arena, Opening, 2 * router->most_sweeps);
    router->legs = ARENA_NEW(arena, Leg, 4 * (router->most_sweeps + 1));
    router->points = ARENA_NEW(arena, Vec, 2 * (router->most_sweeps + 1));
    router->inward = ARENA_NEW(arena, Vec, 2 * (router->most_sweeps + 1));
    return router;
}

static void push_leg(Search *search, Leg leg) {
    if (leg.estimate > search->limit) return;
    Leg *heap = search->router->legs;
    int at = search->leg_count++;
    for (; at > 0 && leg.estimate < heap[(at - 1) / 2].estimate; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = leg;
}

static Leg pop_leg(Search *search) {
    Leg *heap = search->router->legs;
    Leg first = heap[0];
    int count = --search->leg_count;
    int at = 0;
    for (int child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1].estimate < heap[child].estimate;
        if (heap[count].estimate <= heap[child].estimate) break;
        heap[at] = heap[child];
    }
    heap[at] = heap[count];
    return first;
}

static void add_station(Search *search, Vec at, Vec inward, Length way, int previous) {
    int station = search->station_count++;
    search->router->stations[station] = (Station){at, inward, way, previous, NO_OPENING};
    Vec goal = search->goal->point;
    push_leg(search, (Leg){way + vec_distance(at, goal), goal, {0, 0}, station, THE_GOAL});
}

Silhouette route_corners(const Mover *mover, Blocker blocker, Length margin, Vec eye) {
    Length half_width = mover->box.half_width;
    if (blocker.barrier)
        return silhouette_of_convex(&blocker.barrier->shape, half_width + margin, eye);
    Length zone = side_of(mover->battle, blocker.unit) == mover->side ? 0 : mover->zone;
    return silhouette_of_box(box_of(mover->battle, blocker.unit),
                             half_width + zone + greatest(margin, standoff(&mover->box) / 2), eye);
}

static bool has_room_on_table(const Mover *mover, Vec point) {
    const Scenario *scenario = mover->battle->scenario;
    Bounds table =
        bounds_grown((Bounds){{0, 0}, {scenario->width, scenario->depth}}, -mover->box.half_width);
    return bounds_hold(&table, &(Bounds){point, point});
}

static bool open_once(Search *search, Station *station, int obstacle) {
    Opening *openings = search->router->openings;
    for (int i = station->last_opening; i != NO_OPENING; i = openings[i].previous)
        if (openings[i].obstacle == obstacle) return false;
    openings[search->opening_count] = (Opening){obstacle, station->last_opening};
    station->last_opening = search->opening_count++;
    return true;
}

// Terrain is the same from move to move, so only among units could a way be undone by the next.
static Length reluctance(const Mover *mover, int from, Vec to) {
    return from == 0 && !mover->alone && !mover->loose ? mover_reluctance(mover, to) : 0;
}

static void propose_corners(Search *search, int from, Blocker blocker, const Silhouette *known) {
    const Mover *mover = search->mover;
    const Battle *battle = mover->battle;
    Station *station = &search->router->stations[from];
    int obstacle = blocker.barrier
                       ? battle->state->unit_count + (int)(blocker.barrier - mover->going->barriers)
                       : blocker.unit;
    if (!open_once(search, station, obstacle)) return;

    Silhouette seen = known ? *known : route_corners(mover, blocker, search->margin, station->at);
    for (int i = 0; i < 2; i++) {
        Vec to = seen.points[i];
        int corner = obstacle * MOST_SILHOUETTE_CORNERS + seen.corners[i];
        if (search->router->reached_in[corner] == search->router->search ||
            !has_room_on_table(mover, to))
            continue;
        Length way = station->way + vec_distance(station->at, to);
        way += reluctance(mover, from, to);
        push_leg(search, (Leg){way + vec_distance(to, search->goal->point), to, seen.inward[i],
                               from, corner});
    }
}

// Only a unit that starts hard by something gains by sliding clear as it stands.
Stop route_start(const Mover *mover, Vec direction, Length limit) {
    Stop stop = mover_march(mover, mover->box.centre, direction, limit);
    if (!is_blocked(stop) || stop.distance > mover->box.half_depth) return stop;
    Stop sidling = mover_slide(mover, &mover->box, direction, limit);
    return sidling.distance > stop.distance ? sidling : stop;
}

static Stop sweep(const Search *search, int from, Vec direction, Length length) {
    if (from == 0) return route_start(search->mover, direction, length);
    return mover_march(search->mover, search->router->stations[from].at, direction, length);
}

static const Sweep *recall_sweep(const Search *search, const Leg *leg, Vec direction,
                                 Length length) {
    Vec from = search->router->stations[leg->from].at;
    const struct {
        uint64_t ground;
        Vec from, facing, to;
    } asked = {search->ground, from, leg->from == 0 ? search->mover->box.facing : (Vec){0, 0},
               leg->to};
    bool found = false;
    Sweep *kept =
        cache_find_or_claim(&search->router->sweeps, hash_of_bytes(&asked, sizeof asked), &found);
    if (found) return kept;
    kept->stop = sweep(search, leg->from, direction, length);
    if (is_blocked(kept->stop))
        kept->seen = route_corners(search->mover, kept->stop.blocker, search->margin, from);
    return kept;
}

// Returns whether the leg ends the search. It is then, or if it is the best so far, cut short to
// where it stops.
static bool try_leg(Search *search, Leg leg) {
    Router *router = search->router;
    const Station *from = &router->stations[leg.from];
    Length length = vec_distance(from->at, leg.to);
    Vec direction = length > TOLERANCE ? vec_scale(vec_between(from->at, leg.to), 1 / length)
                                       : search->mover->box.facing;
    const Sweep *kept =
        search->ground && length > TOLERANCE ? recall_sweep(search, &leg, direction, length) : NULL;
    Stop stop = {length, NO_BLOCKER};
    if (length > TOLERANCE) stop = kept ? kept->stop : sweep(search, leg.from, direction, length);
    if (leg.corner >= 0 && !is_blocked(stop)) {
        router->reached_in[leg.corner] = router->search;
        add_station(search, leg.to, leg.inward,
                    from->way + length + reluctance(search->mover, leg.from, leg.to), leg.from);
        return false;
    }
    if (leg.corner < 0) {
        const Goal *goal = search->goal;
        Length miss = length - stop.distance;
        bool arrived = miss <= goal->slack + TOLERANCE ||
                       (goal->unit != NO_UNIT && stop.blocker.unit == goal->unit);
        if (is_blocked(stop)) leg.to = vec_along(from->at, direction, stop.distance);
        if (arrived || miss < search->best_miss - standoff(&search->mover->box)) {
            search->best = leg;
            search->best_miss = miss;
        }
        if (arrived) return true;
    }
    propose_corners(search, leg.from, stop.blocker, kept ? &kept->seen : NULL);
    // A river or a hollow shape is several barriers. The corner of one may be so near the next
    // that nothing leads on from it, and then that one has to be passed from further back.
    if (stop.blocker.barrier && stop.distance <= TOLERANCE && from->previous != NO_STATION)
        propose_corners(search, from->previous, stop.blocker, NULL);
    return false;
}

static Route trace_back(const Search *search, bool complete) {
    const Router *router = search->router;
    const Station *last = &router->stations[search->best.from];
    // A route over terrain outlasts a search for a way round the units on it.
    int end = (search->mover->alone ? 1 : 2) * (router->most_sweeps + 1);
    int first = end - 1;
    Length length = last->way + vec_distance(last->at, search->best.to);
    router->points[first] = search->best.to;
    for (; last->previous != NO_STATION; last = &router->stations[last->previous]) {
        router->points[--first] = last->at;
        router->inward[first] = last->inward;
    }
    return (Route){router->points + first, router->inward + first, end - first, length, complete};
}

static uint64_t ground_of(const Mover *mover, Length margin) {
    const uint64_t facts[] = {(uintptr_t)mover->going->barriers,
                              bits_of_double(mover->box.half_width),
                              bits_of_double(mover->box.half_depth), bits_of_double(margin)};
    return hash_of_bytes(facts, sizeof facts);
}

Route route_find(const Mover *mover, const Goal *goal, Length margin, Length limit) {
    Router *router = mover->battle->router;
    if (++router->search == 0) {
        memset(router->reached_in, 0, router->corner_count * sizeof *router->reached_in);
        router->search = 1;
    }
    Search search = {router,
                     mover,
                     goal,
                     margin,
                     limit,
                     .ground = mover->alone ? ground_of(mover, margin) : 0,
                     .best_miss = INFINITY,
                     .best = {.to = mover->box.centre, .corner = THE_GOAL}};
    add_station(&search, mover->box.centre, (Vec){0, 0}, 0, NO_STATION);
    for (int sweeps = 0; search.leg_count > 0 && sweeps < router->most_sweeps;) {
        Leg leg = pop_leg(&search);
        if (leg.corner >= 0 && router->reached_in[leg.corner] == router->search) continue;
        sweeps++;
        if (try_leg(&search, leg)) return trace_back(&search, true);
    }
    return trace_back(&search, false);
}

Route route_over_terrain(const Mover *mover, const Goal *goal, Length margin) {
    Router *router = mover->battle->router;
    if (mover->going->barrier_count == 0) {
        router->points[0] = goal->point;
        return (Route){router->points, router->inward, 1,
                       vec_distance(mover->box.centre, goal->point), true};
    }
    const struct {
        Box box;
        Vec goal;
        Length slack, margin;
        uint64_t ground;
    } asked = {mover->box, goal->point, goal->slack, margin, (uintptr_t)mover->going->barriers};
    uint64_t key = hash_of_bytes(&asked, sizeof asked);
    KeptRoute *kept = cache_find(&router->routes, key);
    if (kept) return kept->route;
    Mover ghost = *mover;
    ghost.alone = true;
    Route route = route_find(&ghost, goal, margin, INFINITY);
    if (route.count > LEGS_KEPT) return route;
    kept = cache_claim(&router->routes, key);
    route.points = memcpy(kept->points, route.points, (size_t)route.count * sizeof *route.points);
    route.inward = memcpy(kept->inward, route.inward, (size_t)route.count * sizeof *route.inward);
    return kept->route = route;
}
