// Battles between the same two armies pass through the same positions, and battles between others
// share none. So a worker that fights like battles together finds what it remembers close at hand.
#pragma once

#include "study/study.h"

// Whether the order of its battles makes any difference to its speed.
bool study_gains_by_arranging(const Study *study);

// Lists the numbers of `count` battles from `first` on, with like ones together.
void study_arrange(const Study *study, uint64_t first, size_t count, uint64_t *numbers);
