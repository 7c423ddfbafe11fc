// The hero phase: spells, and the general's presence.
#pragma once

#include "battle/refusal.h"

// As the phase begins: what the side cast last time ends, and all wizards are fresh.
void heroes_begin_phase(Battle *battle);

// For `ORDER_CAST` and `ORDER_INSPIRE`, by a unit of the active side on one that is on the table.
bool judge_hero_order(const Battle *battle, const Order *order, Refusal *refusal);
void commit_hero_order(Battle *battle, const Order *order);

// The first hero in a side's army, living or dead; or `NO_UNIT`.
UnitId side_general(const Battle *battle, Side side);

// A spell either harms an enemy or shields a friend.
static inline bool spell_harms(const Spell *spell) {
    return spell->mortal_wounds.count > 0 || spell->mortal_wounds.bonus > 0;
}
