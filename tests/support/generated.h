// Generated scenarios, for tests that want many maps and need none to be fair.
#pragma once

#include "base/text.h"

#include <stdint.h>

// Adds the first draft that loads for some of the library's rules, with no playtest. False if the
// rules have no troops. `kind` may be NULL.
bool generated_write(Text *text, const char *rules, const char *kind, uint64_t seed);
