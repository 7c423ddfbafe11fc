// Races of changes, each of whose winners is kept, until the stage's share of the budget is spent.
#pragma once

#include "study/improve/search.h"

// Betters the user's opponent, starting with what the general would have done otherwise.
void climb_own(Improvement *improvement);

// Betters a rival against that opponent as it now stands, and adds the reply to its pool.
void climb_reply(Improvement *improvement);

bool climb_has_time(const Improvement *improvement);
