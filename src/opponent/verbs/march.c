// Following a route under rules that let a unit pivot freely and go straight in any direction.
#include "opponent/verbs/travel.h"

// When the whole move cannot be made, these shares of it are tried.
static const double SHARES[] = {1, 0.75, 0.5, 0.25};

// A turn of less than about two degrees is not worth an order.
#define SAME_FACING 0.035

// The move ends at a corner whatever is left of it, so it may as well run on a little past the
// corner, for as long as that brings the next one nearer.
static Length run_on(const Mover *mover, const Route *route, Vec direction, Length spare) {
    if (route->count < 2 || spare <= 0) return 0;
    Vec corner = route->points[0];
    Vec next = route->points[1];
    Length extra = least(spare, vec_dot(vec_between(corner, next), direction));
    if (extra <= 0 || mover->going->barrier_count == 0) return greatest(extra, 0);
    Vec end = vec_along(corner, direction, extra);
    Stop stop = mover_march(mover, end, vec_toward(end, next, direction), vec_distance(end, next));
    return stop.blocker.barrier ? 0 : extra;
}

static Length affordable(const Mover *mover, Vec direction, Length wanted) {
    Length distance = least(wanted, mover_longest_move(mover));
    if (distance <= mover->type->move && mover->going->slowing_count == 0) return distance;
    for (int i = 0; i < 2; i++) {
        Box to = box_at(&mover->box, vec_along(mover->box.centre, direction, distance), direction);
        Footing footing = mover_footing(mover, &mover->box, &to);
        Length allowance = footing_allows(footing, mover->type->move);
        if (distance <= allowance) break;
        distance = allowance;
    }
    return distance;
}

// The way to the point is known to be clear, so only the place itself is in question.
static bool end_facing(const Planner *planner, Vec point, const Vec *facings, int count,
                       Move *move) {
    const Mover *mover = &planner->mover;
    for (int i = 0; i < count; i++) {
        if (i > 0 && vec_equal(facings[i], facings[i - 1])) continue;
        Box end = box_at(&mover->box, point, facings[i]);
        if (planner_allows(planner, &end) &&
            judge_free_end(mover, point, facings[i], move, &(Refusal){0}))
            return true;
    }
    return false;
}

static bool turn_on_the_spot(const Planner *planner, Vec facing, Move *move) {
    const Mover *mover = &planner->mover;
    return !mover->arriving && !vec_within(facing, mover->box.facing, SAME_FACING) &&
           end_facing(planner, mover->box.centre, &facing, 1, move);
}

// Square to the next stretch, by the smaller turn.
static Vec side_on(const Box *box, Vec direction) {
    Vec right = vec_right(direction);
    return vec_dot(right, box->facing) < 0 ? vec_reverse(right) : right;
}

// It faces its purpose once that is near, and otherwise the way it goes on.
static Vec facing_at(const Mover *mover, const Errand *errand, const Route *route, Vec direction,
                     Length distance, bool sideways) {
    Vec end = vec_along(mover->box.centre, direction, distance);
    if (sideways && route->length - distance > TOLERANCE) {
        bool at_corner = route->count > 1 && vec_within(end, route->points[0], TOLERANCE);
        return side_on(&mover->box,
                       at_corner ? vec_toward(end, route->points[1], direction) : direction);
    }
    bool near = route->length - distance <= 2 * mover->type->move;
    return near ? facing_from(errand->facing, end, direction) : direction;
}

bool march_along(const Planner *planner, const Journey *journey, Stop stop, Move *move) {
    const Errand *errand = journey->errand;
    const Route *route = &journey->route;
    bool sideways = journey->sideways;
    const Mover *mover = &planner->mover;
    const Box *box = &mover->box;
    Length leg = vec_distance(box->centre, route->points[0]);
    Vec direction = vec_toward(box->centre, route->points[0], box->facing);
    // A route that was stopped by something ends touching it.
    bool stopped = route->count == 1 && !vec_equal(route->points[0], errand->goal.point);
    Length wanted = stopped ? leg - standoff(box) : leg;
    Length clear = stop.distance - standoff(box);
    if (!sideways) wanted += run_on(mover, route, direction, least(mover->type->move, clear) - leg);
    // It goes all the way to a corner or a goal that it can just reach.
    if (wanted > stop.distance || stopped) wanted = least(wanted, clear);
    wanted = least(wanted, journey->allowance);
    Length full = wanted > TOLERANCE ? affordable(mover, direction, wanted) : 0;

    // Shuffling forward is not progress, unless it finishes a leg.
    Length least_gain = least(least(box->half_depth, mover->type->move / 2), leg - TOLERANCE);
    least_gain = greatest(least_gain, route->count == 1 ? standoff(box) : TOLERANCE);
    for (size_t i = 0; i < sizeof SHARES / sizeof *SHARES && full * SHARES[i] >= least_gain; i++) {
        Length distance = full * SHARES[i];
        Vec end = distance == leg ? route->points[0] : vec_along(box->centre, direction, distance);
        Vec facings[] = {facing_at(mover, errand, route, direction, distance, sideways), direction,
                         box->facing};
        if (end_facing(planner, end, facings, 3, move)) return true;
    }
    if (sideways) return turn_on_the_spot(planner, side_on(box, direction), move);
    return route->complete && route->length <= box->half_width && errand->facing.firm &&
           turn_on_the_spot(planner, facing_from(errand->facing, box->centre, box->facing), move);
}
