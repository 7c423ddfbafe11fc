// `advances in line`: neighbours keep abreast, at the pace of the slowest. Units that touch take
// one order, and wheel as one.
#include "engine/orders/judge.h"
#include "opponent/verbs/travel.h"
#include "opponent/verbs/verbs.h"
#include "table/movement/contact.h"
#include "table/movement/move_cost.h"
#include "table/movement/route.h"
#include "table/movement/steer.h"

// A line that would have to wheel further than this breaks up.
#define WIDEST_LINE_WHEEL 45.0

// So does one that pivots freely, if more than this share of its move would be backwards.
#define MOST_BACKWARD 0.5

// The units that are abreast of one another, and still to be given orders.
typedef struct {
    UnitId members[MAX_UNITS_A_SIDE];
    int count;
    Length left, right; // The ends of its front, from the first member's centre.
    Length pace;
    bool touching;
} Rank;

static bool are_neighbours(const Rules *rules, const Box *a, const Box *b) {
    if (rules->counts_orders) return stand_in_group(a, b);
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
           !has_shot_instead(scope.battle, id) && unit_fits(&scope, &clause->actors, id);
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
            if (bits_has(&gathered, (unsigned)id) || !are_neighbours(battle->rules, box, other) ||
                !may_join(planner, clause, id))
                continue;
            bits_add(&gathered, (unsigned)id);
            rank->members[rank->count++] = id;
            rank->touching &= stand_in_group(box, other);
        }
    }
}

// Straight ahead, for `distance` or until just short of what is in the way.
static bool advance_alone(const Planner *planner, Length distance, Plan *plan) {
    const Mover *mover = &planner->mover;
    Length gap = standoff(&mover->box);
    if (distance < gap) return false;
    Box edge = leading_edge(&mover->box, mover->box.facing);
    Stop stop = mover_slide(mover, &edge, edge.facing, distance + gap);
    Move move;
    move.steps.count = 0;
    steps_add(&move.steps, STEP_ADVANCE, is_blocked(stop) ? stop.distance - gap : distance);
    if (stop.blocker.barrier || stop.distance < 2 * gap ||
        !judge_steps(mover, NULL, &move, &(Refusal){0}) || !planner_allows(planner, &move.to))
        return false;
    plan_move(planner, &move, plan);
    return true;
}

// Whether an enemy stands so nearly ahead of a front from `left` to `right` that the way to meet
// it is straight on. Up to about twenty degrees off its end will do.
static bool faces_an_enemy(const Mover *mover, Length left, Length right) {
    UnitList enemies = mover->battle->on_table[other_side(mover->side)];
    for (int i = 0; i < enemies.count; i++) {
        const Box *enemy = box_of(mover->battle, enemies.ids[i]);
        Vec seen = box_locate(&mover->box, enemy->centre);
        if (fabs(seen.x - clamp(seen.x, left, right)) <= seen.y / 3 + enemy->half_width &&
            seen.y > mover->box.half_depth)
            return true;
    }
    return false;
}

// Behind a friend who is at grips with the enemy or on the march, it keeps its place in line. One
// who stands and shoots may do so all day.
static bool wait_in_line(const Planner *planner, Plan *plan) {
    const Mover *mover = &planner->mover;
    Box edge = leading_edge(&mover->box, mover->box.facing);
    UnitId ahead = mover_slide(mover, &edge, edge.facing, 2 * standoff(&mover->box)).blocker.unit;
    if (ahead == NO_UNIT || side_of(mover->battle, ahead) != mover->side) return false;
    const Unit *friend = unit_of(mover->battle, ahead);
    if (!unit_in_melee(friend) && !unit_has_course(friend)) return false;
    plan_stand(planner, plan);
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
    MoveCost costing = move_cost_open(&mover->type->turning, &block, rank->pace, false);
    Order *order = &plan->order;
    order_start(order, ORDER_MANOEUVRE, mover->unit);
    for (int i = 1; i < rank->count; i++) bits_add(&order->companions, (unsigned)rank->members[i]);
    if (angle != 0) {
        Angle widest = move_cost_widest_wheel(&costing, rank->pace, false);
        order_add_step(order, STEP_WHEEL, clamp(angle, -widest, widest));
        if (widest < 1 || !move_cost_add(&costing, order->steps[0], &(Refusal){0})) return false;
    }
    Length distance = least(limit, move_cost_advance_left(&costing, rank->pace));
    if (distance >= standoff(&mover->box)) order_add_step(order, STEP_ADVANCE, distance);
    Deed deed;
    if (order->step_count == 0 || !judge_order(mover->battle, order, &deed, &(Refusal){0}) ||
        !all_may_end(planner, order, &deed.line))
        return false;
    plan->end = deed.charge.move.to;
    plan->way = deed.charge.move.cost;
    return true;
}

// Where orders are few, a shorter move is better than breaking up.
static bool advance_together(const Planner *planner, const Rank *rank, Length limit, Plan *plan) {
    int tries = planner->mover.battle->rules->counts_orders ? 3 : 1;
    for (int i = 0; i < tries; i++)
        if (advance_as_one(planner, rank, 0, i == 0 ? limit : least(limit, rank->pace) / (2 * i),
                           plan))
            return true;
    return false;
}

// Units that pivot freely keep a line by all making the same move.
static bool keep_station(const Planner *planner, Vec direction, Length distance, Plan *plan) {
    const Mover *mover = &planner->mover;
    Move move;
    if (distance < standoff(&mover->box) ||
        !judge_free_move(mover, vec_along(mover->box.centre, direction, distance),
                         &mover->box.facing, &move, &(Refusal){0}) ||
        !planner_allows(planner, &move.to))
        return false;
    plan_move(planner, &move, plan);
    return true;
}

// Level with a neighbour that has just gone off at a slant under the same rule.
static bool follow_the_slant(const Planner *planner, const Clause *clause, Plan *plan) {
    const Mover *mover = &planner->mover;
    UnitList ours = mover->battle->on_table[mover->side];
    for (int i = 0; i < ours.count && mover->type->turning.free_moving; i++) {
        const Unit *unit = unit_of(mover->battle, ours.ids[i]);
        double rate = vec_dot(unit->course, mover->box.facing);
        if (!(unit->did & DID_MARCH) || program_clause(planner->program, unit->job) != clause)
            continue;
        // How far it went shows in its lead, unless it went nearly sideways.
        Length way = fabs(rate) > 0.1
                         ? box_locate(&mover->box, unit->box.centre).y / rate
                         : least(mover->type->move, type_of(mover->battle, ours.ids[i])->move);
        Box start =
            box_at(&unit->box, vec_along(unit->box.centre, unit->course, -way), unit->box.facing);
        if (way > 0 && way <= mover->type->move + TOLERANCE &&
            are_neighbours(mover->battle->rules, &mover->box, &start) &&
            keep_station(planner, unit->course, way, plan))
            return true;
    }
    return false;
}

// The whole line makes for the point, by the way that its middle would go.
static bool lead_at_a_slant(const Planner *planner, const Rank *rank, Vec point, Plan *plan) {
    const Box *box = &planner->mover.box;
    Mover line = planner->mover;
    line.box = (Box){box_point(box, (rank->left + rank->right) / 2, 0), box->facing,
                     (rank->right - rank->left) / 2, box->half_depth};
    Route route = route_over_terrain(&line, &(Goal){point, NO_UNIT, 2 * line.box.half_width}, 0);
    Vec direction =
        vec_toward(line.box.centre, route.complete ? route.points[0] : point, box->facing);
    Length room = vec_distance(line.box.centre, point) - 2 * box_radius(box);
    return vec_dot(direction, box->facing) >= -MOST_BACKWARD &&
           keep_station(planner, direction, least(rank->pace, room), plan);
}

static bool advance_rank(const Planner *planner, const Clause *clause, Vec point, Plan *plan) {
    const Box *box = &planner->mover.box;
    Rank rank;
    gather_rank(planner, clause, &rank);
    bool wheels = !planner->mover.type->turning.free_moving;
    if (rank.count < 2 && !wheels) return false;
    Vec seen = box_locate(box, point);
    bool at_enemy =
        wheels && aim_picks_unit(&clause->aim) && clause->aim.units.whose == WHOSE_ENEMY;
    bool ahead = fabs(seen.x - clamp(seen.x, rank.left, rank.right)) <= seen.y / 3;
    Length limit = ahead ? seen.y - 2 * (box->half_depth + standoff(box)) : rank.pace;
    // With any enemy to its front it goes straight on, even if the closest is off to one side.
    ahead =
        ahead || (at_enemy && seen.y > 0 && faces_an_enemy(&planner->mover, rank.left, rank.right));
    bool as_one = rank.touching && rank.count > 1;
    if (ahead)
        return (as_one && advance_together(planner, &rank, limit, plan)) ||
               advance_alone(planner, least(rank.pace, limit), plan) || wait_in_line(planner, plan);
    if (!wheels && lead_at_a_slant(planner, &rank, point, plan)) return true;
    if (!as_one) return false;
    Box block = {box_point(box, (rank.left + rank.right) / 2, 0), box->facing,
                 (rank.right - rank.left) / 2, box->half_depth};
    Angle angle = wheel_toward(&planner->mover.type->turning, &block, point);
    return fabs(angle) <= WIDEST_LINE_WHEEL && advance_as_one(planner, &rank, angle, limit, plan);
}

bool plan_straight_ahead(Planner *planner, Length distance, Plan *plan) {
    const Mover *mover = &planner->mover;
    if (mover->arriving) return false;
    if (mover->loose)
        return models_move_to(planner, vec_along(mover->box.centre, mover->box.facing, distance),
                              distance / 4, plan);
    return advance_alone(planner, least(distance, mover->type->move), plan) ||
           advance_alone(planner, least(distance, mover->type->move) / 2, plan);
}

bool plan_line_advance(Planner *planner, const Clause *clause, Vec point, Plan *plan) {
    const Box *box = &planner->mover.box;
    // Units of models have few turns to close in, and do better to run.
    if (planner->mover.arriving || planner->mover.among_models) return false;
    Length lead = lead_of_the_line(planner, clause);
    bool follows =
        follow_the_slant(planner, clause, plan) ||
        (lead > 0 && box_locate(box, point).y > lead && advance_alone(planner, lead, plan));
    if (!follows && !advance_rank(planner, clause, point, plan)) return false;
    if (plan->order.kind != ORDER_HOLD) plan->progress = PLAN_ON_THE_WAY;
    plan->goal = point;
    return true;
}

static bool group_may_charge(const Planner *planner, const Order *order) {
    const Battle *battle = planner->mover.battle;
    Deed deed;
    if (!judge_order(battle, order, &deed, &(Refusal){0})) return false;
    for (int i = 0; i < deed.line.count && planner->program->restraint_count > 0; i++) {
        Planner member;
        Move move;
        Face face;
        planner_start(&member, &planner->scope, planner->program, deed.line.members[i]);
        (void)judge_keeping_up(battle, &deed.line, i, &deed.charge.move, &move, &(Refusal){0});
        UnitId met = enemy_met(battle, deed.line.members[i], &move.to, &face);
        if (!planner_allows(&member, &move.to) ||
            (met != NO_UNIT && !planner_may_attack(&member, RESTRAINT_NEVER_CHARGE, met)))
            return false;
    }
    return true;
}

void plan_group_charge(const Planner *planner, const Clause *clause, Plan *plan) {
    Rank rank;
    gather_rank(planner, clause, &rank);
    for (int i = 1; i < rank.count; i++) {
        bits_add(&plan->order.companions, (unsigned)rank.members[i]);
        if (!group_may_charge(planner, &plan->order))
            bits_remove(&plan->order.companions, (unsigned)rank.members[i]);
    }
}
