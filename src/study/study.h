// The job that playtests, comparisons and audits all are.
#pragma once

#include "record/setup.h"
#include "sandtable.h"
#include "study/contest.h"

typedef struct StStudy Study;

// What one thread fights with and counts into. A study's own total is one too.
typedef struct StWorker {
    Arena arena;
    const Study *study;
    Tally tally;
    Results results; // Under the study's first set-up.
    size_t spare;    // Bytes that it may yet spend on going faster.
    size_t portion;  // Of those, what each commander gets.
    void *work;      // The rest, which is the method's.
    Arena *scratch;  // Arenas that the method empties as it goes.
    int scratch_count;
} Worker;

// One kind of study.
typedef struct {
    const char *name;
    // Takes all the memory that a worker will need, and adds all the blocks of its tally.
    void *(*open)(Worker *worker);
    // Whatever the study counts as one battle. It depends on the number and on nothing before it.
    void (*fight)(Worker *worker, uint64_t number);
    // How far its intervals reach to either side, for a study that can run to a precision.
    double (*margin)(const Worker *worker);
    bool goes_by_seed; // A battle's seed is the plan's plus its number.
} Method;

struct StStudy {
    Arena arena;
    const Method *method;
    StPlan plan;
    const Setup *setup; // The first.
    const void *design; // Whatever else the method planned.
    uint64_t fingerprint;
    Arena *setup_arenas; // Of the set-ups that it loaded itself.
    int setup_count;
    Worker *total;

    // A study that chooses its battles as it goes has them here: see bouts.h. It is told to
    // `advance` once all up to `batch_end` are merged, when no worker can be running.
    struct Bouts *bouts;
    void (*advance)(Study *study);
    uint64_t batch_end;
    Arena scratch;
    bool is_hurried; // It is to finish as soon as it can.
};

Study *study_new(const Method *method, const StPlan *plan);
void study_free(Study *study);

// Makes a set-up, or any other input, a part of the fingerprint. The first set-up that is
// included is the study's own first.
void study_include(Study *study, const Setup *setup);
void study_include_text(Study *study, const char *text);

// Loads a set-up that lasts as long as the study. NULL if it does not load; `problem` may be NULL.
Setup *study_load(Study *study, const Opening *opening, Resolver resolver, Text *problem);

// Ends the planning.
void study_open(Study *study, const void *design);

uint64_t study_target(const Study *study);
TallyVerdict study_merge(Study *study, const char *tally);

// A copy that lasts as long as the arena. Its players are left out.
ScenarioChoice choice_kept(Arena *arena, const StChoice *choice);

Worker *worker_new(const Study *study, size_t spare);
void worker_free(Worker *worker);

// Fights `count` battles from number `first` on, in whichever order is quickest.
void worker_run(Worker *worker, uint64_t first, uint64_t count);

// Gives each commander's cache an equal share, in place of the usual size.
void worker_divide_spare(Worker *worker, int commanders);

// Has a commander cache its decisions, if the worker can spare the memory.
void worker_cache_decisions(Worker *worker, Commander *commander);

// A contest whose commanders cache their decisions, likewise.
Contest worker_contest(Worker *worker, const Setup *setup);

static inline uint64_t study_battles(const Study *study) {
    return outcomes_count(&study->total->results.totals->outcomes);
}
