// The combat phase for units of models. The sides take turns to pick a unit, the active side
// first, which piles in and then strikes.
#pragma once

#include "battle/battle.h"

void combat_phase_fight(Battle *battle);
