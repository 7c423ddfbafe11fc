// What playouts cost. Work is in about microseconds of the machine that docs/figures.md names, but
// it is counted and never timed, so that it is the same everywhere.
#pragma once

#include "state/battle.h"

// What some trial playouts took. How warm the caches are changes that, so it is repeatable only if
// their battle has been used for nothing else.
typedef struct {
    uint64_t playouts, orders, work;
    uint64_t unit_turns; // The units that were not yet lost, added up over the turns.
    int last_turn;       // That any of them reached, if all came to an end; or 0.
} Gauge;

// All that a battle has done since it was made, but for `work_of_orders`.
uint64_t work_done(const Battle *battle);

// What orders take even when every answer comes from a cache.
uint64_t work_of_orders(const Battle *battle, uint64_t orders);

// Those on the table or yet to come.
int units_in_play(const Battle *battle);

// The work of a playout of so many orders.
uint64_t gauge_work(const Gauge *gauge, const Battle *battle, uint64_t orders);

// The same for one that is yet to be played, from where the battle stands and for at most `turns`.
uint64_t gauge_forecast(const Gauge *gauge, const Battle *battle, int turns);
