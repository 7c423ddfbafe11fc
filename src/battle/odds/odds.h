// Exact odds of one unit against another, under any rules.
#pragma once

#include "battle/odds/odds_weapons.h"

typedef struct {
    Recruit attacker, target;
    bool shooting; // At full range. Otherwise the two are in contact.
    bool flank, charged;
    bool uphill;         // The target is.
    const char *terrain; // The name of a kind that the target stands in, or NULL.
    int hits;            // That the target has already taken.
} OddsQuery;

// How a fight to the end comes out, the attacker's turn first. The four chances add up to 1.
typedef struct {
    bool known;      // Not if it would take too long to work out, or it breaks off.
    bool breaks_off; // One of the two falls back after it strikes.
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

    // Units of models have these in place of `profile`, `endurance` and `fight`: how their fights
    // go on depends on where each model stands.
    VolleyOdds volley;
    LossOdds losses;
    int models, ranks; // That attack. Loose models and shots have no ranks.
} Odds;

// NULL, with a message for people in `problem`, if the rules allow no such attack.
const Odds *odds_work_out(const Rules *rules, const OddsQuery *query, Arena *arena, Text *problem);

// The hits or damage, after saves, of one attack between two units of a real battle. `face` is the
// target's, and `reasons` may be NULL. Models fight as if they had charged home, and shoot if they
// are in range; or all, if none is. It is empty if they could do more than `MOST_EXACT_DAMAGE`.
Distribution odds_of_attack(const Battle *battle, UnitId attacker, UnitId target, AttackKind kind,
                            Face face, Reasons *reasons, Arena *arena);
