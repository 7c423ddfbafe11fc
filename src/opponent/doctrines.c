#include "opponent/doctrines.h"

#include "language/descriptions.h"
#include "language/library.h"

static const char *const NAMES[DOCTRINES] = {"aggressive", "cautious"};

static Finding find_in_library(void *context, const char *name, FileKind kind, const char *user,
                               Source *found, Text *problem) {
    (void)context, (void)user, (void)problem;
    const LibraryFile *file = library_find(name, kind);
    if (file) *found = file->source;
    return file ? SOURCE_FOUND : SOURCE_MISSING;
}

// If a scenario's own names spoil a doctrine's words, it has no rules, and intents alone move
// units.
static Player load_doctrine(const Scenario *scenario, Side side, const char *name, Arena *arena) {
    Loader loader = {arena, {find_in_library, NULL}, &(Diagnostics){.arena = arena}};
    const Program *program = load_program(&loader, name, scenario, side);
    return (Player){PLAYER_PROGRAM, name, program ? program : ARENA_NEW(arena, Program, 1)};
}

Doctrines doctrines_load(const Scenario *scenario, Arena *arena) {
    Doctrines doctrines = {.objectives = scenario_objectives(scenario, arena)};
    for (Side side = RED; side < SIDE_COUNT; side++)
        for (int i = 0; i < DOCTRINES; i++)
            doctrines.players[side][i] = load_doctrine(scenario, side, NAMES[i], arena);
    return doctrines;
}
