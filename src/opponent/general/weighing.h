// Choosing among candidates by successive halving. In each round all that are left are played out
// on the same dice, and the worse half is dropped. The first candidate stays to the end.
#pragma once

#include "opponent/general/candidates.h"

typedef struct {
    Candidates candidates;
    Score scores[MOST_CANDIDATES]; // In the rounds that are closed.
    int live[MOST_CANDIDATES];     // The first candidate, and then the rest from the best down.
    int live_count;
    uint64_t dice;  // The number of its first playout.
    uint64_t batch; // Playouts of each candidate in this round, or 0 once it is settled.
    uint64_t budget, expected_work;
} Weighing;

// How many candidates so much work can tell apart. With 1, it is not worth trying.
int weighing_room(uint64_t budget, uint64_t expected_work);

// Once it has its candidates.
void weighing_start(Weighing *weighing, uint64_t budget, uint64_t expected_work, uint64_t dice);

static inline bool weighing_is_settled(const Weighing *weighing) { return weighing->batch == 0; }

// Adds one of `parts` shares of this round's playouts to `scores`, which are by candidate.
void weighing_play(const Weighing *weighing, Sandbox *sandbox, int part, int parts, Score *scores);

// With the scores of all the shares.
void weighing_close_round(Weighing *weighing, const Score *scores);

// Plays and closes all the rounds that are left.
void weighing_settle(Weighing *weighing, Sandbox *sandbox);

// Of a settled weighing. There is a next best only if there were two candidates.
int weighing_best(const Weighing *weighing);
int weighing_next_best(const Weighing *weighing);
