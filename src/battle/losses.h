// Taking bases and units off the table.
#pragma once

#include "battle/battle.h"

// Removes bases from the rear, and the unit itself with the last. Its foes close up to what is
// left, or are freed.
void remove_bases(Battle *battle, UnitId id, int count);

// The phase in which hits are paid for. Each base lost adds to the unit's `tests_due`.
void remove_dead(Battle *battle);
