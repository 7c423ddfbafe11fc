// The course of a search, from the opponent as it was given to the verdict on the result.
#pragma once

#include "study/improve/search.h"

// Once the `Improvement` is planned.
void stages_start(void *design);
