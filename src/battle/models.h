// How units stand to one another, measured between bases.
#pragma once

#include "battle/battle.h"

// Between the nearest bases of two units on the table. A ranked unit is its whole rectangle.
Length units_distance(const Battle *battle, UnitId one, UnitId other);
bool units_within(const Battle *battle, UnitId one, UnitId other, Length distance);

// Whether a model of one unit has one of another within `range` and in sight, whatever its arc.
bool unit_sees(const Battle *battle, UnitId viewer, UnitId target, Length range);

// The models that each of a ranked unit's ranks has, as counted from one of its faces, are its
// files from the front or rear and its ranks from a flank. This is how many stand in the first
// `ranks` of them.
int models_in_ranks(const Unit *unit, Face face, int ranks);

// Gives a unit of models its recruit's numbers and sets them out in rows at `centre`. For staging
// a fight; in a battle the door does it.
void models_set_out(Battle *battle, UnitId unit, Vec centre, Vec facing);
