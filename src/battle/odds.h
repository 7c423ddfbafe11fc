// Exact odds of one unit against another, under any rules.
#pragma once

#include "battle/distribution.h"

typedef struct {
    TypeId attacker, target;
    bool shooting; // At full range. Otherwise the two are in contact.
    bool flank, charged;
    bool uphill;         // The target is.
    const char *terrain; // The name of a kind that the target stands in, or NULL.
    int hits;            // That the target has already taken.
} OddsQuery;

// How a fight to the end comes out, the attacker's turn first. The four chances add up to 1.
typedef struct {
    bool known; // Not if it would take too long to work out.
    double attacker_wins, target_wins, both_fall;
    double deadlock; // Neither can harm the other any more.
} FightOdds;

// How long a target lasts that neither turns nor strikes back.
typedef struct {
    bool known;
    bool certain;         // It is sure to be eliminated sooner or later.
    double attacks;       // The mean number that it takes, if that is certain.
    const double *within; // The chance that 1, 2, 3, ... attacks are enough.
    int within_count;
} Endurance;

typedef struct {
    OddsQuery query;
    const Rules *rules;

    // The first attack.
    Profile profile;
    Reasons reasons;
    Distribution hits; // After saves, and not capped by the target's size.

    Endurance endurance;
    FightOdds fight; // Never known for shooting.
} Odds;

// NULL, with a message for people in `problem`, if the rules allow no such attack.
const Odds *odds_work_out(const Rules *rules, const OddsQuery *query, Arena *arena, Text *problem);
