// Telling the user about the commands.
#pragma once

#include "commands.h"

void explain_all(FILE *stream);
Status explain(const Command *command);

// Says so if there is none.
const Command *find_command(const char *name);
