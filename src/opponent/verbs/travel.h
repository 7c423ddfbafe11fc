// One move of a journey that may take many.
#pragma once

#include "opponent/verbs/planner.h"
#include "table/movement/route.h"

typedef struct {
    Goal goal;
    Facing facing;     // Once it is there, or nearly.
    bool best_effort;  // If terrain bars the way, it still goes as near as it can.
    bool walks;        // It does not run, though its rules let it and the way is long.
    const Place *area; // That it is to end wholly within, and stay in; or NULL.
    bool crowds;       // Its loose models share the area with other units.
    Vec fits_facing;   // With which it is known to fit there.
} Errand;

static inline Errand errand_to(Vec point, Facing facing) {
    return (Errand){{point, NO_UNIT, 0}, .facing = facing};
}

// False if the unit can get no closer. An arriving unit picks its entry, which changes the mover.
bool travel(Planner *planner, const Errand *errand, Plan *plan);

// The moves that it would take from `from` to `goal` if terrain were all that is in the way, and
// the length of that way.
int travel_moves(const Mover *mover, const Box *from, Vec goal, Length *way);

// An errand, and the way that has been chosen for it.
typedef struct {
    const Errand *errand;
    Goal goal;
    Mover
        later; // What the route is for: the unit, or one of its models, among those that will stay.
    Route route;
    Length margin;    // That the route leaves at corners.
    Length allowance; // It goes no further in this move, to keep its place in a queue.
    bool sideways;    // It edges through a gap that is too narrow for its front.
    bool files;       // Its models file round terrain.
    bool goes_round;  // The route is round other units too.
} Journey;

// The ways of following a route for one move: for units that pivot freely, for those that must
// wheel, and for loose models. `stop` is how far the first leg is known to be clear.
bool march_along(const Planner *planner, const Journey *journey, Stop stop, Move *move);
bool wheel_along(const Planner *planner, const Journey *journey, Move *move);
bool file_along(const Planner *planner, const Journey *journey, Plan *plan);

// Whether terrain leaves a way to a goal for the unit, if it were of the size of `box`.
bool has_a_way(const Mover *mover, const Box *box, const Goal *goal);

// Narrower ranks or none, for a unit that then has a way to a goal.
bool plan_narrowing(const Planner *planner, const Goal *goal, Plan *plan);

// Loose models, as far toward a point as they can get, if that takes their centre `least_gain`.
bool models_move_to(const Planner *planner, Vec point, Length least_gain, Plan *plan);

// Turns toward a point as far as one move allows.
bool wheel_to_face(const Planner *planner, Vec point, Move *move);
