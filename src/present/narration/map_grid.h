// The cells of a map for a terminal, and what stands in each.
#pragma once

#include "present/narration/map.h"

// What a cell shows. Below `INK_RED` it is the `Look` of the ground.
typedef enum { INK_RED = LOOK_COUNT, INK_BLUE, INK_FAINT, INK_COUNT } Ink;

typedef struct {
    uint32_t character; // Or 0 for the ink's own.
    Ink ink;
} Cell;

// Row 0 is the southernmost.
typedef struct {
    Cell *cells;
    int columns, rows;
    Vec origin;        // The south-west corner of the first cell.
    Length cell_width; // A cell is twice as deep.
} MapGrid;

static inline Cell *grid_cell(const MapGrid *grid, int column, int row) {
    return &grid->cells[row * grid->columns + column];
}

// Fills the cells, which start as open ground.
void grid_draw(const MapGrid *grid, const StartEvent *start, const UnitView *units, int count);
