#include "engine/previews/gesture_ends.h"

#include "table/movement/mover.h"

// The tries in which a move is drawn back from an enemy, by a quarter of the gap at each.
enum { BACK_STEPS = 16 };

UnitId nearest_enemy_base(const Battle *battle, UnitId unit, const Box *box) {
    UnitList enemies = battle->on_table[other_side(side_of(battle, unit))];
    UnitId nearest = NO_UNIT;
    Length best = INFINITY;
    for (int i = 0; i < enemies.count; i++) {
        Length distance = boxes_distance(box, box_of(battle, enemies.ids[i]));
        if (distance < best) nearest = enemies.ids[i];
        best = least(best, distance);
    }
    return nearest;
}

static bool charges_as_it_moves(const Battle *battle, const Order *so_far) {
    return so_far->kind != ORDER_PLACE &&
           (!bits_any(&so_far->companions) || rules_charge_in_groups(battle->rules)) &&
           is_block(battle, so_far->unit) && !rules_have_phase(battle->rules, PHASE_CHARGE);
}

// Where charges come before moves, a move toward an enemy would throw the charge away.
static bool charges_first(const Battle *battle, const Order *so_far) {
    const Rules *rules = battle->rules;
    return so_far->kind != ORDER_PLACE && !bits_any(&so_far->companions) &&
           rules_have_phase(rules, PHASE_CHARGE) &&
           rules->phase_at[PHASE_CHARGE] < rules->phase_at[PHASE_MOVE];
}

// By the player's own steps, or as many of them as will do; and failing that by the judge's.
static Preview charge_after(const Battle *battle, const Order *move, UnitId target, Order *asked) {
    *asked = *move;
    if (move->kind != ORDER_MANOEUVRE) order_start(asked, ORDER_CHARGE, move->unit);
    asked->kind = ORDER_CHARGE;
    asked->target = target;
    if (bits_any(&asked->companions)) asked->step_count = 0;
    for (;; asked->step_count--) {
        asked->has_entry &= asked->step_count > 0;
        Preview preview = battle_preview(battle, asked);
        if (preview.has_part || asked->step_count == 0) return preview;
    }
}

Preview end_on_enemy_at(const Battle *battle, const Order *so_far, Vec point, Order *asked) {
    UnitId target = nearest_enemy_base(battle, so_far->unit, &(Box){point, {0, 1}, 1, 1});
    if (target == NO_UNIT ||
        !(charges_as_it_moves(battle, so_far) || charges_first(battle, so_far)))
        return (Preview){0};
    return charge_after(battle, so_far, target, asked);
}

// Leaves by the edge that the unit would cross, if it stood at `goal`.
static bool try_leaving(const Battle *battle, const Order *so_far, Vec goal, Preview *preview) {
    const Box *box = box_of(battle, so_far->unit);
    Order order;
    order_start(&order, ORDER_LEAVE, so_far->unit);
    for (order.place = 0; order.place < EDGE_COUNT; order.place++) {
        Vec corner = battle->scenario->places[order.place].outline.points[0];
        Length inside = vec_dot(vec_between(corner, goal), edge_inward((Edge)order.place));
        if (inside >= box->half_depth / 2) continue;
        Preview leaving = battle_preview(battle, &order);
        if (!leaving.has_part) continue;
        *preview = leaving;
        return true;
    }
    return false;
}

static bool is_clear_of(const Battle *battle, UnitId enemy, const Box *box) {
    return boxes_distance(box, box_of(battle, enemy)) >= standoff(box) - TOLERANCE;
}

// A unit that is stopped by an enemy, and does not charge, leaves a gap that can be seen.
static Preview draw_back(const Battle *battle, Preview move, UnitId enemy) {
    Order order = move.part;
    Length pace = standoff(&move.end) / 4;
    Vec back = vec_toward(order.point, box_of(battle, order.unit)->centre, move.end.facing);
    Preview shorter = move;
    for (int i = 0; i < BACK_STEPS && !is_clear_of(battle, enemy, &shorter.end); i++) {
        if (order.kind == ORDER_MOVE) order.point = vec_along(order.point, back, pace);
        if (order.kind == ORDER_MANOEUVRE && order.step_count > 0) {
            Step *last = &order.steps[order.step_count - 1];
            double less = last->kind == STEP_WHEEL ? 1 : pace;
            if (fabs(last->amount) <= less) order.step_count--;
            last->amount -= copysign(less, last->amount);
        }
        Preview other = battle_preview(battle, &order);
        if (other.has_part) shorter = other;
    }
    shorter.refusal = move.refusal;
    return shorter;
}

static bool goes_nowhere(const Battle *battle, const Preview *move) {
    const Box *from = box_of(battle, move->part.unit);
    Length slight = move->refusal.kind == REFUSED_NOTHING ? TOLERANCE : standoff(from) / 2;
    return unit_of(battle, move->part.unit)->status == UNIT_ON_TABLE &&
           vec_within(from->centre, move->end.centre, slight) &&
           vec_within(from->facing, move->end.facing, slight / from->half_width);
}

Preview end_gesture(const Battle *battle, const Order *so_far, Gesture gesture, Preview move,
                    Order *asked) {
    bool carried = gesture.grip == GRIP_BODY || gesture.grip == GRIP_AHEAD;
    Box stance = gesture_stance(battle, so_far);
    Vec goal = gesture.grip == GRIP_BODY ? gesture.point : box_point(&stance, 0, gesture.amount);
    if (carried && !bits_any(&so_far->companions) && try_leaving(battle, so_far, goal, &move))
        return move;
    // With its steps all taken back, the order would be read as one to come on.
    if (move.refusal.kind == REFUSED_ALREADY_ARRIVED) return (Preview){0};

    const Box *end = move.has_part ? &move.end : &stance;
    UnitId enemy = nearest_enemy_base(battle, so_far->unit, end);
    if (move.refusal.kind != REFUSED_NOTHING && enemy != NO_UNIT &&
        is_block(battle, so_far->unit) && boxes_distance(end, box_of(battle, enemy)) < 1) {
        if (carried && charges_as_it_moves(battle, so_far)) {
            Preview charge =
                charge_after(battle, move.has_part ? &move.part : so_far, enemy, asked);
            if (charge.has_part) return charge;
            move.refusal = charge.refusal;
        }
        if (move.has_part) move = draw_back(battle, move, enemy);
    }
    move.has_part = move.has_part && !goes_nowhere(battle, &move);
    return move;
}
