// Friends that want the same gap in the terrain, or the same place.
#pragma once

#include "opponent/verbs/planner.h"
#include "table/movement/route.h"

static inline bool is_on_the_march(const Unit *unit) {
    return unit_has_course(unit) && !unit_in_melee(unit);
}

// The friends that are to go through a gap before a unit does.
typedef struct {
    const Gap *gap; // The first on its route that has no room for two abreast, or NULL.
    Bits ahead;
    Length allowance; // How far it may go, and still leave them room.
    UnitId unordered; // One of them that is close by and has yet to move, or `NO_UNIT`.
} GapQueue;

GapQueue queue_for_gap(const Planner *planner, const Route *route);

// The empty position of an area that is nearest to a point, or `NO_PLACE`. It is not among the
// `claimed`, which go by their number in the area, and is added to them.
PlaceId claim_position(const Mover *mover, const Place *area, Vec near, Bits *claimed);

// Friends that follow a unit to an area have the positions nearest to where they will come in, the
// last of them choosing first. So a column fills it from the far side, and a line goes straight in.
Bits positions_kept_for_followers(const Planner *planner, PlaceId area);

// Turns a plan to stand and shoot at `target` into one to step aside, if the unit stops a gap that
// a friend is waiting to attack through.
void clear_the_gap(Planner *planner, UnitId target, Plan *plan);
