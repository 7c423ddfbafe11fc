// Why a rule gives a unit no order, in the table's own names and figures.
#pragma once

#include "base/text.h"
#include "rules/program.h"
#include "state/battle.h"

// For a rule that has clauses, as the table stands. Writes a sentence without its full stop. With
// `keeps_secrets`, it does not say whether a rule that asks for a plan has the one that it asks
// for.
void explain_passing_over(const Battle *battle, const Program *program, int index, UnitId unit,
                          bool keeps_secrets, Text *text);
