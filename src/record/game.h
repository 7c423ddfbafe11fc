// A battle that keeps its record: every order that the door applies is written down with its dice
// and its events.
#pragma once

#include "battle/door.h"
#include "record/setup.h"

typedef struct {
    Arena arena;
    const Setup *setup;
    Battle *battle;
    Record record;

    // The order in hand, which is kept while it waits for `battle->dice.wanted`.
    bool waiting;
    Order order;
    Text reason;
    Text dice; // A byte for each face so far.

    Text undone; // The order that was last taken back.
} Game;

// Into a zeroed game whose address will not change. The record is left empty.
void game_open(Game *game, const Setup *setup, uint64_t seed);

// The same, and starts the record.
void game_begin(Game *game, const Setup *setup, uint64_t seed);
void game_free(Game *game);

// Who gives the next order. Nobody musters the armies.
Side game_side(const Game *game);
bool game_side_is_human(const Game *game, Side side);

bool game_read_order(const Game *game, const char *line, Order *order, Text *problem);

// `reason` may be NULL. With `ORDER_REFUSED`, the problem says why.
Verdict game_give(Game *game, const Order *order, const char *reason, Text *problem);

// Answers `battle->dice.wanted` with faces that its die has, and goes on with the order in hand.
void game_roll(Game *game, const uint8_t *faces);

// Gives a recorded order again, with its own dice if they were real ones. `from` is for messages.
bool game_give_again(Game *game, const Record *from, Item item, Text *problem);

// Applies a recorded order with its own dice, and records nothing.
bool game_reapply(Game *game, const Item *item, Text *problem);
