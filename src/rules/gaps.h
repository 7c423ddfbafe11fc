// The places on a map where units have to take turns.
#pragma once

#include "rules/scenario.h"

// Lists the gaps between some barriers that are too narrow for two of the largest units abreast.
void survey_gaps(const Scenario *scenario, Going *going, Arena *arena);
