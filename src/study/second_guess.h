// Whether the general would have bettered an order that was given, and by how much.
#pragma once

#include "opponent/general/weighing.h"
#include "study/better_order.h"
#include "study/estimate.h"

// Whole numbers, so that it can stand in a tally.
typedef struct {
    uint64_t candidate; // The better one, or 0 if none was found.
    uint64_t points;    // Of the order given, in the playouts that measured the difference.
    Differences gain;
} SecondGuess;

// Puts the sandbox at the position in which an order was given.
void second_guess_set(Sandbox *sandbox, const State *state, const Player *players);

// The order that the search likes best is then measured against the one given, on fresh dice, so
// that the luck of the search is not counted.
SecondGuess second_guess(Weighing *weighing, Sandbox *sandbox, const Order *given, uint64_t budget);

// Only lists the same candidates again.
void second_guess_propose(Weighing *weighing, Sandbox *sandbox, const Order *given,
                          uint64_t budget);

// While the weighing has its candidates.
BetterOrder second_guess_words(const Weighing *weighing, Sandbox *sandbox, const SecondGuess *guess,
                               Arena *arena);

// The winning chances with the order given.
double second_guess_chance(const SecondGuess *guess);

// What the better one adds to them, or 0 if that is too little or too doubtful to speak of.
double second_guess_gain(const SecondGuess *guess);
