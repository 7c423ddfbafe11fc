// Jobs that units have failed at in this turn, and the ground that each failure depended on. The
// interpreter starts again from the first rule after every order, so without these each unit that
// is hemmed in would look for a way out as often as its army has units.
#pragma once

#include "opponent/planner.h"

typedef struct Setbacks Setbacks;

// NULL for a small army, and for a game or a program in which anything may turn on anything.
Setbacks *setbacks_new(const Battle *battle, Side side, const Program *program, Arena *arena);

// Whether a unit's failure at a clause can only be cured by a change to something it looked at.
bool clause_is_local(const Battle *battle, const Clause *clause);

// Notes what has changed on the table. It is needed before each round of questions.
void setbacks_catch_up(Setbacks *setbacks);

// Whether the scope's actor is known to fail at a clause. `setbacks` may be NULL, here and below.
bool setbacks_recall(Setbacks *setbacks, const Scope *scope, const Clause *clause);

// The same as `plan_clause`, but a failure is kept.
bool setbacks_try(Setbacks *setbacks, Planner *planner, const Clause *clause, Plan *plan);
