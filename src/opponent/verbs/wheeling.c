// One move of a unit that must wheel: as much of its manoeuvre as it can pay for and has room for.
#include "geometry/angle.h"
#include "opponent/verbs/travel.h"
#include "table/movement/manoeuvre.h"
#include "table/movement/move_cost.h"

// A smaller wheel than this is not worth an order of its own.
#define SLIGHT_WHEEL 5.0

// A move that cannot end where it would is tried again with less of its allowance, so many times.
enum { SHORTER_TRIES = 3 };

// A move being put together, step by step.
typedef struct {
    const Mover *mover;
    MoveCost costing;
    Length allowance;
    Move *move;
    UnitId blocker; // That cut it short.
} Draft;

static void draft_start(Draft *draft, const Mover *mover, Length allowance, Length pace,
                        Move *move) {
    *draft = (Draft){mover, move_cost_open(&mover->type->turning, &mover->box, pace, false),
                     allowance, move, NO_UNIT};
    move->from = move->to = mover->box;
    move->steps.count = 0;
}

static Step affordable_part(const Draft *draft, Step step) {
    const Turning *turning = draft->costing.turning;
    double most = INFINITY;
    if (step.kind == STEP_WHEEL)
        most = move_cost_widest_wheel(&draft->costing, draft->allowance, false);
    if (step.kind == STEP_ADVANCE || step.kind == STEP_SIDEWAYS)
        most = move_cost_advance_left(&draft->costing, draft->allowance) /
               (step.kind == STEP_SIDEWAYS ? turning->sideways
                : step.amount < 0          ? turning->backwards
                                           : 1);
    return (Step){step.kind, clamp(step.amount, -most, most)};
}

// It stops well short of another unit, to be able to wheel, but goes right up to a zone. One that
// wheels clumsily stays further from a friend.
static Step clear_part_of_slide(Draft *draft, Step step) {
    const Mover *mover = draft->mover;
    const Box *box = &draft->move->to;
    Vec direction = step.kind == STEP_ADVANCE ? box->facing : vec_right(box->facing);
    Box edge = leading_edge(box, step.amount < 0 ? vec_reverse(direction) : direction);
    Length length = fabs(step.amount);
    Stop stop = mover_slide(mover, &edge, edge.facing, length + standoff(box) / 2);
    draft->blocker = stop.blocker.unit;
    if (draft->blocker == NO_UNIT && stop.distance >= length - TOLERANCE) return step;
    bool is_enemy =
        draft->blocker != NO_UNIT && side_of(mover->battle, draft->blocker) != mover->side;
    bool needs_room = draft->blocker != NO_UNIT && !is_enemy && wheels_clumsily(mover);
    Length gap = needs_room ? box->half_width : 2 * standoff(box);
    length = clamp(stop.distance - (is_enemy && mover->zone > 0 ? 0 : gap), 0, length);
    return (Step){step.kind, copysign(length, step.amount)};
}

// Takes as much of a step as it can, and returns whether that was all.
static bool draft_step(Draft *draft, Step whole) {
    Step step = affordable_part(draft, whole);
    bool slides = step.kind == STEP_ADVANCE || step.kind == STEP_SIDEWAYS;
    if (slides && fabs(step.amount) > TOLERANCE) step = clear_part_of_slide(draft, step);
    if (step.kind != STEP_ABOUT_FACE && fabs(step.amount) <= TOLERANCE) return false;
    Move *move = draft->move;
    MoveCost costing = draft->costing;
    Refusal refusal = {.obstacle.unit = NO_UNIT};
    if (!move_cost_add(&costing, step, &refusal) || costing.cost > draft->allowance + TOLERANCE)
        return false;
    Box after = step_taken(costing.turning, &move->to, step);
    if (!slides && !step_is_clear(draft->mover, &move->to, &after, step, &refusal)) {
        draft->blocker = refusal.obstacle.unit;
        return false;
    }
    draft->costing = costing;
    move->to = after;
    steps_add(&move->steps, step.kind, step.amount);
    return step.amount == whole.amount;
}

// Like steps that follow one another are one step.
static bool draft_steps(Draft *draft, const Steps *steps) {
    for (int i = 0; i < steps->count;) {
        Step step = steps->items[i++];
        for (; i < steps->count && steps->items[i].kind == step.kind &&
               steps->items[i].amount * step.amount > 0;
             i++)
            step.amount += steps->items[i].amount;
        if (!draft_step(draft, step)) return false;
    }
    return true;
}

// Its steps have been swept and paid for, so on plain ground only where it ends is in question.
static bool judge_draft(const Planner *planner, const Draft *draft, Refusal *refusal) {
    const Mover *mover = draft->mover;
    Move *move = draft->move;
    move->cost = draft->costing.cost;
    move->allowance = mover->type->move;
    bool is_plain = move->cost <= move->allowance + TOLERANCE && !mover_may_be_slowed(mover);
    return (is_plain ? mover_may_end(mover, &move->to, refusal)
                     : judge_steps(mover, NULL, move, refusal)) &&
           planner_allows(planner, &move->to);
}

typedef struct {
    const Planner *planner;
    const Journey *journey;
    Move *move;
} Taker;

// To edge forward behind another unit is not progress.
static bool is_held_up(const Draft *draft) {
    const Move *move = draft->move;
    return draft->blocker != NO_UNIT &&
           vec_within(move->from.centre, move->to.centre, standoff(&move->to)) &&
           vec_within(move->from.facing, move->to.facing, SLIGHT_WHEEL * PI / 180);
}

static bool take_steps(void *context, const Steps *steps, bool arrives) {
    const Taker *taker = context;
    const Mover *mover = &taker->planner->mover;
    const Errand *errand = taker->journey->errand;
    Length pace = mover->type->move;
    Length allowance =
        least(pace + mover->battle->scenario->best_road_bonus, taker->journey->allowance);
    bool is_restrained = false;
    for (int tries = 0; tries < SHORTER_TRIES;) {
        Draft draft;
        draft_start(&draft, mover, allowance, pace, taker->move);
        bool is_there = draft_steps(&draft, steps) && arrives;
        if (steps->count == 0 || is_held_up(&draft) ||
            (mover->arriving && draft.blocker != NO_UNIT &&
             !table_holds(mover->battle->scenario, &taker->move->to))) {
            taker->move->steps.count = 0;
            return true;
        }
        if (is_there && errand->facing.kind == FACING_POINT && tries == 0 && !errand->area)
            draft_step(&draft,
                       (Step){STEP_WHEEL, wheel_toward(draft.costing.turning, &taker->move->to,
                                                       errand->facing.toward)});
        Refusal refusal = {0};
        if (taker->move->steps.count == 0) return allowance < pace;
        if (judge_draft(taker->planner, &draft, &refusal)) return true;
        bool is_slower = refusal.kind == REFUSED_TOO_FAR && refusal.has < allowance;
        if (is_slower) pace = least(pace, refusal.has);
        if (is_slower || !is_there || tries > 0)
            allowance = is_slower ? refusal.has : 0.6 * draft.costing.cost;
        tries += !is_slower;
        is_restrained = refusal.kind == REFUSED_NOTHING;
    }
    // A unit that its orders keep from starting does not look for a way round them.
    taker->move->steps.count = 0;
    return is_restrained;
}

// Near the enemy, all will have changed before a long plan is done; but not a place to be occupied.
static bool is_hasty(const Planner *planner) {
    const Mover *mover = &planner->mover;
    const Clause *clause = planner->clause;
    if (clause && clause->verb == VERB_OCCUPY && clause->chooser == CHOOSE_EACH) return false;
    UnitList enemies = mover->battle->on_table[other_side(mover->side)];
    for (int i = 0; i < enemies.count; i++)
        if (vec_within(box_of(mover->battle, enemies.ids[i])->centre, mover->box.centre,
                       mover->type->move + 4 * mover->box.half_width))
            return true;
    return false;
}

bool wheel_along(const Planner *planner, const Journey *journey, Move *move) {
    const Errand *errand = journey->errand;
    const Route *route = &journey->route;
    const Box *box = &planner->mover.box;
    if (route->count == 1 && vec_within(box->centre, route->points[0], box->half_width) &&
        !errand->area)
        return route->complete && errand->facing.kind == FACING_POINT && errand->facing.firm &&
               wheel_to_face(planner, errand->facing.toward, move);
    Passage passage = {&planner->mover,     &journey->later,  route,
                       &journey->goal,      journey->margin,  errand->area,
                       errand->fits_facing, is_hasty(planner)};
    Taker taker = {planner, journey, move};
    return manoeuvre_find(&passage, take_steps, &taker) && move->steps.count > 0;
}

bool wheel_to_face(const Planner *planner, Vec point, Move *move) {
    const Mover *mover = &planner->mover;
    const Turning *turning = &mover->type->turning;
    Box box = mover->box;
    bool about_face = turning->about_face != FORBIDDEN &&
                      box_locate(&box, point).y < -fabs(box_locate(&box, point).x) / 2;
    if (about_face) box.facing = vec_reverse(box.facing);
    Angle wanted = wheel_toward(turning, &box, point);
    const Angle angles[] = {wanted, clamp(wanted, -30, 30) / 2, 0};
    for (int i = 0; i < 3; i++) {
        Draft draft;
        draft_start(&draft, mover, mover->type->move, mover->type->move, move);
        if (about_face) draft_step(&draft, (Step){STEP_ABOUT_FACE, 0});
        if (fabs(angles[i]) >= SLIGHT_WHEEL) draft_step(&draft, (Step){STEP_WHEEL, angles[i]});
        bool has_wheeled = move->steps.count > about_face;
        if (move->steps.count > 0 && (has_wheeled || i == 2) &&
            judge_draft(planner, &draft, &(Refusal){0}))
            return true;
    }
    return false;
}
