// Weapons and spells, for rules in which each model makes its own attacks.
#pragma once

#include "base/length.h"
#include "base/roll.h"
#include "model/ids.h"

// Before modifiers, and once a die.
typedef enum { REROLL_NONE, REROLL_ONES, REROLL_FAILED } Reroll;

// What a die that shows 6, after rerolls and before modifiers, does.
typedef enum {
    SIX_NOTHING,
    SIX_MORTAL_INSTEAD, // `amount` mortal wounds, and the attack ends.
    SIX_MORTAL_AS_WELL, // `amount` mortal wounds, and the attack goes on.
    SIX_MORE,           // It counts as `amount` hits, or wounds, in place of one.
} SixEffect;

// The roll to hit, or to wound.
typedef struct {
    int needs;
    Reroll reroll;
    SixEffect six;
    Roll amount;
} WeaponRoll;

typedef struct {
    const char *name;
    AttackKind kind;
    Length range, least_range;
    Roll attacks, damage;
    WeaponRoll hit, wound;
    int rend;     // Taken from the save, so 2 for a Rend of -2.
    int carriers; // How many of the unit's models have it, or 0 for all.
} Weapon;

// It harms an enemy, or else shields a friend until its side's next hero phase.
typedef struct {
    const char *name;
    int casts_on;
    Length range;
    Roll mortal_wounds;
    int save_bonus;
} Spell;
