#include "study/study.h"

#include "base/hash.h"

#include <stdlib.h>

// A study that runs to a precision looks at its interval only after whole batches.
enum { BATTLES_A_BATCH = 200, MOST_GROWTH = 4 };

// Enough for the decisions that are likely to be wanted again. A larger cache is only slower to
// look in.
enum { DECISION_BYTES_A_BATTLE = 1000 };

// How many battles at a time are grouped by their armies.
enum { MOST_GROUPED = 8192 };

Study *study_new(const Method *method, const StPlan *plan) {
    Study *study = calloc(1, sizeof *study);
    if (!study) abort();
    *study = (Study){.method = method, .plan = *plan};
    study->fingerprint = hash_add(plan->seed, plan->battles);
    study_include_text(study, ST_VERSION);
    study_include_text(study, method->name);
    return study;
}

void study_free(Study *study) {
    if (!study) return;
    worker_free(study->total);
    for (int i = 0; i < study->setup_count; i++) arena_free(&study->setup_arenas[i]);
    arena_free(&study->scratch);
    arena_free(&study->arena);
    free(study);
}

void study_include_text(Study *study, const char *text) {
    for (; text && *text; text++)
        study->fingerprint = hash_add(study->fingerprint, (unsigned char)*text);
    study->fingerprint = hash_add(study->fingerprint, 0);
}

// Paths are left out, because they may differ from one machine to the next.
void study_include(Study *study, const Setup *setup) {
    const Opening *opening = &setup->opening;
    if (!study->setup) study->setup = setup;
    for (int i = 0; i < opening->sources.file_count; i++)
        study_include_text(study, opening->sources.files[i].bytes);
    for (int i = 0; i < setup->scenario->rules->house_count; i++)
        study_include_text(study, setup->scenario->rules->house_names[i]);
    for (Side side = RED; side < SIDE_COUNT; side++) {
        study_include_text(study, opening->choice.armies[side]);
        study_include_text(study, setup->players[side].name);
    }
}

Setup *study_load(Study *study, const Opening *opening, Resolver resolver, Text *problem) {
    Setup *setup = ARENA_NEW(&study->arena, Setup, 1);
    setup->opening = *opening;
    Text unheard = {0};
    bool loaded = setup_load(setup, resolver, problem ? problem : &unheard);
    text_free(&unheard);
    if (loaded)
        *ARENA_PUSH(&study->arena, study->setup_arenas, study->setup_count) = setup->arena;
    else
        arena_free(&setup->arena);
    return loaded ? setup : NULL;
}

ScenarioChoice choice_kept(Arena *arena, const StChoice *choice) {
    const char **houses = ARENA_NEW(arena, const char *, choice->house_count);
    for (int i = 0; i < choice->house_count; i++) houses[i] = arena_keep(arena, choice->houses[i]);
    return (ScenarioChoice){
        arena_keep(arena, choice->name),
        houses,
        choice->house_count,
        {arena_keep(arena, choice->armies[RED]), arena_keep(arena, choice->armies[BLUE])}};
}

void study_open(Study *study, const void *design) {
    study->design = design;
    study->total = worker_new(study, 0);
}

// An interval narrows with the square root of the battles, which predicts how many are needed.
// Early predictions are rough, so the number grows by at most `MOST_GROWTH` times at a step.
uint64_t study_target(const Study *study) {
    const StPlan *plan = &study->plan;
    if (study->advance) return study->batch_end;
    if (plan->precision <= 0 || !study->method->margin) return plan->battles;
    uint64_t battles = study_battles(study);
    double wanted = 1;
    if (battles > 0) {
        double excess = study->method->margin(study->total) / plan->precision;
        if (excess <= 1) return battles;
        wanted = (double)battles * least(excess * excess, MOST_GROWTH);
    }
    return (uint64_t)least(ceil(wanted / BATTLES_A_BATCH) * BATTLES_A_BATCH, (double)plan->battles);
}

TallyVerdict study_merge(Study *study, const char *tally) {
    uint64_t before = study_battles(study);
    TallyVerdict verdict = tally_merge(&study->total->tally, tally, study->fingerprint);
    if (study->advance && before < study->batch_end && study_battles(study) == study->batch_end)
        study->advance(study);
    return verdict;
}

Worker *worker_new(const Study *study, size_t spare) {
    Worker *worker = calloc(1, sizeof *worker);
    if (!worker) abort();
    worker->study = study;
    worker->spare = spare;
    worker->portion = USUAL_DECISION_BYTES;
    worker->tally.arena = &worker->arena;
    worker->results = results_make(study->setup->scenario, &worker->tally);
    worker->work = study->method->open(worker);
    return worker;
}

void worker_divide_spare(Worker *worker, int commanders) {
    double useful = (double)worker->study->plan.battles * DECISION_BYTES_A_BATTLE;
    worker->portion = (size_t)least(useful, (double)worker->spare / commanders);
}

void worker_cache_decisions(Worker *worker, Commander *commander) {
    if (worker->spare < worker->portion) return;
    worker->spare -= worker->portion;
    commander_cache_decisions(commander, worker->portion, &worker->arena);
}

Contest worker_contest(Worker *worker, const Setup *setup) {
    Contest contest = contest_make(setup->scenario, setup->players, &worker->arena);
    for (Side side = RED; side < SIDE_COUNT; side++)
        worker_cache_decisions(worker, contest.commanders[side]);
    return contest;
}

// Which two armies a battle is between, as a number below 64.
static uint8_t pairing_of(const Study *study, uint64_t number) {
    if (!study->method->goes_by_seed) return 0;
    const Scenario *scenario = study->setup->scenario;
    uint64_t seed = study->plan.seed + number;
    return (uint8_t)(army_roll(scenario, seed, RED) * (ARMY_ROLLS + 1) +
                     army_roll(scenario, seed, BLUE));
}

// Battles between the same two armies pass through the same positions, so they are fought together,
// while the caches still hold those.
void worker_run(Worker *worker, uint64_t first, uint64_t count) {
    for (size_t batch; count > 0; first += batch, count -= batch) {
        batch = count < MOST_GROUPED ? (size_t)count : MOST_GROUPED;
        uint8_t pairings[MOST_GROUPED];
        uint64_t present = 0;
        for (size_t i = 0; i < batch; i++) {
            pairings[i] = pairing_of(worker->study, first + i);
            present |= UINT64_C(1) << pairings[i];
        }
        for (; present; present &= present - 1)
            for (size_t i = 0; i < batch; i++)
                if (pairings[i] == __builtin_ctzll(present))
                    worker->study->method->fight(worker, first + i);
    }
}

void worker_free(Worker *worker) {
    if (!worker) return;
    for (int i = 0; i < worker->scratch_count; i++) arena_free(&worker->scratch[i]);
    arena_free(&worker->arena);
    free(worker);
}
