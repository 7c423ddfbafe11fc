// The rules that hold of a unit for as long as it fits them: the game's restraints, and the
// modifiers of its move and its charge. What they come to is kept in the unit.
#pragma once

#include "state/battle.h"

// NULL if the rules have none.
StandingRules *standing_rules_new(const Battle *battle, Arena *arena);

// Brings every unit up to date.
void standing_rules_apply(Battle *battle);
