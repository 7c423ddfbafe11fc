// The steps that take a wheeling unit from one pose to another, on an empty table and however
// many moves it takes. The middle of the front edge runs on circles that touch the unit's line of
// march, so the ways are those of a car: turn, go straight, turn.
#pragma once

#include "table/movement/move.h"

// Two sides to start on and two to end on, with an about face first, last or not at all; and
// straight backwards or sideways.
enum { MOST_WAYS = 16, MOST_WAY_STEPS = 4 };

typedef struct {
    Step steps[MOST_WAY_STEPS];
    int count;
} Way;

// Which ways are worth working out.
typedef struct {
    Length straight; // The longest advance.
    bool half_turns; // No wheel is of more.
} WayLimits;

#define ANY_WAY ((WayLimits){INFINITY, false})

// Ways to end with the centre at `point`, and facing `facing` unless that is NULL. Returns how
// many there are.
int ways_to(const Turning *turning, const Box *box, Vec point, const Vec *facing, WayLimits limits,
            Way ways[MOST_WAYS]);

// The plain way, a wheel and an advance, to a point that is well ahead. False for any other.
bool way_ahead(const Turning *turning, const Box *box, Vec point, Way *way);

// The wheel after which `point` lies straight ahead; or, for a point too near for that, the turn
// that its direction from the centre calls for.
Angle wheel_toward(const Turning *turning, const Box *box, Vec point);

// A point to wheel about, and whether that is to be on the unit's left (-1) or its right (1).
typedef struct {
    Vec pivot;
    int hand;
} Corner;

// The corner that a route rounds by `point`. A unit that wheels on its own front corner brings that
// right up to it.
Corner corner_rounded(const Turning *turning, const Box *box, Vec point, Vec inward,
                      bool is_on_the_right);

// A wheel and an advance that bring the unit's own pivot to a corner. False if it is too near.
bool way_to_corner(const Turning *turning, const Box *box, Corner corner, Way *way);

// Whether the way to `next` leaves `corner` on its proper hand without bending round it. For a
// `next` that is the end of the way, its hand is 0. The way may cut the corner by `give`.
bool corner_is_passed(const Turning *turning, const Box *box, Corner corner, Corner next,
                      Length give);

void way_to_steps(const Way *way, Steps *steps);
