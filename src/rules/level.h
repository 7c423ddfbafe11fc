// How hard the general thinks, which its name says.
#pragma once

#include <stdbool.h>

typedef struct {
    int effort;    // In per cent of what plain `general` spends on a turn.
    bool fallible; // It has lapses, as a person does.
} Level;

#define QUICK_LEVEL ((Level){10, false})
#define FULL_LEVEL ((Level){100, false})

// `general`, `general-quick`, `general-easy`, or with its effort `general-1` to `general-1000`.
// False for any other name.
bool level_named(const char *name, Level *level);
