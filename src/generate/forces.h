// Armies made up from what each side may draw on.
#pragma once

#include "generate/random.h"
#include "rules/scenario.h"

typedef struct {
    const Recruit *recruits;
    int count;
    enum {
        POOL_SAMPLE, // Any number of each, in about these proportions.
        POOL_OWNED,  // No more than these.
        POOL_FIXED,  // Just these.
    } use;
} Troops;

typedef struct {
    const Rules *rules;
    const ArmyTable *tables; // By size. NULL if samples are drawn from the pools.
    Troops pools[SIDE_COUNT];
    bool shares_pool; // Blue has only what Red leaves.
    bool by_points;   // Otherwise by units.
    double usual;     // The strength of an army.
    bool is_capped;   // No army is stronger than that.
} Forces;

typedef struct {
    Recruit recruits[MAX_UNITS_A_SIDE];
    int count;
    int cost;
} Muster;

// In points, or 1 if armies are counted in units.
int forces_cost(const Forces *forces, const Recruit *recruit);

// Which armies come out.
typedef struct {
    uint64_t seeds[SIDE_COUNT];
    Side only_sample; // Both sides draw on this one's, as in a civil war; or `NO_SIDE`.
} Draw;

// Both armies, each at a share of the usual strength. The same draw gives much the same units at
// any strength.
void forces_muster(const Forces *forces, Draw draw, const double *shares, Muster *musters);

// What follows `Army:`.
void muster_write(Text *text, const Rules *rules, const Muster *muster);
