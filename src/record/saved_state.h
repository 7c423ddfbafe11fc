// The state of a battle, into a record and out again.
#pragma once

#include "record/setup.h"

void saved_state_add(Record *record, const Battle *battle);

// Fills in a state with room for the scenario's units. Returns whether it is safe to play on from.
bool saved_state_load(const SavedState *saved, const Setup *setup, State *state);
