// Something to fight over, drawn at random from all that the library can be made to give.
#pragma once

#include "language/syntax/library.h"
#include "support/mechanisms.h"
#include "support/trial.h"

enum { MOST_HOUSES = 4 };

typedef struct {
    const LibraryFile *ground; // A scenario, or the rules for a random or a generated one.
    const LibraryFile *houses[MOST_HOUSES];
    int house_count;
    Mechanisms mechanisms;                    // Laid over those.
    const LibraryFile *opponents[SIDE_COUNT]; // NULL for `random`.
    const Scenario *scenario;
} Setting;

// Draws one that uses the file, and begins the trial with both commanders appointed. Returns false
// if no setting can use it, as with rules that are only there for others to be based on.
bool setting_draw(Setting *setting, const LibraryFile *file, Trial *trial);
