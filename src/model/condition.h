// Conditions, as used by modifiers, victory rules and opponents alike. Names are already resolved
// to indices and sets. battle/evaluate.h says whether one holds.
#pragma once

#include "base/bits.h"
#include "base/length.h"
#include "model/ids.h"

// One place, or with `NO_PLACE` any terrain of some kinds: `the hill`, `woods or a town`. With
// neither it is nowhere, as `the objective` is in a scenario that has none.
typedef struct {
    PlaceId place;
    TerrainKinds kinds;
} Where;

typedef enum { LESS_THAN, AT_MOST, EXACTLY, AT_LEAST, MORE_THAN } Comparison;

// Ours and the enemy's are as seen by the side that is asking: the opponent, the side whose
// victory is in question, or the attacker.
typedef enum { WHOSE_ANY, WHOSE_OURS, WHOSE_ENEMY, WHOSE_RED, WHOSE_BLUE } Whose;

typedef struct Filter Filter;

typedef enum {
    TRAIT_ON,         // `on the hill`: wholly within `where`.
    TRAIT_PARTLY_ON,  // `partly on the bridge`.
    TRAIT_NEAR_PLACE, // `within 12" of the hill`: `distance` of `where`.
    TRAIT_NEAR_UNIT,  // `within 6" of an enemy`: `distance` of another unit that fits `others`.
    TRAIT_IN_MELEE,
    TRAIT_CHARGED,  // This turn.
    TRAIT_MOVED,    // This turn.
    TRAIT_HITS,     // `with at least 10 hits`: `comparison`, `amount`.
    TRAIT_SHOOTER,  // `that can shoot`: it has a missile weapon.
    TRAIT_RANKED,   // `that is ranked`; negated, `loose`.
    TRAIT_STANDARD, // `with a standard bearer`.
    TRAIT_MUSICIAN,
    // The rest relate the unit to another: the one taking the job, or its opposite in an attack.
    TRAIT_UPHILL,     // It is on high ground and the other is not.
    TRAIT_NEAR_ACTOR, // `within 9"`: `distance` of the other.
    TRAIT_IN_RANGE,   // The other can shoot it now.
    TRAIT_REACHABLE,  // `that it can reach this move`: the other can charge it now.
    TRAIT_CHANCE,     // `that it has a 40% chance to charge`: after its move; `amount` per cent.
    TRAIT_FLANKED,    // `that it can flank`: the other stands opposite a free flank or its rear.
    TRAIT_PINNED,     // `whose front is engaged`: it has an enemy at its front.
} TraitKind;

typedef struct {
    TraitKind kind;
    bool negated; // `off the hill` is a negated `TRAIT_ON`.
    Where where;
    Length distance;
    const Filter *others;
    Comparison comparison;
    int amount;
} Trait;

// A description of units: `enemy Skirmishers off the hill`.
struct Filter {
    Whose whose;
    Bits types;
    const Trait *traits;
    int trait_count;
};

// The unit that a condition speaks of.
typedef enum {
    ROLE_ACTOR,  // `the attacker`; in a morale modifier, `the unit`.
    ROLE_TARGET, // `the target`.
    ROLE_MATCH,  // `that enemy`.
} Role;

typedef enum {
    CONDITION_ALL,         // Every one of `parts`.
    CONDITION_ANY,         // One of `parts`.
    CONDITION_NOT,         // Not `parts[0]`.
    CONDITION_TURN,        // `the turn is less than 8`: `comparison`, `amount`.
    CONDITION_ATTACK_KIND, // `the attack is shooting`: `amount` is an `AttackKind`.
    CONDITION_ATTACK_FACE, // `the attack is on a flank`: `amount` has a bit for each `Face`.
    CONDITION_FIRST_ROUND, // The attacker or the target charged this turn.
    CONDITION_ROLE,        // `the target is Warband`: the unit in `role` fits `units`.
    CONDITION_COUNT,       // `at least 2 enemies are on the hill`: `units`, `comparison`, `amount`.
    CONDITION_ONLY,        // `only its units are on the hill`: `units.whose`, `where`.
    CONDITION_DOWN_TO,    // `it is down to 2 units`: it has lost some, and at most `amount` remain.
    CONDITION_MORE_KILLS, // The side `units.whose` has eliminated more units than it has lost.
    CONDITION_SMALLER_LOSS, // The side `units.whose` has lost the smaller share of its models.
    // The rest have matches, which an opponent's rule can call `that enemy` or `that position`.
    CONDITION_SOME_UNIT,      // `an enemy is on the hill`: `units`.
    CONDITION_EMPTY_POSITION, // `a position on the hill is empty`: `where`.
    CONDITION_CAN_REACH,      // `an enemy can reach an empty position on the hill next move`:
                              // `units`, `where`, `only_empty`.
} ConditionKind;

typedef struct Condition Condition;
struct Condition {
    ConditionKind kind;
    const Condition *parts;
    int part_count;
    Role role;
    Filter units;
    Where where; // For positions: those of an area, or one position itself.
    bool only_empty;
    Comparison comparison;
    int amount;
};
