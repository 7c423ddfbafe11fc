// From an army list to a house file. docs/import.md gives the mapping.
#pragma once

#include "base/text.h"
#include "sandtable/rosters.h"

// Writes the file and the summary, or else why not.
bool roster_import(const StRosterNode *nodes, int count, const char *prefix, Text *house,
                   Text *summary, Text *why);
