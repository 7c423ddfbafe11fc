// What follows from a scenario's places and its rules, worked out once.
#include "geometry/split.h"
#include "rules/gaps.h"
#include "rules/special.h"

// A larger area gets larger cells, so that a rule about its positions stays quick.
enum { MOST_CELLS = 64 };

static const TerrainKind *kind_of(const Scenario *scenario, PlaceId place) {
    return &scenario->rules->terrain_kinds[scenario->places[place].kind];
}

static void list_add(Arena *arena, PlaceList *list, PlaceId place) {
    PlaceId *ids = arena_grow(arena, list->ids, (size_t)list->count, sizeof *ids);
    ids[list->count++] = place;
    list->ids = ids;
}

static void list_terrain(Scenario *scenario, Arena *arena) {
    for (PlaceId place = 0; place < scenario->place_count; place++) {
        if (scenario->places[place].role != PLACE_TERRAIN) continue;
        const TerrainKind *kind = kind_of(scenario, place);
        list_add(arena, &scenario->terrain, place);
        if (kind->move_bonus > 0) list_add(arena, &scenario->roads, place);
        scenario->best_road_bonus = greatest(scenario->best_road_bonus, kind->move_bonus);
        if (kind->blocks_sight) list_add(arena, &scenario->sight_blockers, place);
        if (kind->high_ground) scenario->high_ground |= 1U << scenario->places[place].kind;
    }
}

static ConvexList parts_of(const Place *place, Arena *arena) {
    ConvexList parts = {0};
    if (place->path && place->outline.count == 2 * place->path_count)
        convex_split_strip(arena, &place->outline, &parts);
    else
        convex_split(arena, &place->outline, &parts);
    return parts;
}

static bool is_crossing(const Scenario *scenario, PlaceId place) {
    return kind_of(scenario, place)->crosses != 0;
}

// A bridge or a ford that is closed to a side bars nothing of itself. It only fails to cross.
static Bits barred_from(const Scenario *scenario, PlaceId place, Side side) {
    switch (scenario->places[place].access[side]) {
    case ACCESS_OPEN: return (Bits){{0}};
    case ACCESS_CLOSED:
        if (!is_crossing(scenario, place)) return bits_all();
        break;
    case ACCESS_USUAL: break;
    }
    return kind_of(scenario, place)->barred;
}

// A piece of terrain less the bridges and fords that lie over it.
static ConvexList barred_parts(const Scenario *scenario, PlaceId place, Side side, Arena *arena) {
    const Place *barred = &scenario->places[place];
    ConvexList parts = parts_of(barred, arena);
    for (int i = 0; i < scenario->terrain.count; i++) {
        PlaceId other = scenario->terrain.ids[i];
        const Place *crossing = &scenario->places[other];
        if (!(kind_of(scenario, other)->crosses >> barred->kind & 1) ||
            crossing->access[side] == ACCESS_CLOSED ||
            !bounds_overlap(&barred->outline.bounds, &crossing->outline.bounds))
            continue;
        ConvexList holes = parts_of(crossing, arena);
        for (int j = 0; j < holes.count; j++)
            parts = convex_subtract(arena, parts, &holes.parts[j]);
    }
    return parts;
}

// What one piece of terrain is to one side.
typedef struct {
    Bits barred;
    ConvexList parts;
} Ground;

static Going going_of(const Scenario *scenario, unsigned type, const Ground *ground, Arena *arena) {
    Barrier *barriers = NULL;
    int count = 0;
    PlaceList slowing = {0};
    for (int i = 0; i < scenario->terrain.count; i++) {
        PlaceId place = scenario->terrain.ids[i];
        if (bits_has(&kind_of(scenario, place)->slowed, type)) list_add(arena, &slowing, place);
        for (int j = 0; bits_has(&ground[i].barred, type) && j < ground[i].parts.count; j++)
            *ARENA_PUSH(arena, barriers, count) = (Barrier){ground[i].parts.parts[j], place};
    }
    Going going = {barriers, count, slowing.ids, slowing.count, NULL, 0};
    survey_gaps(scenario, &going, arena);
    return going;
}

static bool go_alike(const Rules *rules, unsigned type, unsigned other) {
    for (int i = 0; i < rules->terrain_kind_count; i++) {
        const TerrainKind *kind = &rules->terrain_kinds[i];
        if (bits_has(&kind->barred, type) != bits_has(&kind->barred, other) ||
            bits_has(&kind->slowed, type) != bits_has(&kind->slowed, other))
            return false;
    }
    return true;
}

static void survey_going_for(const Scenario *scenario, Side side, Going *going, Arena *arena) {
    Ground *ground = ARENA_NEW(arena, Ground, scenario->terrain.count);
    for (int i = 0; i < scenario->terrain.count; i++) {
        ground[i].barred = barred_from(scenario, scenario->terrain.ids[i], side);
        if (bits_any(&ground[i].barred))
            ground[i].parts = barred_parts(scenario, scenario->terrain.ids[i], side, arena);
    }
    for (unsigned type = 0; type < (unsigned)scenario->rules->type_count; type++) {
        unsigned like = 0;
        while (!go_alike(scenario->rules, type, like)) like++;
        going[type] = like < type ? going[like] : going_of(scenario, type, ground, arena);
    }
}

static bool ground_takes_sides(const Scenario *scenario) {
    for (PlaceId id = 0; id < scenario->place_count; id++)
        if (scenario->places[id].access[RED] != scenario->places[id].access[BLUE]) return true;
    return false;
}

static void survey_going(Scenario *scenario, Arena *arena) {
    int types = scenario->rules->type_count;
    Going *going = ARENA_NEW(arena, Going, SIDE_COUNT * types);
    survey_going_for(scenario, RED, going, arena);
    for (int type = 0; type < types; type++) going[types + type] = going[type];
    if (ground_takes_sides(scenario)) survey_going_for(scenario, BLUE, going + types, arena);
    scenario->going = going;
}

// So that a battle can pass over what its scenario does not use.
static void survey_special_rules(Scenario *scenario, Arena *arena) {
    for (PlaceId id = 0; id < scenario->place_count; id++)
        if (scenario->places[id].capacity > 0) list_add(arena, &scenario->limited, id);
    scenario->confines = scenario->limited.count > 0;
    for (int i = 0; i < scenario->special_count; i++)
        scenario->confines |= scenario->special[i].kind == SPECIAL_TETHER ||
                              scenario->special[i].kind == SPECIAL_KEEP_OUT ||
                              scenario->special[i].kind == SPECIAL_ZONE;
    for (const Army *army = scenario->armies; army < scenario->armies + SIDE_COUNT; army++)
        for (int i = 0; i < army->entry_count; i++)
            scenario->rolls_for_arrivals |= army->entries[i].ways != NULL;
}

static void widen_to_fit(Box *largest, const Scenario *scenario, Recruit recruit) {
    Box box = recruit_box(scenario->rules, &recruit, largest->centre, largest->facing);
    largest->half_width = greatest(largest->half_width, box.half_width);
    largest->half_depth = greatest(largest->half_depth, box.half_depth);
}

Box largest_unit(const Scenario *scenario, UnitId first, UnitId end) {
    Box largest = {{0, 0}, {0, 1}, 1, 1};
    for (UnitId id = first; id < end; id++) {
        const Army *army = &scenario->armies[unit_side(scenario, id)];
        for (int roll = 0; roll < army_rolls(army); roll++)
            widen_to_fit(&largest, scenario,
                         army_recruit(army, roll, unit_number(scenario, id) - 1));
    }
    return largest;
}

static bool has_standing_room(const Polygon *area, Box unit, Vec centre) {
    Box north = box_at(&unit, centre, (Vec){0, 1});
    Box east = box_at(&unit, centre, (Vec){1, 0});
    return polygon_holds_box(area, &north) || polygon_holds_box(area, &east);
}

static PlaceId add_cell(Scenario *scenario, PlaceId area, Bounds bounds, Arena *arena) {
    Place cell = {
        .role = PLACE_CELL,
        .name = scenario->places[area].name,
        .shown_name = scenario->places[area].shown_name,
        .outline = polygon_of_bounds(arena, bounds),
        .middle = bounds_middle(&bounds),
        .area = area,
    };
    *ARENA_PUSH(arena, scenario->places, scenario->place_count) = cell;
    return scenario->place_count - 1;
}

static int cells_along(Length length, Length cell) {
    return (int)greatest(floor((length + TOLERANCE) / cell), 1);
}

// Divides an area evenly into squarish cells, and keeps those in whose middle a unit can stand.
static PlaceList divide_area(Scenario *scenario, PlaceId area, Box unit, Arena *arena) {
    Polygon outline = scenario->places[area].outline;
    Vec size = vec_between(outline.bounds.low, outline.bounds.high);
    Length side = 2 * greatest(unit.half_width, unit.half_depth);
    while ((double)cells_along(size.x, side) * cells_along(size.y, side) > MOST_CELLS) side *= 1.25;
    int columns = cells_along(size.x, side);
    int rows = cells_along(size.y, side);
    Vec step = {size.x / columns, size.y / rows};
    PlaceList cells = {0};
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            Vec low = vec_add(outline.bounds.low, (Vec){step.x * column, step.y * row});
            Bounds bounds = {low, vec_add(low, step)};
            if (has_standing_room(&outline, unit, bounds_middle(&bounds)))
                list_add(arena, &cells, add_cell(scenario, area, bounds, arena));
        }
    return cells;
}

static PlaceList named_positions(const Scenario *scenario, PlaceId area, int named, Arena *arena) {
    const Polygon *outline = &scenario->places[area].outline;
    PlaceList positions = {0};
    for (PlaceId id = 0; id < named; id++) {
        const Place *place = &scenario->places[id];
        // A zone that is larger than the area is not a position on it, wherever its middle is.
        if (place->role == PLACE_POSITION && id != area &&
            polygon_holds_point(outline, place->middle) &&
            polygon_area(&place->outline) < polygon_area(outline) + TOLERANCE)
            list_add(arena, &positions, id);
    }
    return positions;
}

static void survey_positions(Scenario *scenario, Arena *arena) {
    int named = scenario->place_count;
    Box unit = largest_unit(scenario, 0, (UnitId)scenario_unit_count(scenario));
    for (PlaceId id = EDGE_COUNT; id < scenario->place_count; id++) {
        PlaceList positions = {0};
        if (id < named) positions = named_positions(scenario, id, named, arena);
        if (id < named && positions.count == 0) positions = divide_area(scenario, id, unit, arena);
        // An area with room for one unit, or none, is its own position.
        if (positions.count == 1 && positions.ids[0] >= named) {
            scenario->places[id].middle = scenario->places[--scenario->place_count].middle;
            positions.count = 0;
        }
        if (positions.count == 0) list_add(arena, &positions, id);
        scenario->places[id].positions = positions.ids;
        scenario->places[id].position_count = positions.count;
    }
}

void scenario_survey(Scenario *scenario, Arena *arena) {
    for (PlaceId id = 0; id < scenario->place_count; id++) {
        scenario->places[id].middle = polygon_middle(&scenario->places[id].outline);
        scenario->places[id].area = id;
    }
    list_terrain(scenario, arena);
    survey_going(scenario, arena);
    survey_special_rules(scenario, arena);
    survey_positions(scenario, arena);
}
