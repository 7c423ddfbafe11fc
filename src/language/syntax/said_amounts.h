// How much a clause changes something by: `+1`, `2" less`, `half`, `to 10"`.
#pragma once

#include "language/syntax/sayings.h"

typedef struct {
    const Idea *figure; // NULL for the 1 of `an extra hit`.
    int sign;           // 0 if it is the new value, or a factor.
    double factor;      // Or 0.
} Amount;

// Takes it from the words that are left.
bool pull_amount(Saying *saying, Amount *amount);

// `Add 1 to the roll`, `Halve hits`.
const char *say_change(const Saying *saying, const Amount *amount, const char *what);
