// What `merge` needs of `playtest`, `compare` and `audit`.
#pragma once

#include "commands.h"

// The command of that name if it is a study's, or else NULL.
const Command *study_command(const char *name);

#define TABLE_OPTION                                                                               \
    { "table", "NAME", "With --json or --csv, another table: armies, units or rules" }
