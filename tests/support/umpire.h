// What must hold in every battle, whatever the orders. Each check gives the first fault that it
// finds, or NULL.
#pragma once

#include "battle/battle.h"

// No unit overlaps another, is off the table or is in barred ground, and every melee is real.
const char *umpire_check_table(const Battle *battle);

// A move that has just been made was paid for, and went through nothing solid.
const char *umpire_check_move(const Battle *battle, const Event *event);
