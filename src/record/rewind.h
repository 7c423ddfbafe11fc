// Taking a game up from a point in its record. To resume and to undo are the same thing.
#pragma once

#include "record/game.h"

// Brings an open game, whose record was read from outside, to where that record stops.
bool game_resume(Game *game, Text *problem);

// On failure, none of these changes anything. What a person gave and they take back can be redone.

// Back to just before a person's last order, answer or note.
bool game_undo(Game *game, Text *problem);
bool game_can_undo(const Game *game);

// Back to just before the order that led to event number `event`.
bool game_rewind(Game *game, int event, Text *problem);

// Asks again for the last handful of real dice, and notes that it did.
bool game_reroll(Game *game, Text *problem);

// The same, for the last handful that was rolled before there were so many events.
bool game_reroll_before(Game *game, int event, Text *problem);

// The order or note that was taken back last, or NULL.
const Redo *game_next_redo(const Game *game);

// Says that a person's order or note was just accepted. It uses up the next redo if it is the
// same, and if not, an order leaves nothing to redo.
void game_pass_redo(Game *game, const char *text, bool is_note);

// Opens `past`, a zeroed game with no record, as `game` stood after its first `count` items. It is
// to be freed even on failure.
bool game_look_back(const Game *game, int count, Game *past, Text *problem);
