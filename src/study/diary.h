// Where one side's units have stood in their last few turns, and how their jobs have gone.
#pragma once

#include "study/holes.h"

// The longest round trip that is taken for going back and forth.
enum { LONGEST_LOOP = 6 };

typedef struct {
    Vec points[LONGEST_LOOP + 1]; // Its centre after each turn, the latest first.
    int rules[LONGEST_LOOP + 1];  // That took it there.
    int count;
    int still;   // Turns in a row in which it hardly moved.
    int stalled; // Those of them, after the first, in which it had somewhere to go.
} Track;

struct Diary {
    const Brief *brief;
    Track *tracks;         // By unit.
    Bits gaps, on_the_way; // In this turn.
};

Diary *diary_new(const Brief *brief, Arena *arena);
void diary_clear(Diary *diary);

// A turn of the side's moves: its start, each order before it is carried out, and its end.
void diary_open_turn(Diary *diary, const Battle *battle);
void diary_note_order(Diary *diary, const Battle *battle, const Order *order);
void diary_close_turn(Diary *diary, const Battle *battle);

// The turns that a round trip took, if the unit has just finished one; or 0.
int diary_loop(const Diary *diary, const Battle *battle, UnitId unit);

// Whether an order is the side's, and given while it is still moving its units.
static inline bool is_moving(const Battle *battle, Side side) {
    return battle->state->stage == STAGE_FIGHT && battle->state->side == side &&
           battle_phase(battle) == PHASE_MOVE;
}
