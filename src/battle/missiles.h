// Shooting by units of models, model by model.
#pragma once

#include "battle/refusal.h"
#include "battle/weapon_profile.h"

// All of the rules but the phase, for a shot between two enemies on the table. `count` is how many
// models are to shoot, or 0 for all that can. The rest may yet shoot at another target.
bool judge_missiles(const Battle *battle, UnitId shooter, UnitId target, int count,
                    Refusal *refusal);

// Shoots, and removes the slain.
void commit_missiles(Battle *battle, UnitId shooter, UnitId target, int count);

// What the models that have the target in range and sight would shoot with; if none has, them all.
Volley missiles_at_best(const Battle *battle, UnitId shooter, UnitId target);
