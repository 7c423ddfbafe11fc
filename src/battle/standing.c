#include "battle/standing.h"

#include "battle/models.h"
#include "model/where.h"

static bool place_holds_unit(const Battle *battle, UnitId id, PlaceId place) {
    const Scenario *scenario = battle->scenario;
    const Polygon *outline = &scenario->places[place].outline;
    if (!bounds_overlap(&outline->bounds, &battle->sites[id].bounds)) return false;
    if (place_holds(scenario, place, box_of(battle, id))) return true;
    if (unit_of(battle, id)->formation != FORMATION_LOOSE) return false;
    Bodies bodies = bodies_of(battle, id);
    for (int i = 0; i < bodies.count; i++) {
        Box base = footprint_box(body_at(&bodies, i));
        if (!place_holds(scenario, place, &base)) return false;
    }
    return true;
}

bool unit_stands_in(const Battle *battle, UnitId unit, PlaceId place) {
    if (place >= 64) return place_holds_unit(battle, unit, place);
    Site *site = &battle->sites[unit];
    uint64_t bit = UINT64_C(1) << place;
    if (!(site->places_asked & bit) && place_holds_unit(battle, unit, place))
        site->places_on |= bit;
    site->places_asked |= bit;
    return site->places_on & bit;
}

bool unit_stands_on(const Battle *battle, UnitId unit, TerrainKinds kinds) {
    const Scenario *scenario = battle->scenario;
    Site *site = &battle->sites[unit];
    TerrainKinds unknown = kinds & ~site->kinds_asked;
    for (int i = 0; unknown && i < scenario->terrain.count; i++) {
        PlaceId place = scenario->terrain.ids[i];
        TerrainKinds kind = 1U << scenario->places[place].kind;
        if ((unknown & kind) && unit_stands_in(battle, unit, place)) site->kinds_on |= kind;
    }
    site->kinds_asked |= kinds;
    return site->kinds_on & kinds;
}

bool unit_is_on(const Battle *battle, UnitId unit, const Where *where) {
    if (where->place != NO_PLACE) return unit_stands_in(battle, unit, where->place);
    if (!where->several) return unit_stands_on(battle, unit, where->kinds);
    int cursor = 0;
    for (PlaceId place; (place = where_next(battle->scenario, where, &cursor)) != NO_PLACE;)
        if (unit_stands_in(battle, unit, place)) return true;
    return false;
}
