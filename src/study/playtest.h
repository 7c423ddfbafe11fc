// Many battles as a job: plan it, run its slices anywhere and in any order, and merge their
// tallies.
#pragma once

#include "opponent/commander.h"
#include "sandtable.h"

// A battle and its two commanders, to be fought again and again on one thread.
typedef struct {
    Battle *battle;
    Commander *commanders[SIDE_COUNT];
} Playtester;

// Neither player is human.
Playtester playtester_make(const Scenario *scenario, const Player *players, Arena *arena);

StPlan playtest_plan(uint64_t seed, uint64_t battles);
StTally playtest_run(Playtester *tester, const StPlan *plan, uint64_t slice);
void tally_merge(StTally *total, const StTally *part);

// Red's share of the battles, with a draw as a half.
typedef struct {
    double mean;
    double low, high; // The 95% interval.
} Score;

Score tally_score(const StTally *tally);
