// The game that an opponent says it was written for.
#pragma once

#include "language/load.h"

// A name or path by which its `Scenario:` can be loaded, or NULL if it has none.
const char *home_scenario(Loader *loader, const char *opponent);

// Its `Side:`, which may be by a name that the scenario gives. Red if it does not say.
Side home_side(Loader *loader, const char *opponent, const Scenario *scenario);
