// The search for a fair scenario. It climbs: a draft is adjusted and playtested, and the change is
// kept unless it made things worse. A map that leads nowhere is given up for another.
#pragma once

#include "generate/candidate.h"
#include "study/study.h"

// How a draft's playtest came out.
typedef struct {
    Outcomes outcomes;
    double excess; // Of Red's score, over what was asked for.
    double flaws;  // 0 if it was fought in earnest, and seldom drawn.
} Balance;

typedef struct {
    Candidate candidate;
    Balance balance;
} Trial;

typedef struct StGenerator {
    Arena arena;
    Brief brief;
    Sources sources;     // Every file that a draft loads.
    const Source *kinds; // To choose from. The common slots are read before each.
    int kind_count;
    Random random;

    int kind, maps; // The kind in hand, and how many maps there have been.
    int tries;      // On this map.
    Trial current, testing, best;
    uint64_t *tried; // The hashes of the drafts' text.
    int drafts;
    uint64_t battles, work;
    bool is_done;
    Text problem; // Why the last draft that failed to load did so.

    Study *study;
    Worker *worker; // Of `generator_step`.
} Generator;

// Once the brief, the sources and the kinds are there. Refuses a kind that cannot be read.
bool generator_open(Generator *generator, Text *problem);
void generator_free(Generator *generator);

// As `st_generator_next` and `st_generator_step`.
Study *generator_next(Generator *generator);
bool generator_step(Generator *generator);

// Whether it is as near to the score as was asked, in a full playtest.
bool balance_is_fair(const Balance *balance);
