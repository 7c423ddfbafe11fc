// A weapon's attack with every modifier worked in. The same profile is rolled in a battle and
// summed for exact odds, so the two cannot drift apart.
#pragma once

#include "battle/combat/modifiers.h"

// All that one unit of models does to one target at one time.
typedef struct {
    UnitId attacker, target;
    AttackKind kind;
    Face face;                      // The target's.
    int models[MAX_WEAPONS_A_TYPE]; // That use each weapon.
    bool with_champion;             // He is among those who use the first melee weapon.
    bool at_champion;               // Of the target. Wounds beyond his own are lost.
    int number;                     // Differs between one unit's volleys in one phase.
} Volley;

// One of the three rolls of a d6 that an attack has to get past.
typedef struct {
    int needs;        // The lowest face that succeeds, or `NO_FACE_WILL_DO`.
    int reroll_below; // Lower faces are rolled again.
    SixEffect six;
    Roll amount;
} Hurdle;

typedef struct {
    const Weapon *weapon;
    int models;
    int champions_attacks; // On top of his share of theirs.
    Hurdle hit, wound, save;
    const Adjustment *adjustments; // By `Quantity`.
} WeaponProfile;

// The modifiers that apply to a volley, for `weapon_profile_of`. `reasons` may be NULL.
void volley_gather(const Battle *battle, const Volley *volley,
                   Adjustment adjustments[QUANTITY_COUNT], Reasons *reasons);

WeaponProfile weapon_profile_of(const Battle *battle, const Volley *volley, int weapon,
                                const Adjustment *adjustments);

// The attacks that are made in all, when the models' own come to `sum`.
int weapon_profile_attacks(const WeaponProfile *profile, int sum);

// The one with which a champion has more attacks, or -1.
int first_melee_weapon(const UnitType *type);

// How many of a unit's models have a weapon. Its carriers are the last to fall.
static inline int weapon_carriers(const Weapon *weapon, int models) {
    return weapon->carriers > 0 && weapon->carriers < models ? weapon->carriers : models;
}
