// Rating opponents, by fighting each of Red's against each of Blue's on the same dice.
#pragma once

#include "study/bouts.h"

typedef struct {
    const char *name; // As it was given.
    Fighter fighter;
    Outcomes outcomes;
} Rung;

typedef struct {
    Study *study;
    Rung *rungs[SIDE_COUNT]; // Once it is finished, the strongest first.
    int counts[SIDE_COUNT];
    uint64_t battles_a_pair;

    // The pair that is being fought, and how far it has got.
    int pair;
    uint64_t fought;
    BoutResult *results;
    int result_count;
} Ladder;

extern const Method LADDER;

// The plan's battles are those of each pair. With fewer than two names, the library's join in.
bool ladder_plan(Study *study, const StChoice *choice, const char *const *names, int count,
                 Resolver resolver, Text *problem);

// Loads the scenario as the study's first set-up, with `random` on both sides.
bool study_load_table(Study *study, const StChoice *choice, Resolver resolver, Text *problem);

// A library opponent that is for any scenario, or for this side of this one. NULL for any other.
const Program *library_program_for(const char *name, const Setup *setup, Side side, Arena *arena);
