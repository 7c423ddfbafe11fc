// The steps by which a unit that must wheel follows a route, over as many moves as that takes.
#pragma once

#include "table/movement/route.h"
#include "table/movement/steer.h"

typedef struct {
    const Mover *now;   // Among all that stands on the table.
    const Mover *later; // Among what will still be there after this move.
    const Route *route;
    const Goal *goal;
    Length margin;     // That the route leaves at corners.
    const Place *area; // That it has to end within, or NULL.
    Vec facing;        // With which it is known to fit there.
    bool is_hasty;     // It looks little further than this move.
} Passage;

// Whether the first move can be made of these steps. `arrives` if they go all the way.
typedef bool TakesSteps(void *taker, const Steps *steps, bool arrives);

// Offers ways to `take`, the best first, until it takes one. Steps that are none mean that the best
// is to wait for other units to go by. False if there is no way, or none was taken.
bool manoeuvre_find(const Passage *passage, TakesSteps *take, void *taker);

// How much of a move, in length, a wheeling unit spends on reaching a point on an empty table.
Length wheeling_effort(const Mover *mover, const Box *from, Vec point);

// Whether it cannot step back, and wheels so little in a move that it is easily trapped.
bool wheels_clumsily(const Mover *mover);
