// Which units a clause could conceivably give an order to in this turn. The interpreter starts
// again from the first rule after every order, and most of what it would ask again cannot have
// changed: neither the enemy nor a unit that still waits for its order has moved.
#pragma once

#include "battle/evaluate.h"
#include "model/program.h"

// For one clause. Zeroed, it knows nothing.
typedef struct {
    uint64_t settled; // The enemy's, when it was begun.
    Bits asked, hopeless;
} Prospects;

// Of some units with no order, those that are not ruled out. `room` may be the list's own.
UnitList prospects_among(Prospects *prospects, const Scope *scope, const Clause *clause,
                         UnitList units, UnitId *room);

// Whether it is already known that all of some units are ruled out.
static inline bool prospects_are_nil(const Prospects *prospects, const Scope *scope, Bits units) {
    bits_remove_all(&units, &prospects->hopeless);
    return !bits_any(&units) &&
           prospects->settled == scope->battle->settled[other_side(scope->side)];
}
