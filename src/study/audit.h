// Fighting an opponent over every army roll and against several rivals, to find its holes.
#pragma once

#include "study/outplay.h"
#include "study/study.h"

enum { MOST_RIVALS = 3 };

// The set-up against each rival.
typedef struct {
    const Setup *against[MOST_RIVALS];
} Fixtures;

// A house rule from the library that changes nothing but the opponent's own army.
typedef struct {
    const char *house, *title;
    Fixtures fixtures;
} Levy;

typedef struct {
    Brief brief;
    Fixtures fixtures;
    int rival_count;
    Levy *levies;
    int levy_count;
    bool weighs_rules, is_deep;
    bool is_general; // The opponent names no scenario of its own.
} Audit;

extern const Method AUDIT;

// Gives the audit its own resolver, whose files it then takes for its fingerprint.
bool audit_plan(Study *study, const StAuditQuery *query, Resolver resolver, const Sources *found,
                Text *problem);

// A battle that shows something, by its number. The better of two is the greater, and 0 is none.
typedef uint64_t Example;

uint64_t example_number(Example example);

typedef struct {
    uint64_t orders, battles; // In which it gave any.
    Differences without;      // The opponent's points with the rule left out.
} RuleCounts;

typedef struct {
    Outcomes outcomes;
    Differences points;
} LevyCounts;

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
    LevyCounts *levies;
    Example *defeats;        // By army roll, and then by levy.
    OutplayCounts *outplays; // By rule, after those for no rule.
    Example *best_outplays;  // The same.
} Audited;

const Audited *audit_counts(const Worker *worker);

// One of the audit's battles.
typedef struct {
    int rival;
    uint64_t seed;
} Bout;

// Fights a battle again, and gives all that was seen in it. That lasts until the worker's next.
const Watch *audit_refight(Worker *worker, uint64_t number, Bout *bout);

// The same in a deep audit, for the order that is put to the general.
Outplay audit_refight_deep(Worker *worker, uint64_t number, Bout *bout, Arena *arena);

// The same under a levy, or with `NO_LEVY` under none. Gives only the turn on which it ended.
enum { NO_LEVY = -1 };
int audit_refight_to_end(Worker *worker, uint64_t number, int levy, Bout *bout);
