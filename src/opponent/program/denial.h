// What keeps a description from fitting, or a condition from holding. See evidence.h for the
// reverse.
#pragma once

#include "opponent/program/evidence.h"
#include "rules/program.h"

// `Red1 is not on the hill`. For a unit that does not fit.
void deny_unit(Evidence *evidence, const Scope *scope, const Program *program, const Filter *filter,
               UnitId unit);

// `no enemy is within 6" of Red1`. For a condition that does not hold.
void deny_condition(Evidence *evidence, const Scope *scope, const Program *program,
                    const Condition *condition);

// Why the scope's actor finds no unit that fits: what is amiss with the closest that might have.
void deny_all_units(Evidence *evidence, const Scope *scope, const Program *program,
                    const Filter *filter);

// `Red1 cannot charge Blue2: it needs 9.3cm, has 8cm`. False if the rules would let it.
bool deny_attack(Evidence *evidence, const Battle *battle, OrderKind kind, UnitId unit,
                 UnitId target);
