// What the general knows before a battle: a few opponents of unlike tempers that suit any scenario,
// which play both sides when it looks ahead, and the places that they fight for.
#pragma once

#include "rules/program.h"
#include "rules/scenario.h"

enum { DOCTRINES = 4 };

typedef struct {
    Player players[SIDE_COUNT][DOCTRINES];
    Where objectives;
    const VictoryRule *score; // The first that compares two numbers, or NULL.
    bool counts_models; // Some rule of victory goes by the share of models lost, and not by units.
} Doctrines;

// Always from the library, whatever files of those names the user has.
Doctrines doctrines_load(const Scenario *scenario, Arena *arena);
