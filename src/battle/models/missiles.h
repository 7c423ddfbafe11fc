// Shooting by units of models, model by model.
#pragma once

#include "battle/models/weapon_profile.h"
#include "battle/refusal.h"

// All of the rules but the phase, for a shot between two enemies on the table. `count` is how many
// models are to shoot, or 0 for all that can. The rest may yet shoot at another target.
bool judge_missiles(const Battle *battle, UnitId shooter, UnitId target, int count,
                    Refusal *refusal);

// Shoots, and removes the slain. A shot that was forced takes the models that it needs, in range
// or not.
void commit_missiles(Battle *battle, UnitId shooter, UnitId target, int count);

// Every missile weapon that the unit has, wherever it stands.
Volley missiles_in_full(const Battle *battle, UnitId shooter, UnitId target);

// What it would shoot with now; or in full, if no model could.
Volley missiles_at_best(const Battle *battle, UnitId shooter, UnitId target);
