// Means and their 95% intervals, from whole-number tallies. docs/study-reference.md gives the
// methods.
#pragma once

#include "rules/ids.h"

#include <stdbool.h>

typedef struct {
    double mean;
    double low, high;
} Estimate;

// By side, with the draws under `NO_SIDE`.
typedef struct {
    uint64_t wins[SIDE_COUNT + 1];
} Outcomes;

static inline uint64_t outcomes_count(const Outcomes *outcomes) {
    return outcomes->wins[RED] + outcomes->wins[BLUE] + outcomes->wins[NO_SIDE];
}

// A side's share of the battles, with a draw as a half.
Estimate estimate_score(const Outcomes *outcomes, Side side);

// How some whole number differed between battles that were fought in pairs.
typedef struct {
    uint64_t pairs, rises, falls;
    uint64_t gained, lost, squares; // Sums over the pairs.
} Differences;

void differences_add(Differences *differences, int before, int after);

Estimate estimate_difference(const Differences *differences);

// Scores are counted in half points.
enum { POINTS_A_WIN = 2 };

static inline int points_of(Side winner, Side side) {
    return winner == NO_SIDE ? 1 : POINTS_A_WIN * (winner == side);
}

// From differences in points.
Estimate estimate_score_difference(const Differences *differences);

static inline double estimate_middle(Estimate estimate) {
    return (estimate.low + estimate.high) / 2;
}

static inline double estimate_margin(Estimate estimate) {
    return (estimate.high - estimate.low) / 2;
}

static inline bool estimate_excludes(Estimate estimate, double value) {
    return value < estimate.low || value > estimate.high;
}

static inline double share_of(uint64_t part, uint64_t whole) {
    return whole > 0 ? (double)part / (double)whole : 0;
}
