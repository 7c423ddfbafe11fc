#include "study/second_guess.h"

#include "opponent/general/advice.h"
#include "opponent/general/general.h"

// The measuring goes by stages, and stops as soon as the better order is not living up to it.
enum { STAGES = 4, FEWEST_PAIRS_A_STAGE = 8 };

// Far from any number that the search's playouts have.
#define FRESH_DICE (UINT64_C(1) << 40)

#define GAIN_WORTH_TELLING 0.05

void second_guess_set(Sandbox *sandbox, const State *state, const Player *players) {
    Cast cast = cast_of_players(players, state);
    cast.hesitates[RED] = cast.hesitates[BLUE] = cast.searches = true;
    // A general's order is a part of its plan.
    if (players[state->side].kind == PLAYER_GENERAL) {
        cast.scripts[state->side] = doctrine_in(state, state->side);
        cast.shows_intents[state->side] = true;
    }
    sandbox_set(sandbox, state, cast);
}

void second_guess_propose(Weighing *weighing, Sandbox *sandbox, const Order *given,
                          uint64_t budget) {
    uint64_t work = sandbox_work(sandbox);
    uint64_t whim = state_hash(sandbox_position(sandbox)->state);
    Candidates *candidates = &weighing->candidates;
    // Only a general follows an intent through, so others are shown one better order alone.
    candidates_start(candidates, weighing_room(budget, work), job_is_intent(given->job), whim);
    Order order = *given;
    if (order_has_unit(&order) && order.job.rule == NO_RULE && !order.gap) order.job = JOB_UNKNOWN;
    candidates_add(candidates, sandbox_position(sandbox), &order, PROVEN);
    // To end a turn is to leave some unit without an order.
    if (given->kind == ORDER_END) {
        sandbox_next_order(sandbox, &order);
        if (order.kind != ORDER_END)
            candidates_add(candidates, sandbox_position(sandbox), &order, PROVEN);
    }
    if (candidates->room > 1) candidates_propose(candidates, sandbox, &order);
    weighing_start(weighing, budget, work, whim);
}

static void measure_stage(SecondGuess *guess, const Weighing *weighing, Sandbox *sandbox,
                          uint64_t pairs) {
    const Candidate *items = weighing->candidates.items;
    for (uint64_t i = 0; i < pairs; i++) {
        uint64_t dice = weighing->dice + FRESH_DICE + guess->gain.pairs;
        Score given = sandbox_play(sandbox, &items[0].order, 1, dice);
        Score better = sandbox_play(sandbox, &items[guess->candidate].order, 1, dice);
        guess->points += given.points;
        differences_add(&guess->gain, (int)given.points, (int)better.points);
    }
}

SecondGuess second_guess(Weighing *weighing, Sandbox *sandbox, const Order *given,
                         uint64_t budget) {
    second_guess_propose(weighing, sandbox, given, budget);
    weighing_settle(weighing, sandbox);
    SecondGuess guess = {.candidate = (uint64_t)weighing_best(weighing)};
    sandbox_set_searching(sandbox, false);
    uint64_t pairs = FEWEST_PAIRS_A_STAGE + budget / sandbox_work(sandbox) / STAGES;
    for (int stage = 0; guess.candidate != 0 && stage < STAGES; stage++) {
        measure_stage(&guess, weighing, sandbox, pairs);
        if (estimate_score_difference(&guess.gain).mean < GAIN_WORTH_TELLING) guess.candidate = 0;
    }
    sandbox_set_searching(sandbox, true);
    return guess;
}

static OrderSketch sketch_of(const Battle *battle, const Candidate *candidate) {
    const Order *order = &candidate->order;
    OrderSketch sketch = {.order = *order};
    if (!order_has_unit(order) || order->kind == ORDER_CHOOSE) return sketch;
    Intent intent = intent_of_job(order->job);
    UnitId target =
        order->target == NO_UNIT && verb_is_hostile(intent.verb) ? intent.unit : order->target;
    sketch.is_drawn = true;
    sketch.to = candidate->end;
    sketch.from = unit_of(battle, order->unit)->status == UNIT_ON_TABLE
                      ? *box_of(battle, order->unit)
                      : sketch.to;
    sketch.has_aim = target != NO_UNIT || (order->kind == ORDER_RUN && intent.place != NO_PLACE);
    if (sketch.has_aim)
        sketch.aim = target != NO_UNIT ? box_of(battle, target)->centre
                                       : battle->scenario->places[intent.place].middle;
    return sketch;
}

// The number of the candidate may have come in a tally from elsewhere.
BetterOrder second_guess_words(const Weighing *weighing, Sandbox *sandbox, const SecondGuess *guess,
                               Arena *arena) {
    const Battle *battle = sandbox_position(sandbox);
    const Candidates *candidates = &weighing->candidates;
    const Candidate *better =
        &candidates->items[guess->candidate < (uint64_t)candidates->count ? guess->candidate : 0];
    BetterOrder words = {.given_sketch = sketch_of(battle, &candidates->items[0]),
                         .better_sketch = sketch_of(battle, better)};
    Text text = {0};
    advice_recall_order(&text, battle, &candidates->items[0].order);
    words.given = arena_take(arena, &text);
    advice_recall_order(&text, battle, &better->order);
    words.better = arena_take(arena, &text);
    candidate_write_purpose(&text, battle, better);
    Intent intent = intent_of_job(better->order.job);
    words.has_purpose = words.better_sketch.is_drawn && better->order.kind != ORDER_SHOOT &&
                        better->order.kind != ORDER_CHARGE &&
                        (intent.verb != VERB_MOVE_TOWARD || intent.place != NO_PLACE);
    words.purpose = arena_take(arena, &text);
    return words;
}

double second_guess_chance(const SecondGuess *guess) {
    return share_of(guess->points, POINTS_A_WIN * guess->gain.pairs);
}

double second_guess_gain(const SecondGuess *guess) {
    if (guess->candidate == 0 || guess->gain.pairs == 0) return 0;
    Estimate gain = estimate_score_difference(&guess->gain);
    return gain.low > 0 ? gain.mean : 0;
}
