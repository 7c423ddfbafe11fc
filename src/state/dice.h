// Dice are requests, which a generator, a person or a record answers.
#pragma once

#include "base/limits.h"
#include "base/roll.h"
#include "rules/ids.h"
#include "rules/purpose.h"

// One handful of dice.
typedef struct {
    int turn;
    Side side; // Whose turn it is.
    int phase;
    UnitId unit; // Whose roll it is. Saves go by the attacker, and an army by its first unit.
    Purpose purpose;
    Die die;
    int count;
    uint32_t serial;  // Tells apart one unit's handfuls for one purpose in one phase.
    int activation;   // Where the sides alternate, each unit's go has phases of its own.
    bool is_pool;     // Each die succeeds or fails by itself.
    bool is_sides;    // For people: it is the side's roll, and `unit` only its first.
    const char *name; // For people, if `purpose` does not say: the rule that calls for it.
    int needs;        // For people: what each die of a pool must show, or 0.
} DiceRequest;

typedef struct {
    uint64_t seed;
    Text *log; // Unless NULL, it gets a byte for each face that comes from the seed.

    // For looking ahead. A pool of dice is spread evenly over the faces,
    // so that each die is still fair, but the successes are within one of what is expected.
    bool steady;

    // With `given`, each order takes its dice from `answers`, in order, and not from the seed.
    bool given;
    const uint8_t *answers;
    int answer_count;
    int used; // By the last order.

    // After `ORDER_NEEDS_DICE`: the first handful that `answers` did not cover, or for which they
    // held a face that the die does not have. Its answers start at `answers[used]`.
    bool wanting;
    DiceRequest wanted;

    // If that is the draw of a card, a die with a side for each that is left: which those are.
    struct {
        const struct Deck *deck; // Or NULL.
        Side side;
        uint8_t left[MAX_CARD_KINDS]; // In the deck's order.
    } drawing;
} Dice;

// Fills `faces`. A generated die is a hash of the seed, the request and its number in the handful,
// so it does not depend on what else has been rolled.
void dice_roll(Dice *dice, const DiceRequest *request, uint8_t *faces);
