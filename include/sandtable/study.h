// Playtests, comparisons and audits. Each is a job: plan it, run slices of its battles on any
// number of workers, and merge their tallies. How it is sliced never changes the result.
//
//     while (st_study_result(study).battles < st_study_target(study))
//         share out the battles between those two numbers, and merge every worker's tally
#pragma once

#include "sandtable.h"

// ---- Planning ---------------------------------------------------------------------------------

typedef struct {
    uint64_t seed;    // Battle i, from 0, of a playtest or a comparison has seed `seed + i`.
    uint64_t battles; // With a precision, the most that it may take.
    double precision; // Stops once the 95% interval is this far to either side; or 0.
} StPlan;

// A plan, and all the tallies merged so far.
typedef struct StStudy StStudy;

// No player may be human. A set-up must outlive its study.
StStudy *st_playtest_new(const StSetup *setup, const StPlan *plan, char **problem);

// Fights each battle under both set-ups, on the same dice. `vary` may be NULL. Otherwise it names
// a number in the second's files and the values to try, as in `Cavalry move: 9 to 15`.
StStudy *st_comparison_new(const StSetup *first, const StSetup *second, const char *vary,
                           const StPlan *plan, char **problem);

typedef struct {
    const char *opponent;
    StChoice choice;     // Its players are not used. With no name, the opponent's own scenario.
    StSide side;         // That the opponent leads; `ST_NOBODY` for its own choice.
    const char *against; // NULL for several of the library's.
    bool weighs_rules;   // Fights every battle again without each rule, for `ST_TABLE_RULES`.
    bool deep; // Also asks the general to better an order from each of the first 1,000 battles.
} StAuditQuery;

// An audit ignores the plan's precision.
StStudy *st_audit_new(const StFiles *files, const StAuditQuery *query, const StPlan *plan,
                      char **problem);

// Tests mends for the findings of an audit that is finished. Run it as an improvement is run, and
// then show the audit, which has them. The audit must outlive it. NULL for any other study.
StStudy *st_mending_new(StStudy *audit);

// Rates opponents: each of Red's fights each of Blue's, for the plan's battles. Each that is named
// leads whichever sides it can. With fewer than two names, the library's join in.
StStudy *st_ladder_new(const StFiles *files, const StChoice *choice, const char *const *opponents,
                       int count, const StPlan *plan, char **problem);

typedef struct {
    const char *opponent; // NULL to start from nothing.
    StChoice choice;      // Its players are not used. With no name, the opponent's own scenario.
    StSide side;          // `ST_NOBODY` for the opponent's own choice.
    const char *against;  // One more rival to train against, or NULL.
    const int *keep;      // The numbers of rules that are to stay as they are.
    int keep_count;
    const char *home; // How the new file is to name the scenario, or NULL for as `choice` does.
} StImproveQuery;

// A search for a better opponent, in about the plan's battles. It chooses them as it goes, so a
// worker fights none past the target. A copy of the study elsewhere must merge every tally too.
enum { ST_USUAL_IMPROVE_BATTLES = 180000 };
StStudy *st_improvement_new(const StFiles *files, const StImproveQuery *query, const StPlan *plan,
                            char **problem);

// Has it search no further than its present target. It then judges what it has, which takes some
// thousand battles more.
void st_improvement_hurry(StStudy *study);

// Once it is finished: the opponent's file, which has the old rules if none were clearly better.
char *st_improvement_opponent(const StStudy *study, bool *is_better);

void st_study_free(StStudy *study);

// How many battles are to be merged before asking again. It is finished once it has so many.
uint64_t st_study_target(const StStudy *study);

// About how many it will have fought in the end, for showing progress.
uint64_t st_study_expected(const StStudy *study);

// ---- Running ----------------------------------------------------------------------------------

// All the memory that one thread needs to fight any number of a study's battles. Workers share
// only what never changes, so they may run while the study merges.
typedef struct StWorker StWorker;

StWorker *st_worker_new(const StStudy *study);
void st_worker_free(StWorker *worker);

// A worker spends up to so much more memory on going faster, which never changes a result. Where
// there are many, give each less. The second figure is about the least that is of use.
enum { ST_WORKER_SPARE_BYTES = 24 * 1024 * 1024, ST_LEAST_SPARE_BYTES = 3 * 1024 * 1024 };
StWorker *st_worker_new_sparing(const StStudy *study, size_t spare);

// Fights `count` battles, from number `first` on. Many at a call are quicker than one.
void st_worker_run(StWorker *worker, uint64_t first, uint64_t count);

// What it has counted since it was last asked: one line of ASCII, which any study that was planned
// from the same inputs can merge, in this process or another.
char *st_worker_take_tally(StWorker *worker);

// Refuses a tally that is damaged, or that came from other inputs. That each battle is merged just
// once is the caller's to see to.
bool st_study_merge(StStudy *study, const char *tally, char **problem);

// All that has been merged, as one tally.
char *st_study_tally(const StStudy *study);

// ---- Results ----------------------------------------------------------------------------------

// Of a comparison, these are the first set-up's.
typedef struct {
    uint64_t battles;
    uint64_t wins[3]; // By side, with the draws under `ST_NOBODY`.
    uint64_t orders;
    uint64_t hash; // The sum of every battle's hash.
} StResult;

StResult st_study_result(const StStudy *study);

// Text has every table. JSON and CSV have the one that is asked for.
typedef enum {
    ST_TABLE_MAIN,   // The result, the differences or the findings.
    ST_TABLE_ARMIES, // Results by army roll.
    ST_TABLE_UNITS,  // Results by unit type.
    ST_TABLE_RULES,  // A comparison's house rules, or an audited opponent's rules.
} StTable;

// The result so far, which must have at least one battle.
char *st_study_show(const StStudy *study, StFormat format, StTable table);
