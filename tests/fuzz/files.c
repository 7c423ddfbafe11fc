// Any bytes, as a rules, house, scenario or opponent file. What loads is also printed and played.
#include "target.h"

#include <stdlib.h>
#include <string.h>

#define NAME "fuzzed"

enum { STEPS = 30 };

// One of each game. A house rule or an opponent is tried with one of them, and then with the first.
static const char *const SCENARIOS[] = {"melee",       "rome-and-carthage", "duel",
                                        "barley-raid", "border-host",       "gallows-hill",
                                        "two-cairns",  "salt-pans",         "beacon-line"};

static StFile read_fuzzed(void *context, const char *path, bool typed) {
    (void)typed;
    return strcmp(path, NAME) == 0 ? *(const StFile *)context : (StFile){0};
}

static void edit(const StFiles *files, const StFile *file) {
    free(st_text_markings(file->bytes, file->size));
    // Each costs as much as loading, so an input gets only some.
    if (file->size % 4 == 0) free(st_file_suggest(files, NAME, file->size * 3 / 4));
    if (file->size % 4 == 1) free(st_file_survey(files, &(StChoice){.name = NAME}));
}

static void check_resolved(const char *resolved) {
    StFile file = {resolved, strlen(resolved), NULL};
    char *problem = NULL;
    bool loads = st_file_check(&(StFiles){read_fuzzed, &file}, NAME, &problem);
    require(loads, "a resolved file loads", problem);
}

static void print(const StFiles *files) {
    StArticle *sheet = st_file_article(files, &(StChoice){.name = NAME}, ST_HANDOUT_USUAL, NULL);
    if (sheet) check_markup(st_article_write(sheet, ST_HTML, "sheet"));
    st_article_free(sheet);
}

static bool fight(const StFiles *files, StChoice choice) {
    char *problem = NULL;
    StSetup *setup = st_setup_load(files, &choice, &problem);
    if (!explained(setup != NULL, &problem)) return false;
    StGame *game = st_game_new(setup, 1);
    play_on(game, STEPS);
    look_at_game(game);
    free(st_record_show(st_game_record(game), 0, ST_TEXT));
    check_saving(game);
    st_game_free(game);
    st_setup_free(setup);
    return true;
}

static bool use(const StFiles *files, const char *resolved, const char *scenario) {
    if (strstr(resolved, "Opponent:"))
        return fight(files, (StChoice){.name = scenario, .players = {NAME}});
    if (strstr(resolved, "Scenario:")) return fight(files, (StChoice){.name = NAME});
    return fight(files,
                 (StChoice){.name = scenario, .houses = (const char *[]){NAME}, .house_count = 1});
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    StFile file = {(const char *)bytes, size, NULL};
    const StFiles files = {read_fuzzed, &file};
    edit(&files, &file);
    char *problem = NULL;
    char *resolved = st_file_show(&files, &(StChoice){.name = NAME}, true, &problem);
    explained(resolved != NULL, &problem);
    if (!resolved) return 0;
    check_resolved(resolved);
    free(st_file_examine(&files, &(StChoice){.name = NAME}, true, ST_JSON, NULL));
    if (size % 4 == 2) print(&files);
    size_t game = size % (sizeof SCENARIOS / sizeof *SCENARIOS);
    if (!use(&files, resolved, SCENARIOS[game]) && game > 0) use(&files, resolved, SCENARIOS[0]);
    free(resolved);
    return 0;
}
