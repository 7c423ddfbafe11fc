// Morale tests.
#pragma once

#include "battle/battle.h"

// The morale phase: one die for each of a unit's `tests_due`, and a base lost for each failure.
void morale_test_all(Battle *battle);
