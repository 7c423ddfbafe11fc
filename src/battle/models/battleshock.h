// Battleshock.
#pragma once

#include "battle/battle.h"

// The phase: each unit with `tests_due` models slain this turn tests, the active side's first.
void battleshock_test_all(Battle *battle);

typedef struct {
    int total;
    int from_ranks; // The part of it that its ranks give.
} Bravery;

// What a unit would test against now, given the `causes` of its losses.
Bravery battleshock_bravery(const Battle *battle, UnitId id);

// How many of the models that are `left` flee on a roll.
int battleshock_fleeing(int roll, int slain, int bravery, int left);
