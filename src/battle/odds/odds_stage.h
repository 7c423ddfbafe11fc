// A real battle of two units, set out as a question about odds describes. Conditions are then
// judged by the one evaluator, whatever house rule they come from.
#pragma once

#include "battle/odds/odds.h"

enum { ODDS_ATTACKER, ODDS_TARGET, ODDS_UNITS };

// Just before the first attack. NULL, with a message, if the rules lack the terrain asked for.
Battle *odds_stage(const Rules *rules, const OddsQuery *query, Arena *arena, Text *problem);
