// The chances of each number of hits.
#pragma once

#include "battle/profile.h"

typedef struct {
    const double *chances; // Of 0, 1, 2, ...
    int count;
} Distribution;

// Of the successes in so many tries.
Distribution distribution_of_tries(int tries, double chance, Arena *arena);

// Of the hits that an attack makes, after saves.
Distribution distribution_of_hits(const Profile *profile, Arena *arena);

// About how many sums `distribution_of_hits` takes.
double distribution_work(const Profile *profile);

double distribution_mean(const Distribution *distribution);
