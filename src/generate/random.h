// A stream of random numbers that is the same in every build. Never draw twice in one expression,
// as compilers differ in which draw they make first.
#pragma once

#include "base/hash.h"

#include <stdbool.h>

typedef struct {
    uint64_t state;
} Random;

typedef struct {
    double low, high;
} Interval;

static inline double interval_at(Interval interval, double share) {
    return interval.low + (interval.high - interval.low) * share;
}

static inline uint64_t random_next(Random *random) {
    return random->state = hash_add(random->state, 1);
}

static inline int random_below(Random *random, int count) {
    return hash_pick(random_next(random), count);
}

static inline double random_between(Random *random, double low, double high) {
    enum { STEPS = 1 << 20 };
    return interval_at((Interval){low, high}, (double)random_below(random, STEPS) / STEPS);
}

static inline bool random_chance(Random *random, double chance) {
    return random_between(random, 0, 1) < chance;
}
