// Whoever gives one side's orders when no person does.
#pragma once

#include "opponent/program/interpreter.h"

typedef struct Commander Commander;

// Takes all the memory that it will need. The player is a program, a general or `random`.
Commander *commander_new(const Battle *battle, Side side, const Player *player, Arena *arena);

// Says who plays the enemy's side, for the chances that a general quotes. Otherwise it is a
// program.
void commander_introduce(Commander *commander, Side side, const Player *enemy);

// These do what the interpreter's do, for a general too.
void commander_cache_decisions(Commander *commander, size_t bytes, Arena *arena);
void commander_decide(Commander *commander, Order *order);
void commander_explain(const Commander *commander, const Order *order, Text *text);
