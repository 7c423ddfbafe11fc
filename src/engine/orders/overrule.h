// The real table is the truth. These orders bring the engine into line with it, and are refused
// only what could not be: a unit off the table's edge, or on top of another.
#pragma once

#include "engine/orders/judge.h"

static inline bool is_a_correction(const Order *order) { return order->kind >= ORDER_PLACE; }

// `place`, `hits` and `remove`, for a unit of either side.
bool judge_correction(const Battle *battle, const Order *order, Deed *deed, Refusal *refusal);

// A forced order that the rules have just refused, for the reason in `refusal`.
bool judge_forced(const Battle *battle, const Order *order, Deed *deed, Refusal *refusal);

// `DEED_PLACE`, `DEED_HITS`, `DEED_REMOVE` and `DEED_SET`.
void commit_correction(Battle *battle, const Order *order, const Deed *deed);
