// `occupies`, `blocks`, `moves toward` and `faces`.
#include "opponent/verbs/targets.h"
#include "opponent/verbs/traffic.h"
#include "opponent/verbs/travel.h"
#include "opponent/verbs/verbs.h"
#include "table/footprints/where.h"

// Within about two degrees, a unit is already facing the right way.
#define SAME_FACING 0.035

enum { JOURNEYS_TRIED = 3 };

static bool is_same_pose(const Box *a, const Box *b) {
    return vec_within(a->centre, b->centre, standoff(a) / 4) &&
           vec_within(a->facing, b->facing, SAME_FACING);
}

static bool try_pivot(const Planner *planner, Vec centre, Vec facing, Plan *plan) {
    Box end = box_at(&planner->mover.box, centre, facing);
    Move move;
    if (!planner_allows(planner, &end) ||
        !judge_free_move(&planner->mover, centre, &facing, &move, &(Refusal){0}))
        return false;
    plan_move(planner, &move, plan);
    return true;
}

// A unit that has no room to turn stands, as near to doing it as it can be.
bool plan_turn(const Planner *planner, Vec point, Plan *plan) {
    const Mover *mover = &planner->mover;
    const Box *box = &mover->box;
    if (mover->arriving) return false;
    plan_stand(planner, plan);
    Vec facing = vec_toward(box->centre, point, box->facing);
    if (mover->loose || vec_within(facing, box->facing, SAME_FACING)) return true;
    if (!mover->type->turning.free_moving) {
        Move move;
        if (wheel_to_face(planner, point, &move)) plan_move(planner, &move, plan);
        return true;
    }
    if (try_pivot(planner, box->centre, facing, plan)) return true;
    Vec inside = planner_confine(planner, box->centre);
    if (!vec_equal(inside, box->centre))
        try_pivot(planner, inside, vec_toward(inside, point, facing), plan);
    return true;
}

static Facing facing_an_enemy(const Planner *planner, UnitId watched, Vec from) {
    Box there = box_at(&planner->mover.box, from, planner->mover.box.facing);
    if (watched == NO_UNIT) watched = closest_enemy(planner, &there);
    if (watched != NO_UNIT)
        return (Facing){FACING_POINT, box_of(planner->mover.battle, watched)->centre, false};
    // With no enemy in play, it faces the way that they will come.
    const Scenario *scenario = planner->mover.battle->scenario;
    Edge baseline = scenario->armies[other_side(planner->mover.side)].baseline;
    return (Facing){FACING_ALONG, vec_reverse(edge_inward(baseline)), false};
}

// It is there already, and only squares up.
static void settle_in(const Planner *planner, PlaceId position, Facing facing, Plan *plan) {
    const Mover *mover = &planner->mover;
    plan_stand(planner, plan);
    if (facing.kind != FACING_POINT) return;
    Move move;
    bool moves = mover->type->turning.free_moving
                     ? judge_move_into(mover, position, facing, &move, &(Refusal){0})
                     : wheel_to_face(planner, facing.toward, &move);
    if (moves && !is_same_pose(&move.to, &mover->box) && planner_allows(planner, &move.to) &&
        place_holds(mover->battle->scenario, position, &move.to))
        plan_move(planner, &move, plan);
    plan->progress = PLAN_DONE_ALREADY;
}

// Loose models that are all told to occupy a place need no position to themselves.
static bool may_crowd(const Planner *planner) {
    const Clause *clause = planner->clause;
    return planner->mover.loose && clause && clause->verb == VERB_OCCUPY &&
           clause->chooser == CHOOSE_EACH;
}

// Loose models that are too scattered for a position go to it all the same, and close up.
static bool gather_in(Planner *planner, const Place *area, Vec middle, Facing facing, Plan *plan) {
    const Mover *mover = &planner->mover;
    Errand errand = errand_to(middle, facing);
    errand.area = area;
    errand.crowds = may_crowd(planner);
    return (!vec_within(mover->box.centre, middle, mover->type->base_width) &&
            travel(planner, &errand, plan)) ||
           (polygon_holds_point(&area->outline, mover->box.centre) &&
            models_move_to(planner, mover->box.centre, 0, plan));
}

// The nearest point to `point` at which a unit is within an area whichever way it faces, as far as
// the area's size allows. Loose models are taken to have closed up.
static Vec well_inside(const Mover *mover, const Place *area, Vec point) {
    Vec size = vec_between(area->outline.bounds.low, area->outline.bounds.high);
    Length radius = mover->loose ? mover->type->base_width *
                                       (1 + 0.6 * sqrt(unit_of(mover->battle, mover->unit)->bases))
                                 : box_radius(&mover->box);
    Bounds inner = bounds_grown(area->outline.bounds, -least(radius, least(size.x, size.y) / 2));
    point = bounds_nearest(&inner, point);
    return area->outline.upright || !mover->loose ? point : vec_midpoint(point, area->middle);
}

static bool crowd_in(Planner *planner, const Place *area, Plan *plan) {
    const Mover *mover = &planner->mover;
    Vec rim = polygon_nearest(&area->outline, mover->box.centre);
    return may_crowd(planner) &&
           gather_in(planner, area, well_inside(mover, area, rim), (Facing){0}, plan);
}

static bool occupy_position(Planner *planner, const Place *area, PlaceId position, UnitId watched,
                            Plan *plan) {
    Mover *mover = &planner->mover;
    const Scenario *scenario = mover->battle->scenario;
    Vec middle = scenario->places[position].middle;
    if (mover->arriving) mover_enter_near(mover, middle);
    Facing facing = facing_an_enemy(planner, watched, middle);
    if (!mover->arriving && place_holds(scenario, position, &mover->box)) {
        settle_in(planner, position, facing, plan);
        return true;
    }
    Box stand;
    Refusal refusal;
    if (!find_stand_in(mover, position, facing, &stand, &refusal))
        return mover->loose &&
               (refusal.kind == REFUSED_TOO_BIG_FOR_PLACE || area->position_count > 1) &&
               gather_in(planner, area, well_inside(mover, area, middle), facing, plan);
    if (!planner_allows(planner, &stand)) return false;
    Move move;
    if (can_move_into(mover, position, facing, &move) && planner_allows(planner, &move.to)) {
        plan_move(planner, &move, plan);
        return true;
    }
    Errand errand = errand_to(
        mover->type->turning.free_moving ? stand.centre : well_inside(mover, area, middle), facing);
    errand.goal.slack = mover->box.half_depth;
    errand.area = area;
    errand.crowds = may_crowd(planner);
    errand.fits_facing = stand.facing;
    return travel(planner, &errand, plan);
}

static PlaceId position_held(const Mover *mover, const Place *area) {
    for (int i = 0; i < area->position_count && !mover->arriving; i++)
        if (place_holds(mover->battle->scenario, area->positions[i], &mover->box))
            return area->positions[i];
    return NO_PLACE;
}

// Whether more than the unit's rim is on one of some positions of an area.
static bool stands_on_any(const Mover *mover, const Place *area, const Bits *positions) {
    const Place *places = mover->battle->scenario->places;
    Box core = box_grown(&mover->box, -least(mover->box.half_width, mover->box.half_depth) / 2);
    for (int i = 0; i < fewer(area->position_count, BITS_CAPACITY); i++)
        if (bits_has(positions, (unsigned)i) &&
            polygon_overlaps_box(&places[area->positions[i]].outline, &core))
            return true;
    return false;
}

bool plan_occupation(Planner *planner, PlaceId place, UnitId watched, Plan *plan) {
    Mover *mover = &planner->mover;
    const Scenario *scenario = mover->battle->scenario;
    const Place *area = &scenario->places[place];
    if (area->role == PLACE_EDGE) return plan_approach_to_place(planner, place, plan);
    if (area->positions[0] == place)
        return occupy_position(planner, area, place, watched, plan) ||
               crowd_in(planner, area, plan);
    PlaceId held = position_held(mover, area);
    bool is_there =
        held != NO_PLACE || (!mover->arriving && place_holds(scenario, place, &mover->box));
    Bits kept = positions_kept_for_followers(planner, place);
    // One that has halted makes room only if it is not squarely in a position of its own.
    bool makes_room = held == NO_PLACE || unit_has_course(unit_of(mover->battle, mover->unit));
    bool goes_on = !is_there || (makes_room && stands_on_any(mover, area, &kept));
    if (mover->arriving) mover_enter_near(mover, area->middle);
    Vec start = mover->box.centre;
    Bits tried = kept;
    bool has_plan = false;
    for (int last = planner->journeys + JOURNEYS_TRIED; goes_on && planner->journeys < last;) {
        PlaceId position = claim_position(mover, area, start, &tried);
        if (position == NO_PLACE && !is_there && bits_any(&kept)) {
            tried = kept = (Bits){{0}};
            position = claim_position(mover, area, start, &tried);
        }
        if (position == NO_PLACE) break;
        int jams = planner->jams;
        Plan own;
        own.target = plan->target;
        // One that makes room does not leave the place to do so, since it might not get back.
        if (!occupy_position(planner, area, position, watched, &own) ||
            (is_there && !place_holds(scenario, place, &own.end)))
            continue;
        // It goes to a position that others shut off only if it finds no better.
        if (!has_plan || planner->jams == jams) *plan = own;
        if (planner->jams == jams) return true;
        has_plan = true;
    }
    if (has_plan && !is_there) return true;
    if (held != NO_PLACE) return occupy_position(planner, area, held, watched, plan);
    if (is_there) plan_stand(planner, plan);
    return is_there || crowd_in(planner, area, plan);
}

// As far toward `point` as its restraints and the ground allow.
static bool approach(Planner *planner, Vec point, UnitId target, Length slack, Plan *plan) {
    Vec goal = planner_confine(planner, point);
    if (!vec_equal(goal, point) && !planner->mover.arriving &&
        vec_within(goal, planner->mover.box.centre, planner->mover.box.half_depth))
        return false;
    Errand errand = {{goal, target, slack}, {FACING_POINT, point, false}, .best_effort = true};
    return travel(planner, &errand, plan);
}

bool plan_approach_to_unit(Planner *planner, UnitId target, Plan *plan) {
    const Mover *mover = &planner->mover;
    return approach(planner, box_of(mover->battle, target)->centre, target, 0, plan);
}

bool plan_approach_to_place(Planner *planner, PlaceId place, Plan *plan) {
    Mover *mover = &planner->mover;
    const Scenario *scenario = mover->battle->scenario;
    const Place *area = &scenario->places[place];
    Length radius = box_radius(&mover->box);
    if (mover->arriving) mover_enter_near(mover, planner_confine(planner, area->middle));
    bool edge = area->role == PLACE_EDGE;
    if (!mover->arriving &&
        place_surrounds(scenario, place, edge ? 2 * radius + mover->box.half_depth : 0,
                        &mover->box)) {
        plan_stand(planner, plan);
        return true;
    }
    Vec nearest = polygon_nearest(&area->outline, mover->box.centre);
    if (edge)
        return approach(planner, vec_along(nearest, edge_inward((Edge)place), radius), NO_UNIT,
                        radius, plan);
    if (plan_occupation(planner, place, NO_UNIT, plan)) return true;
    // With no room inside, it goes as far as the rim.
    if (!mover->arriving && vec_within(nearest, mover->box.centre, 2 * radius)) return false;
    return approach(planner, nearest, NO_UNIT, 3 * radius, plan);
}

bool plan_return(Planner *planner, Plan *plan) {
    const Box *box = &planner->mover.box;
    Vec home = planner_confine(planner, box->centre);
    if (planner->mover.arriving)
        home = planner_confine(planner, vec_along(home, box->facing, 2 * box_radius(box)));
    // The unit is outside its area, so every move back would break its restraints. They are set
    // aside.
    Planner unbound = *planner;
    unbound.first_binding = planner->program->restraint_count;
    Errand errand = errand_to(home, facing_an_enemy(planner, NO_UNIT, home));
    errand.facing.firm = true;
    errand.best_effort = true;
    return travel(&unbound, &errand, plan);
}
