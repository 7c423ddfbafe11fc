// Which type of unit each of a side's numbers stands for.
#include "engine/schedule/arrival.h"
#include "engine/schedule/blinds.h"
#include "engine/schedule/timetable.h"
#include "state/announce.h"
#include "state/counters.h"
#include "table/footprints/formation.h"

#include <string.h>

void muster_as(Battle *battle, UnitId id, TypeId type, int recruit) {
    Unit *unit = unit_of(battle, id);
    unit->type = type;
    unit->recruit = (int16_t)recruit;
    unit->has_own_move = false;
    unit->own_move = unit->extra_charge = unit->extra_range = 0;
    formation_muster(battle, id);
    counters_start_unit(battle, id);
}

uint8_t roll_for_army(Dice *dice, const Scenario *scenario, Side side) {
    DiceRequest request = {.side = scenario->first_player,
                           .unit = first_unit(scenario, side),
                           .purpose = ROLL_ARMY,
                           .die = D6,
                           .count = 1};
    uint8_t roll = 0;
    if (is_rolled(&scenario->armies[side])) dice_roll(dice, &request, &roll);
    return roll;
}

void muster_army(Battle *battle, Side side) {
    const Army *army = &battle->scenario->armies[side];
    UnitId first = first_unit(battle->scenario, side);
    uint8_t roll = roll_for_army(&battle->dice, battle->scenario, side);
    for (int i = 0; i < army->unit_count; i++)
        muster_as(battle, (UnitId)(first + i),
                  army->recruits ? army->recruits[i].type : army->rolled->types[roll - 1][i], i);
    announce_army(battle, side, army->blinds.count > 0 ? blinds_army_roll(battle, side) : roll);
}

void muster_again(Battle *battle, UnitId id, int rule) {
    Unit *unit = unit_of(battle, id);
    Unit fallen = *unit;
    *unit = unit_to_come();
    unit->freed_from = fallen.freed_from;
    unit->returns = (int16_t)(fallen.returns + 1);
    unit->returns_by = (uint8_t)(rule + 1);
    muster_as(battle, id, fallen.type, fallen.recruit);
    battle_relist(battle);
}

// Whether the player is free to say which of the army's units this one is.
static bool is_interchangeable(const Battle *battle, UnitId id) {
    return unit_of(battle, id)->returns == 0 && !scenario_entry(battle->scenario, id)->types_fixed;
}

static bool is_unchosen(const Battle *battle, UnitId id) {
    const Unit *unit = unit_of(battle, id);
    return unit->status == UNIT_WAITING && !(unit->did & DID_CHOOSE) &&
           is_interchangeable(battle, id);
}

// Variants of a type share its name, and so any of them will do unless the very one is there.
static int likeness(const Battle *battle, UnitId id, TypeId type, const char *name) {
    const char *own_name = unit_name(battle, id);
    if (name) return own_name && strcmp(own_name, name) == 0;
    if (unit_of(battle, id)->type == type) return 2;
    return strcmp(type_of(battle, id)->name, battle->rules->types[type].name) == 0;
}

UnitId find_recruit(const Battle *battle, UnitId unit, TypeId type, const char *name) {
    Side side = side_of(battle, unit);
    int first = first_unit(battle->scenario, side);
    int count = battle->scenario->armies[side].unit_count;
    if (!is_interchangeable(battle, unit))
        return likeness(battle, unit, type, name) ? unit : NO_UNIT;
    UnitId found = NO_UNIT;
    int best = 0;
    for (int i = 0; i < count; i++) {
        UnitId id = (UnitId)(first + (unit - first + i) % count);
        int like = id == unit || is_unchosen(battle, id) ? likeness(battle, id, type, name) : 0;
        if (like <= best) continue;
        best = like;
        found = id;
    }
    return found;
}

static void exchange(Battle *battle, UnitId one, UnitId other) {
    Unit was = *unit_of(battle, one);
    muster_as(battle, one, unit_of(battle, other)->type, unit_of(battle, other)->recruit);
    muster_as(battle, other, was.type, was.recruit);
    timetable_bind(battle, one);
    timetable_bind(battle, other);
}

void choose_recruit(Battle *battle, UnitId unit, UnitId recruit) {
    for (UnitId id = (UnitId)(unit + 1); id < recruit; id++)
        if (is_unchosen(battle, id)) exchange(battle, unit, id);
    exchange(battle, unit, recruit);
    unit_of(battle, unit)->did |= DID_CHOOSE;
    battle->layout++;
}
