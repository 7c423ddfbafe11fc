// Troops that break off after a charge that does not destroy its target.
#pragma once

#include "battle/battle.h"

// After the dead are removed: each such unit of the active side goes straight back, as far as its
// rules say or as it can. One that cannot get clear stays in the melee.
void fall_back_all(Battle *battle);
