#include "battle/models/engagement.h"

#include "battle/models/models.h"

UnitList enemies_near(const Battle *battle, UnitId unit, Bounds bounds, Length distance,
                      UnitId *ids) {
    bounds = bounds_grown(bounds, distance + 2 * TOLERANCE);
    Patch patch = patch_of(battle->scale, &bounds);
    const Bits *friends = &battle->friends[side_of(battle, unit)];
    UnitList list = {ids, 0};
    for (int page = 0; page < unit_pages(battle); page++)
        for (uint64_t near = units_near(battle, page, patch, friends); near;)
            ids[list.count++] = (UnitId)take_shape(&near, page);
    return list;
}

UnitList enemies_within(const Battle *battle, UnitId unit, Length distance,
                        UnitId ids[MAX_UNITS_A_SIDE]) {
    UnitList near = enemies_near(battle, unit, battle->sites[unit].bounds, distance, ids);
    UnitList within = {ids, 0};
    for (int i = 0; i < near.count; i++)
        if (units_within(battle, unit, ids[i], distance)) ids[within.count++] = ids[i];
    return within;
}

static bool is_in_a_zone(const Battle *battle, UnitId unit) {
    Length zone = battle->rules->models.zone;
    UnitId ids[MAX_UNITS_A_SIDE];
    UnitList near = enemies_near(battle, unit, battle->sites[unit].bounds, zone, ids);
    for (int i = 0; i < near.count; i++)
        if (units_within(battle, unit, ids[i], zone)) return true;
    return false;
}

void engagement_follow(Battle *battle, UnitId id) {
    Unit *unit = unit_of(battle, id);
    Length zone = battle->rules->models.zone;
    bool here = unit->status == UNIT_ON_TABLE;
    Bounds before = battle->sites[id].bounds;
    if (here) battle_resite(battle, id);
    Bounds both = battle->sites[id].bounds;
    if (unit->engaged) both = bounds_with(bounds_with(both, before.low), before.high);
    UnitId ids[MAX_UNITS_A_SIDE];
    UnitList near = enemies_near(battle, id, both, zone, ids);
    unit->engaged = false;
    for (int i = 0; i < near.count; i++) {
        Unit *enemy = unit_of(battle, ids[i]);
        bool meets = here && units_within(battle, id, ids[i], zone);
        unit->engaged |= meets;
        enemy->engaged = meets || (enemy->engaged && is_in_a_zone(battle, ids[i]));
    }
}

void engagement_find_all(Battle *battle) {
    for (int i = 0; i < battle->everyone.count; i++) {
        UnitId id = battle->everyone.ids[i];
        unit_of(battle, id)->engaged = is_in_a_zone(battle, id);
    }
}
