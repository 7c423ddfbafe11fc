#include "battle/charge.h"

#include "battle/contact.h"
#include "battle/restraints.h"
#include "battle/steer.h"
#include "battle/tariff.h"
#include "geometry/angle.h"

// After the aimed turns, a charger tries every multiple of this to either side.
#define FAN_STEP 15.0

// One charge being judged.
typedef struct {
    Mover mover; // The target is not in its way.
    UnitId target;
    const Box *target_box;
    Face face;
    Charge *charge;
    Refusal *refusal; // The nearest miss so far.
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

static bool defender_meets(Attempt *attempt, const Box *touching) {
    const Battle *battle = attempt->mover.battle;
    Blocker blocker;
    if (!battle->rules->defender_conforms || unit_in_melee(unit_of(battle, attempt->target)) ||
        !mover_fits(&attempt->mover, touching, &blocker))
        return false;
    Mover defender = mover_of(battle, attempt->target);
    mover_overlook(&defender, attempt->mover.unit);
    return line_up(&defender, touching, FACE_FRONT, defender.box.centre,
                   &attempt->charge->defender);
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
    if (!defender_meets(attempt, &touching))
        return miss(attempt, (Refusal){REFUSED_CANNOT_LINE_UP, NO_OBSTACLE, 0, 0});
    charge->move.to = touching;
    charge->face = FACE_FRONT;
    charge->defender_turns = true;
    return may_end_there(attempt);
}

// How far a box goes straight ahead before it touches the target, which may be for ever.
static Length run_to_target(const Attempt *attempt, const Box *box) {
    Box front = front_half(box);
    Span span = box_slide(&front, box->facing, attempt->target_box);
    return span.leave > TOLERANCE ? greatest(span.enter, 0) : INFINITY;
}

static bool try_pivot(Attempt *attempt, Vec facing) {
    const Mover *mover = &attempt->mover;
    Box box = box_at(&mover->box, mover->box.centre, facing);
    Length run = run_to_target(attempt, &box);
    if (run == INFINITY) return false;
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
    Vec aims[] = {box_edge(attempt->target_box, attempt->face).middle,
                  box_nearest(attempt->target_box, box->centre)};
    if (try_pivot(attempt, box->facing)) return true;
    for (int i = 0; i < 2; i++) {
        Vec aim = vec_toward(box->centre, aims[i], box->facing);
        if (vec_dot(aim, box->facing) >= limit.y && try_pivot(attempt, aim)) return true;
    }
    for (int i = 1; (i - 1) * FAN_STEP < widest; i++) {
        Vec right = heading(least(i * FAN_STEP, widest));
        if (try_pivot(attempt, vec_turn(box->facing, right)) ||
            try_pivot(attempt, vec_turn(box->facing, (Vec){-right.x, right.y})))
            return true;
    }
    return false;
}

// The steps already in the move, and then straight ahead.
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
    if (run == INFINITY || move->steps.count == MAX_STEPS_A_MOVE) return false;
    steps_add(&move->steps, STEP_ADVANCE, run);
    Refusal refusal;
    if (!judge_charge_steps(mover, move, &refusal)) return miss(attempt, refusal);
    return come_to_grips(attempt, move->to);
}

static bool try_wheel(Attempt *attempt, Angle angle) {
    Steps *steps = &attempt->charge->move.steps;
    steps->count = 0;
    steps_add(steps, STEP_WHEEL, angle);
    return try_run_up(attempt);
}

static bool try_wheels(Attempt *attempt) {
    const Mover *mover = &attempt->mover;
    const Turning *turning = &mover->type->turning;
    if (try_wheel(attempt, 0)) return true;
    Tariff tariff = tariff_open(turning, &mover->box, mover->type->move, true);
    Angle widest = least(tariff_widest_wheel(&tariff, mover->type->move, true), 180);
    if (attempt->refusal->kind == REFUSED_CHARGE_MISSES) attempt->refusal->has = widest;
    Angle aimed =
        wheel_toward(turning, &mover->box, box_edge(attempt->target_box, attempt->face).middle);
    if (widest > 0 && fabs(aimed) <= widest && try_wheel(attempt, aimed)) return true;
    for (int i = 1; (i - 1) * FAN_STEP < widest; i++) {
        Angle angle = least(i * FAN_STEP, widest) * (aimed < 0 ? -1 : 1);
        // A wheel away from the target only ever helps while the target stays ahead.
        if (try_wheel(attempt, angle) || (fabs(angle) <= 45 && try_wheel(attempt, -angle)))
            return true;
    }
    return false;
}

static bool open_attempt(const Mover *mover, UnitId target, Attempt *attempt) {
    const Battle *battle = mover->battle;
    const Unit *defender = unit_of(battle, target);
    Refusal *refusal = attempt->refusal;
    if (!mover->type->fights) return refuse(refusal, REFUSED_CANNOT_CHARGE);
    if (!scenario_allows(battle, mover->unit, ACTION_CHARGE, refusal)) return false;
    if (mover->arriving && !battle->rules->charges_on_arrival)
        return refuse(refusal, REFUSED_CHARGE_ON_ARRIVAL);
    attempt->face = box_face_toward(&defender->box, mover->box.centre);
    UnitId engaged = defender->foes[attempt->face];
    if (engaged != NO_UNIT) {
        *refusal = (Refusal){REFUSED_FACE_TAKEN, {engaged, NO_PLACE}, attempt->face, 0};
        return false;
    }
    attempt->mover = *mover;
    mover_overlook(&attempt->mover, target);
    attempt->target = target;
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

bool target_is_near(const Mover *mover, UnitId target) {
    const Box *box = &mover->box;
    const Box *other = box_of(mover->battle, target);
    Length run = mover_longest_move(mover) - mover->battle->scenario->best_road_bonus;
    return vec_within(box->centre, box_nearest(other, box->centre),
                      run + box_radius(box) + TOLERANCE);
}
