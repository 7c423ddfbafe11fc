#include "study/playtest.h"

#include "battle/door.h"

#include <stdlib.h>

// Few enough that the last slices leave no thread long idle, even in slow battles.
enum { BATTLES_A_SLICE = 16 };

// 95% of a normal distribution lies within so many standard deviations.
#define Z_95 1.959963984540054

Playtester playtester_make(const Scenario *scenario, const Player *players, Arena *arena) {
    Playtester tester = {.battle = battle_new(scenario, arena)};
    for (Side side = RED; side < SIDE_COUNT; side++)
        tester.commanders[side] = commander_new(tester.battle, side, &players[side], arena);
    return tester;
}

StPlan playtest_plan(uint64_t seed, uint64_t battles) {
    return (StPlan){seed, battles, battles / BATTLES_A_SLICE + (battles % BATTLES_A_SLICE != 0)};
}

static void fight(Playtester *tester, uint64_t seed, StTally *tally) {
    battle_restart(tester->battle, seed);
    const State *state = tester->battle->state;
    Order order;
    order_start(&order, ORDER_END, NO_UNIT);
    for (; state->stage != STAGE_OVER; tally->orders++) {
        if (state->stage != STAGE_MUSTER) commander_decide(tester->commanders[state->side], &order);
        // A commander gives only legal orders. To carry on would be to ask it the same for ever.
        if (battle_apply(tester->battle, &order, &(Refusal){0}) != ORDER_APPLIED) abort();
    }
    tally->battles++;
    tally->wins[state->winner]++;
    tally->hash += state_hash(state);
}

StTally playtest_run(Playtester *tester, const StPlan *plan, uint64_t slice) {
    StTally tally = {0};
    uint64_t first = slice * BATTLES_A_SLICE;
    for (uint64_t i = first; i < plan->battles && i - first < BATTLES_A_SLICE; i++)
        fight(tester, plan->seed + i, &tally);
    return tally;
}

void tally_merge(StTally *total, const StTally *part) {
    total->battles += part->battles;
    for (Side side = RED; side <= NO_SIDE; side++) total->wins[side] += part->wins[side];
    total->orders += part->orders;
    total->hash += part->hash;
}

// Agresti and Coull's interval, with draws: about two wins are added for each side before the
// variance is taken, so that it does not shrink to nothing when every battle ends the same way.
Score tally_score(const StTally *tally) {
    double draws = (double)tally->wins[NO_SIDE];
    double points = (double)tally->wins[RED] + draws / 2;
    double added = Z_95 * Z_95;
    double battles = (double)tally->battles + added;
    double middle = (points + added / 2) / battles;
    double variance = middle * (1 - middle) - draws / battles / 4;
    double margin = Z_95 * sqrt(variance / battles);
    return (Score){points / (double)tally->battles, greatest(middle - margin, 0),
                   least(middle + margin, 1)};
}
