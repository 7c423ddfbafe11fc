// A kind of task: a scenario's text with slots in braces, and lines that say what goes in each.
// docs/generate.md gives the form.
#pragma once

#include "generate/map.h"
#include "language/syntax/loader.h"

// What a number is a share of.
typedef enum {
    OF_NOTHING,
    OF_TURNS,
    OF_DEPTH,
    OF_RED,
    OF_BLUE,
    OF_USUAL_ARMY, // The slot is then filled with the army of the side that it helps.
} Whole;

// A number that playtesting may adjust.
typedef struct {
    Interval interval;
    Whole whole;
    Side helps; // The higher that it is; or `NO_SIDE`.
} Dial;

typedef struct {
    const char *name;
    enum { SLOT_WORDS, SLOT_DIAL, SLOT_PLACE } sort;
    const char *words; // The choices, parted by `|`.
    Dial dial;
    Wanted place;
} Slot;

enum { MOST_DIALS = 24 };

typedef struct {
    Slot *slots;
    int slot_count;
    const char *body;
    const char *path;
} Kind;

// The same task can be set from either end of the table, and from either flank.
typedef struct {
    bool swaps_sides; // Red for Blue, and north for south.
    bool swaps_flanks;
} Reflection;

// Adds a file's slots, which replace any of the same name, and takes its body.
bool kind_read(Kind *kind, const Source *source, Reflection reflection, Arena *arena,
               Text *problem);

// Its number, or -1.
int kind_find(const Kind *kind, const char *name);

// Writes `words` with every slot filled. A slot with no value gets one of its choices, and keeps
// it.
void kind_fill(const Kind *kind, const char *words, const char **values, Random *random,
               Arena *arena, Text *text);
