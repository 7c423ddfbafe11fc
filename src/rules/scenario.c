#include "rules/scenario.h"

void scenario_add_edges(Scenario *scenario, Arena *arena) {
    static const char *const NAMES[EDGE_COUNT] = {"the north edge", "the east edge",
                                                  "the south edge", "the west edge"};
    Vec corners[] = {
        {0, scenario->depth}, {scenario->width, scenario->depth}, {scenario->width, 0}, {0, 0}};
    for (int edge = 0; edge < EDGE_COUNT; edge++) {
        Vec ends[] = {corners[edge], corners[(edge + 1) % EDGE_COUNT]};
        *ARENA_PUSH(arena, scenario->places, scenario->place_count) = (Place){
            .role = PLACE_EDGE,
            .name = NAMES[edge],
            .shown_name = NAMES[edge],
            .outline = polygon_make(arena, ends, 2),
        };
    }
}

Vec edge_inward(Edge edge) {
    static const Vec INWARD[EDGE_COUNT] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
    return INWARD[edge];
}

Vec entry_point_near(const Scenario *scenario, const Entry *entry, Vec near, Length margin) {
    if (entry->kind != ENTRY_EDGE) return entry->point;
    Vec inside = {clamp(near.x, margin, scenario->width - margin),
                  clamp(near.y, margin, scenario->depth - margin)};
    return polygon_nearest(&scenario->places[entry->edge].outline, inside);
}

const Entry *scenario_entry(const Scenario *scenario, UnitId unit) {
    const Entry *entry = scenario->armies[unit_side(scenario, unit)].entries;
    for (int number = unit_number(scenario, unit); number > entry->count; entry++)
        number -= entry->count;
    return entry;
}

Box type_box(const UnitType *type, int bases, Vec centre, Vec facing) {
    return (Box){centre, facing, type_frontage(type, bases) / 2, type_depth(type, bases) / 2};
}

Box recruit_box(const Rules *rules, const Recruit *recruit, Vec centre, Vec facing) {
    UnitType type = rules->types[recruit->type];
    if (recruit->models == 0) return type_box(&type, type.bases, centre, facing);
    type.files = recruit->files;
    return type_box(&type, recruit->models, centre, facing);
}

bool place_holds(const Scenario *scenario, PlaceId place, const Box *box) {
    const Place *own = &scenario->places[place];
    if (!polygon_holds_box(&own->outline, box)) return false;
    return own->role != PLACE_CELL || polygon_holds_box(&scenario->places[own->area].outline, box);
}

bool place_surrounds(const Scenario *scenario, PlaceId place, Length distance, const Box *box) {
    if (distance == 0) return place_holds(scenario, place, box);
    Vec corners[4];
    box_corners(box, corners);
    for (int i = 0; i < 4; i++) {
        Vec nearest = polygon_nearest(&scenario->places[place].outline, corners[i]);
        if (!vec_within(nearest, corners[i], distance + TOLERANCE)) return false;
    }
    return true;
}

const Barrier *going_barrier(const Going *going, const Box *box) {
    Bounds bounds = box_bounds(box);
    for (int i = 0; i < going->barrier_count; i++) {
        const Barrier *barrier = &going->barriers[i];
        if (bounds_overlap(&bounds, &barrier->shape.bounds) &&
            convex_overlaps_box(&barrier->shape, box))
            return barrier;
    }
    return NULL;
}

void unit_write_id(Text *text, const Scenario *scenario, UnitId unit) {
    text_format(text, "%s%d", side_word(unit_side(scenario, unit)), unit_number(scenario, unit));
}

int scenario_model_count(const Scenario *scenario) {
    int count = 0;
    for (int side = 0; side < SIDE_COUNT; side++) {
        const Army *army = &scenario->armies[side];
        for (int i = 0; i < recruit_count(army) && recruit_at(army, i); i++)
            count += recruit_at(army, i)->models;
    }
    return count;
}
