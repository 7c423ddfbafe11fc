// The search for a better opponent. docs/improving.md describes it.
#pragma once

#include "study/improve/phrasing.h"
#include "study/improve/race.h"

enum { MOST_RULES_IN_A_RESULT = 12, MOST_CLUES = 64, MOST_HOPEFULS = 9 };

// An opponent that is being bettered: the user's, or for a while a rival that is to reply to it.
typedef struct {
    Side side;
    Playbook playbook;
    int most_rules;
    RivalPool pool;
    Phrasebook book;
    Clue clues[MOST_CLUES]; // The holes that it has lately shown.
    int clue_count;
    Edit hopefuls[MOST_HOPEFULS]; // The changes that came near to winning the last race.
    int hopeful_count;
} Learner;

typedef struct {
    Study *study;
    Playbook original; // As it was given.
    Learner own, reply;
    RivalPool judges;
    const char *home; // What the result says under `Scenario:`.

    // How far it has got.
    int stage;
    Learner *learner;
    Race race;
    uint64_t races;
    int pruning, unpruned; // The line that is on trial, and how many in a row have stayed.
    int tried, replies;

    // What it came to.
    Differences *worths; // By line of the result: the points with it, less those without.
    Outcomes before, after;
    Differences gain;
    bool is_finished;
} Improvement;

extern const Method IMPROVEMENT;

bool improvement_plan(Study *study, const StImproveQuery *query, Resolver resolver, Text *problem);

// Starts the search, once it is planned.
void improvement_start(void *improvement);

// Whether the result beat the original by more than the luck of the dice.
static inline bool improvement_is_clear(const Improvement *improvement) {
    return estimate_score_difference(&improvement->gain).low > 0;
}
