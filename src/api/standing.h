// How a battle stands by its terms of victory: who would win now, and the facts behind that.
#pragma once

#include "state/battle.h"
#include "state/event.h"

typedef struct {
    const Battle *battle;
    const StartEvent *start;
    // What the victory rules look at.
    Trait *places; // One place each, with how near a unit must be to count.
    int place_count;
    Bits named;  // Units.
    Bits scores; // Sides' counters.
    bool losses, shares, leavers;
} Standing;

Standing standing_of(const Battle *battle, const StartEvent *start, Arena *arena);

// The side that has claimed a place or, if it cannot be claimed, that alone has units that count.
Side standing_holder(const Standing *standing, const Trait *place);

// `If the battle ended now, the Britons would win.`
void standing_write_verdict(Text *text, const Standing *standing);

// Sentences about each place, and the losses and units that matter. `between` follows each subject.
void standing_write_facts(Text *text, const Standing *standing, char between);

// `2 Command points`, for each counter that a side has, or with `NO_SIDE` that the game has.
void standing_write_counters(Text *text, const Battle *battle, Side side);

// Whether a unit counts for the places that it touches: `It is wholly on the hill.`
void standing_write_footing(Text *text, const Standing *standing, UnitId unit);
