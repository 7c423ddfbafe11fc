#include "opponent/general/cost.h"

#include "engine/procedures/evaluate.h"

// Fitted to the times of battles of every kind and size, which they give to within a factor of two.
static const uint64_t NANOSECONDS[OPERATION_COUNT] = {
    [OPERATION_MOVER] = 150, [OPERATION_GROUND] = 120,   [OPERATION_PILE_IN] = 65,
    [OPERATION_TRAIT] = 12,  [OPERATION_CONDITION] = 32, [OPERATION_RULE] = 16,
    [OPERATION_SUM] = 3,
};
enum { NANOSECONDS_AN_ORDER = 200, NANOSECONDS_AN_ORDER_A_UNIT = 10 };

// A battle that has outlasted the trials is taken to go on for so many turns more.
enum { OVERTIME = 2 };

uint64_t work_done(const Battle *battle) {
    uint64_t nanoseconds = 0;
    for (Operation operation = 0; operation < OPERATION_COUNT; operation++)
        nanoseconds += battle->operations[operation] * NANOSECONDS[operation];
    return nanoseconds / 1000;
}

uint64_t work_of_orders(const Battle *battle, uint64_t orders) {
    uint64_t units = (uint64_t)battle->state->unit_count;
    return orders * (NANOSECONDS_AN_ORDER + units * NANOSECONDS_AN_ORDER_A_UNIT) / 1000;
}

int units_in_play(const Battle *battle) {
    return battle->everyone.count + battle->waiting[RED] + battle->waiting[BLUE];
}

// Putting the table back takes about a microsecond a unit.
uint64_t gauge_work(const Gauge *gauge, const Battle *battle, uint64_t orders) {
    return (uint64_t)battle->state->unit_count + 1 + orders * gauge->work / (gauge->orders + 1);
}

// Trials that were cut short may have stopped early in a turn, so they show only the cost of an
// order, and each unit is then taken to get one a turn.
uint64_t gauge_forecast(const Gauge *gauge, const Battle *battle, int turns) {
    turns = fewer(turns, turns_left(battle));
    double orders = (double)gauge->orders / (double)(gauge->unit_turns + 1);
    if (gauge->last_turn == 0)
        orders = greatest(orders, 1);
    else
        turns =
            (int)clamp(gauge->last_turn + 1 - battle->state->turn, fewer(OVERTIME, turns), turns);
    return gauge_work(gauge, battle, (uint64_t)(orders * units_in_play(battle) * turns));
}
