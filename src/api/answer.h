// What the calls of sandtable/screen.h share: an answer being written about one record or game.
#pragma once

#include "api/common.h"
#include "present/screen/screen.h"
#include "sandtable/screen.h"

typedef struct {
    Arena arena;
    Text text;
    Screen screen;
} Answer;

// False, with nothing to free, for a battle that has not begun.
bool answer_open(Answer *answer, const Record *record);
char *answer_close(Answer *answer);

// For a question that has no answer.
char *answer_null(void);

// The unit that the first of some ids names, or `NO_UNIT`. The others go into `others`, if given.
UnitId units_called(const Battle *battle, const char *ids, Bits *others);

// The members that make a button of one unit's order.
void answer_order(Answer *answer, const Battle *battle, const Order *order);

// The member `caution`, if an order would end a phase in which some unit has yet to act.
void answer_caution(Answer *answer, const Battle *battle, const Order *order);

// The states and counters of a unit, of its side or of the game, with the orders that correct them.
void answer_readings(Answer *answer, const Battle *battle, Holder holder, UnitId unit);
