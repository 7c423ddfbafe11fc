// Moves that name only where they end, and leave the way there to the unit's rules.
#include "table/movement/move.h"

#include "geometry/angle.h"
#include "table/movement/move_cost.h"
#include "table/movement/steer.h"

// What a way costs in one move, or infinity if the rules forbid it.
static Length way_cost(const Mover *mover, const Way *way) {
    MoveCost costing = move_cost_open(&mover->type->turning, &mover->box, mover->type->move, false);
    Refusal refusal;
    for (int i = 0; i < way->count; i++)
        if (!move_cost_add(&costing, way->steps[i], &refusal)) return INFINITY;
    return costing.cost;
}

static int cheapest(const Length *costs, int count) {
    int best = 0;
    for (int i = 1; i < count; i++)
        if (costs[i] < costs[best] - TOLERANCE) best = i;
    return best;
}

// Tries the ways from the cheapest up. If none will do, the refusal is the cheapest's.
static bool judge_ways(const Mover *mover, const Way *ways, int count, Move *move,
                       Refusal *refusal) {
    Length costs[MOST_WAYS];
    bool shuns_crabbing = mover->battle->rules->ranks.crabbing_is_running;
    Length affordable = mover->type->move + mover->battle->scenario->best_road_bonus + TOLERANCE;
    for (int i = 0; i < count; i++) {
        costs[i] = way_cost(mover, &ways[i]);
        if (shuns_crabbing && steps_are_crabwise(ways[i].steps, ways[i].count))
            costs[i] = greatest(costs[i], affordable);
    }
    refuse(refusal, REFUSED_NO_SUCH_MANOEUVRE);
    for (int tried = 0; tried < count; tried++) {
        int next = cheapest(costs, count);
        if (costs[next] == INFINITY || (tried > 0 && costs[next] > affordable)) break;
        costs[next] = INFINITY;
        way_to_steps(&ways[next], &move->steps);
        if (judge_steps(mover, NULL, move, tried == 0 ? refusal : &(Refusal){0})) return true;
    }
    return false;
}

bool judge_move_to(const Mover *mover, Vec point, const Vec *facing, Move *move, Refusal *refusal) {
    const Turning *turning = &mover->type->turning;
    if (turning->free_moving) return judge_free_move(mover, point, facing, move, refusal);
    Way ways[MOST_WAYS];
    int count = ways_to(turning, &mover->box, point, facing, ANY_WAY, ways);
    return judge_ways(mover, ways, count, move, refusal);
}

static bool front_goes_too_far(const Box *from, const Box *to, Length most) {
    for (int hand = -1; hand <= 1; hand += 2)
        if (!vec_within(box_point(from, hand * from->half_width, from->half_depth),
                        box_point(to, hand * to->half_width, to->half_depth), most))
            return true;
    return false;
}

// Where every step is measured in full, neither front corner goes further than the move.
static bool is_plainly_too_far(const Mover *mover, const Box *pose, Length longest) {
    const Turning *turning = &mover->type->turning;
    const Box *box = &mover->box;
    if (turning->pivot == TURN_ABOUT_CENTRE || turning->measure == TURN_FREE ||
        turning->free_angle > 0 || turning->pi < PI || turning->hard_rate < 1 ||
        turning->quarter_turn != FORBIDDEN || mover->arriving || fabs(turning->backwards) < 1 ||
        fabs(turning->sideways) < 1 || !front_goes_too_far(box, pose, longest + 1))
        return false;
    Length rest = longest + 1 - turning->about_face * mover->type->move;
    Box turned = box_at(box, box->centre, vec_reverse(box->facing));
    Box reversed = box_at(pose, pose->centre, vec_reverse(pose->facing));
    return turning->about_face == FORBIDDEN ||
           (front_goes_too_far(&turned, pose, rest) && front_goes_too_far(box, &reversed, rest));
}

bool can_move_to(const Mover *mover, Vec point, const Vec *facing, Move *move) {
    const Turning *turning = &mover->type->turning;
    if (turning->free_moving) return judge_free_move(mover, point, facing, move, &(Refusal){0});
    Length longest = mover->type->move + mover->battle->scenario->best_road_bonus + TOLERANCE;
    Box pose = box_at(&mover->box, point, facing ? *facing : mover->box.facing);
    if (facing && is_plainly_too_far(mover, &pose, longest)) return false;
    MoveCost costing = move_cost_open(turning, &mover->box, mover->type->move, false);
    WayLimits limits = {mover->arriving ? INFINITY : longest,
                        turning->measure != TURN_FREE &&
                            move_cost_of_wheel(&costing, 180) > longest};
    Way ways[MOST_WAYS];
    int count = 0;
    for (int i = 0, found = ways_to(turning, &mover->box, point, facing, limits, ways); i < found;
         i++)
        if (mover->arriving || way_cost(mover, &ways[i]) <= longest) ways[count++] = ways[i];
    return count > 0 && judge_ways(mover, ways, count, move, &(Refusal){0});
}

// By one wheel, or by an about face and another.
static bool judge_either_wheel(const Mover *mover, Angle direct, Angle reversed, Move *move,
                               Refusal *refusal) {
    Way wheel = {{{STEP_WHEEL, direct}}, direct != 0};
    Way about_face = {{{STEP_ABOUT_FACE, 0}, {STEP_WHEEL, reversed}}, 1 + (reversed != 0)};
    // At the same price, the smaller wheel keeps the unit nearer to where it stood.
    bool behind = fabs(reversed) < fabs(direct);
    Way ways[] = {behind ? about_face : wheel,
                  behind ? wheel : about_face,
                  {{{STEP_QUARTER_TURN, direct}}, 1}};
    return judge_ways(mover, ways, fabs(direct) == 90 ? 3 : 2, move, refusal);
}

bool judge_turn_along(const Mover *mover, Vec facing, Move *move, Refusal *refusal) {
    const Box *box = &mover->box;
    if (mover->type->turning.free_moving)
        return judge_free_move(mover, box->centre, &facing, move, refusal);
    return judge_either_wheel(mover, angle_between(box->facing, facing),
                              angle_between(vec_reverse(box->facing), facing), move, refusal);
}

bool judge_turn_toward(const Mover *mover, Vec point, Move *move, Refusal *refusal) {
    const Turning *turning = &mover->type->turning;
    const Box *box = &mover->box;
    if (turning->free_moving)
        return judge_turn_along(mover, vec_toward(box->centre, point, box->facing), move, refusal);
    Box about = box_at(box, box->centre, vec_reverse(box->facing));
    return judge_either_wheel(mover, wheel_toward(turning, box, point),
                              wheel_toward(turning, &about, point), move, refusal);
}
