#include "support/random_map.h"

#include "base/number.h"
#include "geometry/vector.h"
#include "rules/ids.h"

// Lengths are written in millimetres. The strips along the two baselines are kept clear.
enum { WIDTH = 900, DEPTH = 800, CLEAR_STRIP = 200, LINE_SIZE = 3, LATECOMERS = 3 };

typedef struct {
    Text *text;
    const Rules *rules;
    Luck *luck;
    Vec crossing; // A point on the last river.
    bool has_road;
} Map;

// Half of the maps' points are on a coarse grid, so that things often just touch.
static void write_point(Map *map, Vec point) {
    bool round = map->luck->seed % 2;
    text_add(map->text, "(");
    number_write(map->text, round ? 10 * floor(point.x / 10) : point.x, 3);
    text_add(map->text, ", ");
    number_write(map->text, round ? 10 * floor(point.y / 10) : point.y, 3);
    text_add(map->text, ")");
}

static Vec point_in_the_field(Map *map, Length margin) {
    double east = luck_between(map->luck, margin, WIDTH - margin);
    return (Vec){east, luck_between(map->luck, CLEAR_STRIP + margin, DEPTH - CLEAR_STRIP - margin)};
}

static void write_rectangle(Map *map, Vec middle, Length smallest) {
    Vec half = {luck_between(map->luck, smallest, 100), 0};
    half.y = luck_between(map->luck, smallest, 100);
    text_add(map->text, "from ");
    write_point(map, (Vec){middle.x - half.x, middle.y - half.y});
    text_add(map->text, " to ");
    write_point(map, (Vec){middle.x + half.x, middle.y + half.y});
}

// Its points go round the middle at any distance, so it has bays but never crosses itself.
static void write_star(Map *map, Vec middle) {
    int count = 3 + luck_pick(map->luck, 5);
    double start = luck_between(map->luck, 0, 6);
    text_add(map->text, "inside ");
    for (int i = 0; i < count; i++) {
        double angle = start + 4 * acos(0) * i / count;
        double radius = luck_between(map->luck, 35, 100);
        if (i > 0) text_add(map->text, ", ");
        write_point(map, (Vec){middle.x + radius * sin(angle), middle.y + radius * cos(angle)});
    }
}

static void write_strip(Map *map, Vec first, Vec middle, Vec last, int width) {
    text_add(map->text, "through ");
    Vec points[] = {first, middle, last};
    for (int i = 0; i < 3; i++) {
        write_point(map, points[i]);
        text_add(map->text, ", ");
    }
    text_format(map->text, "%dmm wide", width);
}

static void write_road(Map *map) {
    Vec south = {luck_between(map->luck, 650, 800), 0};
    Vec middle = {luck_between(map->luck, 550, 750), DEPTH / 2.0};
    Vec north = {luck_between(map->luck, 650, 800), DEPTH};
    write_strip(map, south, middle, north, 40 + luck_pick(map->luck, 110));
    map->has_road = true;
}

static void write_river(Map *map) {
    Vec west = {0, point_in_the_field(map, 100).y};
    Vec east = {WIDTH, point_in_the_field(map, 100).y};
    write_strip(map, west, map->crossing, east, 20 + luck_pick(map->luck, 40));
}

static bool is_crossable(const Rules *rules, int kind) {
    for (int i = 0; i < rules->terrain_kind_count; i++)
        if (rules->terrain_kinds[i].crosses >> kind & 1) return true;
    return false;
}

static void write_terrain(Map *map, int kind) {
    const TerrainKind *terrain = &map->rules->terrain_kinds[kind];
    text_format(map->text, "  the %s: %s ", terrain->name, terrain->name);
    if (terrain->look == LOOK_ROAD)
        write_road(map);
    else if (terrain->crosses)
        write_rectangle(map, map->crossing, 60);
    else if (is_crossable(map->rules, kind) && luck_one_in(map->luck, 2))
        write_river(map);
    else if (luck_one_in(map->luck, 2))
        write_rectangle(map, point_in_the_field(map, 100), 15);
    else
        write_star(map, point_in_the_field(map, 100));
    text_add(map->text, "\n");
}

static int up_to(Map *map, Length room, Length each, int most) {
    int count = fewer((int)(room / each), most);
    return count < 2 ? 1 : count - luck_pick(map->luck, count) * luck_pick(map->luck, 2);
}

// Wizards are few among the types, and get more than their share.
static const UnitType *any_type(Map *map) {
    const UnitType *type = NULL;
    for (int tries = luck_one_in(map->luck, 5) ? 20 : 1;
         tries > 0 && !(type && type->symbol == SYMBOL_WIZARD); tries--)
        type = &map->rules->types[luck_pick(map->luck, map->rules->type_count)];
    return type;
}

// Writes any unit that fits the camp, and returns its frontage and depth.
static Vec write_unit(Map *map) {
    const UnitType *type = any_type(map);
    if (!map->rules->units_are_models) {
        text_format(map->text, "1 %s", type->name);
        return (Vec){type_frontage(type, type->bases), type_depth(type, type->bases)};
    }
    int files = type->hero ? 1 : up_to(map, 160, type->base_width, 6);
    int ranks = type->hero ? 1 : up_to(map, 120, type->base_depth, 3);
    int missing = ranks > 1 ? luck_pick(map->luck, files) : 0;
    text_format(map->text, "%d %s, %d wide%s", files * ranks - missing, type->name, files,
                luck_one_in(map->luck, 4) ? ", loose" : "");
    return (Vec){files * type->base_width, ranks * type->base_depth};
}

static void write_line(Map *map, Side side) {
    double east = 100 + luck_pick(map->luck, 100);
    for (int i = 0; i < LINE_SIZE; i++) {
        text_add(map->text, "  ");
        Vec size = write_unit(map);
        Length in = CLEAR_STRIP - 20 - size.y / 2;
        text_add(map->text, " at (");
        number_write(map->text, east + size.x / 2, 6);
        text_add(map->text, ", ");
        number_write(map->text, side == RED ? DEPTH - in : in, 6);
        text_format(map->text, "), facing %s\n", side == RED ? "south" : "north");
        east += size.x;
    }
}

static void write_latecomers(Map *map, Side side) {
    static const char *const FLANKS[] = {"east", "west"};
    const char *edge = side == RED ? "north" : "south";
    text_add(map->text, "  Army: ");
    for (int i = 0; i < 2 * LATECOMERS; i++) {
        if (i > 0) text_add(map->text, ", ");
        write_unit(map);
    }
    int dummies = luck_one_in(map->luck, 4) ? 2 : 0;
    if (dummies)
        text_format(map->text, "\n  Blinds: %d, revealed within %dmm of an enemy",
                    2 * LATECOMERS + dummies, luck_one_in(map->luck, 2) ? 60 : 250);
    text_format(map->text, "\n  At the start, %d units deploy in the %s camp.\n", LATECOMERS, edge);
    text_format(map->text, "  On turn 1, %d units arrive %sat the %s edge.\n", 2 + dummies,
                map->has_road ? "by the road " : "", edge);
    text_format(map->text, "  On turn 2, 1 unit arrives at the %s edge.\n",
                LUCK_ONE_OF(map->luck, FLANKS));
}

static void write_side(Map *map, Side side) {
    text_format(map->text, "%s:\n", side_word(side));
    if (luck_one_in(map->luck, 2))
        write_line(map, side);
    else
        write_latecomers(map, side);
}

void random_map_write(Text *text, const Rules *rules, Luck *luck) {
    Map map = {.text = text, .rules = rules, .luck = luck};
    map.crossing = point_in_the_field(&map, 150);
    text_format(text, "Table: %dmm by %dmm\nTurns: %d\n", WIDTH, DEPTH,
                rules->units_are_models ? 5 : 12);
    text_format(text, "First player: %s\n", luck_one_in(luck, 2) ? "Red" : "Blue");
    text_add(text, "Objective: the hill\nTerrain:\n");
    for (int kind = 0; kind < rules->terrain_kind_count; kind++)
        if (rules->terrain_kinds[kind].high_ground || !luck_one_in(luck, 2))
            write_terrain(&map, kind);
    text_format(text, "Positions:\n  the south camp: from (100, 20) to (600, %d)\n", CLEAR_STRIP);
    text_format(text, "  the north camp: from (100, %d) to (600, %d)\n", DEPTH - CLEAR_STRIP,
                DEPTH - 20);
    write_side(&map, RED);
    write_side(&map, BLUE);
}
