// What a scenario makes happen as each side's turn begins and ends.
#pragma once

#include "state/battle.h"

// Whether there is anything for the two below to do.
static inline bool scenario_has_timetable(const Scenario *scenario) {
    return scenario->special_count > 0 || scenario->rolls_for_arrivals;
}

// Brings back the side's fallen, rolls for its arrivals, and settles which rules bind its units.
void timetable_begin_turn(Battle *battle);

// After the last phase: eliminates the units that have missed a deadline.
void timetable_end_turn(Battle *battle);

// Settles again which rules bind a unit that is yet to come, as it has become another.
void timetable_bind(Battle *battle, UnitId id);

// The same in the midst of a turn, for some of the game's own restraints: a bit for each.
void timetable_rebind(Battle *battle, UnitId id, uint32_t rules);

// Tells the listener, if there is one, what the scenario has done to a unit.
void announce_special(const Battle *battle, UnitId unit, SpecialEvent special);

// As a side's moves end, each of its units that must charge and has not charges the closest enemy
// that it can. Returns whether any did.
bool make_due_charges(Battle *battle);
