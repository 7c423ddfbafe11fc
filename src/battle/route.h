// The shortest way round terrain and units, as straight legs from corner to corner.
#pragma once

#include "battle/mover.h"

enum { MOST_GOALS = FACE_COUNT };

// Where the unit's centre is to go. Any one of the points will do.
typedef struct {
    Vec points[MOST_GOALS];
    int count;
    UnitId unit;  // To be stopped by this unit, if there is one, is to have arrived.
    Length slack; // So is to be stopped this near to a point.
} Goals;

typedef struct {
    const Vec *points; // The end of each leg. Good until the battle's next search.
    int count;
    Length length;
    int goal;
    bool complete; // Otherwise it goes only as near to the goal as the unit can get.
} Route;

Router *router_new(const Scenario *scenario, Arena *arena);

// Goes round whatever the mover cannot pass, leaving `margin` at corners. Routes longer than
// `limit` are not looked at.
Route route_find(const Mover *mover, const Goals *goals, Length margin, Length limit);
