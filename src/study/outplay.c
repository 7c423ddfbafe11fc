#include "study/outplay.h"

#include "base/hash.h"

#include <string.h>

// For one order. Measuring a better one takes up to twice as much again.
enum { WORK_AN_ORDER = 12000 };

struct Outplayer {
    const Brief *brief;
    const Player *players;
    Sandbox *sandbox;
    Weighing weighing;

    // The order that is drawn so far, of so many.
    State *position;
    Order order;
    int seen;
};

Outplayer *outplayer_new(const Brief *brief, const Player *players, Arena *arena) {
    Outplayer *outplayer = ARENA_NEW(arena, Outplayer, 1);
    outplayer->brief = brief;
    outplayer->players = players;
    outplayer->sandbox = sandbox_new(brief->scenario, players, arena);
    outplayer->position = arena_allocate(
        arena, 1,
        state_size(scenario_unit_count(brief->scenario), scenario_model_count(brief->scenario)));
    return outplayer;
}

// The nth order takes the place of the one in hand once in n times, so all are as likely.
static bool draw_order(void *context, const Battle *battle, const Order *order) {
    Outplayer *outplayer = context;
    if (battle->state->side != outplayer->brief->side || !order_has_unit(order)) return true;
    outplayer->seen++;
    if (hash_pick(hash_add(battle->dice.seed, (uint64_t)outplayer->seen), outplayer->seen) > 0)
        return true;
    memcpy(outplayer->position, battle->state, size_of_state(battle->state));
    outplayer->order = *order;
    return true;
}

bool outplay_find(Outplayer *outplayer, const Contest *contest, uint64_t seed, Arena *arena,
                  Outplay *outplay) {
    outplayer->seen = 0;
    battle_restart(contest->battle, seed);
    (void)contest_play(contest, (Observer){draw_order, outplayer});
    if (outplayer->seen == 0) return false;
    const Order *order = &outplayer->order;
    const State *position = outplayer->position;
    second_guess_set(outplayer->sandbox, position, outplayer->players);
    SecondGuess guess =
        second_guess(&outplayer->weighing, outplayer->sandbox, order, WORK_AN_ORDER);
    *outplay = (Outplay){
        .sighting = {.kind = HOLE_OUTPLAYED,
                     .rule = job_is_intent(order->job) ? NO_RULE : order->job.rule,
                     .turn = position->turn,
                     .unit = order->unit,
                     .type = position->units[order->unit].type},
        .chance = second_guess_chance(&guess),
        .gain = second_guess_gain(&guess),
    };
    if (arena)
        outplay->words =
            second_guess_words(&outplayer->weighing, outplayer->sandbox, &guess, arena);
    return true;
}
