// The one evaluator of conditions.
#pragma once

#include "state/battle.h"

// What a rule's `that enemy` and `that position` stand for.
typedef struct {
    UnitId unit;
    PlaceId position;
} Match;

#define NO_MATCH ((Match){NO_UNIT, NO_PLACE})

// Who is asking, and about what.
typedef struct {
    const Battle *battle;
    Side side;
    UnitId actor;  // The attacker, the unit that tests morale or the one offered a job; or none.
    UnitId target; // Of the attack, or none.
    AttackKind attack;
    Face face;                // Of the target.
    const Condition *subject; // A part that is known to hold, for `match`; or NULL.
    Match match;
    UnitId owner, self; // See `Role`.
    Run *run;           // The procedure in hand, or NULL.
    bool rolls;         // Dice in an expression are rolled, and do not stand for their mean.
    bool in_modifier;   // So statistics are as printed.
} Scope;

static inline Scope scope_of(const Battle *battle, Side side) {
    return (Scope){battle,           side,           NO_UNIT, NO_UNIT, .match = NO_MATCH,
                   .owner = NO_UNIT, .self = NO_UNIT};
}

// `NO_UNIT` if there is none.
static inline UnitId unit_in_role(const Scope *scope, Role role) {
    UnitId owner = scope->owner != NO_UNIT ? scope->owner : scope->actor;
    switch (role) {
    case ROLE_ACTOR: return scope->actor;
    case ROLE_TARGET: return scope->target;
    case ROLE_MATCH: return scope->match.unit;
    case ROLE_OWNER: return owner;
    case ROLE_OTHER: return owner == scope->actor ? scope->target : scope->actor;
    case ROLE_SELF: return scope->self != NO_UNIT ? scope->self : owner;
    case ROLE_NOBODY: break;
    }
    return NO_UNIT;
}

// `NO_SIDE` for either.
static inline Side side_meant(const Scope *scope, Whose whose) {
    switch (whose) {
    case WHOSE_OURS: return scope->side;
    case WHOSE_ENEMY: return other_side(scope->side);
    case WHOSE_RED: return RED;
    case WHOSE_BLUE: return BLUE;
    case WHOSE_ANY: break;
    }
    return NO_SIDE;
}

// A NULL condition always holds.
bool condition_holds(const Scope *scope, const Condition *condition);

bool unit_has_trait(const Scope *scope, const Trait *trait, UnitId unit);

static inline bool unit_fits(const Scope *scope, const Filter *filter, UnitId unit) {
    if (!bits_has(&filter->types, (unsigned)unit_of(scope->battle, unit)->type)) return false;
    if (filter->whose != WHOSE_ANY &&
        side_meant(scope, filter->whose) != side_of(scope->battle, unit))
        return false;
    for (int i = 0; i < filter->trait_count; i++)
        if (!unit_has_trait(scope, &filter->traits[i], unit)) return false;
    return true;
}

// A length is in millimetres.
double expression_value(const Scope *scope, const Expression *expression);

// `self` is the unit that is being described, or `NO_UNIT`.
bool expressions_compare(const Scope *scope, UnitId self, const Expression *left,
                         Comparison comparison, const Expression *right);

// The other unit that gives a unit a trait that is a relation, or `NO_UNIT`. Ignores `negated`.
UnitId related_unit(const Scope *scope, const Trait *trait, UnitId unit);

// The scope in which a unit's `TRAIT_PROVISO` is asked.
Scope scope_for_proviso(const Scope *scope, UnitId unit);

// The number that a `CONDITION_COUNT` compares.
int condition_count(const Scope *scope, const Condition *count);

// Of the places that a description means as they are now held, the closest; or `NO_PLACE`.
PlaceId closest_place(const Scope *scope, const Where *where, Vec point);

// What the dice of a `CONDITION_DIE` show this turn.
int reaction_roll(const Scope *scope, const Condition *die);

// Of the bases or models that a side started with.
double share_lost(const Battle *battle, Side side);

// This turn included.
static inline int turns_left(const Battle *battle) {
    return (int)clamp(battle->scenario->turns + 1 - battle->state->turn, 1,
                      battle->scenario->turns);
}

bool units_are_fighting(const Battle *battle, UnitId id, UnitId other);

// The bases or models that a unit started with.
int unit_full_bases(const Battle *battle, UnitId unit);

// What `unit_stamina` was then.
int unit_full_stamina(const Battle *battle, UnitId unit);

// Lists the matches of a condition that has them, up to `room`. Returns how many it listed.
int condition_matches(const Scope *scope, const Condition *condition, Match *items, int room);

// The units on the table that are the side's, or either side's.
UnitList units_meant(const Scope *scope, Whose whose);

// Those of a filter's side, less any that are plainly too far from a unit that it names.
UnitList units_that_may_fit(const Scope *scope, const Filter *filter, UnitId room[MAX_UNITS]);

// Whether a unit could end its next move wholly within a place, if `absent` were not there.
bool can_reach_place(const Battle *battle, UnitId unit, PlaceId place, UnitId absent);
