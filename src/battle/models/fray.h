// Melee between units of models: who fights, with what, and against whom.
#pragma once

#include "battle/models/weapon_profile.h"

// A unit that has piled in strikes with every weapon in range, and the slain are removed. Its
// quarry comes first, and then the weakest enemy.
void fray_strike(Battle *battle, UnitId id);

// What a unit would strike with if it stood with its front against the target's `face`, with every
// model fighting that its formation allows.
Volley fray_at_best(const Battle *battle, UnitId attacker, UnitId target, Face face);
