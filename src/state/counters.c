#include "state/counters.h"

static int16_t start_of(const Battle *battle, int attribute, UnitId unit) {
    return (int16_t)battle->rules->types[unit_of(battle, unit)->type].values[attribute].roll.bonus;
}

void counters_start_unit(Battle *battle, UnitId unit) {
    const Attribute *attributes = battle->rules->attributes;
    for (int i = 0; i < battle->rules->attribute_count; i++)
        if (attributes[i].holder == HELD_BY_UNIT)
            *counter_of(battle, &attributes[i], unit, NO_SIDE) = start_of(battle, i, unit);
}

static void restart_sides(Battle *battle, const Attribute *attribute, Side only) {
    for (Side side = RED; side < SIDE_COUNT; side++)
        if (only == NO_SIDE || side == only)
            *counter_of(battle, attribute, NO_UNIT, side) = (int16_t)attribute->usual.roll.bonus;
}

void counters_start_sides(Battle *battle) {
    const Attribute *attributes = battle->rules->attributes;
    for (int i = 0; i < battle->rules->attribute_count; i++)
        if (attributes[i].holder > HELD_BY_UNIT) restart_sides(battle, &attributes[i], NO_SIDE);
}

// One that is to last through its side's next turn outlives the turn in which it was set.
static void restart_units(Battle *battle, int index, Side only) {
    const Attribute *attribute = &battle->rules->attributes[index];
    unsigned bit = 1U << attribute->slot;
    UnitId end = end_unit(battle->scenario, only == NO_SIDE ? BLUE : only);
    for (UnitId id = only == NO_SIDE ? 0 : first_unit(battle->scenario, only); id < end; id++) {
        Unit *unit = unit_of(battle, id);
        int16_t *counter = &unit->counters[attribute->slot];
        int16_t now = unit->renewed & bit ? *counter : start_of(battle, index, id);
        if (attribute->is_state && now != *counter)
            battle_note(battle, (Occurrence){now ? WHEN_GAINS_STATE : WHEN_LOSES_STATE, id, NO_UNIT,
                                             .detail = bit});
        *counter = now;
        unit->renewed &= (uint16_t)~bit;
    }
}

void counters_restart(Battle *battle, Lasting lasting, Side side) {
    const Rules *rules = battle->rules;
    for (int i = 0; i < rules->attribute_count; i++) {
        if (rules->attributes[i].lasts != lasting) continue;
        if (rules->attributes[i].holder == HELD_BY_UNIT)
            restart_units(battle, i, side);
        else
            restart_sides(battle, &rules->attributes[i], side);
    }
    battle_unsettle(battle);
}

int counters_read(const Battle *battle, UnitId unit, CounterView readings[MAX_UNIT_COUNTERS]) {
    int count = 0;
    for (int i = 0; i < battle->rules->attribute_count; i++) {
        const Attribute *attribute = &battle->rules->attributes[i];
        if (attribute->holder != HELD_BY_UNIT || attribute->hidden) continue;
        int value = *counter_of(battle, attribute, unit, NO_SIDE);
        // A counter that a unit has never had is nothing to do with it.
        if (value != 0 || (!attribute->is_state && start_of(battle, i, unit) != 0))
            readings[count++] = (CounterView){attribute->name, attribute->is_state, .value = value};
    }
    return count;
}
