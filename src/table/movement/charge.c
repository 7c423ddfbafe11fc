#include "table/movement/charge.h"

#include "geometry/angle.h"
#include "table/movement/contact.h"
#include "table/movement/move_cost.h"
#include "table/movement/restraints.h"
#include "table/movement/steer.h"

// After the aimed turns, a charger tries every multiple of this to either side.
#define FAN_STEP 15.0
#define FAN_TURN ((Vec){0.25881904510252074, 0.96592582628906831})

// One charge being judged.
typedef struct {
    Mover mover; // The target is not in its way.
    UnitId target;
    const Box *target_box;
    Face face;
    Charge *charge;
    Refusal *refusal;    // The nearest miss so far.
    bool hopeless;       // No other turn can do better.
    Angle blocked_wheel; // One that something is in the way of, as it is of any wider; or 0.
} Attempt;

static int nearness(RefusalKind kind) {
    if (kind == REFUSED_CHARGE_MISSES) return 0;
    if (kind == REFUSED_TOO_FAR) return 2;
    if (kind == REFUSED_BY_SPECIAL_RULE || kind == REFUSED_PLACE_FULL) return 4;
    return kind == REFUSED_WAY_BLOCKED || kind == REFUSED_CANNOT_LINE_UP ? 3 : 1;
}

static bool miss(Attempt *attempt, Refusal refusal) {
    Refusal *kept = attempt->refusal;
    int nearer = nearness(refusal.kind) - nearness(kept->kind);
    if (nearer > 0 || (nearer == 0 && refusal.needs < kept->needs)) *kept = refusal;
    return false;
}

static bool may_conform(const Attempt *attempt) {
    const Battle *battle = attempt->mover.battle;
    return battle->rules->defender_conforms && !unit_in_melee(unit_of(battle, attempt->target));
}

static bool defender_meets(Attempt *attempt, const Box *touching) {
    const Battle *battle = attempt->mover.battle;
    if (!mover_fits(&attempt->mover, touching, &(Blocker){0})) return false;
    Mover defender = mover_of(battle, attempt->target);
    mover_overlook(&defender, attempt->mover.unit);
    return turn_to_meet(&defender, touching, defender.box.half_width, &attempt->charge->defender);
}

static bool may_end_there(Attempt *attempt) {
    Refusal refusal;
    return scenario_allows_end(&attempt->mover, &attempt->charge->move.to, &refusal) ||
           miss(attempt, refusal);
}

// From first touch to the end of the charge.
static bool come_to_grips(Attempt *attempt, Box touching) {
    Charge *charge = attempt->charge;
    charge->face = attempt->face;
    charge->defender_turns = false;
    if (line_up(&attempt->mover, attempt->target_box, attempt->face, box_front(&touching),
                &charge->move.to))
        return may_end_there(attempt);
    // No place along the face would do, so another angle of approach can help only if the defender
    // turns.
    attempt->hopeless = !may_conform(attempt);
    if (attempt->hopeless || !defender_meets(attempt, &touching))
        return miss(attempt, (Refusal){REFUSED_CANNOT_LINE_UP, NO_OBSTACLE, 0, 0});
    charge->move.to = touching;
    charge->face = FACE_FRONT;
    charge->defender_turns = true;
    return may_end_there(attempt);
}

// How far a box goes straight ahead before it touches the target, which may be for ever.
static Length run_to(const Box *box, const Box *other) {
    Vec across = vec_right(box->facing);
    if (fabs(vec_dot(vec_between(box->centre, other->centre), across)) >=
        box->half_width + box_extent(other, across))
        return INFINITY;
    Box front = front_half(box);
    Span span = box_slide(&front, box->facing, other);
    return span.leave > TOLERANCE ? greatest(span.enter, 0) : INFINITY;
}

static Length run_to_target(const Attempt *attempt, const Box *box) {
    return attempt->hopeless ? INFINITY : run_to(box, attempt->target_box);
}

// What blocked one try most likely blocks the next, and is quicker to ask about than everything.
static bool is_blocked_again(const Attempt *attempt, const Box *box, Length run) {
    UnitId blocker = attempt->refusal->obstacle.unit;
    return attempt->refusal->kind == REFUSED_WAY_BLOCKED && blocker != NO_UNIT &&
           run_to(box, box_of(attempt->mover.battle, blocker)) < run - TOLERANCE;
}

// Whether the target lies wholly beyond the lane of the widest turn, to one side or the other.
// The lane's near edge is at most `margin` from the unit's centre.
static bool is_out_of_arc(const Attempt *attempt, Vec widest, Length margin) {
    const Box *box = &attempt->mover.box;
    Vec apart = vec_between(box->centre, attempt->target_box->centre);
    for (int hand = -1; hand <= 1 && widest.y > 0; hand += 2) {
        Vec outward = vec_turn((Vec){hand * widest.y, -widest.x}, box->facing);
        if (vec_dot(apart, outward) - box_extent(attempt->target_box, outward) >= margin)
            return true;
    }
    return false;
}

static bool try_pivot(Attempt *attempt, Vec facing) {
    const Mover *mover = &attempt->mover;
    Box box = box_at(&mover->box, mover->box.centre, facing);
    Length run = run_to_target(attempt, &box);
    if (run == INFINITY || is_blocked_again(attempt, &box, run)) return false;
    Move *move = &attempt->charge->move;
    box.centre = vec_along(box.centre, facing, run);
    move->from = mover->box;
    move->cost = run;
    move->allowance = least(mover->type->move, mover_slowest_going(mover, &mover->box, &box));
    move->steps.count = 0;
    if (run > move->allowance + TOLERANCE)
        return miss(attempt, (Refusal){REFUSED_TOO_FAR, NO_OBSTACLE, run, move->allowance});
    Stop stop = mover_march(mover, mover->box.centre, facing, run);
    if (is_blocked(stop))
        return miss(attempt, (Refusal){REFUSED_WAY_BLOCKED, obstacle_of(stop.blocker), 0, 0});
    return come_to_grips(attempt, box);
}

static bool try_pivots(Attempt *attempt) {
    const Box *box = &attempt->mover.box;
    Angle widest = least(attempt->mover.type->turning.charge.angle, 180);
    Vec limit = heading(widest);
    if (is_out_of_arc(attempt, limit, box->half_width)) return false;
    if (try_pivot(attempt, box->facing)) return true;
    Vec aims[] = {box_edge(attempt->target_box, attempt->face).middle,
                  box_nearest(attempt->target_box, box->centre)};
    for (int i = 0; i < 2; i++) {
        Vec aim = vec_toward(box->centre, aims[i], box->facing);
        if (vec_dot(aim, box->facing) >= limit.y && try_pivot(attempt, aim)) return true;
    }
    Vec right = {0, 1};
    for (int i = 1; (i - 1) * FAN_STEP < widest && !attempt->hopeless; i++) {
        right = i * FAN_STEP < widest ? vec_turn(right, FAN_TURN) : limit;
        if (try_pivot(attempt, vec_turn(box->facing, right)) ||
            try_pivot(attempt, vec_turn(box->facing, (Vec){-right.x, right.y})))
            return true;
    }
    return false;
}

// The steps already in the move, and then straight ahead.
static bool finish_run_up(Attempt *attempt, Length run) {
    Move *move = &attempt->charge->move;
    steps_add(&move->steps, STEP_ADVANCE, run);
    Refusal refusal;
    if (!judge_charge_steps(&attempt->mover, move, &refusal)) {
        if (refusal.kind == REFUSED_WAY_BLOCKED && refusal.has != 0)
            attempt->blocked_wheel = refusal.has;
        return miss(attempt, refusal);
    }
    return come_to_grips(attempt, move->to);
}

// A player's own steps count only as far as the first touch.
static bool try_run_up(Attempt *attempt) {
    const Mover *mover = &attempt->mover;
    Move *move = &attempt->charge->move;
    Box box = mover->box;
    for (int i = 0; i < move->steps.count; i++) {
        Box before = box;
        Step step = move->steps.items[i];
        box = step_taken(&mover->type->turning, &box, step);
        bool runs_into = step.kind == STEP_ADVANCE && step.amount > run_to_target(attempt, &before);
        if (!runs_into) continue;
        box = before;
        move->steps.count = i;
    }
    Length run = run_to_target(attempt, &box);
    return run < INFINITY && move->steps.count < MAX_STEPS_A_MOVE && finish_run_up(attempt, run);
}

typedef enum { WHEEL_MISSES, WHEEL_FAILS, WHEEL_CHARGES } WheelTry;

static bool try_wheel_and_run(Attempt *attempt, const MoveCost *costing, Angle angle,
                              const Box *box, Length run) {
    const Mover *mover = &attempt->mover;
    Length cost = run + (angle == 0 ? 0 : move_cost_of_wheel(costing, angle));
    if (cost > mover->type->move + TOLERANCE)
        return miss(attempt, (Refusal){REFUSED_TOO_FAR, NO_OBSTACLE, cost, mover->type->move});
    Box edge = {box_front(box), box->facing, box->half_width, 0};
    if (is_blocked_again(attempt, &edge, run)) return false;
    Steps *steps = &attempt->charge->move.steps;
    steps->count = 0;
    steps_add(steps, STEP_WHEEL, angle);
    return finish_run_up(attempt, run);
}

static WheelTry try_wheel(Attempt *attempt, const MoveCost *costing, Angle angle) {
    const Box *start = &attempt->mover.box;
    Box box = angle == 0 ? *start : step_taken(costing->turning, start, (Step){STEP_WHEEL, angle});
    Length run = run_to_target(attempt, &box);
    if (run == INFINITY) return WHEEL_MISSES;
    return try_wheel_and_run(attempt, costing, angle, &box, run) ? WHEEL_CHARGES : WHEEL_FAILS;
}

// The widest wheel to one side that leaves enough of the move for the shortest possible run in.
static Angle widest_useful(const Attempt *attempt, const MoveCost *costing, int hand) {
    const Box *box = &attempt->mover.box;
    Length run = 0;
    if (costing->turning->pivot == TURN_ABOUT_FRONT_CORNER) {
        Vec pivot = box_point(box, hand * box->half_width, box->half_depth);
        Vec gap = vec_between(pivot, box_nearest(attempt->target_box, pivot));
        run = sqrt(greatest(vec_dot(gap, gap) - 4 * box->half_width * box->half_width, 0));
    }
    return move_cost_widest_wheel(costing, attempt->mover.type->move - run, true);
}

// Outwards to one hand, until the lane has swung past the target, whose middle is at `aimed`.
static bool try_fan(Attempt *attempt, const MoveCost *costing, int hand, Angle widest,
                    Angle aimed) {
    Angle useful = widest_useful(attempt, costing, hand) + TOLERANCE;
    for (int i = 1; (i - 1) * FAN_STEP < widest && least(i * FAN_STEP, widest) <= useful; i++) {
        Angle angle = least(i * FAN_STEP, widest);
        if (hand * attempt->blocked_wheel > 0 && angle >= fabs(attempt->blocked_wheel)) break;
        WheelTry result = try_wheel(attempt, costing, hand * angle);
        if (result == WHEEL_CHARGES) return true;
        if (result == WHEEL_MISSES && angle > hand * aimed) break;
    }
    return false;
}

static bool try_wheels(Attempt *attempt) {
    const Mover *mover = &attempt->mover;
    const Turning *turning = &mover->type->turning;
    MoveCost costing = move_cost_open(turning, &mover->box, mover->type->move, true);
    WheelTry straight = try_wheel(attempt, &costing, 0);
    if (straight == WHEEL_CHARGES || attempt->hopeless) return straight == WHEEL_CHARGES;
    Angle widest = least(move_cost_widest_wheel(&costing, mover->type->move, true), 180);
    if (attempt->refusal->kind == REFUSED_CHARGE_MISSES) attempt->refusal->has = widest;
    if (widest == 0 || (straight == WHEEL_MISSES &&
                        is_out_of_arc(attempt, heading(widest), mover->box.half_width)))
        return false;
    Angle aimed =
        wheel_toward(turning, &mover->box, box_edge(attempt->target_box, attempt->face).middle);
    int hand = aimed < 0 ? -1 : 1;
    // A wheel away from the target only ever helps if the target is ahead to start with.
    return (aimed != 0 && fabs(aimed) <= widest &&
            try_wheel(attempt, &costing, aimed) == WHEEL_CHARGES) ||
           try_fan(attempt, &costing, hand, widest, aimed) ||
           (straight == WHEEL_FAILS && try_fan(attempt, &costing, -hand, widest, aimed));
}

static bool open_attempt(const Mover *mover, UnitId target, Attempt *attempt) {
    const Battle *battle = mover->battle;
    const Unit *defender = unit_of(battle, target);
    Refusal *refusal = attempt->refusal;
    if (!mover->type->fights) return refuse(refusal, REFUSED_CANNOT_CHARGE);
    if (!scenario_allows_aim(battle, mover->unit, ACTION_CHARGE, target, refusal)) return false;
    if (mover->arriving && !mover->type->charges_on_arrival)
        return refuse(refusal, REFUSED_CHARGE_ON_ARRIVAL);
    attempt->face = box_face_toward(&defender->box, mover->box.centre);
    UnitId engaged = defender->foes[attempt->face];
    if (engaged != NO_UNIT) {
        *refusal = (Refusal){REFUSED_FACE_TAKEN, {engaged, NO_PLACE}, attempt->face, 0};
        return false;
    }
    attempt->mover = *mover;
    mover_start_charge(&attempt->mover);
    mover_overlook(&attempt->mover, target);
    attempt->target = target;
    attempt->hopeless = false;
    attempt->blocked_wheel = 0;
    attempt->target_box = &defender->box;
    refuse_by(refusal, REFUSED_CHARGE_MISSES, 0, mover->type->turning.charge.angle);
    return true;
}

bool judge_charge(const Mover *mover, UnitId target, Charge *charge, Refusal *refusal) {
    Attempt attempt;
    attempt.charge = charge;
    attempt.refusal = refusal;
    if (!open_attempt(mover, target, &attempt)) return false;
    return mover->type->turning.free_moving ? try_pivots(&attempt) : try_wheels(&attempt);
}

// A free-moving charger has one pivot, at the start; any advance after it is part of the charge.
static bool try_own_pivot(Attempt *attempt, const Steps *steps) {
    Angle angle = 0;
    for (int i = 0; i < steps->count; i++) {
        Step step = steps->items[i];
        if (step.kind == STEP_ADVANCE && step.amount >= 0) continue;
        if (step.kind != STEP_WHEEL)
            return refuse_by(attempt->refusal, REFUSED_STEP_IN_CHARGE, step.kind, 0);
        if (i > 0) return refuse(attempt->refusal, REFUSED_ONE_STRAIGHT_LINE);
        angle = step.amount;
    }
    Angle widest = attempt->mover.type->turning.charge.angle;
    if (fabs(angle) > widest + TOLERANCE)
        return refuse_by(attempt->refusal, REFUSED_TURN_TOO_WIDE, fabs(angle), widest);
    return try_pivot(attempt, vec_turn(attempt->mover.box.facing, heading(angle)));
}

bool judge_charge_after(const Mover *mover, UnitId target, const Steps *steps, Charge *charge,
                        Refusal *refusal) {
    Attempt attempt = {.charge = charge, .refusal = refusal};
    if (!open_attempt(mover, target, &attempt)) return false;
    if (mover->type->turning.free_moving) return try_own_pivot(&attempt, steps);
    charge->move.steps = *steps;
    return try_run_up(&attempt);
}

Length longest_swing(const Battle *battle, UnitId unit, const Box *box) {
    const Turning *turning = &type_of(battle, unit)->turning;
    Length move = longest_charge(battle, unit);
    bool gains = turning->measure == TURN_FREE || turning->free_angle > 0 || turning->hard_rate < 1;
    if (gains) return move + 4 * (box->half_width + box->half_depth);
    return move * greatest(PI / turning->pi, 1) * (1 + box->half_depth / (4 * box->half_width));
}

bool charge_is_near(const Battle *battle, UnitId unit, const Box *box, const Box *target) {
    if (!type_of(battle, unit)->turning.free_moving) {
        Box front = front_half(box);
        Length swing = longest_swing(battle, unit, box) + TOLERANCE;
        Length sizes = box->half_width + box->half_depth + target->half_width + target->half_depth;
        return vec_within(box->centre, target->centre, swing + sizes) &&
               boxes_separation(&front, target) <= swing;
    }
    Vec corner = {box->half_width, box->half_depth + longest_charge(battle, unit) + TOLERANCE};
    return box_gap_squared(target, box_locate(target, box->centre)) <= vec_dot(corner, corner);
}
