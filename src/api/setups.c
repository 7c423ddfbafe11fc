#include "api/common.h"
#include "api/finder.h"
#include "record/forms.h"

#include <stdlib.h>

StSetup *st_setup_load(const StFiles *files, const StChoice *choice, char **problem) {
    Setup *setup = calloc(1, sizeof *setup);
    if (!setup) abort();
    Item item = {.kind = ITEM_OPENING, .opening.edition = LATEST_EDITION};
    item.opening.choice = (ScenarioChoice){choice->name,
                                           choice->houses,
                                           choice->house_count,
                                           {choice->armies[RED], choice->armies[BLUE]}};
    for (Side side = RED; side < SIDE_COUNT; side++)
        item.opening.players[side] =
            choice->players[side] ? choice->players[side] : DEFAULT_OPPONENT;
    fields_keep(form_of(&item)->fields, &item, &setup->arena);
    setup->opening = item.opening;

    Finder finder = {.files = files, .arena = &setup->arena};
    Text why = {0};
    bool loaded = setup_load(setup, finder_resolver(&finder), &why);
    setup->opening.sources = finder.sources;
    if (conclude(loaded, &why, problem)) return setup;
    st_setup_free(setup);
    return NULL;
}

void st_setup_free(StSetup *setup) {
    if (setup) arena_free(&setup->arena);
    free(setup);
}

StChoice st_setup_choice(const StSetup *setup) {
    const ScenarioChoice *choice = &setup->opening.choice;
    return (StChoice){
        choice->scenario,
        choice->houses,
        choice->house_count,
        {choice->armies[RED], choice->armies[BLUE]},
        {setup->opening.players[RED], setup->opening.players[BLUE]},
    };
}
