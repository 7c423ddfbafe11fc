// Which unit gets a clause's job.
#pragma once

#include "opponent/program/failure_cache.h"

// Offers the job to those of `free` that fit, best first, until one can take it.
bool choose_unit(const Scope *scope, const Program *program, const Clause *clause, UnitList free,
                 FailureCache *failures, Plan *plan);

// Whether the clause is one that a unit could be given, if it is in melee.
bool is_within_call(const Battle *battle, UnitId id, const Clause *clause);
