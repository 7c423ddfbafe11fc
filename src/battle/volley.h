// The attack sequence of units of models: to hit, to wound, to save, and damage.
#pragma once

#include "battle/battle.h"

// All that one unit does to one target at one time.
typedef struct {
    UnitId attacker, target;
    AttackKind kind;
    Face face;                      // The target's.
    int models[MAX_WEAPONS_A_TYPE]; // That could use each weapon, before `carriers` limits it.
    bool with_champion;             // He is among those who use the first melee weapon.
    bool at_champion;               // Of the target. Wounds beyond his own are lost.
    int number;                     // Differs between one unit's volleys in one phase; below 256.
} Volley;

// Rolls and announces it, and adds to the target's `hits` or `champion_hits`, and to its `causes`.
// The caller then removes the slain.
void volley_resolve(Battle *battle, const Volley *volley);
