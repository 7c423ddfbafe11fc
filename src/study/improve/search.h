// How far the search for a better opponent has got. Each step of it lists some bouts, and names the
// function that is to go on once they are fought.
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
    void (*next_stage)(void *improvement);
    double until;     // The share of the budget at which this stage's races end.
    bool is_weighing; // This is the last pruning, whose figures are written down.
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

// A size that is meant for the usual budget. With another, it goes by the square root of the
// effort.
int search_scaled(const Improvement *improvement, int usual);

// For the learner, in place of the last. Each race has dice that no other has, so that nothing is
// fitted to one run of luck.
Race *search_new_race(Improvement *improvement, const Playbook *playbook, const RivalPool *pool);

// Edits the user's opponent, unless it would then not load.
bool search_edit(Improvement *improvement, Edit edit);
