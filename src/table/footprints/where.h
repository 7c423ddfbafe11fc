// Where units stand against places and one another.
#pragma once

#include "rules/where.h"
#include "state/battle.h"

// Whether a box is wholly within `distance` of one of the places; with 0, wholly within it.
bool where_surrounds(const Scenario *scenario, const Where *where, Length distance, const Box *box);

bool where_overlaps(const Scenario *scenario, const Where *where, const Box *box);

// Whether one of the places lies on the shortest line from a point to a box.
bool where_parts(const Scenario *scenario, const Where *where, Vec point, const Box *box);

// Whether one of the places lies between a box and a side's baseline.
bool is_beyond(const Scenario *scenario, const Where *where, Side side, const Box *box);

// Between nearest points.
bool where_is_within(const Scenario *scenario, const Where *where, Length distance, const Box *box);

// The place that is closest to a point, or `NO_PLACE` if there is none.
PlaceId where_closest(const Scenario *scenario, const Where *where, Vec point);

// Between nearest points.
bool boxes_within(const Box *a, const Box *b, Length distance);
