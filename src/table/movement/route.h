// Ways round terrain and units, as straight legs from corner to corner.
#pragma once

#include "geometry/silhouette.h"
#include "table/movement/mover.h"

// Where the unit's centre is to go.
typedef struct {
    Vec point;
    UnitId unit;  // To be stopped by this unit, if there is one, is to have arrived.
    Length slack; // So is to be stopped this near to the point.
} Goal;

typedef struct {
    const Vec *points; // The end of each leg. Good until the next search of its kind.
    const Vec
        *inward; // From each but the last, toward the corner that it rounds: see `Silhouette`.
    int count;
    Length length;
    bool complete; // Otherwise it goes only as near to the goal as the unit can get.
} Route;

Router *router_new(const Battle *battle, Arena *arena);

// The shortest way round whatever the mover cannot pass, leaving `margin` at the corners of
// terrain. Routes longer than `limit` are not looked at.
Route route_find(const Mover *mover, const Goal *goal, Length margin, Length limit);

// The same with every unit left out of it.
Route route_over_terrain(const Mover *mover, const Goal *goal, Length margin);

// How far the unit gets from where it stands, facing the way it goes or else as it stood.
Stop route_start(const Mover *mover, Vec direction, Length limit);

// The points by which the unit would pass something, on one side and the other, coming from `eye`.
Silhouette route_corners(const Mover *mover, Blocker blocker, Length margin, Vec eye);
