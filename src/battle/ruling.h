// What the judges made of one order in one position, in few enough bytes to be kept. Whoever knows
// that the position has come again can hand it to the door, and the order is not judged twice.
#pragma once

#include "battle/battle.h"
#include "model/order.h"

struct Ruling {
    Vec centre, facing; // Where the unit ends.
    Length allowance;
    bool given;   // Otherwise the rest means nothing.
    uint8_t kind; // A `DeedKind`.
    uint8_t face; // That a charge meets.
};

typedef struct Deed Deed;

// Unless the deed is of a rare kind, which is then judged afresh each time.
void ruling_give(Ruling *ruling, const Battle *battle, const Deed *deed);

// The deed has all that the state needs, but not all that an event would tell.
void ruling_recall(const Ruling *ruling, const Battle *battle, const Order *order, Deed *deed);
