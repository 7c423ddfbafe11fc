// Trying one of a program's numbered rules on the table as it stands.
#pragma once

#include "opponent/planner.h"
#include "opponent/prospects.h"

// Room for the matches of any one rule.
typedef struct {
    Match *items;
    double *keys;
    int room;
} MatchList;

MatchList match_list_new(const Scenario *scenario, Arena *arena);

// Finds the order that the rule gives to one of the `free` units, if it gives any. `prospects` has
// one for each of the rule's clauses, or is NULL.
bool rule_gives_order(const Scope *scope, const Program *program, int rule, UnitList free,
                      MatchList matches, Prospects *prospects, Order *order);

// False only if the rule gives no order, whatever the turn and whatever hits any unit has.
bool rule_has_prospects(const Scope *scope, const ProgramRule *rule, UnitList free,
                        Prospects *prospects);
