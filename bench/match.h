// Battles through the public API alone, for the benchmark and for the test across builds.
#pragma once

#include "sandtable.h"

// `words` are a scenario, Red's opponent, Blue's, and any house rules; each is a name or a path.
StSetup *match_load(const char *const *words, int count, char **problem);

// A playtest from seed 1, on this thread.
StResult match_playtest(const StSetup *setup, uint64_t battles);

// One battle, fought to the end with its record.
StGame *match_fight(const StSetup *setup, uint64_t seed);

_Noreturn void match_fail(const char *problem);
