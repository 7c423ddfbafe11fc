// The attack sequence of units of models: to hit, to wound, to save, and damage.
#pragma once

#include "battle/models/weapon_profile.h"

// Rolls and announces it, and marks its wounds on the target. The caller then removes the slain.
void volley_resolve(Battle *battle, const Volley *volley);

// Marks wounds on a unit of models or on its champion, and notes the cause if a model dies of them.
void wounds_inflict(Battle *battle, UnitId target, AttackKind kind, int wounds, bool on_champion);
