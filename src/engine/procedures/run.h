// A procedure that is being carried out. The same steps serve a battle, where dice are rolled, and
// exact odds, where every way that they could fall is followed in turn.
#pragma once

#include "engine/procedures/modifiers.h"
#include "engine/procedures/trace.h"
#include "table/attacks/attack.h"

struct Run {
    Battle *battle; // NULL in a dry run, which counts the target's hits and changes nothing.
    Scope scope;
    const RuleStep *root, *step; // The first step, and the one in hand.
    const char *name;            // Of the procedure in hand, or NULL.
    Trace *trace;                // NULL when nobody listens.
    Paths *paths;                // NULL when dice are rolled.

    // Dry runs with the same stamp see the same table, so modifiers are gathered once. Or 0.
    uint64_t stamp;
    struct Bookmark *bookmark; // Or NULL: see exact.h.

    // What it is a part of, if it is not a trigger's.
    const Attack *attack;
    const Weapon *weapon;
    const Order *order;  // That gave an action.
    const Value *values; // The weapon's or the action's.
    int attackers;       // That use the weapon.
    bool with_champion;
    bool knows_attack; // Otherwise `the attack` means whatever has hit the unit this turn.
    int hits;          // For the target of an attack, which takes them when all are rolled.
    int draws;         // Cards that are being carried out, one within another.
    int first_pool;    // Its dice, or -1 as yet.
    int steps_taken;

    // Its dice: see `roll_handful`.
    UnitId roller;
    uint32_t serial, purposes_used;
    int roll_number;   // What the dice of the expression in hand are rolled for, or `NO_NUMBER`.
    int rerolls_up_to; // The highest face among those that is rolled again, or 0.

    int numbers[MAX_NUMBERS];
};

// Starts a run that is about an actor, or with `NO_UNIT` about the side whose turn it is. It has
// no trace.
void run_start(Run *run, const Battle *battle, UnitId actor, UnitId target);

// Carries out some steps, and tells of whatever is left untold.
void run_steps(Run *run, const RuleStep *steps);

// The same from a later step, for a run that was copied in the midst of its steps.
void run_resume(Run *run, const RuleStep *step);

// The step's `amount` or the like, with its dice rolled.
double run_amount(Run *run, const Expression *amount);

static inline UnitId run_subject(const Run *run, const RuleStep *step) {
    return unit_in_role(&run->scope, step->role);
}

// Steps that roll, in rolls.c.
void step_roll(Run *run, const RuleStep *step);
void step_pool(Run *run, const RuleStep *step);
void step_add_up(Run *run, const RuleStep *step);

// A roll's dice and its bonus, for an expression. `purpose` is `ROLL_RULE` if it has no other.
int run_roll(Run *run, Roll roll, Purpose purpose);

Pool pool_of(Run *run, const RuleStep *step);

// What `DO_ADD_UP` adds each time: a roll, and then an adjustment.
typedef struct {
    Roll roll;
    Adjustment adjustment;
    Purpose purpose;
} Addend;

void addend_find(Addend *addend, Run *run, const Expression *added);

// Steps that change the battle, in effects.c.
void step_effect(Run *run, const RuleStep *step);
