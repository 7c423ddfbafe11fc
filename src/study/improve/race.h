// Telling the best of many changes to an opponent, in few battles. All fight the same rivals on the
// same dice as the opponent that they change. After each round the worse two thirds are dropped,
// and the rest fight about three times as many.
#pragma once

#include "study/bouts.h"
#include "study/improve/playbook.h"

enum { MOST_IN_A_POOL = 16 };

// The rivals, who take the battles by turns.
typedef struct {
    Fighter fighters[MOST_IN_A_POOL];
    int count;
} RivalPool;

typedef struct {
    Edit edit;
    Playbook playbook;
    Fighter fighter;
    BoutResult *results;
    int fought;
    double promise; // In the last round that it fought.
} Entrant;

// It lasts until the study's scratch arena is emptied.
typedef struct {
    Study *study;
    const RivalPool *pool;
    Side side;
    uint64_t seed;
    Scrutiny scrutiny;
    Entrant holder;
    Entrant **entrants; // Those that are still in it come first, the best at their head.
    int count, live;
    int round;
} Race;

// How an entrant did beside the holder. Rates are for a battle, and merit is from 0 to 1.
typedef struct {
    double merit, error; // With its standard error. A fault counts against it.
    double faults;
    Differences points;
    bool changes_battle;
} Gain;

// The playbook must load.
Race race_start(Study *study, const Playbook *playbook, Side side, const RivalPool *pool,
                uint64_t seed);

// NULL if the playbook does not load, or is in the race already.
Entrant *race_enter(Race *race, const Playbook *playbook);

// The same for a change to the holder.
Entrant *race_enter_edit(Race *race, Edit edit);

// Lists the bouts that an entrant and the holder lack, to have fought so many.
void race_fight(Race *race, Entrant *entrant, int battles);

Gain race_gain(const Race *race, const Entrant *entrant);

// Call this first, and again whenever the bouts that it lists are fought. It is false once there
// is at most one left.
bool race_next_round(Race *race);

// The last one left, if it is better than the holder by more than luck is likely to do; or NULL.
const Entrant *race_winner(const Race *race);
