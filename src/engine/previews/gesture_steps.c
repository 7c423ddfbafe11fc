#include "engine/previews/gesture_steps.h"

#include "engine/previews/gesture_snaps.h"
#include "geometry/angle.h"
#include "table/movement/line.h"
#include "table/movement/move_cost.h"
#include "table/movement/steer.h"

// Degrees between the wheels that are tried, for a goal that cannot be reached.
enum { WHEEL_STEP = 3 };

// A step like the last one adds to it, or takes from it.
static void append(Order *order, Step step) {
    Step *last = order->step_count ? &order->steps[order->step_count - 1] : NULL;
    if (last && last->kind == step.kind && step.kind != STEP_ABOUT_FACE) {
        step.amount += last->amount;
        order->step_count--;
    }
    if (order->step_count < MAX_STEPS_A_MOVE &&
        (fabs(step.amount) > TOLERANCE || step.kind == STEP_ABOUT_FACE))
        order_add_step(order, step.kind, step.amount);
}

static Preview preview_step(const Battle *battle, Order order, Step step) {
    append(&order, step);
    return battle_preview(battle, &order);
}

// The search for the steps that bring a unit, or its line, nearest to a goal.
typedef struct {
    const Battle *battle;
    const Turning *turning;
    Order order; // The steps that are kept.
    Box block;   // Where they end.
    Vec offset;  // Of the block's centre from the unit's, in the unit's frame.
    Vec goal;
    Preview best;
    Length miss;
} Steering;

static void keep_if_nearer(Steering *steering, Preview preview, Length margin) {
    Vec end = box_point(&preview.end, steering->offset.x, steering->offset.y);
    Length miss = preview.has_part ? vec_distance(end, steering->goal) : INFINITY;
    if (miss + margin >= steering->miss) return;
    steering->best = preview;
    steering->miss = miss;
}

// A wheel can carry the centre a little nearer while it turns the unit's back on the goal.
static bool turns_away(const Steering *steering, const Preview *preview) {
    const Box *from = &steering->block;
    Vec way = vec_toward(from->centre, steering->goal, from->facing);
    return vec_dot(preview->end.facing, way) < vec_dot(from->facing, way) - 0.1;
}

static Preview preview_way(const Steering *steering, const Way *way, bool exactly) {
    Order order = steering->order;
    for (int i = 0; i < way->count; i++) {
        Step step = way->steps[i];
        if (!exactly)
            step.amount = step.kind == STEP_WHEEL ? round(step.amount)
                                                  : rounded(steering->battle, step.amount);
        append(&order, step);
    }
    return battle_preview(steering->battle, &order);
}

// A wheel, and then as far as brings it abreast of the goal.
static void try_wheel(Steering *steering, Angle angle) {
    Step wheel = {STEP_WHEEL, angle};
    Box turned = step_taken(steering->turning, &steering->block, wheel);
    Vec local = box_locate(&turned, steering->goal);
    Length margin = SNAP_SHARE * turned.half_width / 4;
    if (local.y <= 0 || fabs(local.x) + margin >= steering->miss) return;
    Way way = {{wheel, {STEP_ADVANCE, local.y}}, 2};
    Preview preview = preview_way(steering, &way, false);
    if (!turns_away(steering, &preview)) keep_if_nearer(steering, preview, margin);
}

// The ways that lead right there, and failing those every wheel, the gentlest first.
static void try_ways(Steering *steering) {
    Way ways[MOST_WAYS];
    int count = ways_to(steering->turning, &steering->block, steering->goal, NULL, ANY_WAY, ways);
    Length margin = SNAP_SHARE * steering->block.half_width;
    for (int i = 0; i < count; i++) {
        Preview preview = preview_way(steering, &ways[i], false);
        if (is_whole(&preview) || !turns_away(steering, &preview))
            keep_if_nearer(steering, preview, margin);
    }
    for (int i = 1; i <= 180 / WHEEL_STEP && steering->miss > margin; i++)
        try_wheel(steering, WHEEL_STEP * alternate(i));
}

static void keep_steps(Steering *steering, int count) {
    steering->order.step_count = count;
    steering->block = gesture_block(steering->battle, &steering->order);
    if (count > 0 || !steering->order.has_entry) return;
    Mover mover = mover_of(steering->battle, steering->order.unit);
    mover_enter_near(&mover, steering->goal);
    steering->block = mover.box;
    steering->order.entry = box_front(&mover.box);
}

// The player wants to know what stops the plain way there, whichever way came nearest.
static void explain_shortfall(Steering *steering) {
    Step wheel = {STEP_WHEEL, wheel_toward(steering->turning, &steering->block, steering->goal)};
    Box turned = step_taken(steering->turning, &steering->block, wheel);
    Way plain = {{wheel, {STEP_ADVANCE, box_locate(&turned, steering->goal).y}}, 1};
    Preview preview = preview_way(steering, &plain, false);
    plain.count = 2;
    if (preview.refusal.kind != REFUSED_WAY_BLOCKED) preview = preview_way(steering, &plain, false);
    if (!is_whole(&preview)) steering->best.refusal = preview.refusal;
}

// If it ends nearly in line with a friend, and can afford to, it ends exactly so.
static Preview dress_line(Steering *steering) {
    Box place;
    const Order *order = &steering->best.part;
    if (!steering->best.has_part || bits_any(&order->companions) ||
        !find_place_in_line(steering->battle, order->unit, &steering->best.end, true, &place))
        return steering->best;
    for (int kept = steering->order.step_count; kept >= 0; kept--) {
        keep_steps(steering, kept);
        Way ways[MOST_WAYS + 1];
        int count = ways_to(steering->turning, &steering->block, place.centre, &place.facing,
                            ANY_WAY, ways);
        // With only one wheel it can still come level, if not so close.
        Step wheel = {STEP_WHEEL, angle_between(steering->block.facing, place.facing)};
        Box turned = step_taken(steering->turning, &steering->block, wheel);
        Vec local = box_locate(&turned, place.centre);
        if (fabs(local.x) <= line_gap(&place, &place))
            ways[count++] = (Way){{wheel, {STEP_ADVANCE, local.y}}, 2};
        for (int i = 0; i < count; i++) {
            Preview preview = preview_way(steering, &ways[i], true);
            if (is_whole(&preview)) return preview;
        }
    }
    return steering->best;
}

// Straight along the nearer of its own axes, unless some wheel brings it clearly closer. Only if
// the goal is out of reach from there are the steps so far taken back, the last first.
static Preview steer(const Battle *battle, const Order *so_far, Vec goal) {
    Steering steering = {battle, &type_of(battle, so_far->unit)->turning, *so_far, .goal = goal};
    steering.order.has_entry = unit_of(battle, so_far->unit)->status == UNIT_WAITING;
    keep_steps(&steering, so_far->step_count);
    if (bits_any(&so_far->companions)) {
        Box stance = gesture_stance(battle, so_far);
        steering.offset = box_locate(&stance, steering.block.centre);
    }
    Vec local = box_locate(&steering.block, goal);
    Step slide = fabs(local.x) > fabs(local.y) ? (Step){STEP_SIDEWAYS, rounded(battle, local.x)}
                                               : (Step){STEP_ADVANCE, rounded(battle, local.y)};
    steering.best = preview_step(battle, steering.order, slide);
    steering.miss = INFINITY;
    keep_if_nearer(&steering, steering.best, 0);
    for (int kept = so_far->step_count;
         kept >= 0 && steering.miss > SNAP_SHARE * steering.block.half_width; kept--) {
        keep_steps(&steering, kept);
        try_ways(&steering);
    }
    bool is_short = steering.miss > steering.block.half_width / 2;
    if (is_short && (is_whole(&steering.best) || local.y > fabs(local.x) / 4))
        explain_shortfall(&steering);
    return dress_line(&steering);
}

Preview preview_steps(const Battle *battle, const Order *so_far, Gesture gesture) {
    if (gesture.grip == GRIP_BODY) return steer(battle, so_far, gesture.point);
    Step step = {gesture.grip == GRIP_AHEAD ? STEP_ADVANCE : STEP_SIDEWAYS, gesture.amount};
    if (is_a_turn(gesture.grip)) step = (Step){STEP_WHEEL, turn_of(battle, so_far, gesture)};
    return preview_step(battle, *so_far, step);
}
