#include "present/diagrams/clutter.h"

// Both ends included.
typedef struct {
    int west, south, east, north;
} Cells;

Clutter clutter_new(Arena *arena, Bounds bounds, Length cell) {
    int columns = 1 + (int)((bounds.high.x - bounds.low.x) / cell);
    int rows = 1 + (int)((bounds.high.y - bounds.low.y) / cell);
    return (Clutter){bounds, cell, columns, rows, ARENA_NEW(arena, uint8_t, columns * rows)};
}

static int index_along(Length distance, Length cell, int count) {
    return (int)clamp(distance / cell, 0, count - 1);
}

static Cells cells_under(const Clutter *clutter, Bounds bounds) {
    Vec low = vec_between(clutter->bounds.low, bounds.low);
    Vec high = vec_between(clutter->bounds.low, bounds.high);
    return (Cells){index_along(low.x, clutter->cell, clutter->columns),
                   index_along(low.y, clutter->cell, clutter->rows),
                   index_along(high.x, clutter->cell, clutter->columns),
                   index_along(high.y, clutter->cell, clutter->rows)};
}

void clutter_add_box(Clutter *clutter, const Box *box, Weight weight) {
    if (!clutter->weights) return;
    Cells cells = cells_under(clutter, box_bounds(box));
    for (int row = cells.south; row <= cells.north; row++)
        for (int column = cells.west; column <= cells.east; column++) {
            Vec middle =
                vec_along(clutter->bounds.low, (Vec){column + 0.5, row + 0.5}, clutter->cell);
            Vec local = box_locate(box, middle);
            uint8_t *kept = &clutter->weights[row * clutter->columns + column];
            if (fabs(local.x) <= box->half_width && fabs(local.y) <= box->half_depth &&
                *kept < weight)
                *kept = (uint8_t)weight;
        }
}

void clutter_add_line(Clutter *clutter, Vec from, Vec to, Weight weight) {
    Box strip = {vec_midpoint(from, to), vec_toward(from, to, (Vec){0, 1}), clutter->cell * 0.7,
                 vec_distance(from, to) / 2};
    clutter_add_box(clutter, &strip, weight);
}

void clutter_add_label(Clutter *clutter, Bounds label) {
    Bounds grown = bounds_grown(label, clutter->cell * 0.51);
    Box box = box_of_bounds(&grown);
    clutter_add_box(clutter, &box, CLUTTER_LABEL);
}

double clutter_under(const Clutter *clutter, Bounds label) {
    if (!bounds_hold(&clutter->bounds, &label)) return INFINITY;
    Cells cells = cells_under(clutter, label);
    double sum = 0;
    for (int row = cells.south; row <= cells.north; row++)
        for (int column = cells.west; column <= cells.east; column++) {
            uint8_t weight = clutter->weights[row * clutter->columns + column];
            if (weight == CLUTTER_LABEL) return INFINITY;
            sum += weight;
        }
    return sum / ((cells.north - cells.south + 1) * (cells.east - cells.west + 1));
}
