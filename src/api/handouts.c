#include "engine/checks/checks.h"
#include "sandtable/articles.h"

#include "api/finder.h"
#include "language/check.h"
#include "present/sheets/handouts.h"
#include "record/setup.h"

#include <stdlib.h>

// The map is drawn from a battle that has been mustered, and no more.
static Article *of_scenario(const StFiles *files, const StChoice *choice, char **problem) {
    StChoice unled = {choice->name, choice->houses, choice->house_count, .players = {HUMAN, HUMAN}};
    StSetup *setup = st_setup_load(files, &unled, problem);
    if (!setup) return NULL;
    StGame *game = st_game_new(setup, 0);
    const Record *record = st_game_record(game);
    Article *article = NULL;
    if (st_game_step(game, problem))
        article = handout_of_scenario(setup->scenario, record->events, record->event_count);
    st_game_free(game);
    st_setup_free(setup);
    return article;
}

static Article *of_opponent(Loading *loading, const Loaded *loaded) {
    Layers layers = {.count = 0};
    (void)layers_add(loading, &layers, loaded->document);
    return handout_of_opponent(loaded->program, &layers,
                               loaded->program->home ? loaded->book->scenario : NULL);
}

static StHandout usual_for(const Loaded *loaded) {
    if (loaded->program) return ST_HANDOUT_OPPONENT;
    return loaded->scenario.scenario ? ST_HANDOUT_SCENARIO : ST_HANDOUT_RULES;
}

// Whether the file can make that kind of handout. A scenario can also make one of its rules.
static bool suits(Loading *loading, const Loaded *loaded, StHandout kind, const char *name) {
    static const char *const KINDS[] = {[ST_HANDOUT_OPPONENT] = "an opponent",
                                        [ST_HANDOUT_SCENARIO] = "a scenario",
                                        [ST_HANDOUT_RULES] = "a set of rules"};
    return kind == usual_for(loaded) || (kind == ST_HANDOUT_RULES && !loaded->program) ||
           report(loading, NULL, NULL, "`%s` is %s, and not %s.", name, KINDS[usual_for(loaded)],
                  KINDS[kind]);
}

StArticle *st_file_article(const StFiles *files, const StChoice *choice, StHandout kind,
                           char **problem) {
    ScratchLoader scratch;
    Loading loading = loading_of(scratch_open(&scratch, files));
    Loaded loaded = load_any(&loading, choice->name, choice->houses, choice->house_count);
    check_scenario(&loading, loaded.scenario.scenario);
    if (kind == ST_HANDOUT_USUAL) kind = usual_for(&loaded);
    bool is_cards = kind == ST_HANDOUT_CARDS;
    bool fits = !loading.errors &&
                suits(&loading, &loaded, is_cards ? ST_HANDOUT_RULES : kind, choice->name);
    const Rules *rules = loaded.scenario.scenario ? loaded.scenario.scenario->rules : loaded.rules;
    if (fits && is_cards && rules->deck_count == 0)
        fits = report(&loading, NULL, NULL, "`%s` has no deck of cards.", choice->name);
    Article *article = NULL;
    if (fits && kind == ST_HANDOUT_OPPONENT) article = of_opponent(&loading, &loaded);
    if (fits && kind == ST_HANDOUT_RULES) article = handout_of_rules(rules);
    if (fits && is_cards) article = handout_of_cards(rules);
    free(scratch_close(&scratch, fits, &(Text){0}, problem));
    return fits && kind == ST_HANDOUT_SCENARIO ? of_scenario(files, choice, problem) : article;
}
