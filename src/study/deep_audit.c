#include "study/deep_audit.h"

#include "base/hash.h"
#include "opponent/general/intent.h"
#include "table/footprints/restore.h"

#include <string.h>

// For one order. Measuring a better one takes up to twice as much again.
enum { WORK_AN_ORDER = 12000 };

struct DeepAuditor {
    const Auditee *auditee;
    const Player *players;
    Sandbox *sandbox;
    Weighing weighing;

    // The order that is drawn so far, of so many.
    State *position;
    Order order;
    int seen;
};

DeepAuditor *auditor_new(const Auditee *auditee, const Player *players, Arena *arena) {
    DeepAuditor *auditor = ARENA_NEW(arena, DeepAuditor, 1);
    auditor->auditee = auditee;
    auditor->players = players;
    auditor->sandbox = sandbox_new(auditee->scenario, players, arena);
    sandbox_gauge(auditor->sandbox, players);
    auditor->position = arena_allocate(arena, 1,
                                       state_size(scenario_unit_count(auditee->scenario),
                                                  scenario_model_count(auditee->scenario)));
    return auditor;
}

// The nth order takes the place of the one in hand once in n times, so all are as likely.
static bool draw_order(void *context, const Battle *battle, const Order *order) {
    DeepAuditor *auditor = context;
    if (battle->state->side != auditor->auditee->side || !order_has_unit(order)) return true;
    auditor->seen++;
    if (hash_pick(hash_add(battle->dice.seed, (uint64_t)auditor->seen), auditor->seen) > 0)
        return true;
    memcpy(auditor->position, battle->state, size_of_state(battle->state));
    auditor->order = *order;
    return true;
}

bool outplay_find(DeepAuditor *auditor, const Contest *contest, uint64_t seed, Arena *arena,
                  Outplay *outplay) {
    auditor->seen = 0;
    battle_restart(contest->battle, seed);
    (void)contest_play(contest, (Observer){draw_order, auditor});
    if (auditor->seen == 0) return false;
    const Order *order = &auditor->order;
    const State *position = auditor->position;
    second_guess_set(auditor->sandbox, position, auditor->players);
    SecondGuess guess = second_guess(&auditor->weighing, auditor->sandbox, order, WORK_AN_ORDER);
    *outplay = (Outplay){
        .sighting = {.kind = HOLE_OUTPLAYED,
                     .rule = job_is_intent(order->job) ? NO_RULE : order->job.rule,
                     .turn = position->turn,
                     .unit = order->unit,
                     .type = position->units[order->unit].type},
        .chance = second_guess_chance(&guess),
        .gain = second_guess_gain(&guess),
    };
    Intent better = intent_of_job(auditor->weighing.candidates.items[guess.candidate].order.job);
    outplay->verb = better.verb;
    outplay->sighting.place = better.place;
    outplay->sighting.enemy_type =
        better.unit == NO_UNIT ? (TypeId)NO_TYPE : position->units[better.unit].type;
    if (arena)
        outplay->words = second_guess_words(&auditor->weighing, auditor->sandbox, &guess, arena);
    return true;
}
