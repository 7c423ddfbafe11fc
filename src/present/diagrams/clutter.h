// What is already drawn where, on a coarse grid, so that each label can look for clear ground at
// a cost that does not grow with the number of units.
#pragma once

#include "base/arena.h"
#include "geometry/box.h"

#include <stdint.h>

// How bad it is to write over a thing.
typedef enum { CLUTTER_GHOST = 1, CLUTTER_LINE = 6, CLUTTER_UNIT = 40, CLUTTER_LABEL = 250 } Weight;

typedef struct {
    Bounds bounds;
    Length cell;
    int columns, rows;
    uint8_t *weights;
} Clutter;

// A zeroed clutter is for a drawing with no labels, and keeps nothing.
Clutter clutter_new(Arena *arena, Bounds bounds, Length cell);

void clutter_add_box(Clutter *clutter, const Box *box, Weight weight);
void clutter_add_line(Clutter *clutter, Vec from, Vec to, Weight weight);

// Leaves a little room all round, so that labels never touch.
void clutter_add_label(Clutter *clutter, Bounds label);

// The mean weight under a label. It is infinite over another label, or off the sheet.
double clutter_under(const Clutter *clutter, Bounds label);

static inline Bounds bounds_about(Vec middle, Vec half) {
    return (Bounds){vec_between(half, middle), vec_add(middle, half)};
}
