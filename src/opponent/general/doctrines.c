#include "opponent/general/doctrines.h"

#include "language/conditions/descriptions.h"
#include "language/load.h"
#include "language/syntax/library.h"

static const char *const NAMES[DOCTRINES] = {"press", "guard", "swarm", "hunt"};

// If a scenario's own names spoil a doctrine's words, it has no rules, and intents alone move
// units.
static Player load_doctrine(const Scenario *scenario, Side side, const char *name, Arena *arena) {
    Loader loader = {arena, {library_resolve, NULL}, &(Diagnostics){.arena = arena}, false};
    const Program *program = load_program(&loader, name, scenario, side);
    return (Player){PLAYER_PROGRAM, name, program ? program : ARENA_NEW(arena, Program, 1)};
}

static bool counts_models(const Condition *condition) {
    for (int i = 0; condition && i < condition->part_count; i++)
        if (counts_models(&condition->parts[i])) return true;
    return condition && condition->kind == CONDITION_SMALLER_LOSS;
}

Doctrines doctrines_load(const Scenario *scenario, Arena *arena) {
    Doctrines doctrines = {.objectives = scenario_objectives(scenario, arena)};
    for (int i = scenario->victory_count - 1; i >= 0; i--) {
        const Condition *condition = scenario->victory[i].condition;
        doctrines.counts_models |= counts_models(condition);
        if (condition && condition->kind == CONDITION_COMPARES && condition->comparison != EXACTLY)
            doctrines.score = &scenario->victory[i];
    }
    for (Side side = RED; side < SIDE_COUNT; side++)
        for (int i = 0; i < DOCTRINES; i++)
            doctrines.players[side][i] = load_doctrine(scenario, side, NAMES[i], arena);
    return doctrines;
}
