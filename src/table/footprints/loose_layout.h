// The models of one loose unit, as they stand to one another. They all face one way, so in the
// unit's own frame every test between two of them is a few subtractions.
#pragma once

#include "state/battle.h"

typedef struct {
    Box frame; // The unit's box when this was taken.
    Vec core;  // Of two bases together: how far apart their centres are when their cores touch.
    Length rounding, coherency; // The first is of two bases together, too.
    int count;
    Vec at[MAX_MODELS_A_UNIT]; // To the right of the frame's centre, and ahead of it.
} LooseLayout;

void loose_layout_take(LooseLayout *layout, const Battle *battle, UnitId id);

// Puts the unit's models where the layout has them, and its box round them.
void loose_layout_put(const LooseLayout *layout, Battle *battle, UnitId id);

// The least box that holds them.
Box loose_layout_box(const LooseLayout *layout);

static inline bool loose_layout_joins(const LooseLayout *layout, Vec one, Vec other) {
    Length reach = layout->coherency + layout->rounding;
    return vec_beyond_squared(vec_between(other, one), layout->core) <= reach * reach + TOLERANCE;
}

// Whether they are all one group.
bool loose_layout_is_coherent(const LooseLayout *layout);

// Lists the models so that however many are left off the end, the rest are one group. After
// `first`, those with the lower keys come sooner. Past the number `wanted`, they are in no order.
void loose_layout_rank(const LooseLayout *layout, int first, const double *keys, int wanted,
                       int16_t *order);

// The stretches of a line over which a model would overlap others of its unit.
typedef struct {
    Span spans[MAX_MODELS_A_UNIT];
    int count;
} Clashes;

// The `others` are given as seen from where the model starts.
void loose_layout_clashes(const LooseLayout *layout, Vec direction, const Vec *others, int count,
                          Clashes *clashes);
