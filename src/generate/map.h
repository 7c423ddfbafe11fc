// A made-up piece of country: the places that a task needs, a road, and whatever else fits.
#pragma once

#include "generate/random.h"
#include "rules/scenario.h"

// What the country is made of. Each game has its own kind of terrain for it, or none.
typedef enum {
    GROUND_HILL,
    GROUND_WOODS,
    GROUND_TOWN,
    GROUND_REDOUBT,
    GROUND_MARSH,
    GROUND_LAKE,
    GROUND_ROCKS,
    GROUND_FIELD,
    GROUND_MARKER,
    GROUND_ROAD,
    GROUND_RIVER,
    GROUND_BRIDGE,
    GROUND_FORD,
    GROUND_COUNT,
} Ground;

// As a kind's file has it.
const char *ground_word(Ground ground);

// The rules' own kind of terrain for it, or NULL.
const TerrainKind *ground_kind(const Rules *rules, Ground ground);

// What every map of one table has to go by.
typedef struct {
    const Rules *rules;
    Vec size;
    Measure measure;
    Length frontage, unit_depth; // Of the widest unit, and of the deepest.
    Length zone;                 // How far from its edge an army deploys.
    int owned[GROUND_COUNT];     // The most pieces of each.
} Country;

// A place that a task needs.
typedef struct {
    unsigned grounds;     // A bit for each that would do.
    Interval east, north; // Where its middle may be, in shares of the table.
    bool runs_east;       // A road or a river. Otherwise it runs north.
    bool is_held;         // Any unit can stand wholly within it.
    bool is_optional;
} Wanted;

typedef struct {
    Ground ground;
    const char *name; // For the caller to give.
    Polygon outline;
    const Vec *path; // Of a road or a river.
    int path_count;
    Length width;
    int wanted; // Which wanted place it is, or -1.
} Piece;

typedef struct {
    Piece *pieces;
    int count;
} Map;

// False if some wanted place found no room, or is not owned. Those with no `grounds` are passed
// over.
bool map_make(Map *map, const Country *country, const Wanted *wanted, int count, bool has_markers,
              Random *random, Arena *arena);

// `Terrain:` and its lines, after any kinds of terrain that it has and the rules lack.
void map_write_terrain(Text *text, const Map *map, const Country *country);

// The nearest length that is easy to measure.
Length country_round(const Country *country, Length length);
