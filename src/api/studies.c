#include "present/studies/studies.h"

#include "api/common.h"
#include "api/finder.h"
#include "present/studies/improvement.h"
#include "study/comparison.h"
#include "study/ladder.h"
#include "study/playtest.h"

#include <string.h>

static bool refuse_human(Text *why) {
    text_add(why, "A study is between two opponents, so neither side can be `human`.");
    return false;
}

static bool has_opponents(const Setup *setup, Text *why) {
    return (setup->players[RED].kind != PLAYER_HUMAN &&
            setup->players[BLUE].kind != PLAYER_HUMAN) ||
           refuse_human(why);
}

static Study *conclude_planning(Study *study, bool planned, Text *why, char **problem) {
    if (conclude(planned, why, problem)) return study;
    study_free(study);
    return NULL;
}

StStudy *st_playtest_new(const StSetup *setup, const StPlan *plan, char **problem) {
    Study *study = study_new(&PLAYTEST, plan);
    Text why = {0};
    bool planned = has_opponents(setup, &why);
    if (planned) playtest_plan(study, setup);
    return conclude_planning(study, planned, &why, problem);
}

StStudy *st_comparison_new(const StSetup *first, const StSetup *second, const char *vary,
                           const StPlan *plan, char **problem) {
    Study *study = study_new(&COMPARISON, plan);
    Text why = {0};
    bool planned = has_opponents(first, &why) && has_opponents(second, &why) &&
                   comparison_plan(study, first, second, vary, &why);
    return conclude_planning(study, planned, &why, problem);
}

StStudy *st_audit_new(const StFiles *files, const StAuditQuery *query, const StPlan *plan,
                      char **problem) {
    Study *study = study_new(&AUDIT, plan);
    Finder finder = {.files = files, .arena = &study->arena};
    Text why = {0};
    bool has_human = strcmp(query->opponent, HUMAN) == 0 ||
                     (query->against && strcmp(query->against, HUMAN) == 0);
    bool planned = has_human
                       ? refuse_human(&why)
                       : audit_plan(study, query, finder_resolver(&finder), &finder.sources, &why);
    return conclude_planning(study, planned, &why, problem);
}

StStudy *st_mending_new(StStudy *audit) {
    if (audit->method != &AUDIT) return NULL;
    Study *study = study_new(&MENDING, &audit->plan);
    mending_plan(study, audit);
    return study;
}

StStudy *st_ladder_new(const StFiles *files, const StChoice *choice, const char *const *opponents,
                       int count, const StPlan *plan, char **problem) {
    Study *study = study_new(&LADDER, plan);
    Finder finder = {.files = files, .arena = &study->arena};
    Text why = {0};
    bool has_human = false;
    for (int i = 0; i < count; i++) has_human |= strcmp(opponents[i], HUMAN) == 0;
    bool planned =
        has_human ? refuse_human(&why)
                  : ladder_plan(study, choice, opponents, count, finder_resolver(&finder), &why);
    return conclude_planning(study, planned, &why, problem);
}

StStudy *st_improvement_new(const StFiles *files, const StImproveQuery *query, const StPlan *plan,
                            char **problem) {
    Study *study = study_new(&IMPROVEMENT, plan);
    Finder finder = {.files = files, .arena = &study->arena};
    Text why = {0};
    bool planned = query->against && strcmp(query->against, HUMAN) == 0
                       ? refuse_human(&why)
                       : improvement_plan(study, query, finder_resolver(&finder), &why);
    return conclude_planning(study, planned, &why, problem);
}

void st_improvement_hurry(StStudy *study) { study->is_hurried = true; }

char *st_improvement_opponent(const StStudy *study, bool *is_better) {
    const Improvement *improvement = study->design;
    if (study->method != &IMPROVEMENT || !improvement->is_finished) return NULL;
    if (is_better) *is_better = improvement_is_clear(improvement);
    Text text = {0};
    improvement_write_opponent(&text, study);
    return hand_over(&text);
}

void st_study_free(StStudy *study) { study_free(study); }
uint64_t st_study_target(const StStudy *study) { return study_target(study); }

uint64_t st_study_expected(const StStudy *study) {
    uint64_t target = study_target(study);
    bool goes_on = study->advance && study_battles(study) < target && !study->is_hurried;
    return goes_on && study->plan.battles > target ? study->plan.battles : target;
}

StWorker *st_worker_new(const StStudy *study) { return worker_new(study, ST_WORKER_SPARE_BYTES); }
StWorker *st_worker_new_sparing(const StStudy *study, size_t spare) {
    return worker_new(study, spare);
}
void st_worker_free(StWorker *worker) { worker_free(worker); }

void st_worker_run(StWorker *worker, uint64_t first, uint64_t count) {
    worker_run(worker, first, count);
}

static char *tally_of(const Worker *worker) {
    Text text = {0};
    tally_write(&text, &worker->tally, worker->study->fingerprint);
    return hand_over(&text);
}

char *st_worker_take_tally(StWorker *worker) {
    char *tally = tally_of(worker);
    tally_clear(&worker->tally);
    return tally;
}

char *st_study_tally(const StStudy *study) { return tally_of(study->total); }

bool st_study_merge(StStudy *study, const char *tally, char **problem) {
    TallyVerdict verdict = study_merge(study, tally);
    Text why = {0};
    if (verdict == TALLY_DAMAGED) text_add(&why, "Its tally is damaged.");
    if (verdict == TALLY_FOREIGN)
        text_add(&why, "It comes from different inputs: another seed, number of battles, option or "
                       "file, or another version of Sandtable.");
    return conclude(verdict == TALLY_MERGED, &why, problem);
}

StResult st_study_result(const StStudy *study) {
    const Totals *totals = study->total->results.totals;
    const uint64_t *wins = totals->outcomes.wins;
    return (StResult){
        study_battles(study), {wins[RED], wins[BLUE], wins[NO_SIDE]}, totals->orders, totals->hash};
}

char *st_study_show(const StStudy *study, StFormat format, StTable table) {
    static const struct {
        const Method *method;
        void (*write_text)(Text *text, const Study *study);
        void (*write_rows)(Rows *rows, const Study *study, StTable table);
    } WRITERS[] = {
        {&PLAYTEST, playtest_write_text, playtest_write_rows},
        {&COMPARISON, comparison_write_text, comparison_write_rows},
        {&AUDIT, audit_write_text, audit_write_rows},
        {&LADDER, ladder_write_text, ladder_write_rows},
        {&IMPROVEMENT, improvement_write_text, improvement_write_rows},
    };
    int kind = 0;
    while (WRITERS[kind].method != study->method)
        if (++kind == sizeof WRITERS / sizeof *WRITERS) return NULL;
    Text text = {0};
    Rows rows = rows_start(&text, format == ST_CSV);
    if (format == ST_TEXT)
        WRITERS[kind].write_text(&text, study);
    else
        WRITERS[kind].write_rows(&rows, study, table);
    return hand_over(&text);
}
