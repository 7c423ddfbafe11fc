// Conditions, as used by modifiers, victory rules and opponents alike. Names are already resolved
// to indices and sets. engine/procedures/evaluate.h says whether one holds.
#pragma once

#include "base/bits.h"
#include "base/length.h"
#include "base/roll.h"
#include "rules/ids.h"

#include <stddef.h>

// Ours and the enemy's are as seen by the side that is asking: the opponent, the side whose
// victory is in question, or the attacker.
typedef enum { WHOSE_ANY, WHOSE_OURS, WHOSE_ENEMY, WHOSE_RED, WHOSE_BLUE } Whose;

// One place, or with `NO_PLACE` any terrain of some kinds or any of several places: `the hill`,
// `woods or a town`, `an objective`. With none of these it is nowhere.
typedef struct {
    PlaceId place;
    TerrainKinds kinds;
    const PlaceId *several; // Ends with `NO_PLACE`.
    bool objective;         // It was written as `the objective`.
    // Where an opponent picks among places: only those that a side holds, or does not.
    Whose holder;
    bool unheld;
    const char *words; // An opponent's name for it on any table: `our baseline`, `any woods`.
} Where;

#define NOWHERE ((Where){.place = NO_PLACE})

static inline Where where_at(PlaceId place) { return (Where){.place = place}; }

typedef enum { LESS_THAN, AT_MOST, EXACTLY, AT_LEAST, MORE_THAN } Comparison;

typedef struct Filter Filter;
typedef struct Condition Condition;
typedef struct Expression Expression;

typedef enum {
    TRAIT_ON,         // `on the hill`: wholly within `where`.
    TRAIT_PARTLY_ON,  // `partly on the bridge`.
    TRAIT_NEAR_PLACE, // `within 12" of the hill`: `distance` of `where`.
    TRAIT_ON_WING, // Its centre is in the left (`amount` 0), middle or right third, as the asking
                   // side sees it; or in that side's half (3) or the other (4).
    TRAIT_BEYOND,  // `where` lies between it and the asking side's baseline or, with `amount`, the
                   // other's.
    TRAIT_IN_MELEE,
    TRAIT_PINNED,   // `whose front is engaged`: it has an enemy at its front.
    TRAIT_BESET,    // `attacked in the flank`: it has one at a flank or its rear.
    TRAIT_CHARGED,  // This turn.
    TRAIT_MOVED,    // This turn.
    TRAIT_DID,      // `that has shot`: `amount` has `DID_` bits, of which any will do.
    TRAIT_HIT_BY,   // `that was hit in melee`, this turn: `amount` has a bit for each `AttackKind`.
    TRAIT_COMPARES, // `shaken`, `with no Javelins`: its `left`, `comparison`, and `right`.
    TRAIT_COUNTER,  // The same, where that is its counter in `slot`, `comparison` and `amount`.
    TRAIT_GIVEN,    // `that has a Save`: attribute `amount` is not nothing, before any modifier.
    TRAIT_GENERAL,  // It is its side's.
    TRAIT_ACTING,   // `taking its go`, where the sides alternate.
    TRAIT_ROLE,     // It is `the attacker`: `amount` is a `Role`.
    TRAIT_HITS,     // `with at least 10 hits`: `comparison`, `amount`.
    TRAIT_HITS_LEFT, // `with at most 5 hits left`.
    TRAIT_BASES,     // `with 10 or more models`.
    TRAIT_STRENGTH,  // `below half strength`: `comparison`, `share`.
    TRAIT_SHOOTER,   // `that can shoot`: it has a missile weapon.
    TRAIT_FIGHTER,   // `that can fight`: it may charge, and strikes in melee.
    TRAIT_WHEELER,   // `that must wheel`: it cannot pivot freely.
    TRAIT_RANKED,    // `that is ranked`; negated, `loose`.
    TRAIT_STANDARD,  // `with a standard bearer`.
    TRAIT_MUSICIAN,
    TRAIT_NUMBERED, // `Red3`: `amount` is its `UnitId`.
    TRAIT_NAMED,    // `King Arthur`: `name`.
    TRAIT_AMONG,    // `vital`, `that needs to leave`: it fits one of the scenario's `choices`.
    TRAIT_MATCH,    // It is `that enemy`.
    TRAIT_PROVISO,  // `proviso` holds, with the unit as `it` or, if it is an enemy, `that enemy`.

    // The rest relate the unit to another: see `others`.
    TRAIT_UPHILL,       // It is on high ground and the other is not.
    TRAIT_NEAR_UNIT,    // `within 9"`: `distance` of the other.
    TRAIT_STRONGER,     // It has more hits left than the other.
    TRAIT_IN_ARC,       // `behind`: it is opposite one of the other's faces, by `amount`'s bits.
    TRAIT_ALIGNED,      // `facing the same way as`.
    TRAIT_ACROSS,       // `across woods from`: `where` lies between it and the other's front.
    TRAIT_SEEN,         // The other can see it, whatever the range and the arc.
    TRAIT_CLOSEST,      // Of those that fit `choices[0]`, it is the closest to the other.
    TRAIT_IN_THE_WAY,   // It is within `distance` of the other's straight way to `where`.
    TRAIT_FIGHTING,     // `in melee with`.
    TRAIT_IN_RANGE,     // The other can shoot it now.
    TRAIT_REACHABLE,    // `that it can reach this move`: the other can charge it now.
    TRAIT_OPEN,         // `that it can charge in the flank`: or the rear, and now.
    TRAIT_CHANCE,       // `that it has a 40% chance to charge`: after its move; `amount` per cent.
    TRAIT_FLANKED,      // `that it can flank`: the other stands opposite a free flank or its rear.
    TRAIT_BEATEN,       // `that it has a 60% chance to beat`: `comparison`, `share`.
    TRAIT_BEATEN_IN,    // `that it can beat in 3 turns`: `amount`, on average.
    TRAIT_BEATEN_EARLY, // `that it can beat with 3 turns to spare`.
} TraitKind;

// The `amount` of an `in range` that does not say of what.
enum { ANY_RANGE = 1 };

// That of a `TRAIT_SHOOTER` that speaks of weapons, and could not mean a shot to be taken now.
enum { HAS_MISSILES = 1 };

static inline bool is_relation(TraitKind kind) { return kind >= TRAIT_UPHILL; }

typedef struct {
    TraitKind kind;
    bool negated; // `off the hill` is a negated `TRAIT_ON`.
    Where where;
    Length distance;
    Comparison comparison;
    int amount;
    double share;
    // A unit's. For a trait that depends on the game, it is what was said: `is shaken`.
    const char *name;
    const Filter *choices; // `amount` of them.
    const Condition *proviso;
    const Expression *left, *right;

    // The other unit of a relation is any that fits this. With NULL it is the unit that takes the
    // job or makes the attack; and for that unit itself, its target.
    const Filter *others;
    bool closest;  // Only the closest of the `others` counts.
    bool reversed; // The two change places: `that can charge it`.
    int slot;
} Trait;

// The words by which an opponent narrowed a description's types, which hold under any rules.
typedef struct TypeWords TypeWords;
struct TypeWords {
    const char *words; // `Cavalry or Warband`, `shooting troops`.
    bool negated;
    const TypeWords *earlier;
};

// A description of units: `enemy Skirmishers off the hill`.
struct Filter {
    Whose whose;
    Bits types;
    const Trait *traits;
    int trait_count;
    const TypeWords *named; // Or NULL.
};

// The first thing that it says about a place, or NULL.
static inline const Trait *filter_place(const Filter *filter) {
    for (int i = 0; i < filter->trait_count; i++)
        if (filter->traits[i].kind <= TRAIT_NEAR_PLACE) return &filter->traits[i];
    return NULL;
}

// The unit that a condition speaks of.
typedef enum {
    ROLE_ACTOR,  // `the attacker`; in a procedure, `the unit`; for an opponent, `it`.
    ROLE_TARGET, // `the target`.
    ROLE_MATCH,  // `that enemy`.
    ROLE_OWNER,  // In a modifier, `the unit`: the one whose number it is.
    ROLE_OTHER,  // The one that the owner is up against.
    ROLE_SELF,   // In a description of units, the one that is being described.
    ROLE_NOBODY, // For what belongs to a side or to the game.
} Role;

// The units that a count looks at.
typedef enum {
    CENSUS_ON_TABLE,
    CENSUS_ARMY,    // `our army has 2 Cavalry`: as it was mustered.
    CENSUS_WAITING, // `we have 2 units still to come`.
    CENSUS_LOST,    // `we have lost 2 units`. One that came back counts each time it fell.
    CENSUS_LEFT,    // `3 of its units have left`.
} Census;

// An opponent's plans are numbered from 1, and some of them fit in an `int`.
enum { MAX_PLANS = 24 };

// So do the totals of a die for each unit.
enum { HIGHEST_REACTION = 30 };

typedef enum {
    CONDITION_ALL,        // Every one of `parts`.
    CONDITION_ANY,        // One of `parts`.
    CONDITION_NOT,        // Not `parts[0]`.
    CONDITION_SEVERAL,    // So many of `parts`: `comparison`, `amount`.
    CONDITION_TURN,       // `the turn is less than 8`: `comparison`, `amount`.
    CONDITION_TURNS_LEFT, // `at most 3 turns are left`, this one included.
    CONDITION_PLAN,       // `the plan is Attack`: `amount` has a bit for each plan that will do.
    CONDITION_DIE, // This turn's `roll`, of the actor or with `ROLE_NOBODY` of the army, is one of
                   // `amount`'s bits.
    CONDITION_ATTACK_KIND, // `the attack is shooting`: `amount` is an `AttackKind`.
    CONDITION_ATTACK_FACE, // `the attack is on a flank`: `amount` has a bit for each `Face`.
    CONDITION_FIRST_ROUND, // The attacker or the target charged this turn.
    CONDITION_COMPARES,    // `the roll is more than its Courage`: `left`, `comparison`, `right`.
    CONDITION_ROLE,        // `the target is Warband`: the unit in `role` fits `units`.
    CONDITION_COUNT,       // `at least 2 enemies are on the hill`: `units`, `comparison`, `amount`.
    CONDITION_MORE,        // The count in `parts[0]`, against `amount` times that in `parts[1]`.
    CONDITION_STRONGER,    // The same, but of the hits that those units have left.
    CONDITION_ONLY,        // `only its units are on the hill`: `units.whose`, `where`.
    CONDITION_DOWN_TO,    // `it is down to 2 units`: it has lost some, and at most `amount` remain.
    CONDITION_MORE_KILLS, // The side `units.whose` has eliminated more units than it has lost.
    CONDITION_SMALLER_LOSS, // The side `units.whose` has lost the smaller share of its models.
    CONDITION_WINNING,      // It would win if the battle ended now.
    // The rest have matches, which an opponent's rule can call `that enemy` or `that position`.
    CONDITION_SOME_UNIT,      // `an enemy is on the hill`: `units`.
    CONDITION_EACH_PLACE,     // `for each objective`: `where`.
    CONDITION_EMPTY_POSITION, // `a position on the hill is empty`: `where`.
    CONDITION_CAN_REACH,      // `an enemy can reach an empty position on the hill next move`:
                              // `units`, `where`, `only_empty`.
} ConditionKind;

struct Condition {
    ConditionKind kind;
    const Condition *parts;
    int part_count;
    Role role;
    Filter units;
    Census census;
    Where where;      // For positions: those of an area, or one position itself.
    bool only_empty;  // For an empty position: it was said of `where` itself.
    bool names_other; // It says `a friend` or `one of our units`, and not `a unit`.
    Roll roll;
    int serial; // Tells one roll from another.
    Comparison comparison;
    int amount;
    const Expression *left, *right;
    const char *text;  // An opponent's own words for a single fact, or NULL.
    const char *typed; // The same, with its lengths as they were before any `Scale:`.
};

static inline bool condition_has_matches(const Condition *condition) {
    return condition->kind >= CONDITION_SOME_UNIT;
}

// Whether a condition, which may be NULL, has matches that give `that enemy`.
static inline bool matches_units(const Condition *condition) {
    return condition &&
           (condition->kind == CONDITION_SOME_UNIT || condition->kind == CONDITION_CAN_REACH);
}

static inline bool compares(double value, Comparison comparison, double amount) {
    switch (comparison) {
    case LESS_THAN: return value < amount;
    case AT_MOST: return value <= amount;
    case EXACTLY: return value == amount;
    case AT_LEAST: return value >= amount;
    case MORE_THAN: return value > amount;
    }
    return false;
}
