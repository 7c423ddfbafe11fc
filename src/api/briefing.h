// What a player is told of the units that are yet to come.
#pragma once

#include "battle/battle.h"

// `Due on turn 3, by the road at (27, 0) on the south edge`.
void briefing_write_due(Text *text, const Battle *battle, UnitId unit);
