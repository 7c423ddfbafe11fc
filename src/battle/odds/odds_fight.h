// Fights to the end, in which every roll is followed at once. Both start from a staged battle, and
// leave it in no particular state.
#pragma once

#include "battle/odds/odds_stage.h"

FightOdds odds_of_fight(Battle *battle, Arena *arena);
Endurance odds_of_endurance(Battle *battle, AttackKind kind, Arena *arena);

// The attacker's first attack, or either unit's next.
Profile odds_profile(const Battle *battle, UnitId attacker, AttackKind kind, Reasons *reasons);
