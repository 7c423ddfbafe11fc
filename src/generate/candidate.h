// One try at a scenario: a kind of task on a map, and the settings that playtesting adjusts.
#pragma once

#include "generate/brief.h"

// What stays the same while a draft is adjusted.
typedef struct {
    Kind kind;
    const char **values; // By slot: the words and the places' names.
    const char *terrain;
    uint64_t wording;      // The seed of the choices in the kind's body.
    int dials[MOST_DIALS]; // Slots.
    int dial_count;
} Outline;

typedef struct {
    const Outline *outline;
    double settings[MOST_DIALS]; // Each from 0 to 1, along its dial.
    Draw draw;
} Candidate;

// With a new map. False if the kind's places are not owned, or do not fit.
bool candidate_start(Candidate *candidate, const Brief *brief, const Kind *kind, Random *random,
                     Arena *arena);

// Changes one thing, by more the further that Red's score is above what it should be.
void candidate_adjust(Candidate *candidate, double excess, Random *random);

// The whole file. `remarks` are lines for its head.
void candidate_write(Text *text, const Candidate *candidate, const Brief *brief,
                     const char *remarks);
