// Every way that a fight between two units can stand at one moment, each with its chance.
#pragma once

#include "battle/odds/odds_stage.h"

// What a fight has left of one unit.
typedef struct {
    int bases, hits, tests_due;
} Remnant;

typedef struct {
    Remnant units[ODDS_UNITS];
    double chance;
} Branch;

typedef struct {
    Branch *items; // In the order in which they were first added.
    int count;
    bool overflowed; // There were too many, and some are missing.
    int *slots;      // A hash table of indices. One that is stale or another's means empty.
    int *homes;      // By item: its slot.
} Branches;

Branches branches_new(Arena *arena);

// Adds to the chance of a branch that stands the same way, if there is one. A branch too unlikely
// to show in any figure is left out, which is what brings a fight with no longest run to an end.
void branches_add(Branches *branches, const Branch *branch);
