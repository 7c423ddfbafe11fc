// The lines are left out one at a time, from the last, until all that remain have earned their
// place.
#pragma once

#include "study/improve/search.h"

void prune_own(Improvement *improvement);
