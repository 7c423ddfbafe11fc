// Moves that are a run of wheels and straight stretches.
#include "table/movement/move.h"
#include "table/movement/move_cost.h"
#include "table/movement/swing.h"

Box leading_edge(const Box *box, Vec direction) {
    return (Box){vec_along(box->centre, direction, box_extent(box, direction)), direction,
                 box_extent(box, vec_right(direction)), 0};
}

static bool slide_is_clear(const Mover *mover, const Box *box, Step step, Refusal *refusal) {
    Vec direction = step.kind == STEP_ADVANCE ? box->facing : vec_right(box->facing);
    if (step.amount < 0) direction = vec_reverse(direction);
    Box edge = leading_edge(box, direction);
    Stop stop = mover_slide(mover, &edge, direction, fabs(step.amount));
    return !is_blocked(stop) || mover_refuse_way(mover, stop.blocker, refusal);
}

// A unit, and the block that it moves with, which may be only itself.
typedef struct {
    Box own, line;
} Stance;

static Stance stance_after(const Turning *turning, const Stance *stance, Step step) {
    Box line = step_taken(turning, &stance->line, step);
    if (stance->line.half_width == stance->own.half_width &&
        stance->line.half_depth == stance->own.half_depth)
        return (Stance){line, line};
    Vec offset = box_locate(&stance->line, stance->own.centre);
    return (Stance){box_at(&stance->own, box_point(&line, offset.x, offset.y), line.facing), line};
}

static bool wheel_is_clear(const Mover *mover, const Stance *stance, const Stance *after,
                           Angle angle, Refusal *refusal) {
    // A swing is at most half a turn.
    if (fabs(angle) > 180) {
        Angle half = angle > 0 ? 180 : -180;
        Stance midway = stance_after(&mover->type->turning, stance, (Step){STEP_WHEEL, half});
        Angle rest = clamp(angle - half, -180, 180);
        Stance last = stance_after(&mover->type->turning, &midway, (Step){STEP_WHEEL, rest});
        return wheel_is_clear(mover, stance, &midway, half, refusal) &&
               wheel_is_clear(mover, &midway, &last, rest, refusal);
    }
    Length inner = angle > 0 ? stance->line.half_width : -stance->line.half_width;
    Vec pivot = box_point(&stance->line, inner, stance->line.half_depth);
    if (swing_is_clear(mover, &stance->own, &after->own, pivot, angle, refusal)) return true;
    refusal->has = angle;
    return false;
}

// Turns on the spot are not checked for room; only where the move ends is.
static bool stance_is_clear(const Mover *mover, const Stance *stance, const Stance *after,
                            Step step, Refusal *refusal) {
    if (step.kind == STEP_ADVANCE || step.kind == STEP_SIDEWAYS)
        return slide_is_clear(mover, &stance->own, step, refusal);
    if (step.kind != STEP_WHEEL || mover->type->turning.pivot == TURN_ABOUT_CENTRE) return true;
    return fabs(step.amount) <= TOLERANCE ||
           wheel_is_clear(mover, stance, after, step.amount, refusal);
}

bool step_is_clear(const Mover *mover, const Box *box, const Box *after, Step step,
                   Refusal *refusal) {
    return stance_is_clear(mover, &(Stance){*box, *box}, &(Stance){*after, *after}, step, refusal);
}

static bool steps_are_paid_for(const Mover *mover, const Box *line, Footing footing, bool charging,
                               Move *move, Refusal *refusal) {
    if (charging || move->steps.count == 0) footing.bonus = 0;
    Length full_move = least(mover->type->move, footing.cap);
    MoveCost costing = move_cost_open(&mover->type->turning, line, full_move, charging);
    for (int i = 0; i < move->steps.count; i++)
        if (!move_cost_add(&costing, move->steps.items[i], refusal)) return false;
    move->cost = costing.cost;
    move->allowance = mover_allowance(mover, footing, &move->to);
    return move->cost <= move->allowance + TOLERANCE ||
           refuse_by(refusal, REFUSED_TOO_FAR, move->cost, move->allowance);
}

static bool judge_path(const Mover *mover, const Box *line, bool charging, Move *move,
                       Refusal *refusal) {
    Stance stances[MAX_STEPS_A_MOVE + 1];
    stances[0] = (Stance){mover->box, *line};
    bool plain = mover->battle->scenario->roads.count == 0 && mover->going->slowing_count == 0;
    Footing footing = {plain ? 0 : INFINITY, INFINITY};
    int count = move->steps.count;
    for (int i = 0; i < count; i++) {
        stances[i + 1] = stance_after(&mover->type->turning, &stances[i], move->steps.items[i]);
        if (plain) continue;
        Footing stretch = mover_footing(mover, &stances[i].own, &stances[i + 1].own);
        footing = (Footing){least(footing.bonus, stretch.bonus), least(footing.cap, stretch.cap)};
    }
    move->from = mover->box;
    move->to = stances[count].own;
    if (!steps_are_paid_for(mover, line, footing, charging, move, refusal)) return false;
    for (int i = 0; i < count; i++)
        if (!stance_is_clear(mover, &stances[i], &stances[i + 1], move->steps.items[i], refusal))
            return false;
    return true;
}

// A free-moving unit may be given steps too, so long as they add up to one straight line.
static bool judge_steps_as_free_move(const Mover *mover, Move *move, Refusal *refusal) {
    const Turning on_the_spot = {.pivot = TURN_ABOUT_CENTRE};
    Box box = mover->box;
    Vec line = {0, 0};
    for (int i = 0; i < move->steps.count; i++) {
        Vec before = box.centre;
        box = step_taken(&on_the_spot, &box, move->steps.items[i]);
        Vec stretch = vec_toward(before, box.centre, line);
        if (!vec_equal(line, (Vec){0, 0}) && !vec_within(stretch, line, TOLERANCE))
            return refuse(refusal, REFUSED_ONE_STRAIGHT_LINE);
        line = stretch;
    }
    return judge_free_move(mover, box.centre, &box.facing, move, refusal);
}

bool judge_steps(const Mover *mover, const Box *line, Move *move, Refusal *refusal) {
    if (mover->type->turning.free_moving) return judge_steps_as_free_move(mover, move, refusal);
    return judge_path(mover, line ? line : &mover->box, false, move, refusal) &&
           mover_may_end(mover, &move->to, refusal);
}

bool judge_charge_steps(const Mover *mover, Move *move, Refusal *refusal) {
    return judge_path(mover, &mover->box, true, move, refusal);
}
