// Following a route with loose models. They find their own way round terrain and past what is near,
// so they need only a point to make for.
#include "geometry/angle.h"
#include "opponent/verbs/travel.h"
#include "table/footprints/standing.h"
#include "table/movement/loose_move.h"
#include "table/movement/model_moves.h"

enum { HEADINGS_TRIED = 8 };

// A model does not turn as it goes, so it may meet a gap corner to corner.
#define CORNERWISE 1.35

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

static Length way_left(Mover model, const Journey *journey) {
    const Scenario *scenario = model.battle->scenario;
    const Place *area = journey->errand->area;
    if (area && place_holds(scenario, (PlaceId)(area - scenario->places), &model.box)) return 0;
    model.box.half_width *= CORNERWISE;
    Goal goal = {journey->goal.point, NO_UNIT, model.type->base_width};
    Route route = route_over_terrain(&model, &goal, 0);
    return route.complete ? route.length : 3 * vec_distance(model.box.centre, goal.point);
}

// How far the models would have to go, all told, after a move toward a point.
static Length ways_left_after(const Planner *planner, const Journey *journey, Vec point) {
    const Mover *mover = &planner->mover;
    Move move;
    LooseLayout layout;
    if (!judge_loose_advance(mover, point, &move, &layout, &(Refusal){0}) ||
        !planner_allows(planner, &move.to))
        return INFINITY;
    if (layout.count == 0) {
        loose_layout_take(&layout, mover->battle, mover->unit);
        layout.frame = move.to;
    }
    Length sum = 0;
    for (const Vec *at = layout.at; at < layout.at + layout.count; at++)
        sum += way_left(model_mover(mover, box_point(&layout.frame, at->x, at->y)), journey);
    return sum;
}

// Models that are hooked on a corner, or among friends, may do better to close up or to go aside.
static Vec best_point(const Planner *planner, const Journey *journey, Vec best) {
    const Mover *mover = &planner->mover;
    Length shortest = ways_left_after(planner, journey, best);
    for (int i = 0; i <= HEADINGS_TRIED; i++) {
        Vec point = vec_along(mover->box.centre, heading(360.0 * i / HEADINGS_TRIED),
                              i == 0 ? 0 : mover->type->move);
        Length left = ways_left_after(planner, journey, point);
        if (left < shortest) best = point;
        shortest = least(shortest, left);
    }
    return best;
}

bool file_along(const Planner *planner, const Journey *journey, Plan *plan) {
    const Mover *mover = &planner->mover;
    const Route *route = &journey->route;
    Length move = mover->type->move;
    if (journey->allowance < move / 2) return false;
    // Only a way round other units has to be spelt out to them.
    int leg = journey->files && !journey->goes_round ? route->count - 1 : 0;
    while (leg + 1 < route->count && vec_within(mover->box.centre, route->points[leg], move / 2))
        leg++;
    Vec point =
        journey->files && leg + 1 == route->count ? journey->goal.point : route->points[leg];
    if (!journey->files && !journey->errand->crowds)
        return models_move_to(planner, point, least(move / 8, route->length / 2), plan);
    // While stragglers close up in a gap, the unit's centre may hardly move.
    Length fair_gain = 0.5 * least(move, vec_distance(mover->box.centre, point));
    return models_move_to(planner, point, fair_gain, plan) ||
           models_move_to(planner, best_point(planner, journey, point), 0, plan);
}
