// Shooting and melee: from the dice to the hits.
#pragma once

#include "battle/battle.h"

// One attack that is known to be legal. Adds to the target's `hits` and `causes`, and announces
// it. `face` is the target's.
void combat_attack(Battle *battle, UnitId attacker, UnitId target, AttackKind kind, Face face);

// The melee phase. Marks all who strike or are struck with `DID_FIGHT`.
void combat_fight_melees(Battle *battle);

// The enemy that a unit strikes in this turn's melee, or `NO_UNIT`.
UnitId combat_melee_target(const Battle *battle, UnitId id);
