// The opponent that needs no program. It takes its units one at a time, and gives each the best of
// a few orders, as found by playing the rest of the battle out. docs/general.md has the method.
#pragma once

#include "opponent/general/weighing.h"
#include "rules/level.h"

typedef struct {
    Level level;
    // Its orders never depend on these. The chances that it quotes depend on their kinds and
    // levels.
    Player players[SIDE_COUNT];
    Sandbox *sandbox;
    Weighing weighing; // Of the order in hand.
    bool advises;      // It thinks for a person, who has no doctrine to adopt.
    UnitId asked;      // The unit that he asks about, or `NO_UNIT`.
    Script doctrine;   // That the side had, before this order.
    bool has_lapsed;
} General;

// Takes all the memory that it will need.
General *general_new(const Scenario *scenario, Level level, Arena *arena);

// The next order of the side to play. It is always legal, and depends on nothing but the table
// and the side's own jobs and plan.
void general_decide(General *general, const State *state, Order *order);

// The same by steps, for those who share out the playouts. Until the weighing is settled, play its
// round and close that here; or leave all the rounds to `general_settle`.
void general_consider(General *general, const State *state);
void general_close_round(General *general, const Score *scores);
void general_settle(General *general);
const Order *general_order(const General *general);

// The side's winning chances, from 0 to 1, by playouts of their own. Not numbers, if there was
// nothing to weigh.
typedef struct {
    double best, next_best;
} Chances;

Chances general_chances(const General *general);

// Of the order in hand: `to take Blue2 in the flank; chances 62%, against 55% to stand fast`.
void general_explain(const General *general, Chances chances, Text *text);

// Only the purpose of a candidate, in the battle that it is for.
void candidate_write_purpose(Text *text, const Battle *battle, const Candidate *candidate);
