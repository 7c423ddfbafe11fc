// Expressions, which are numbers worked out from the table, and the modifiers that change them.
#pragma once

#include "base/limits.h"
#include "rules/attribute.h"
#include "rules/condition.h"

// The numbers that procedures work with, such as `the hits` or `the wound roll`. Every game has
// these first ones, and its procedures name the rest by using them.
enum {
    NUMBER_ROLL,    // The last, with its modifiers.
    NUMBER_DOUBLE,  // The face that both of its two dice showed, or 0.
    NUMBER_MARGIN,  // How far it came above what it was rolled against.
    NUMBER_SUCCESS, // 1 if it succeeded, or if a forced move went all the way.
    NUMBER_AMOUNT,  // `that many`: the hits or bases that set off a trigger.
    NUMBER_MOVE,
    NUMBER_RUN_ROLL,
    NUMBER_CHARGE_ROLL,
    NUMBER_RANGE,
    NUMBER_DIE, // What the dice of the last roll showed, with nothing added.
    FIXED_NUMBERS,
    NO_NUMBER = -1,
};

// A bit for each.
typedef uint64_t NumberSet;

// What can be read off the table about one unit.
typedef enum {
    FACT_HITS,
    FACT_HITS_LEFT,
    FACT_BASES,
    FACT_FULL_BASES, // That it started with.
    FACT_RANKS,      // Loose models have as many as they would fill.
    FACT_FULL_RANKS,
    FACT_FILES,
    FACT_LOSSES, // Bases lost to hits this turn. A rule that tests for them sets this to 0.
    FACT_HITS_THIS_PHASE,
    FACT_HITS_THIS_TURN,
    FACT_INFLICTED, // Hits, in this phase.
    FACT_MOVE,
    FACT_RANGE,
    FACT_DEPTH,
    FACT_FRONTAGE,
    FACT_DISTANCE, // Between the two units of the attack or the rule.
    FACT_MELEE,
    FACT_SHOOTING,
    FACT_ATTACK_ROLL, // Whichever of those two the attack calls for.
    FACT_ATTACK_DICE, // How many dice that has, or the melee table gives.
    FACT_ATTACKERS,   // Bases or models that use the weapon.
    FACT_CHAMPION,    // 1 if he is among them, and it is his first melee weapon.
    FACT_TURN,
    FACT_BUDGET, // How many units may act this turn.
    FACT_CLAIMS, // Places that a side has claimed.
} Fact;

// These are counted only under rules that read them.
enum { RECENT_HITS = 1 << FACT_HITS_THIS_PHASE | 1 << FACT_HITS_THIS_TURN | 1 << FACT_INFLICTED };

typedef enum {
    EXPRESSION_VALUE,     // `value`.
    EXPRESSION_NUMBER,    // `id`, of the procedure in hand.
    EXPRESSION_ATTRIBUTE, // `id`, of the unit in `role` or of whatever else holds it.
    EXPRESSION_FACT,      // `id`, of the unit in `role`.
    EXPRESSION_TOTAL,     // `left`, added up over `units`.
    EXPRESSION_IF,        // `left` if `condition` holds, and otherwise `right`.
    EXPRESSION_PLUS,
    EXPRESSION_MINUS,
    EXPRESSION_TIMES,
    EXPRESSION_DIVIDED,    // Rounded down, unless it is a length. By 0 it is 0.
    EXPRESSION_DIVIDED_UP, // The same, rounded up.
    EXPRESSION_HIGHER,
    EXPRESSION_LOWER,
} ExpressionKind;

struct Expression {
    ExpressionKind kind;
    bool is_length;
    Role role;
    Whose whose; // For what belongs to a side, if that is not the side in hand.
    int id;
    Value value;
    const Expression *left, *right;
    const Condition *condition;
    const Filter *units;
    uint32_t reads; // What an attribute depends on, as in reads.h; or 0 if that is not known.
};

// No number goes past this, which is far more than any unit can take and well short of overflow.
enum { NUMBER_CEILING = 1 << 29 };

// What a modifier changes: a procedure's number, or `MAX_NUMBERS` plus an attribute's index.
enum { QUANTITY_COUNT = MAX_NUMBERS + MAX_ATTRIBUTES };

// The first seven are applied in this order, whatever the order written. Each halving rounds up.
typedef enum {
    CHANGE_SET,
    CHANGE_ADD,
    CHANGE_HALVE,
    CHANGE_MULTIPLY,
    CHANGE_ADD_LAST,
    CHANGE_MOST,
    CHANGE_LEAST,
    CHANGE_REROLL, // Once a die, and before the others.
    CHANGE_SIX,    // A die that shows 6 makes `amount` of `makes`.
    CHANGE_SURE,   // A die that shows `amount` fails if that is 1, and succeeds if it is 6.
    CHANGE_LIMIT,  // No more than `amount` is added in all; or if that is below 0, taken away.
} Change;

// The last four roll again whatever was needed, and say which of the two rolls counts.
typedef enum {
    REROLL_NONE,
    REROLL_ONES, // Or, if the modifier has an amount, faces up to that.
    REROLL_FAILED,
    REROLL_KEEP_LOWER,
    REROLL_KEEP_HIGHER,
    REROLL_KEEP_BOTH,
    REROLL_ADD_TO_SIXES, // As both, but only after a 6, and again after another.
} Reroll;

typedef struct {
    const char *text; // The sentence, on one line; or NULL for one in a weapon's or a type's line.
    int quantity;
    Change change;
    const Expression *amount;
    Reroll reroll;
    int makes;                  // A number.
    bool instead;               // Of the success that the 6 would have been.
    unsigned attacks;           // A bit for each `AttackKind` that it applies to.
    const Condition *condition; // NULL for always.
} Modifier;

typedef struct {
    const Modifier *items;
    int count;
} Modifiers;
