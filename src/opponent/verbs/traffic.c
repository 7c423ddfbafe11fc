// Units go through a gap in order of their distance from it, from whatever side they come, as if
// they were already in one column. Each keeps its distance in that column, which leaves those ahead
// the ground and the time that they need. So nothing has to be remembered from move to move.
#include "opponent/verbs/traffic.h"

#include "opponent/verbs/queue.h"
#include "opponent/verbs/targets.h"
#include "opponent/verbs/travel.h"
#include "table/footprints/standing.h"
#include "table/movement/model_moves.h"

// Above 0 on one side of a gap, and below it on the other.
static double side_of_gap(const Gap *gap, Vec point) {
    return vec_cross(gap->across, vec_between(gap->middle, point));
}

// The first gap that a route crosses, of those up to so wide.
static const Gap *first_gap(const Mover *mover, const Route *route, Length widest, double *side) {
    const Going *going = mover->going;
    Vec from = mover->box.centre;
    for (int i = 0; i < route->count; from = route->points[i++]) {
        Vec leg = vec_between(from, route->points[i]);
        const Gap *first = NULL;
        double nearest = 1 + TOLERANCE;
        for (const Gap *gap = going->gaps; gap < going->gaps + going->gap_count; gap++) {
            double before = side_of_gap(gap, from);
            double rate = vec_cross(leg, gap->across);
            if (before * rate <= 0 || before / rate >= nearest ||
                fabs(vec_cross(leg, vec_between(from, gap->middle))) > fabs(rate) ||
                2 * vec_length(gap->across) > widest)
                continue;
            nearest = before / rate;
            first = gap;
            *side = before;
        }
        if (first) return first;
    }
    return NULL;
}

// One that shoots may have come as far as it means to.
static bool has_the_same_job(const Planner *planner, const Unit *friend) {
    return planner->clause && program_clause(planner->program, friend->job) == planner->clause &&
           clause_verb(planner->clause, friend->type) != VERB_SHOOT;
}

GapQueue queue_for_gap(const Planner *planner, const Route *route) {
    const Mover *mover = &planner->mover;
    const Battle *battle = mover->battle;
    GapQueue queue = {.allowance = INFINITY, .unordered = NO_UNIT};
    double side = 0;
    if (mover->going->gap_count == 0 || mover->type->flies) return queue;
    const Gap *gap = queue.gap = first_gap(mover, route, 4.25 * mover->box.half_width, &side);
    if (!gap) return queue;
    Length own = vec_distance(mover->box.centre, gap->middle);
    Length radius = box_radius(&mover->box);
    Bounds round = bounds_grown((Bounds){gap->middle, gap->middle}, own + 4 * radius);
    log_ground_read(battle, patch_of(battle->scale, &round));
    bool is_moving = false;
    UnitList ours = battle->on_table[mover->side];
    for (int i = 0; i < ours.count; i++) {
        UnitId id = ours.ids[i];
        const Unit *friend = unit_of(battle, id);
        Vec toward = vec_between(friend->box.centre, gap->middle);
        Length distance = vec_length(toward);
        Length headway = radius + box_radius(&friend->box);
        bool is_through = side * side_of_gap(gap, friend->box.centre) <= 0;
        bool marches =
            unit_has_course(friend) && (vec_dot(friend->course, toward) > 0) != is_through;
        bool queues = has_the_same_job(planner, friend);
        if (id == mover->unit || unit_in_melee(friend) || !(marches || queues) ||
            (is_through ? distance > least(headway, 4 * radius)
                        : distance > own || (distance == own && id > mover->unit)))
            continue;
        Length allowance = own - headway - (is_through ? -distance : distance);
        bits_add(&queue.ahead, (unsigned)id);
        queue.allowance = least(queue.allowance, allowance);
        is_moving |= unit_has_course(friend) || (friend->did & DID_MOVE);
        if (allowance < mover->type->move && !(friend->did & DID_ORDER)) queue.unordered = id;
    }
    // It is no use to wait for those who are getting nowhere.
    if (!is_moving) queue = (GapQueue){gap, .allowance = INFINITY, .unordered = queue.unordered};
    return queue;
}

static bool is_awaited(const Mover *mover, const Gap *gap, double side) {
    const Battle *battle = mover->battle;
    log_ground_read(battle, WHOLE_TABLE);
    UnitList ours = battle->on_table[mover->side];
    for (int i = 0; i < ours.count; i++) {
        const Unit *friend = unit_of(battle, ours.ids[i]);
        const UnitType *type = type_of(battle, ours.ids[i]);
        if (type->range == 0 && !unit_in_melee(friend) &&
            side * side_of_gap(gap, friend->box.centre) > 0 &&
            vec_within(friend->box.centre, gap->middle,
                       2 * type->move + 4 * friend->box.half_width))
            return true;
    }
    return false;
}

void clear_the_gap(Planner *planner, UnitId target, Plan *plan) {
    const Mover *mover = &planner->mover;
    const Box *box = &mover->box;
    Vec enemy = box_of(mover->battle, target)->centre;
    for (const Gap *gap = mover->going->gaps; gap < mover->going->gaps + mover->going->gap_count;
         gap++) {
        Length half = vec_length(gap->across);
        Vec across = vec_scale(gap->across, 1 / half);
        double side = -side_of_gap(gap, enemy);
        Vec back = side > 0 ? vec_left(across) : vec_right(across);
        Box mouth = {vec_along(gap->middle, back, box->half_width), back,
                     least(half, box->half_width), 1.5 * box->half_width};
        if (half > 2 * box->half_width || half < box->half_depth || !boxes_overlap(&mouth, box) ||
            bits_has(&mover->battle->open[mover->side], (unsigned)mover->unit) ||
            !is_awaited(mover, gap, side))
            continue;
        double hand = vec_dot(vec_between(gap->middle, box->centre), across) < 0 ? -1 : 1;
        for (int i = 0; i < 4; i++) {
            Vec aside =
                vec_along(gap->middle, across,
                          (i % 2 ? -hand : hand) * (half + box_radius(box) + standoff(box)));
            Vec spot = vec_along(aside, back, (i < 2 ? 1 : 2) * box_radius(box));
            Box there = box_at(box, spot, vec_toward(spot, enemy, box->facing));
            Errand errand = errand_to(spot, (Facing){FACING_POINT, enemy, true});
            Plan step;
            step.target = plan->target;
            if (!mover_may_end(mover, &there, &(Refusal){0}) || !travel(planner, &errand, &step) ||
                step.order.kind == ORDER_HOLD)
                continue;
            *plan = step;
            return;
        }
    }
}

// A unit that has halted across the middle of a cell has it, though it is not wholly within it.
static bool is_vacant(const Mover *mover, PlaceId position) {
    const Battle *battle = mover->battle;
    const Place *place = &battle->scenario->places[position];
    Patch patch = patch_of(battle->scale, &place->outline.bounds);
    for (int page = 0; page < unit_pages(battle); page++)
        for (uint64_t near = units_near(battle, page, patch, &mover->absent); near;) {
            UnitId id = (UnitId)take_shape(&near, page);
            const Unit *unit = unit_of(battle, id);
            if (unit_stands_in(battle, id, position) ||
                (place->role == PLACE_CELL &&
                 box_gap_squared(&unit->box, box_locate(&unit->box, place->middle)) == 0 &&
                 unit_stands_in(battle, id, place->area)))
                return false;
        }
    return true;
}

PlaceId claim_position(const Mover *mover, const Place *area, Vec near, Bits *claimed) {
    const Place *places = mover->battle->scenario->places;
    int nearest = -1;
    double best = INFINITY;
    for (int i = 0; i < fewer(area->position_count, BITS_CAPACITY); i++) {
        double key = rounded(vec_distance(near, places[area->positions[i]].middle));
        if (key >= best || bits_has(claimed, (unsigned)i) || !is_vacant(mover, area->positions[i]))
            continue;
        best = key;
        nearest = i;
    }
    if (nearest < 0) return NO_PLACE;
    bits_add(claimed, (unsigned)nearest);
    return area->positions[nearest];
}

// How far a unit has to go to an area, and the point at which it will come in.
static Length way_in(const Battle *battle, UnitId id, const Place *area, Vec *door) {
    Mover mover = mover_of(battle, id);
    if (mover.loose) mover = model_mover(&mover, mover.box.centre);
    Route route =
        route_over_terrain(&mover, &(Goal){area->middle, NO_UNIT, mover.box.half_width}, 0);
    Vec from = route.count > 1 ? route.points[route.count - 2] : mover.box.centre;
    *door = polygon_nearest(&area->outline, from);
    return route.length - vec_distance(from, area->middle) + vec_distance(from, *door);
}

Bits positions_kept_for_followers(const Planner *planner, PlaceId area) {
    const Mover *mover = &planner->mover;
    const Battle *battle = mover->battle;
    const Place *place = &battle->scenario->places[area];
    Bits kept = {{0}};
    if (!planner->clause || planner->clause->chooser != CHOOSE_EACH || mover->arriving) return kept;
    log_ground_read(battle, WHOLE_TABLE);
    Vec doors[MAX_UNITS];
    Length own = -1;
    Queue followers;
    followers.count = 0;
    UnitList ours = battle->on_table[mover->side];
    for (int i = 0; i < ours.count; i++) {
        UnitId id = ours.ids[i];
        const Unit *friend = unit_of(battle, id);
        if (id == mover->unit || !has_the_same_job(planner, friend) || unit_in_melee(friend) ||
            unit_stands_in(battle, id, area))
            continue;
        if (own < 0) own = way_in(battle, mover->unit, place, &doors[mover->unit]);
        Length way = way_in(battle, id, place, &doors[id]);
        if (way > own) queue_add(&followers, id, -way, true);
    }
    // If there are too many, those that will find no room keep none.
    Bits all = kept;
    int room = 0;
    while (room <= 2 * followers.count + 1 &&
           claim_position(mover, place, place->middle, &all) != NO_PLACE)
        room++;
    // Those that wheel or straggle need elbow room, if there is any to spare.
    bool is_nimble = mover->type->turning.free_moving && !mover->loose;
    int spare = is_nimble ? 0 : fewer(room - followers.count - 2, 1);
    while (followers.count > 0) {
        UnitId last = queue_take(&followers).unit;
        if (followers.count + 1 < room) claim_position(mover, place, doors[last], &kept);
        if (spare-- > 0) claim_position(mover, place, doors[last], &kept);
    }
    return kept;
}
