// Exact odds for units of models: the damage of a volley, and the losses that follow from it.
#pragma once

#include "battle/models/weapon_profile.h"
#include "battle/odds/distribution.h"

// What one of a volley's weapons does.
typedef struct {
    WeaponProfile profile;
    double attacks, damage; // Their means.
} WeaponOdds;

typedef struct {
    WeaponOdds *weapons; // Those that are used.
    int weapon_count;
    Distribution damage; // Empty if it could be more than `MOST_EXACT_DAMAGE`.
} VolleyOdds;

// The time taken grows with the square of this, which takes about a fifth of a second.
enum { MOST_EXACT_DAMAGE = 20000 };

// `reasons` may be NULL.
VolleyOdds odds_of_volley(const Battle *battle, const Volley *volley, Reasons *reasons,
                          Arena *arena);

// In models, if this is the only attack on the target in its turn.
typedef struct {
    Distribution slain, fled, lost; // The last is the other two together.
    const int *bravery;             // By the number slain, where a test is taken; else 0.
} LossOdds;

// Leaves the battle as it was.
LossOdds odds_of_losses(Battle *battle, const Volley *volley, Distribution damage, Arena *arena);
