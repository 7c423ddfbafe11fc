// A map in the words of its game.
#include "generate/map.h"

#include <string.h>

static const struct {
    const char *word, *kind;
    Look look;         // Any kind that looks so will do; or `LOOK_COUNT` if only its name tells.
    const char *lines; // That declare it, where a task needs it and the rules have none.
} GROUNDS[GROUND_COUNT] = {
    [GROUND_HILL] = {"hill", "hill", LOOK_HILL, NULL},
    [GROUND_WOODS] = {"woods", "woods", LOOK_WOODS, NULL},
    [GROUND_TOWN] = {"town", "town", LOOK_TOWN, NULL},
    [GROUND_REDOUBT] = {"redoubt", "redoubt", LOOK_COUNT, NULL},
    [GROUND_MARSH] = {"marsh", "marsh", LOOK_MARSH, NULL},
    [GROUND_LAKE] = {"lake", "lake", LOOK_COUNT, NULL},
    [GROUND_ROCKS] = {"rocks", "rough ground", LOOK_ROCKS, NULL},
    [GROUND_FIELD] = {"field", "open ground", LOOK_COUNT, "Look: plain"},
    [GROUND_MARKER] = {"marker", "marker", LOOK_COUNT, "Look: plain"},
    [GROUND_ROAD] = {"road", "road", LOOK_ROAD, "Look: road"},
    [GROUND_RIVER] = {"river", "river", LOOK_COUNT, "Look: water\n  Bars: all"},
    [GROUND_BRIDGE] = {"bridge", "bridge", LOOK_BRIDGE, "Look: bridge\n  Crosses: river"},
    [GROUND_FORD] = {"ford", "ford", LOOK_FORD, "Look: ford\n  Crosses: river"},
};

const char *ground_word(Ground ground) { return GROUNDS[ground].word; }

const TerrainKind *ground_kind(const Rules *rules, Ground ground) {
    const TerrainKind *alike = NULL;
    for (int i = rules->terrain_kind_count - 1; i >= 0; i--) {
        const TerrainKind *kind = &rules->terrain_kinds[i];
        bool is_claimed = rules->claimed >> i & 1;
        if (ground == GROUND_MARKER ? is_claimed : !strcmp(kind->name, GROUNDS[ground].kind))
            return kind;
        if (kind->look == GROUNDS[ground].look) alike = kind;
    }
    return alike;
}

Length country_round(const Country *country, Length length) {
    static const double STEPS[] = {[IN_INCHES] = 0.5, [IN_CENTIMETRES] = 1, [IN_MILLIMETRES] = 5};
    Length step = STEPS[country->measure] * measure_size(country->measure);
    return floor(length / step + 0.5) * step;
}

static void write_points(Text *text, const char *before, const Vec *points, int count,
                         Measure measure) {
    for (int i = 0; i < count; i++) {
        text_format(text, "%s (", i ? "," : before);
        length_write_bare(text, points[i].x, measure);
        text_add(text, ", ");
        length_write_bare(text, points[i].y, measure);
        text_add(text, ")");
    }
}

static void write_shape(Text *text, const Piece *piece, Measure measure) {
    const Polygon *outline = &piece->outline;
    if (piece->width > 0) {
        bool is_strip = piece->path_count > 1;
        write_points(text, is_strip ? " through" : " around", piece->path, piece->path_count,
                     measure);
        text_add(text, ", ");
        length_write(text, piece->width, measure);
        text_add(text, is_strip ? " wide" : " across");
    } else if (outline->upright) {
        write_points(text, " from", &outline->bounds.low, 1, measure);
        write_points(text, " to", &outline->bounds.high, 1, measure);
    } else {
        write_points(text, " inside", outline->points, outline->count, measure);
    }
}

void map_write_terrain(Text *text, const Map *map, const Country *country) {
    unsigned used = 0;
    for (int i = 0; i < map->count; i++) used |= 1U << map->pieces[i].ground;
    for (Ground ground = 0; ground < GROUND_COUNT; ground++)
        if (used >> ground & 1 && !ground_kind(country->rules, ground))
            text_format(text, "Terrain kind: %s\n  %s\n\n", GROUNDS[ground].kind,
                        GROUNDS[ground].lines);
    if (used) text_add(text, "Terrain:");
    for (const Piece *piece = map->pieces; piece < map->pieces + map->count; piece++) {
        const TerrainKind *kind = ground_kind(country->rules, piece->ground);
        text_format(text, "\n  %s: %s", piece->name,
                    kind ? kind->name : GROUNDS[piece->ground].kind);
        write_shape(text, piece, country->measure);
    }
}
