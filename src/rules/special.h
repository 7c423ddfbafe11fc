// A scenario's special rules: what holds units back, lets them leave, or brings them back.
#pragma once

#include "rules/scenario.h"

// One bit each in a unit's state.
enum { MAX_SPECIAL_RULES = 32 };

typedef enum {
    SPECIAL_BAN,      // `Red units may not charge`: `actions`. An idle unit may do nothing.
    SPECIAL_QUOTA,    // `Only 2 Red units may move each turn`: `count`, `actions`.
    SPECIAL_DUTY,     // `Warband must charge`: it may do none of `actions` while it can.
    SPECIAL_AIM_BAN,  // `Cavalry may not charge Infantry`: `aimed`, `faces`. Its targets come next.
    SPECIAL_TARGETS,  // Of the rule before it.
    SPECIAL_KEEP_OUT, // `Red units may not enter the town`: `ground`.
    SPECIAL_TETHER,   // `Red units stay within 6" of the hill`: wholly, in `distance` of `place`.
    SPECIAL_TOLL,     // `An order costs 1 more for Elephants`: `count`.
    SPECIAL_ZONE,     // `No unit may cross the 2" in front of an enemy`: `distance`.
    SPECIAL_EXIT,     // `Red units may leave by the north edge`: `way`.
    SPECIAL_DEADLINE, // `Red units in the valley are eliminated at the end of turn 6`: `turn`.
    SPECIAL_RETURN,   // `Eliminated Red units return at the north edge`: `way`; `count` times each.
} SpecialKind;

// A quota's `count`, where each turn has a roll for the units that may act, or for the orders.
enum { ROLLED_BUDGET = -1, ROLLED_ORDERS = -2 };

// Whether a scenario's rule applies to a unit is settled as its side's turn begins, and holds for
// that turn. For the rules' own, it is settled again after every order.
struct SpecialRule {
    SpecialKind kind;
    const char *text; // The sentence, on one line. One sentence may make two rules in a row.
    const Origin *origin;
    Filter units;
    const Condition *proviso; // The turns and any `if`, or NULL for always.

    // A unit is freed for good once `until` holds. With an `alarm`, it is also freed once an enemy
    // is that near to it, or it is attacked.
    const Condition *until;
    Length alarm;

    bool is_imposed; // It binds only the units that a procedure puts under it.
    unsigned actions;
    unsigned aimed; // The actions that may not be aimed at its targets,
    int faces;      // and of a charge, a bit for each face that it is about; or 0 for all.
    Filter targets;
    Where ground;
    int count, turn;
    PlaceId place;
    Length distance;
    Entry way;
};

// The rule that follows a ban on aiming at some units, and binds those.
static inline SpecialRule targets_of(const SpecialRule *ban) {
    return (SpecialRule){SPECIAL_TARGETS, ban->text, ban->origin, ban->targets, .place = NO_PLACE};
}
