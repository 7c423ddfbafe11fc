// `advances in line`: neighbours keep abreast, at the pace of the slowest. Units that touch take
// one order, and wheel as one.
#include "battle/judge.h"
#include "battle/steer.h"
#include "battle/tariff.h"
#include "opponent/verbs.h"

// A line that would have to wheel further than this breaks up.
#define WIDEST_LINE_WHEEL 45.0

// The units that are abreast of one another, and still to be given orders.
typedef struct {
    UnitId members[MAX_UNITS_A_SIDE];
    int count;
    Length left, right; // The ends of its front, from the first member's centre.
    Length pace;
    bool touching;
} Rank;

static bool are_neighbours(const Box *a, const Box *b) {
    Vec front = box_locate(a, box_front(b));
    return vec_within(a->facing, b->facing, TOLERANCE) &&
           fabs(front.y - a->half_depth) <= standoff(a) &&
           fabs(front.x) <= 2 * a->half_width + b->half_width;
}

static bool may_join(const Planner *planner, const Clause *clause, UnitId id) {
    const Unit *unit = unit_of(planner->mover.battle, id);
    Scope scope = planner->scope;
    scope.actor = id;
    return !(unit->did & DID_ORDER) && !unit_in_melee(unit) &&
           unit_fits(&scope, &clause->actors, id);
}

static void gather_rank(const Planner *planner, const Clause *clause, Rank *rank) {
    const Mover *mover = &planner->mover;
    const Battle *battle = mover->battle;
    UnitList ours = battle->on_table[mover->side];
    Bits gathered = mover->absent;
    rank->members[0] = mover->unit;
    rank->count = 1;
    rank->left = rank->right = 0;
    rank->pace = INFINITY;
    rank->touching = true;
    for (int i = 0; i < rank->count; i++) {
        const Box *box = box_of(battle, rank->members[i]);
        Length across = box_locate(&mover->box, box->centre).x;
        rank->left = least(rank->left, across - box->half_width);
        rank->right = greatest(rank->right, across + box->half_width);
        rank->pace = least(rank->pace, type_of(battle, rank->members[i])->move);
        for (int j = 0; j < ours.count && clause->chooser == CHOOSE_EACH; j++) {
            UnitId id = ours.ids[j];
            const Box *other = box_of(battle, id);
            if (bits_has(&gathered, (unsigned)id) || !are_neighbours(box, other) ||
                !may_join(planner, clause, id))
                continue;
            bits_add(&gathered, (unsigned)id);
            rank->members[rank->count++] = id;
            rank->touching &= stand_abreast(box, other) || stand_abreast(other, box);
        }
    }
}

static bool advance_alone(const Planner *planner, Length distance, Plan *plan) {
    Move move;
    move.steps.count = 0;
    steps_add(&move.steps, STEP_ADVANCE, distance);
    if (distance < standoff(&planner->mover.box) ||
        !judge_steps(&planner->mover, NULL, &move, &(Refusal){0}) ||
        !planner_allows(planner, &move.to))
        return false;
    plan_move(planner, &move, plan);
    return true;
}

// How far ahead the nearest friend is that has just advanced under the same rule, or else 0.
static Length lead_of_the_line(const Planner *planner, const Clause *clause) {
    const Mover *mover = &planner->mover;
    UnitList ours = mover->battle->on_table[mover->side];
    Length nearest = 12 * mover->box.half_width;
    Length lead = 0;
    for (int i = 0; i < ours.count; i++) {
        const Unit *unit = unit_of(mover->battle, ours.ids[i]);
        if (!(unit->did & DID_MARCH) || program_clause(planner->program, unit->job) != clause ||
            !vec_within(unit->box.facing, mover->box.facing, TOLERANCE))
            continue;
        Vec front = box_locate(&mover->box, box_front(&unit->box));
        Length ahead = front.y - mover->box.half_depth;
        if (fabs(front.x) >= nearest || fabs(front.x) < mover->box.half_width || ahead <= 0 ||
            ahead > mover->type->move + TOLERANCE)
            continue;
        nearest = fabs(front.x);
        lead = ahead;
    }
    return lead;
}

static bool all_may_end(const Planner *planner, const Order *order, const Line *line) {
    for (int i = 0; i < line->count && planner->program->restraint_count > 0; i++) {
        Planner member;
        planner_start(&member, &planner->scope, planner->program, line->members[i]);
        Move move;
        steps_of_order(order, &move.steps);
        if (!judge_line_member(planner->mover.battle, line, i, &move, &(Refusal){0}) ||
            !planner_allows(&member, &move.to))
            return false;
    }
    return true;
}

static bool advance_as_one(const Planner *planner, const Rank *rank, Angle angle, Length limit,
                           Plan *plan) {
    const Mover *mover = &planner->mover;
    Box block = {.half_width = (rank->right - rank->left) / 2, .half_depth = mover->box.half_depth};
    Tariff tariff = tariff_open(&mover->type->turning, &block, rank->pace, false);
    Order *order = &plan->order;
    order_start(order, ORDER_MANOEUVRE, mover->unit);
    for (int i = 1; i < rank->count; i++) bits_add(&order->companions, (unsigned)rank->members[i]);
    if (angle != 0) {
        Angle widest = tariff_widest_wheel(&tariff, rank->pace, false);
        order_add_step(order, STEP_WHEEL, clamp(angle, -widest, widest));
        if (widest < 1 || !tariff_add(&tariff, order->steps[0], &(Refusal){0})) return false;
    }
    Length distance = least(limit, tariff_advance_left(&tariff, rank->pace));
    if (distance >= standoff(&mover->box)) order_add_step(order, STEP_ADVANCE, distance);
    Deed deed;
    if (order->step_count == 0 || !judge_order(mover->battle, order, &deed, &(Refusal){0}) ||
        !all_may_end(planner, order, &deed.line))
        return false;
    plan->end = deed.charge.move.to;
    plan->way = deed.charge.move.cost;
    return true;
}

static bool advance_rank(const Planner *planner, const Clause *clause, Vec point, Plan *plan) {
    const Box *box = &planner->mover.box;
    Rank rank;
    gather_rank(planner, clause, &rank);
    if (rank.count < 2) return false;
    Vec seen = box_locate(box, point);
    Length aside = seen.x - clamp(seen.x, rank.left, rank.right);
    Length limit = seen.y - 2 * (box->half_depth + standoff(box));
    // Up to about twenty degrees off its end, the line is still going the right way.
    bool ahead = fabs(aside) <= seen.y / 3;
    if (!rank.touching) return ahead && advance_alone(planner, least(rank.pace, limit), plan);
    if (ahead) return advance_as_one(planner, &rank, 0, limit, plan);
    Box block = {box_point(box, (rank.left + rank.right) / 2, 0), box->facing,
                 (rank.right - rank.left) / 2, box->half_depth};
    Angle angle = wheel_toward(&planner->mover.type->turning, &block, point);
    return fabs(angle) <= WIDEST_LINE_WHEEL && advance_as_one(planner, &rank, angle, limit, plan);
}

bool plan_line_advance(Planner *planner, const Clause *clause, Vec point, Plan *plan) {
    const Box *box = &planner->mover.box;
    if (planner->mover.arriving || planner->mover.loose) return false;
    Length lead = lead_of_the_line(planner, clause);
    bool follows =
        lead > 0 && box_locate(box, point).y > lead && advance_alone(planner, lead, plan);
    if (!follows && !advance_rank(planner, clause, point, plan)) return false;
    plan->progress = PLAN_ON_THE_WAY;
    plan->goal = point;
    return true;
}
