// Taking a game up from a point in its record. To resume and to undo are the same thing.
#pragma once

#include "record/game.h"

// Brings an open game, whose record was read from outside, to where that record stops.
bool game_resume(Game *game, Text *problem);

// Back to just before a person's last order. With `reroll`, real dice from there on are asked for
// again. On failure nothing changes.
bool game_undo(Game *game, bool reroll, Text *problem);
