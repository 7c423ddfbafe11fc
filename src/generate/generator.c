#include "generate/generator.h"

#include "language/syntax/library.h"
#include "study/playtest.h"

#include <stdlib.h>

// A playtest doubles from the first of these to the second, and stops as soon as the draft looks
// unfair. Most are dropped at once. One that passes is within about 5 points of its true score.
enum { FIRST_BATTLES = 25, ALL_BATTLES = 400 };
#define LEEWAY 0.035
#define HOPELESS 0.3
#define MOST_DRAWN 0.38

// Work is counted and not timed, so that a seed gives the same file on any machine. An order takes
// longer the more units there are, so the second limit is on orders times units. However large
// the armies are, they get a few drafts.
enum { MOST_BATTLES = 4500, MOST_WORK = 8 * 1000 * 1000, FEWEST_DRAFTS = 12, MOST_DRAFTS = 200 };
enum { TRIES_A_MAP = 16, MAPS_A_KIND = 2, MOST_MAPS = 60 };

static Balance judge(const Study *study) {
    const Results *results = &study->total->results;
    const Totals *totals = results->totals;
    uint64_t battles = outcomes_count(&totals->outcomes);
    double lost =
        share_of(totals->figures[FIGURE_RED_LOST] + totals->figures[FIGURE_BLUE_LOST], battles);
    double spoiled = share_of(apart_battles(&results->apart) + totals->stopped +
                                  totals->shut_out[RED] + totals->shut_out[BLUE],
                              battles);
    double enough = scenario_unit_count(results->scenario) / 6.0;
    double drawn = share_of(totals->outcomes.wins[NO_SIDE], battles);
    return (Balance){
        totals->outcomes,
        estimate_score(&totals->outcomes, RED).mean - *(const double *)study->design,
        greatest(drawn - MOST_DRAWN, 0) + greatest(spoiled - 0.02, 0) +
            greatest(1 - lost / enough, 0) / 2,
    };
}

// How far a score may stray before it is put down to more than chance.
static double allowance(uint64_t battles) { return LEEWAY * sqrt(ALL_BATTLES / (double)battles); }

static bool is_promising(const Balance *balance) {
    double allowed = allowance(outcomes_count(&balance->outcomes));
    return fabs(balance->excess) <= allowed && balance->flaws <= allowed - LEEWAY;
}

bool balance_is_fair(const Balance *balance) {
    return outcomes_count(&balance->outcomes) >= ALL_BATTLES && is_promising(balance);
}

// A plan with no precision is the last playtest, of the best draft, and is fought in full.
static void double_playtest(Study *study) {
    Balance balance = judge(study);
    if (study->batch_end < ALL_BATTLES && (study->plan.precision == 0 || is_promising(&balance)))
        study->batch_end *= 2;
}

static double distance(const Trial *trial) {
    return trial->candidate.outline ? fabs(trial->balance.excess) + 2 * trial->balance.flaws
                                    : INFINITY;
}

// A short playtest may have been lucky.
static double likely_distance(const Trial *trial) {
    return distance(trial) + allowance(outcomes_count(&trial->balance.outcomes) + 1);
}

static bool read_kind(Generator *generator, int number, Reflection reflection, Kind *kind,
                      Text *problem) {
    *kind = (Kind){0};
    return kind_read(kind, &LIBRARY_KINDS[0].source, (Reflection){0}, &generator->arena, problem) &&
           kind_read(kind, &generator->kinds[number], reflection, &generator->arena, problem);
}

bool generator_open(Generator *generator, Text *problem) {
    generator->random = (Random){hash_add(generator->brief.query.seed, 1)};
    return read_kind(generator, 0, (Reflection){0}, &(Kind){0}, problem);
}

static bool start_map(Generator *generator, Candidate *candidate) {
    Random *random = &generator->random;
    if (generator->maps++ % MAPS_A_KIND == 0)
        generator->kind = random_below(random, generator->kind_count);
    generator->tries = 0;
    generator->current = (Trial){0};
    int turned = random_below(random, 4);
    Kind kind;
    if (!read_kind(generator, generator->kind, (Reflection){turned & 1, turned & 2}, &kind,
                   &generator->problem))
        return false;
    bool is_started =
        candidate_start(candidate, &generator->brief, &kind, random, &generator->arena);
    // Two samples may be so ill matched that no numbers make up for it.
    if (generator->maps > MAPS_A_KIND && distance(&generator->best) > HOPELESS / 2)
        candidate->draw.only_sample = (Side)random_below(random, SIDE_COUNT);
    return is_started;
}

// Remembers it, if so.
static bool is_new(Generator *generator, const char *text) {
    uint64_t hash = 0;
    for (; *text; text++) hash = hash_add(hash, (unsigned char)*text);
    for (int i = 0; i < generator->drafts; i++)
        if (generator->tried[i] == hash) return false;
    *ARENA_PUSH(&generator->arena, generator->tried, generator->drafts) = hash;
    return true;
}

// Small changes may round to nothing, so they are piled up until the file differs.
static bool write_next_draft(Generator *generator, Text *text) {
    Candidate *candidate = &generator->testing.candidate;
    const Trial *current = &generator->current;
    bool is_hopeless = generator->tries >= TRIES_A_MAP / 3 && distance(current) > HOPELESS;
    bool goes_on = current->candidate.outline && generator->tries++ < TRIES_A_MAP && !is_hopeless;
    if (goes_on) *candidate = current->candidate;
    for (int i = 0; goes_on && i < TRIES_A_MAP; i++) {
        candidate_adjust(candidate, current->balance.excess, &generator->random);
        if (distance(current) > HOPELESS)
            candidate_adjust(candidate, current->balance.excess, &generator->random);
        text_truncate(text, 0);
        candidate_write(text, candidate, &generator->brief, "");
        if (is_new(generator, text_string(text))) return true;
    }
    text_truncate(text, 0);
    if (!start_map(generator, candidate)) return false;
    candidate_write(text, candidate, &generator->brief, "");
    return is_new(generator, text_string(text));
}

static void close_playtest(Generator *generator) {
    worker_free(generator->worker);
    study_free(generator->study);
    generator->worker = NULL;
    generator->study = NULL;
}

// Every playtest has dice of its own, far from the seeds that people type.
static void open_playtest(Generator *generator, const char *text, bool is_last) {
    const StGenerateQuery *query = &generator->brief.query;
    StPlan plan = {random_next(&generator->random), ALL_BATTLES, is_last ? 0 : LEEWAY};
    Study *study = generator->study = study_new(&PLAYTEST, &plan);
    study->advance = double_playtest;
    study->batch_end = FIRST_BATTLES;
    Opening opening = {.choice.scenario = DRAFT_NAME,
                       .players = {query->choice.players[RED], query->choice.players[BLUE]},
                       .edition = LATEST_EDITION};
    DraftFinder finder = {text, sources_resolver(&generator->sources)};
    text_truncate(&generator->problem, 0);
    Setup *setup = study_load(study, &opening, draft_resolver(&finder), &generator->problem);
    if (!setup) {
        close_playtest(generator);
        return;
    }
    double score = query->red_score / 100.0;
    study_include(study, setup);
    study_open(study, arena_copy(&study->arena, &score, 1, sizeof score));
}

static void take_balance(Generator *generator) {
    const Study *study = generator->study;
    Trial *trial = &generator->testing;
    trial->balance = judge(study);
    generator->battles += study_battles(study);
    generator->work += study->total->results.totals->orders *
                       (uint64_t)scenario_unit_count(study->setup->scenario);
    generator->is_done = study->plan.precision == 0 || balance_is_fair(&trial->balance);
    if (distance(trial) <= distance(&generator->current) + LEEWAY) generator->current = *trial;
    if (generator->is_done || likely_distance(trial) < likely_distance(&generator->best))
        generator->best = *trial;
    close_playtest(generator);
}

static bool may_go_on(const Generator *generator) {
    return generator->maps < MOST_MAPS && generator->drafts < MOST_DRAFTS &&
           generator->battles < MOST_BATTLES &&
           (generator->work < MOST_WORK || generator->drafts < FEWEST_DRAFTS);
}

Study *generator_next(Generator *generator) {
    if (generator->study && study_battles(generator->study) < generator->study->batch_end)
        return generator->study;
    if (generator->study) take_balance(generator);
    Text text = {0};
    while (!generator->is_done && !generator->study) {
        if (may_go_on(generator)) {
            if (write_next_draft(generator, &text))
                open_playtest(generator, text_string(&text), false);
        } else if (generator->best.candidate.outline) {
            generator->testing = generator->best;
            candidate_write(&text, &generator->best.candidate, &generator->brief, "");
            open_playtest(generator, text_string(&text), true);
        } else {
            generator->is_done = true;
        }
        text_truncate(&text, 0);
    }
    text_free(&text);
    return generator->study;
}

bool generator_step(Generator *generator) {
    Study *study = generator_next(generator);
    if (!study) return false;
    if (!generator->worker) generator->worker = worker_new(study, ST_LEAST_SPARE_BYTES);
    worker_run(generator->worker, study_battles(study), FIRST_BATTLES);
    Text tally = {0};
    tally_write(&tally, &generator->worker->tally, study->fingerprint);
    tally_clear(&generator->worker->tally);
    (void)study_merge(study, text_string(&tally));
    text_free(&tally);
    return true;
}

void generator_free(Generator *generator) {
    if (!generator) return;
    close_playtest(generator);
    text_free(&generator->problem);
    arena_free(&generator->arena);
    free(generator);
}
