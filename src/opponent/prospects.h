// Which units a clause could conceivably give an order to in this turn. The interpreter starts
// again from the first rule after every order, and most of what it would ask again cannot have
// changed: neither the enemy nor a unit that still waits for its order has moved.
#pragma once

#include "opponent/setbacks.h"

// For one clause. Zeroed, it knows nothing.
typedef struct {
    Setbacks *setbacks; // The commander's, if the clause can use them.
    uint64_t settled;   // The enemy's, when it was begun.
    Bits asked, hopeless;
} Prospects;

// Whether a trait of an enemy, or of a unit that has yet to move, stays as it is while the side's
// other units move.
bool trait_stays_all_turn(const Trait *trait);

// Of some units with no order, those that are not ruled out. `room` may be the list's own.
UnitList prospects_among(Prospects *prospects, const Scope *scope, const Clause *clause,
                         UnitList units, UnitId *room);

// Whether it is already known that all of some units are ruled out.
static inline bool prospects_are_nil(const Prospects *prospects, const Scope *scope, Bits units) {
    bits_remove_all(&units, &prospects->hopeless);
    return !bits_any(&units) &&
           prospects->settled == scope->battle->settled[other_side(scope->side)];
}
