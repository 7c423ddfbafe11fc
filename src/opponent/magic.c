#include "opponent/magic.h"

#include "battle/models/heroes.h"

// How far a unit is from the closest enemy. Their rectangles are near enough for a choice.
static Length distance_to_danger(const Battle *battle, UnitId id) {
    if (unit_of(battle, id)->engaged) return 0;
    UnitList enemies = battle->on_table[other_side(side_of(battle, id))];
    Length nearest = INFINITY;
    for (int i = 0; i < enemies.count; i++)
        nearest =
            least(nearest, boxes_separation(box_of(battle, id), box_of(battle, enemies.ids[i])));
    return nearest;
}

// The lower, the better a target. Between friends in equal danger, the larger has more to lose.
static double rank_of(const Battle *battle, const Order *order, UnitId id) {
    const Unit *unit = unit_of(battle, id);
    if (side_of(battle, id) != side_of(battle, order->unit)) return unit_strength(battle, id);
    bool pointless = order->kind == ORDER_INSPIRE ? unit->bases == 1 : unit->save_bonus > 0;
    return pointless ? INFINITY : distance_to_danger(battle, id) - unit_strength(battle, id);
}

// Gives the order the best of a side's units that it may have as its target.
static bool choose_target(const Battle *battle, Order *order, Side side) {
    UnitList units = battle->on_table[side];
    UnitId chosen = NO_UNIT;
    double best = INFINITY;
    for (int i = 0; i < units.count; i++) {
        order->target = units.ids[i];
        double rank = rank_of(battle, order, order->target);
        if (rank >= best || !judge_hero_order(battle, order, &(Refusal){0})) continue;
        best = rank;
        chosen = order->target;
    }
    order->target = chosen;
    return chosen != NO_UNIT;
}

static bool choose_spell(const Battle *battle, UnitId wizard, bool harmful, Order *order) {
    const HeroRules *rules = &battle->rules->heroes;
    Side side = side_of(battle, wizard);
    order_start(order, ORDER_CAST, wizard);
    for (order->spell = 0; order->spell < rules->spell_count; order->spell++)
        if (spell_harms(&rules->spells[order->spell]) == harmful &&
            choose_target(battle, order, harmful ? other_side(side) : side))
            return true;
    return false;
}

bool magic_next_order(const Battle *battle, Order *order) {
    Side side = battle->state->side;
    UnitList units = battle->on_table[side];
    for (int i = 0; i < units.count; i++) {
        UnitId id = units.ids[i];
        const UnitType *type = type_of(battle, id);
        if (unit_of(battle, id)->casts_used < type->casts &&
            (choose_spell(battle, id, true, order) || choose_spell(battle, id, false, order)))
            return true;
        if (!type->hero || (unit_of(battle, id)->did & DID_INSPIRE) ||
            id != side_general(battle, side))
            continue;
        order_start(order, ORDER_INSPIRE, id);
        if (choose_target(battle, order, side)) return true;
    }
    return false;
}
