// `set`, which makes a state, a counter or a unit's bases what they are on the real table.
#pragma once

#include "state/battle.h"
#include "state/refusal.h"

bool judge_setting(const Battle *battle, const Order *order, Refusal *refusal);

void commit_setting(Battle *battle, const Order *order);
