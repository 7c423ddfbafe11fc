#include "opponent/general/weighing.h"

// A candidate's promise counts for as much as so many playouts.
#define PROMISE_PLAYOUTS 5.0

// The same for each playout, once the battle is no longer in doubt. Nothing then tells orders apart
// but luck, and the plain one should be given.
#define TIDINESS 1.0

// What a standing and a win add to the merit of a playout. A win is what counts, but it is mostly
// luck, so it counts for more the more playouts there are.
#define STANDING_MERIT 1.2
#define WIN_MERIT 0.25
#define WIN_MERIT_A_PLAYOUT 0.02

// The candidates are so many times the square root of the playouts.
#define BREADTH 2.0

// With fewer playouts than this for a decision, luck would make it.
enum { FEWEST_PLAYOUTS = 12 };

// After so many playouts that are all won, there is nothing to improve on.
enum { SURE_PLAYOUTS = 40 };

int weighing_room(uint64_t budget, uint64_t expected_work) {
    uint64_t playouts = budget / expected_work;
    if (playouts < FEWEST_PLAYOUTS) return 1;
    return (int)clamp(BREADTH * sqrt((double)playouts), 2, MOST_CANDIDATES);
}

static int halved(int count) { return count > 2 ? 1 + count / 2 : 1; }

// Every round that is left gets as much of the work that is left.
static void plan_round(Weighing *weighing) {
    uint64_t rounds = 0;
    for (int count = weighing->live_count; count > 1; count = halved(count)) rounds++;
    Score all = {0};
    for (int i = 0; i < weighing->candidates.count; i++) score_add(&all, weighing->scores[i]);
    uint64_t work = all.playouts > 0 ? all.work / all.playouts : weighing->expected_work;
    uint64_t left = weighing->budget > all.work ? weighing->budget - all.work : 0;
    weighing->batch = 0;
    if (rounds == 0) return;
    uint64_t batch = left / (rounds * (uint64_t)weighing->live_count * work);
    weighing->batch = batch > 0 ? batch : 1;
}

void weighing_start(Weighing *weighing, uint64_t budget, uint64_t expected_work, uint64_t dice) {
    weighing->live_count = weighing->candidates.count;
    for (int i = 0; i < weighing->live_count; i++) {
        weighing->live[i] = i;
        weighing->scores[i] = (Score){0};
    }
    weighing->dice = dice;
    weighing->budget = budget;
    weighing->expected_work = expected_work;
    plan_round(weighing);
}

void weighing_play(const Weighing *weighing, Sandbox *sandbox, int part, int parts, Score *scores) {
    uint64_t first = weighing->dice + weighing->scores[0].playouts;
    uint64_t all = weighing->batch * (uint64_t)weighing->live_count;
    Side side = sandbox_position(sandbox)->state->side;
    for (uint64_t i = (uint64_t)part; i < all; i += (uint64_t)parts) {
        int index = weighing->live[i / weighing->batch];
        const Candidate *candidate = &weighing->candidates.items[index];
        bool is_doctrine = candidate->order.kind == ORDER_PLAN;
        if (is_doctrine) sandbox_recast(sandbox, side, candidate->script);
        score_add(&scores[index], sandbox_play(sandbox, &candidate->order, !is_doctrine,
                                               first + i % weighing->batch));
    }
}

// For comparing candidates that have had as many playouts.
static double merit_of(const Weighing *weighing, int index) {
    const Score *score = &weighing->scores[index];
    const Score *first = &weighing->scores[0];
    double playouts = (double)score->playouts;
    double lead = (double)first->points / greatest((double)first->playouts, 1) - 1;
    double certainty = lead * lead * lead * lead;
    double promise = (double)weighing->candidates.items[index].promise / 100;
    return STANDING_MERIT * (double)score->standing / STANDING_STEPS +
           (WIN_MERIT + WIN_MERIT_A_PLAYOUT * playouts) * (double)score->points / 2 +
           promise * (PROMISE_PLAYOUTS + TIDINESS * certainty * playouts);
}

// Equals keep their order.
static void rank_challengers(Weighing *weighing) {
    int *live = weighing->live;
    for (int i = 2; i < weighing->live_count; i++) {
        int rising = live[i];
        int at = i;
        for (; at > 1 && merit_of(weighing, live[at - 1]) < merit_of(weighing, rising); at--)
            live[at] = live[at - 1];
        live[at] = rising;
    }
}

void weighing_close_round(Weighing *weighing, const Score *scores) {
    for (int i = 0; i < weighing->live_count; i++)
        score_add(&weighing->scores[weighing->live[i]], scores[weighing->live[i]]);
    rank_challengers(weighing);
    const Score *first = &weighing->scores[0];
    bool sure = first->playouts >= SURE_PLAYOUTS && first->points == 2 * first->playouts;
    weighing->live_count = sure ? 1 : halved(weighing->live_count);
    plan_round(weighing);
}

void weighing_settle(Weighing *weighing, Sandbox *sandbox) {
    while (!weighing_is_settled(weighing)) {
        Score scores[MOST_CANDIDATES] = {{0}};
        weighing_play(weighing, sandbox, 0, 1, scores);
        weighing_close_round(weighing, scores);
    }
}

int weighing_best(const Weighing *weighing) {
    if (weighing->candidates.count < 2) return 0;
    return merit_of(weighing, weighing->live[1]) > merit_of(weighing, 0) ? weighing->live[1] : 0;
}

int weighing_next_best(const Weighing *weighing) {
    return weighing_best(weighing) == 0 ? weighing->live[1] : 0;
}
