// Battleshock.
#pragma once

#include "battle/battle.h"

// The phase: each unit with `tests_due` models slain this turn tests, the active side's first.
void battleshock_test_all(Battle *battle);
