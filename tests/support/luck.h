// Seeded choices for property tests.
#pragma once

#include "base/hash.h"

#include <stdbool.h>
#include <stdlib.h>

typedef struct {
    uint64_t seed, drawn;
} Luck;

// From 0 up to, but not including, `count`.
static inline int luck_pick(Luck *luck, int count) {
    return hash_pick(hash_add(luck->seed, luck->drawn++), count);
}

static inline bool luck_one_in(Luck *luck, int count) { return luck_pick(luck, count) == 0; }

static inline double luck_between(Luck *luck, double low, double high) {
    return low + (high - low) * luck_pick(luck, 1 << 30) / (1 << 30);
}

#define LUCK_ONE_OF(luck, items) (items)[luck_pick(luck, (int)(sizeof(items) / sizeof *(items)))]

// How many cases to try: `usual`, times SANDTABLE_EFFORT if that is set.
static inline int luck_cases(int usual) {
    const char *effort = getenv("SANDTABLE_EFFORT");
    return effort ? usual * (int)strtol(effort, NULL, 10) : usual;
}
