// What `merge` needs of `playtest`, `compare` and `audit`.
#pragma once

#include "commands.h"
#include "request.h"

// The command of that name if it is a study's, or else NULL.
const Command *study_command(const char *name);

#define TABLE_OPTION                                                                               \
    { "table", "NAME", "With --json or --csv, another table: armies, units or rules" }

// Before any battle is fought, so that none is wasted: whether `--output` can be written.
Status study_check_output(const Options *options);

// Prints the result, and writes its page if `--output` asks for one.
Status study_show(const Request *request, const Options *options);
