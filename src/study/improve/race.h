// Telling the best of many changes to an opponent, in few battles. All fight the same rivals on the
// same dice as the opponent that they change. After each round the worse two thirds are dropped,
// and the rest fight about three times as many.
#pragma once

#include "study/bouts.h"
#include "study/improve/playbook.h"

enum { MOST_IN_A_POOL = 16 };

// An entrant that has fought so many has come through two rounds, and is to be taken seriously.
enum { BATTLES_OF_A_HOPEFUL = 80, ROUNDS_BEFORE_HOPE = 2 };

// The rivals, who take the battles by turns.
typedef struct {
    Fighter fighters[MOST_IN_A_POOL];
    int count;
} RivalPool;

void pool_add(RivalPool *pool, Study *study, Player player, Side side);

typedef struct {
    Edit edit;
    Playbook playbook;
    Fighter fighter;
    BoutResult *results;
    int fought;
    double promise; // In the last round that it fought.
} Entrant;

// The holes that count against an entrant.
typedef struct {
    unsigned kinds; // A bit for each.
    int number;     // Of the author's rules, only this one's count; or `NO_RULE` for all.
    double cost;    // In merit, for a battle that has any.
    double cure;    // An entrant is dropped unless it spares this share of the battles one.
} Shunned;

// It lasts until the study's scratch arena is emptied.
typedef struct {
    Study *study;
    const RivalPool *pool;
    Side side;
    uint64_t seed;
    Scrutiny scrutiny;
    Shunned shunned;
    int settles_at; // The battles after which the last one left has won or lost.
    Entrant holder;
    Entrant **entrants; // Those that are still in it come first, the best at their head.
    int count, live;
    int round;
} Race;

// How an entrant did beside the holder. Rates are for a battle, and merit is from 0 to 1.
typedef struct {
    double merit, error; // With its standard error.
    double holes;        // Of the kinds that are shunned.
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

// Takes all but the holder out, for another race on the same dice.
void race_clear(Race *race);

// The share of its first so many battles in which it showed any of some holes.
double entrant_rate(const Entrant *entrant, int battles, Shunned shunned);

Gain race_gain(const Race *race, const Entrant *entrant);

// Whether it is ahead of the holder by so many standard errors, allowing for its length.
bool race_leads(const Race *race, const Entrant *entrant, double errors);

// Call this first, and again whenever the bouts that it lists are fought. It is false once there
// is at most one left.
bool race_next_round(Race *race);

// The last one left, if it is better than the holder by more than luck is likely to do; or NULL.
const Entrant *race_winner(const Race *race);
