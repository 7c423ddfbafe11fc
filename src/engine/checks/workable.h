// The one check of a loaded scenario for what can never work. `check`, the editor and the start of
// every battle and study load through here.
#pragma once

#include "language/explain.h"
#include "language/load.h"

// As `load_scenario`, and then the check.
const Scenario *load_workable_scenario(Loader *loader, const ScenarioChoice *choice);

// Loads a file of any kind against whatever it says that it is for, and reports every error.
bool check_file(Loader *loader, const char *name);

// The same with house rules over it. With somewhere to put them, it gives the file's rules as they
// were understood.
bool check_choice(Loader *loader, const char *name, const char *const *houses, int count,
                  Explanations *explanations);

// After `check_choice` has failed: gives its errors the replacements that would mend them.
void mend_choice(Loader *loader, const char *name, const char *const *houses, int count);
