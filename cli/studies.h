// What `merge` needs of `playtest`, `compare` and `audit`.
#pragma once

#include "commands.h"
#include "study_request.h"

// `playtest`, `compare` or `audit`, by name; or NULL.
const Command *study_command(const char *name);

#define TABLE_OPTION                                                                               \
    { "table", "NAME", "With --json or --csv, another table: armies, units or rules" }

// Checks that `--output` can be written. It is called first, so that no battles are fought for
// nothing.
Status study_check_output(const Options *options);

// Of an audit that is finished, unless its options ask for none. False after Ctrl-C.
bool study_seek_mends(const StudyRequest *request);

// Prints the result, and writes its page if `--output` asks for one.
Status study_show(const StudyRequest *request, const Options *options);
