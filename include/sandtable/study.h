// Playtests.
#pragma once

#include "sandtable.h"

// Battle i, from 0, is the game with seed `seed + i`. Slices may be run in any order on any
// number of threads: their tallies always merge to the same.
typedef struct {
    uint64_t seed, battles;
    uint64_t slices;
} StPlan;

typedef struct {
    uint64_t battles;
    uint64_t wins[3]; // By side, with the draws under `ST_NOBODY`.
    uint64_t orders;
    uint64_t hash; // The sum of every battle's hash.
} StTally;

// All the memory that one thread needs to fight any number of battles.
typedef struct StWorker StWorker;

// Neither player may be human. The set-up must outlive the worker.
StWorker *st_worker_new(const StSetup *setup, char **problem);
void st_worker_free(StWorker *worker);

StPlan st_playtest_plan(uint64_t seed, uint64_t battles);
StTally st_playtest_run(StWorker *worker, const StPlan *plan, uint64_t slice);
void st_tally_merge(StTally *total, const StTally *part);

// The result of at least one battle, with its 95% interval.
char *st_playtest_show(const StSetup *setup, const StPlan *plan, const StTally *tally,
                       StFormat format);
