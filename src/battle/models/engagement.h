// Which units of models are within an enemy's zone, and so in combat.
#pragma once

#include "battle/battle.h"

// The unit's enemies that may be within `distance` of some bounds.
UnitList enemies_near(const Battle *battle, UnitId unit, Bounds bounds, Length distance,
                      UnitId *ids);

// Lists the enemies that have a model within `distance` of one of the unit's.
UnitList enemies_within(const Battle *battle, UnitId unit, Length distance,
                        UnitId ids[MAX_UNITS_A_SIDE]);

// Brings the workspace and every `engaged` up to date, after a unit's models have moved or gone.
void engagement_follow(Battle *battle, UnitId id);

// The same for all units at once.
void engagement_find_all(Battle *battle);
