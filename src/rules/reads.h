// What the answer to a condition depends on. A cache says which of these its keys cover, and keeps
// an answer only if `reads_only` those, so no cache needs a list of phrases of its own.
#pragma once

#include "rules/condition.h"
#include "rules/procedure.h"

typedef uint32_t Reads;

enum {
    // What is read of a unit.
    READS_TYPES = 1 << 0,      // Its type and its side.
    READS_IDENTITY = 1 << 1,   // Which unit it is: its number or its name.
    READS_GROUND = 1 << 2,     // The kinds of terrain that hold it.
    READS_POSES = 1 << 3,      // Whether it is on the table, exactly where, and in what formation.
    READS_CONTACTS = 1 << 4,   // Whom it is in melee with.
    READS_CHARGED = 1 << 5,    // Whether it charged this turn.
    READS_ACTIONS = 1 << 6,    // Whatever else it did this turn.
    READS_HITS = 1 << 7,       // Its hits, and the bases that it had and has left.
    READS_ATTRIBUTES = 1 << 8, // States, counters and statistics that the rules declare.
    READS_RECORD = 1 << 17,    // Its recent hits and losses, and its move as modified.
    READS_FORMATION = 1 << 18, // Whether it is ranked or loose.

    // Of which units, besides the one that is described.
    READS_ROLES = 1 << 9,       // The actor, the target or `that enemy`.
    READS_NEIGHBOURS = 1 << 10, // Those that may stand in the way of a move or a shot.
    READS_FRIENDS = 1 << 11,    // Any of the asking side's, wherever they are.
    READS_ENEMIES = 1 << 12,

    // What is read of the battle.
    READS_ATTACK = 1 << 13, // The kind of the attack, and the face that it meets.
    READS_TURN = 1 << 14,
    READS_PLAN = 1 << 15,
    READS_MODIFIERS = 1 << 16, // Whatever the rules' modifiers read, as the odds of a fight do.

    READS_SIDES = 1 << 19,   // The sides' and the game's counters, and whose go it is.
    READS_NUMBERS = 1 << 20, // Those of the procedure in hand.
    READS_WEAPON = 1 << 21,  // The statistics of the weapon or the action in hand.

    READS_EVERYTHING = (1 << 22) - 1,

    // All that is fixed for as long as a unit does not move.
    READS_PLACEMENT = READS_TYPES | READS_IDENTITY | READS_GROUND | READS_POSES | READS_FORMATION,
    // What differs from one battle to the next, even where the units stand the same.
    READS_CHANGEFUL = READS_HITS | READS_TURN | READS_MODIFIERS,
    // All that is known of one unit, with none other in the question.
    READS_OWN = READS_PLACEMENT | READS_CONTACTS | READS_CHARGED | READS_ACTIONS | READS_HITS |
                READS_ATTRIBUTES | READS_RECORD | READS_ROLES | READS_ATTACK,
};

// A NULL condition reads nothing.
Reads condition_reads(const Condition *condition);
Reads filter_reads(const Filter *filter);
Reads trait_reads(const Trait *trait);
Reads amount_reads(const Expression *amount);
Reads steps_read(const RuleStep *steps);

// A bit for each `TraitKind` that may read any of these, other than through the traits within it.
uint64_t traits_that_read(Reads any);

static inline bool reads_only(Reads reads, Reads allowed) { return (reads & ~allowed) == 0; }
