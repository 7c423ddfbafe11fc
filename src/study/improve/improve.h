// The search for a better opponent. docs/improving.md describes it.
#pragma once

#include "study/improve/search.h"

extern const Method IMPROVEMENT;

bool improvement_plan(Study *study, const StImproveQuery *query, Resolver resolver, Text *problem);

// Whether the result beat the original by more than the luck of the dice.
static inline bool improvement_is_clear(const Improvement *improvement) {
    return estimate_score_difference(&improvement->gain).low > 0;
}
