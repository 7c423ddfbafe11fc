#include "engine/previews/offers.h"

#include "engine/orders/judge.h"
#include "engine/previews/gesture_ends.h"
#include "geometry/angle.h"
#include "table/movement/line.h"
#include "table/movement/restraints.h"

typedef struct {
    const Battle *battle;
    Arena *arena;
    Offers offers;
} Gathering;

static Order plain_order(OrderKind kind, UnitId unit, UnitId target) {
    Order order;
    order_start(&order, kind, unit);
    order.target = target;
    return order;
}

static bool is_legal(const Battle *battle, const Order *order) {
    return battle_preview(battle, order).refusal.kind == REFUSED_NOTHING;
}

static void offer(Gathering *gathering, Order order) {
    Offers *offers = &gathering->offers;
    if (is_legal(gathering->battle, &order))
        *ARENA_PUSH(gathering->arena, offers->orders, offers->count) = order;
}

static void offer_step(Gathering *gathering, UnitId unit, StepKind kind, double amount) {
    Order order = plain_order(ORDER_MANOEUVRE, unit, NO_UNIT);
    order_add_step(&order, kind, amount);
    offer(gathering, order);
}

static bool are_alike(const Battle *battle, UnitId one, UnitId other) {
    return unit_of(battle, one)->type == unit_of(battle, other)->type &&
           unit_name(battle, one) == unit_name(battle, other);
}

// Each other kind of unit that is yet to come, once.
static void offer_recruits(Gathering *gathering, UnitId unit) {
    const Battle *battle = gathering->battle;
    Side side = side_of(battle, unit);
    UnitId first = first_unit(battle->scenario, side);
    for (UnitId id = first; id < end_unit(battle->scenario, side); id++) {
        bool is_new = unit_of(battle, id)->status == UNIT_WAITING && !are_alike(battle, id, unit);
        for (UnitId earlier = first; is_new && earlier < id; earlier++)
            is_new =
                unit_of(battle, earlier)->status != UNIT_WAITING || !are_alike(battle, earlier, id);
        Order order = plain_order(ORDER_CHOOSE, unit, NO_UNIT);
        order.type = unit_of(battle, id)->type;
        order.name = unit_name(battle, id);
        if (is_new) offer(gathering, order);
    }
}

// Loose, and in ranks of the narrowest front and of twice that. Other widths can be typed.
static void offer_formations(Gathering *gathering, UnitId id) {
    const Unit *unit = unit_of(gathering->battle, id);
    int least_files = type_of(gathering->battle, id)->least_files;
    for (int multiple = 0; least_files > 0 && multiple <= 2; multiple++) {
        Order order = plain_order(ORDER_REFORM, id, NO_UNIT);
        order.count = multiple * least_files;
        if (order.count != (unit->formation == FORMATION_RANKED ? unit->files : 0))
            offer(gathering, order);
    }
}

static void offer_actions(Gathering *gathering, UnitId unit, UnitId target) {
    const Rules *rules = gathering->battle->rules;
    Order order = plain_order(ORDER_ACTION, unit, target);
    for (; order.action < rules->action_count; order.action++)
        if ((rules->actions[order.action].aiming == AIMED_AT_NOBODY) == (target == NO_UNIT))
            offer(gathering, order);
}

// A whole move, as nearly straight away from the enemy as it can be.
static void offer_retreat(Gathering *gathering, UnitId unit) {
    enum { DIRECTIONS = 12 };
    const Battle *battle = gathering->battle;
    Mover mover = mover_of(battle, unit);
    if (!mover.type->retreats || !unit_in_melee(unit_of(battle, unit))) return;
    Vec enemy = box_of(battle, nearest_enemy_base(battle, unit, &mover.box))->centre;
    Vec away = vec_toward(enemy, mover.box.centre, vec_reverse(mover.box.facing));
    Order order = plain_order(ORDER_MOVE, unit, NO_UNIT);
    order.toward = true;
    int before = gathering->offers.count;
    for (int i = 0; i < DIRECTIONS && gathering->offers.count == before; i++) {
        Vec way = vec_turn(away, heading(360.0 / DIRECTIONS * alternate(i)));
        order.point = vec_along(mover.box.centre, way, mover.type->move);
        offer(gathering, order);
    }
}

Offers offers_to(const Battle *battle, UnitId unit, Arena *arena) {
    Gathering gathering = {battle, arena, {0}};
    if (unit_of(battle, unit)->status == UNIT_WAITING) {
        offer(&gathering, plain_order(ORDER_MANOEUVRE, unit, NO_UNIT));
        offer_recruits(&gathering, unit);
        return gathering.offers;
    }
    offer(&gathering, plain_order(ORDER_HOLD, unit, NO_UNIT));
    if (special_rule_on(battle, unit, SPECIAL_EXIT))
        offer(&gathering, plain_order(ORDER_LEAVE, unit, NO_UNIT));
    offer_actions(&gathering, unit, NO_UNIT);
    offer(&gathering, plain_order(ORDER_RUN, unit, NO_UNIT));
    offer_retreat(&gathering, unit);
    offer_formations(&gathering, unit);
    if (unit_of(battle, unit)->formation == FORMATION_LOOSE) return gathering.offers;
    offer_step(&gathering, unit, STEP_ABOUT_FACE, 0);
    if (type_of(battle, unit)->turning.free_moving) return gathering.offers;
    offer_step(&gathering, unit, STEP_QUARTER_TURN, -90);
    offer_step(&gathering, unit, STEP_QUARTER_TURN, 90);
    return gathering.offers;
}

Offers offers_against(const Battle *battle, UnitId unit, UnitId target, Arena *arena) {
    Gathering gathering = {battle, arena, {0}};
    offer_actions(&gathering, unit, target);
    if (side_of(battle, unit) == side_of(battle, target)) return gathering.offers;
    offer(&gathering, plain_order(ORDER_SHOOT, unit, target));
    offer(&gathering, plain_order(ORDER_CHARGE, unit, target));
    offer(&gathering, plain_order(is_block(battle, unit) ? ORDER_FACE : ORDER_FIGHT, unit, target));
    return gathering.offers;
}

bool unit_may_move(const Battle *battle, UnitId id) {
    const Unit *unit = unit_of(battle, id);
    if (unit->status == UNIT_WAITING) return unit_is_due(battle, id);
    Order hold = plain_order(ORDER_HOLD, id, NO_UNIT);
    return is_legal(battle, &hold) && scenario_allows(battle, id, ACTION_MOVE, &(Refusal){0}) &&
           (type_of(battle, id)->retreats || !unit_in_melee(unit));
}

static bool may_give(const Battle *battle, Order order, int phase) {
    if (phase_of_order(battle, &order) != phase) return false;
    if (order.kind == ORDER_ACTION &&
        battle->rules->actions[order.action].aiming == AIMED_AT_NOBODY)
        return is_legal(battle, &order);
    for (int i = 0; i < battle->everyone.count; i++) {
        order.target = battle->everyone.ids[i];
        if (is_legal(battle, &order)) return true;
    }
    return false;
}

bool unit_may_act_in(const Battle *battle, UnitId unit, int phase) {
    if (phase == battle->rules->phase_at[PHASE_MOVE] && unit_may_move(battle, unit)) return true;
    Order action = plain_order(ORDER_ACTION, unit, NO_UNIT);
    for (; action.action < battle->rules->action_count; action.action++)
        if (may_give(battle, action, phase)) return true;
    return may_give(battle, plain_order(ORDER_SHOOT, unit, NO_UNIT), phase) ||
           may_give(battle, plain_order(ORDER_CHARGE, unit, NO_UNIT), phase);
}

static bool may_stand_in_line(const Battle *battle, UnitId id) {
    const Unit *unit = unit_of(battle, id);
    return unit->status == UNIT_ON_TABLE && unit->formation != FORMATION_LOOSE &&
           !unit_in_melee(unit) && unit_may_move(battle, id);
}

static void extend_line(const Battle *battle, UnitId from, Bits *line) {
    bits_add(line, (unsigned)from);
    UnitList friends = battle->on_table[side_of(battle, from)];
    for (int i = 0; i < friends.count; i++) {
        UnitId id = friends.ids[i];
        const Box *one = box_of(battle, from), *other = box_of(battle, id);
        bool beside = battle->rules->counts_orders
                          ? stand_in_group(one, other)
                          : stand_in_line(one, other) || stand_in_line(other, one);
        if (beside && !bits_has(line, (unsigned)id) && may_stand_in_line(battle, id))
            extend_line(battle, id, line);
    }
}

Bits line_through(const Battle *battle, UnitId unit) {
    Bits line = {{0}};
    if (may_stand_in_line(battle, unit)) extend_line(battle, unit, &line);
    return line;
}
