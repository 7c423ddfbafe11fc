// Most modifiers ask only which types fight, on what ground and which face, and who charged. The
// same few cases come up all through a playtest, so each is worked out once.
#pragma once

#include "battle/conditions/evaluate.h"

// A bit for each of the first so many modifiers.
enum { MODIFIERS_SUMMED_UP = 32 };

Circumstances *circumstances_new(const Scenario *scenario, Arena *arena);

typedef struct {
    uint32_t settled; // The modifiers that the circumstances decide.
    uint32_t holding; // Those of them whose conditions hold.
} Summary;

// For a scope with an actor and a target, both on the table.
Summary circumstances_sum_up(const Scope *scope);

// Whether modifiers look only at what the two units of an attack are, where they stand, and who
// charged.
bool modifiers_are_local(const Battle *battle);
