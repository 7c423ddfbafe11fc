// The one evaluator of conditions.
#pragma once

#include "battle/battle.h"

// What a rule's `that enemy` and `that position` stand for.
typedef struct {
    UnitId unit;
    PlaceId position;
} Match;

#define NO_MATCH ((Match){NO_UNIT, NO_PLACE})

// Who is asking, and about what.
typedef struct {
    const Battle *battle;
    Side side;
    UnitId actor;  // The attacker, the unit that tests morale or the one offered a job; or none.
    UnitId target; // Of the attack, or none.
    AttackKind attack;
    Face face;                // Of the target.
    const Condition *subject; // A part that is known to hold, for `match`; or NULL.
    Match match;
} Scope;

static inline Scope scope_of(const Battle *battle, Side side) {
    return (Scope){battle, side, NO_UNIT, NO_UNIT, ATTACK_MELEE, FACE_FRONT, NULL, NO_MATCH};
}

// A NULL condition always holds.
bool condition_holds(const Scope *scope, const Condition *condition);

bool unit_fits(const Scope *scope, const Filter *filter, UnitId unit);

// Lists the matches of a condition that has them, up to `room`. Returns how many it listed.
int condition_matches(const Scope *scope, const Condition *condition, Match *items, int room);

// The units on the table that are the side's, or either side's.
UnitList units_meant(const Scope *scope, Whose whose);

// Whether a unit could end its next move wholly within a place, if `absent` were not there.
bool can_reach_place(const Battle *battle, UnitId unit, PlaceId place, UnitId absent);
