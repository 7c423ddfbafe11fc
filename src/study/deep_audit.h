// The deep part of an audit: one of the opponent's orders from each battle is put to the general.
#pragma once

#include "study/holes.h"
#include "study/second_guess.h"

// Later battles of an audit are not looked into, which bounds its time.
enum { BATTLES_LOOKED_INTO = 1000 };

// An order, and what the general would have done instead.
typedef struct {
    Sighting sighting;
    double chance, gain; // The opponent's with its own order; and 0 if no better one was found.
    Verb verb;           // Of the better one. Its enemy and its place are in the sighting.
    BetterOrder words;
} Outplay;

typedef struct DeepAuditor DeepAuditor;

// For the battles against one rival.
DeepAuditor *auditor_new(const Auditee *auditee, const Player *players, Arena *arena);

// Fights a battle, draws one of the opponent's orders by lot, and weighs it. False if it gave none.
// The words are written only if there is an arena for them.
bool outplay_find(DeepAuditor *auditor, const Contest *contest, uint64_t seed, Arena *arena,
                  Outplay *outplay);
