// Scenarios that nobody designed.
#pragma once

#include "model/rules.h"
#include "support/luck.h"

// Writes a scenario with terrain of every kind that the rules have. Each side has a line of units
// set out on its baseline, and others that deploy or arrive. `name` is that of the rules' file.
void random_map_write(Text *text, const char *name, const Rules *rules, Luck *luck);
