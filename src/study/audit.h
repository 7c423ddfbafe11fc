// Fighting an opponent over every army roll and against several rivals, to find its holes.
#pragma once

#include "study/deep_audit.h"
#include "study/study.h"

enum { MOST_RIVALS = 3 };

// The set-up against each rival.
typedef struct {
    const Setup *against[MOST_RIVALS];
} RivalSetups;

// A house rule from the library that changes nothing but the opponent's own army.
typedef struct {
    const char *house, *title;
    RivalSetups setups;
} ArmyVariant;

typedef struct {
    Auditee auditee;
    RivalSetups setups;
    int rival_count;
    ArmyVariant *variants;
    int variant_count;
    bool weighs_rules, is_deep;
    Sources sources;           // All the files that it was planned from.
    const struct Mend **mends; // By finding, once they are sought: see improve/mends.h.
    int mend_count;
    bool is_general; // The opponent names no scenario of its own.
} Audit;

extern const Method AUDIT;

// `found` is where the resolver keeps the files that it finds. They go into the fingerprint.
bool audit_plan(Study *study, const StAuditQuery *query, Resolver resolver, const Sources *found,
                Text *problem);

// A battle that shows a finding, packed as its merit above its number, so that workers can agree on
// the best example by keeping the greatest. 0 is none.
typedef uint64_t Example;

uint64_t example_number(Example example);

typedef struct {
    uint64_t orders, battles; // In which it gave any.
    Differences without;      // The opponent's points with the rule left out.
} RuleCounts;

typedef struct {
    Outcomes outcomes;
    Differences points;
} VariantCounts;

// Of one rule's orders that were put to the general.
typedef struct {
    uint64_t weighed, bettered;
} OutplayCounts;

// A worker's tallies.
typedef struct {
    uint64_t *battles;      // By slot: those with the hole.
    uint64_t *type_battles; // By slot and then unit type.
    Example *examples;      // By slot.
    uint64_t *hindrances;   // By rule and then the rule that was in its way: battles.
    uint64_t *stages;       // By rule: the furthest `RuleStage` that it came to.
    RuleCounts *rules;
    Outcomes *rivals;
    VariantCounts *variants;
    Example *defeats;        // By army roll, and then by army variant.
    OutplayCounts *outplays; // By rule, after those for no rule.
    Example *best_outplays;  // The same.
} Audited;

const Audited *audit_counts(const Worker *worker);

// One of the audit's battles.
typedef struct {
    int rival;
    uint64_t seed;
} Pairing;

// Fights a battle again, and gives all that was seen in it. That lasts until the worker's next.
const Watch *audit_refight(Worker *worker, uint64_t number, Pairing *pairing);

// The same in a deep audit, for the order that is put to the general.
Outplay audit_refight_deep(Worker *worker, uint64_t number, Pairing *pairing, Arena *arena);

// The same with an army variant, or with `NO_VARIANT` for the usual army. Gives only its last turn.
enum { NO_VARIANT = -1 };
int audit_refight_to_end(Worker *worker, uint64_t number, int variant, Pairing *pairing);
