// Morale tests.
#pragma once

#include "battle/battle.h"

// The morale phase: one die for each of a unit's `tests_due`, and a base lost for each failure.
void morale_test_all(Battle *battle);

// The face that passes a unit's test now, after modifiers: 7 if none does, and 0 if it never tests.
int morale_needed(const Battle *battle, UnitId id);
