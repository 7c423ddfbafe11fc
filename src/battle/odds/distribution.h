// The chances of each number of hits.
#pragma once

#include "battle/combat/profile.h"

typedef struct {
    const double *chances; // Of 0, 1, 2, ...
    int count;
} Distribution;

// Of the successes in so many tries.
Distribution distribution_of_tries(int tries, double chance, Arena *arena);

// Of a roll, once it is adjusted.
Distribution distribution_of_roll(Roll roll, const Adjustment *adjustment, Arena *arena);

// Of one number with a `chance`, and otherwise of the other.
Distribution distribution_of_either(double chance, Distribution one, Distribution other,
                                    Arena *arena);

// Of the sum of two numbers, and of the sum of `times` numbers that are `each` drawn afresh.
Distribution distribution_of_sum(Distribution one, Distribution other, Arena *arena);
Distribution distribution_repeated(Distribution times, Distribution each, Arena *arena);
Distribution distribution_of_copies(int times, Distribution each, Arena *arena);

// Of a function of a number. It is never below 0, and never less for a higher number.
Distribution distribution_mapped(Distribution numbers, int (*map)(const void *context, int number),
                                 const void *context, Arena *arena);
Distribution distribution_adjusted(Distribution numbers, const Adjustment *adjustment,
                                   Arena *arena);

// Of the hits that an attack makes, after saves.
Distribution distribution_of_hits(const Profile *profile, Arena *arena);

// About how many sums `distribution_of_hits` takes.
double distribution_work(const Profile *profile);

double distribution_mean(const Distribution *distribution);
