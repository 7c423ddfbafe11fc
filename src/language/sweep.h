// A number in one of a game's files, and others to try in its place.
#pragma once

#include "language/passages.h"

enum { MOST_SWEPT_VALUES = 40 };

typedef struct {
    Passage number;
    const char *before, *after; // The words round it, from its heading on: `Unit: Cavalry, Move: `.
    double values[MOST_SWEPT_VALUES];
    int value_count;
} Sweep;

// Reads `Cavalry move: 9 to 15`, and finds the one number that its words fit. `opponents` are
// names by side, each of which may be NULL.
bool sweep_read(Loader *loader, const Scenario *scenario, const char *const *opponents,
                const char *typed, Sweep *sweep);
