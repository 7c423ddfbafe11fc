// The game that an opponent says it was written for.
#pragma once

#include "language/syntax/document.h"

// A name or path by which its `Scenario:` can be loaded, or NULL if it has none.
const char *home_scenario(Loader *loader, const char *opponent);

// Its `Side:`, which may be by a name that the scenario gives. Red if it does not say.
Side home_side(Loader *loader, const char *opponent, const Scenario *scenario);

// That scenario, or NULL if it has none or it does not load.
const Scenario *load_home_scenario(Loading *loading, const Document *opponent,
                                   const ScenarioChoice *choice);

// Whether a scenario is the library's of that name, or is based on it.
bool scenario_rests_on(const Scenario *scenario, const char *name);
