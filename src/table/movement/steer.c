#include "table/movement/steer.h"

#include "geometry/angle.h"

enum { TO_THE_LEFT = -1, TO_THE_RIGHT = 1 };

// Where a box's pivot lies for a turn to the right: so far to the right, and so far ahead.
static Vec pivot_offset(const Turning *turning, const Box *box) {
    if (turning->pivot == TURN_ABOUT_CENTRE) return (Vec){0, 0};
    return (Vec){box->half_width, box->half_depth};
}

// From one facing to another, going round to one hand however far that is.
static Angle turn_by_hand(Vec from, Vec to, int hand) {
    Angle angle = angle_between(from, to);
    if (fabs(angle) <= TOLERANCE) return 0;
    return angle * hand < 0 ? angle + 360 * hand : angle;
}

// The facing along which `to` lies `aside` to the right of `from`, and how far ahead it then is.
static bool tangent(Vec from, Vec to, Length aside, Vec *facing, Length *ahead) {
    Vec apart = vec_between(from, to);
    double squared = vec_dot(apart, apart);
    if (squared < aside * aside - TOLERANCE) return false;
    *ahead = sqrt(greatest(squared - aside * aside, 0));
    if (squared > TOLERANCE)
        *facing = vec_scale(vec_turn(apart, (Vec){-aside, *ahead}), 1 / squared);
    return true;
}

static void way_add(Way *way, StepKind kind, double amount) {
    if (fabs(amount) > TOLERANCE || kind == STEP_ABOUT_FACE)
        way->steps[way->count++] = (Step){kind, amount};
}

// Known without working out the angle. A little over half a turn is let by, for rounding.
static bool is_too_wide(WayLimits limits, Vec from, Vec to, int hand) {
    return limits.half_turns && hand * vec_cross(from, to) > 1e-6;
}

static bool add_way_to_point(Vec offset, WayLimits limits, const Box *box, int hand, Vec point,
                             Way *way) {
    Vec pivot = box_point(box, hand * offset.x, offset.y);
    Vec facing = box->facing;
    Length ahead = 0;
    if (!tangent(pivot, point, -hand * offset.x, &facing, &ahead) ||
        ahead + offset.y > limits.straight || is_too_wide(limits, box->facing, facing, hand))
        return false;
    way_add(way, STEP_WHEEL, turn_by_hand(box->facing, facing, hand));
    way_add(way, STEP_ADVANCE, ahead + offset.y);
    return true;
}

static bool add_way_to_pose(Vec offset, WayLimits limits, const Box *box, int hand, const Box *end,
                            int last_hand, Way *way) {
    Vec pivot = box_point(box, hand * offset.x, offset.y);
    Vec last_pivot = box_point(end, last_hand * offset.x, offset.y);
    Vec facing = box->facing;
    Length ahead = 0;
    if (!tangent(pivot, last_pivot, (last_hand - hand) * offset.x, &facing, &ahead) ||
        ahead > limits.straight || is_too_wide(limits, box->facing, facing, hand) ||
        is_too_wide(limits, facing, end->facing, last_hand))
        return false;
    way_add(way, STEP_WHEEL, turn_by_hand(box->facing, facing, hand));
    way_add(way, STEP_ADVANCE, ahead);
    way_add(way, STEP_WHEEL, turn_by_hand(facing, end->facing, last_hand));
    return true;
}

// Adds the ways that follow `start`, which has brought the unit to `box`.
static int add_ways(Vec offset, WayLimits limits, Way start, const Box *box, Vec point,
                    const Vec *facing, Way *ways) {
    int count = 0;
    for (int hand = TO_THE_LEFT; hand <= TO_THE_RIGHT; hand += 2) {
        if (!facing) {
            ways[count] = start;
            count += add_way_to_point(offset, limits, box, hand, point, &ways[count]);
            continue;
        }
        Box end = box_at(box, point, *facing);
        for (int last_hand = TO_THE_LEFT; last_hand <= TO_THE_RIGHT; last_hand += 2) {
            ways[count] = start;
            count += add_way_to_pose(offset, limits, box, hand, &end, last_hand, &ways[count]);
        }
    }
    return count;
}

// Straight ahead, back or to one side, and then a turn on the spot if one is wanted.
static int add_straight_way(const Turning *turning, const Box *box, Vec point, const Vec *facing,
                            Way *way) {
    Vec local = box_locate(box, point);
    Angle turn = facing ? angle_between(box->facing, *facing) : 0;
    bool quarter = fabs(fabs(turn) - 90) <= TOLERANCE && turning->quarter_turn != FORBIDDEN;
    if ((fabs(local.x) > TOLERANCE && turning->sideways == FORBIDDEN) ||
        (local.y < -TOLERANCE && turning->backwards == FORBIDDEN) ||
        (fabs(turn) > TOLERANCE && !quarter))
        return 0;
    *way = (Way){0};
    way_add(way, STEP_ADVANCE, local.y);
    way_add(way, STEP_SIDEWAYS, local.x);
    if (quarter) way_add(way, STEP_QUARTER_TURN, turn > 0 ? 90 : -90);
    return 1;
}

int ways_to(const Turning *turning, const Box *box, Vec point, const Vec *facing, WayLimits limits,
            Way ways[MOST_WAYS]) {
    Vec offset = pivot_offset(turning, box);
    int count = add_straight_way(turning, box, point, facing, ways);
    count += add_ways(offset, limits, (Way){0}, box, point, facing, ways + count);
    if (turning->about_face == FORBIDDEN) return count;

    Box about = box_at(box, box->centre, vec_reverse(box->facing));
    Way about_face = {{{STEP_ABOUT_FACE, 0}}, 1};
    count += add_ways(offset, limits, about_face, &about, point, facing, ways + count);
    if (!facing) return count;

    Vec reversed = vec_reverse(*facing);
    int first = count;
    count += add_ways(offset, limits, (Way){0}, box, point, &reversed, ways + count);
    for (int i = first; i < count; i++) way_add(&ways[i], STEP_ABOUT_FACE, 0);
    return count;
}

bool way_ahead(const Turning *turning, const Box *box, Vec point, Way *way) {
    Vec local = box_locate(box, point);
    way->count = 0;
    return local.y > box->half_depth + box->half_width &&
           add_way_to_point(pivot_offset(turning, box), ANY_WAY, box,
                            local.x < 0 ? TO_THE_LEFT : TO_THE_RIGHT, point, way);
}

Angle wheel_toward(const Turning *turning, const Box *box, Vec point) {
    Vec offset = pivot_offset(turning, box);
    int hand = box_locate(box, point).x < 0 ? TO_THE_LEFT : TO_THE_RIGHT;
    Vec facing = vec_toward(box->centre, point, box->facing);
    Length ahead = 0;
    (void)tangent(box_point(box, hand * offset.x, offset.y), point, -hand * offset.x, &facing,
                  &ahead);
    return clamp(turn_by_hand(box->facing, facing, hand), -180, 180);
}

Corner corner_rounded(const Turning *turning, const Box *box, Vec point, Vec inward,
                      bool is_on_the_right) {
    return (Corner){vec_along(point, inward, pivot_offset(turning, box).x),
                    is_on_the_right ? TO_THE_RIGHT : TO_THE_LEFT};
}

// The straight part of the way to a corner, as a box from the front edge at its start.
static bool lane_to(Vec offset, const Box *box, Corner corner, Vec *start, Vec *facing,
                    Length *ahead, int *hand) {
    *hand = box_locate(box, corner.pivot).x < corner.hand * offset.x ? TO_THE_LEFT : TO_THE_RIGHT;
    Vec pivot = box_point(box, *hand * offset.x, offset.y);
    *facing = box->facing;
    if (!tangent(pivot, corner.pivot, (corner.hand - *hand) * offset.x, facing, ahead))
        return false;
    *start = vec_along(pivot, vec_right(*facing), -*hand * offset.x);
    return true;
}

bool way_to_corner(const Turning *turning, const Box *box, Corner corner, Way *way) {
    Vec start;
    Vec facing;
    Length ahead = 0;
    int hand = 0;
    if (!lane_to(pivot_offset(turning, box), box, corner, &start, &facing, &ahead, &hand))
        return false;
    if (is_too_wide((WayLimits){INFINITY, true}, box->facing, facing, hand)) return false;
    way_add(way, STEP_WHEEL, turn_by_hand(box->facing, facing, hand));
    way_add(way, STEP_ADVANCE, ahead);
    return true;
}

bool corner_is_passed(const Turning *turning, const Box *box, Corner corner, Corner next,
                      Length give) {
    Vec offset = pivot_offset(turning, box);
    Vec start;
    Vec facing;
    Length ahead = 0;
    int hand = 0;
    if (!lane_to(offset, box, next, &start, &facing, &ahead, &hand)) return false;
    Vec seen = vec_seen_along(vec_between(start, corner.pivot), facing);
    return corner.hand * seen.x > offset.x - (seen.y <= 0 ? box->half_width / 2 : give);
}

void way_to_steps(const Way *way, Steps *steps) {
    steps->count = way->count;
    for (int i = 0; i < way->count; i++) steps->items[i] = way->steps[i];
}
