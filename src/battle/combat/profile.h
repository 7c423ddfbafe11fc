// An attack with every modifier worked in. The same profile is rolled in a battle and summed for
// exact odds, so the two cannot drift apart.
#pragma once

#include "battle/combat/modifiers.h"

// Enough to eliminate the largest unit that there can be. No attack or unit counts more.
enum { MOST_HITS = MAX_MODELS_A_UNIT * MAX_HITS };

// The dice make a score, the score makes hits, and saves cancel some of those.
typedef struct {
    Roll dice;
    int hits_on;     // The score is how many dice show this or more; with 0, it is their sum.
    Adjustment roll; // Of the sum. For single dice it is already in `hits_on`.
    Adjustment hits;
    int saves_on; // 0 if no save can be made.
} Profile;

// `face` is the target's. `reasons` may be NULL.
Profile profile_of(const Battle *battle, UnitId attacker, UnitId target, AttackKind kind, Face face,
                   Reasons *reasons);

// The hits, before saves, that a score makes. A higher score never makes fewer.
int profile_hits(const Profile *profile, int score);

bool profiles_agree(const Profile *a, const Profile *b);
