#include "record/setup.h"

#include "engine/checks/workable.h"
#include "rules/level.h"

#include <string.h>

bool player_load(Player *player, Loader *loader, const char *name, const Scenario *scenario,
                 Side side) {
    if (strcmp(name, HUMAN) == 0) {
        *player = (Player){PLAYER_HUMAN, HUMAN, NULL};
    } else if (strcmp(name, RANDOM) == 0) {
        *player = (Player){PLAYER_RANDOM, RANDOM, NULL};
    } else if (level_named(name, &(Level){0})) {
        *player = (Player){PLAYER_GENERAL, name, NULL};
    } else {
        const Program *program = load_program(loader, name, scenario, side);
        if (!program) return false;
        *player = player_of(program);
    }
    return true;
}

bool setup_load(Setup *setup, Resolver resolver, Text *problem) {
    Diagnostics diagnostics = {.arena = &setup->arena};
    Loader loader = {&setup->arena, resolver, &diagnostics,
                     setup->opening.edition == FIRST_EDITION};
    setup->scenario = load_workable_scenario(&loader, &setup->opening.choice);
    bool loaded = setup->scenario != NULL;
    for (Side side = RED; setup->scenario && side < SIDE_COUNT; side++)
        loaded &= player_load(&setup->players[side], &loader, setup->opening.players[side],
                              setup->scenario, side);
    if (!loaded) diagnostics_write(&diagnostics, problem);
    return loaded;
}

bool setup_load_recorded(Setup *setup, const Record *record, Text *problem) {
    setup->opening = *record_opening(record);
    Text errors = {0};
    bool loaded = setup_load(setup, sources_resolver(&setup->opening.sources), &errors) ||
                  record_fail(record, record->items[0].line, problem,
                              "the files in this record do not load:\n%s", text_string(&errors));
    text_free(&errors);
    return loaded;
}

bool setup_allows_job(const Setup *setup, Side side, Job job) {
    const Scenario *scenario = setup->scenario;
    if (job.enemy >= scenario_unit_count(scenario) || job.position >= scenario->place_count)
        return false;
    if (job.rule == NO_RULE || (side != NO_SIDE && setup->players[side].kind == PLAYER_GENERAL))
        return true;
    const Program *program = side == NO_SIDE ? NULL : setup->players[side].program;
    if (!program || job.rule >= program->rule_count) return false;
    return job.clause == 0 || job.clause < program->rules[job.rule].clause_count;
}
