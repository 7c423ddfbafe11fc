#include "opponent/general/candidates.h"

#include "base/hash.h"
#include "engine/door.h"
#include "engine/schedule/arrival.h"
#include "opponent/verbs/verbs.h"

// Places in a zone that are tried for each candidate wanted, and how finely they are drawn.
enum { TRIES_A_STAND = 8, FINENESS = 1000 };

// The cosine of 20 degrees.
#define NEARLY_PARALLEL 0.94

void candidates_start(Candidates *candidates, int room, bool lasting, uint64_t whim) {
    candidates->count = 0;
    candidates->room = fewer(room, MOST_CANDIDATES);
    candidates->lasting = lasting;
    candidates->whim = whim;
}

int candidates_pick(Candidates *candidates, int count) {
    candidates->whim = hash_add(candidates->whim, (uint64_t)count);
    return hash_pick(candidates->whim, count);
}

static bool is_same_intent(Job a, Job b) {
    return a.rule == b.rule && a.clause == b.clause && a.enemy == b.enemy &&
           a.position == b.position;
}

static bool is_lasting(Job job) { return job_is_intent(job) && job.clause != THIS_TURN; }

// Among models, one move with two intents may lead to two different charges.
static bool is_alike(const Battle *battle, const Candidate *a, const Candidate *b) {
    const Order *one = &a->order;
    const Order *other = &b->order;
    bool intents_matter =
        one->kind != ORDER_CHARGE && (is_lasting(one->job) || is_lasting(other->job) ||
                                      rules_charge_after_moving(battle->rules));
    return one->unit == other->unit && one->action == other->action && one->kind == other->kind &&
           one->target == other->target && one->type == other->type && one->count == other->count &&
           one->running == other->running &&
           bits_any(&one->companions) == bits_any(&other->companions) &&
           vec_within(a->end.centre, b->end.centre, a->end.half_depth) &&
           vec_dot(a->end.facing, b->end.facing) > NEARLY_PARALLEL &&
           (!intents_matter || is_same_intent(one->job, other->job));
}

void candidates_add(Candidates *candidates, const Battle *battle, const Order *order,
                    Promise promise) {
    if (candidates->count >= candidates->room || !order_is_legal(battle, order)) return;
    Candidate candidate = {*order, SCRIPT_UNKNOWN, battle_preview(battle, order).end, promise};
    if (candidates->count > 0 && bits_any(&candidates->items[0].order.companions) &&
        !bits_any(&order->companions))
        candidate.promise = POOR; // It would break up a line.
    if (!candidates->lasting && job_is_intent(order->job)) candidate.order.job.clause = THIS_TURN;
    for (int i = 0; i < candidates->count; i++)
        if (is_alike(battle, &candidates->items[i], &candidate)) return;
    candidates->items[candidates->count++] = candidate;
}

static void propose_targets(Candidates *candidates, const Battle *battle, Order order) {
    UnitList enemies = battle->on_table[other_side(battle->state->side)];
    for (int i = 0; i < enemies.count; i++) {
        order.target = enemies.ids[i];
        if (intent_may_attack(battle, order.unit, order.kind, order.target))
            candidates_add(candidates, battle, &order, PROMISING);
    }
}

static void propose_recruits(Candidates *candidates, const Battle *battle, Order order) {
    Side side = battle->state->side;
    UnitId end = end_unit(battle->scenario, side);
    for (UnitId id = first_unit(battle->scenario, side); id < end; id++) {
        order.type = unit_of(battle, id)->type;
        if (unit_of(battle, id)->status == UNIT_WAITING &&
            find_recruit(battle, order.unit, order.type, NULL) == id)
            candidates_add(candidates, battle, &order, PROMISING);
    }
}

static void order_deployment(UnitId unit, Vec point, Vec facing, Order *order) {
    order_start(order, ORDER_MOVE, unit);
    order->point = point;
    order->has_facing = true;
    order->facing = facing;
    order->job = job_of_intent((Intent){VERB_MOVE_TOWARD, NO_UNIT, NO_PLACE, THIS_TURN});
}

bool usual_deployment(const Battle *battle, UnitId unit, Order *order) {
    Mover mover = mover_of(battle, unit);
    Move move;
    if (!find_deployment(&mover, &move)) return false;
    order_deployment(unit, move.to.centre, move.to.facing, order);
    return order_is_legal(battle, order);
}

static double pick_between(Candidates *candidates, double low, double high) {
    return low + (high - low) * candidates_pick(candidates, FINENESS + 1) / FINENESS;
}

// Anywhere in the zone; and every other time, as far forward from there as it may be.
static void propose_stands(Candidates *candidates, const Battle *battle, UnitId unit) {
    const Scenario *scenario = battle->scenario;
    const Entry *entry = unit_entry(battle, unit);
    Bounds table = {{0, 0}, {scenario->width, scenario->depth}};
    Bounds zone = bounds_grown(scenario->places[entry->zone].outline.bounds, entry->within);
    zone = (Bounds){bounds_nearest(&table, zone.low), bounds_nearest(&table, zone.high)};
    for (int i = 0; i < TRIES_A_STAND * candidates->room && candidates->count < candidates->room;
         i++) {
        Vec point = {pick_between(candidates, zone.low.x, zone.high.x), 0};
        point.y = pick_between(candidates, zone.low.y, zone.high.y);
        Box box = box_at(box_of(battle, unit), point, entry->facing);
        for (Box ahead = box; i % 2 == 0 && table_holds(scenario, &ahead) &&
                              place_surrounds(scenario, entry->zone, entry->within, &ahead);
             ahead.centre = vec_along(ahead.centre, ahead.facing, box.half_depth))
            point = ahead.centre;
        Order order;
        order_deployment(unit, point, entry->facing, &order);
        candidates_add(candidates, battle, &order, i % 2 == 0 ? FAIR : DOUBTFUL);
    }
}

static void propose_doctrines_orders(Candidates *candidates, Sandbox *sandbox, UnitId unit) {
    // The side's own comes first, and half the room is kept for other ideas.
    for (int i = 0; i < DOCTRINES && candidates->count <= candidates->room / 2; i++) {
        Order order;
        if (sandbox_order_for(sandbox, (sandbox_script(sandbox) + i) % DOCTRINES, unit, &order))
            candidates_add(candidates, sandbox_position(sandbox), &order, PROMISING);
    }
}

// The same move, but stopping short, as one does to keep out of the enemy's reach. For a line, that
// is the only other order that keeps it together.
static void propose_shorter(Candidates *candidates, const Battle *battle, Order order) {
    if (order.kind != ORDER_MANOEUVRE || order.step_count == 0) return;
    Step *last = &order.steps[order.step_count - 1];
    if (last->kind != STEP_ADVANCE) return;
    last->amount /= 2;
    candidates_add(candidates, battle, &order, PROMISING);
}

// The declared actions of phases before `end`, but for those that the doctrines take anyway.
static void propose_actions(Candidates *candidates, const Battle *battle, UnitId unit, int end) {
    for (int i = 0; i < battle->rules->action_count; i++) {
        const Action *action = &battle->rules->actions[i];
        if (action->is_unbidden || action->phase >= end || !actions_open_to(battle, unit, 1U << i))
            continue;
        Order order;
        order_start(&order, ORDER_ACTION, unit);
        order.action = i;
        order.job = job_of_intent((Intent){VERB_HOLD, NO_UNIT, NO_PLACE, THIS_TURN});
        if (action->aiming == AIMED_AT_NOBODY)
            candidates_add(candidates, battle, &order, PROMISING);
        for (int j = 0; action->aiming != AIMED_AT_NOBODY && j < battle->everyone.count; j++) {
            order.target = battle->everyone.ids[j];
            candidates_add(candidates, battle, &order, PROMISING);
        }
    }
}

void candidates_propose_other_units(Candidates *candidates, Sandbox *sandbox) {
    const Battle *battle = sandbox_position(sandbox);
    const Order *first = &candidates->items[0].order;
    if (candidates->count == 0 || battle->state->stage != STAGE_FIGHT) return;
    int end = order_has_unit(first) ? phase_of_order(battle, first) : MAX_PHASES;
    UnitList ours = battle->on_table[battle->state->side];
    if (ours.count == 0) return;
    // Most of the room is kept for other orders to the first unit.
    int most = order_has_unit(first) ? 1 + candidates->room / 3 : candidates->room;
    int start = candidates_pick(candidates, ours.count);
    for (int i = 0; i < ours.count && candidates->count < most; i++)
        propose_actions(candidates, battle, ours.ids[(start + i) % ours.count], end);
    if (!battle->rules->alternates || battle->state->acting != NO_UNIT) return;
    for (int i = 0; i < ours.count && candidates->count < most; i++) {
        UnitId id = ours.ids[(start + i) % ours.count];
        Order order;
        bool has_order =
            id != first->unit && (intent_pursue(battle, id, &order) ||
                                  sandbox_order_for(sandbox, sandbox_script(sandbox), id, &order));
        battle = sandbox_position(sandbox);
        if (has_order) candidates_add(candidates, battle, &order, PROMISING);
    }
}

void candidates_propose(Candidates *candidates, Sandbox *sandbox, const Order *order) {
    const Battle *battle = sandbox_position(sandbox);
    if (candidates->count == 0 || !order_has_unit(order)) return;
    UnitId id = order->unit;
    int phase = phase_of_order(battle, order);
    int moving = battle->rules->phase_at[PHASE_MOVE];
    bool is_job = order->kind == ORDER_ACTION
                      ? battle->rules->actions[order->action].uses_move && phase <= moving
                      : phase == moving || (phase < moving && order->kind == ORDER_CHARGE);
    propose_actions(candidates, battle, id, phase + 1);
    if (order->kind == ORDER_CHOOSE) {
        propose_recruits(candidates, battle, *order);
    } else if (unit_is_to_deploy(battle, id)) {
        propose_stands(candidates, battle, id);
    } else if (!is_job && order->kind != ORDER_ACTION) {
        propose_targets(candidates, battle, *order);
    } else if (is_job && (unit_may_retreat(battle, id) || !unit_in_melee(unit_of(battle, id)))) {
        propose_shorter(candidates, battle, *order);
        propose_doctrines_orders(candidates, sandbox, id);
        candidates_propose_moves(candidates, sandbox, id);
    }
}
