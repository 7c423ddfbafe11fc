#include "match.h"

#include <stdio.h>
#include <stdlib.h>

_Noreturn void match_fail(const char *problem) {
    fprintf(stderr, "%s\n", problem);
    exit(EXIT_FAILURE);
}

// A byte more than the limit, so that the engine sees when a file is past it.
enum { BUFFER_BYTES = ST_MAX_FILE_BYTES + 1 };

static StFile read_file(void *buffer, const char *path, bool typed) {
    (void)typed;
    FILE *file = fopen(path, "rb");
    if (!file) return (StFile){0};
    size_t size = fread(buffer, 1, BUFFER_BYTES, file);
    bool failed = ferror(file);
    if (fclose(file) != 0 || failed) return (StFile){.problem = "it cannot be read"};
    return (StFile){.bytes = buffer, .size = size};
}

StSetup *match_load(const char *const *words, int count, char **problem) {
    if (count < 3) match_fail("A match is a scenario, two opponents and any house rules.");
    StFiles files = {read_file, malloc(BUFFER_BYTES)};
    if (!files.context) match_fail("Out of memory.");
    StChoice choice = {.name = words[0],
                       .players = {words[1], words[2]},
                       .houses = words + 3,
                       .house_count = count - 3};
    StSetup *setup = st_setup_load(&files, &choice, problem);
    free(files.context);
    return setup;
}

StResult match_playtest(const StSetup *setup, uint64_t battles) {
    char *problem = NULL;
    StStudy *study = st_playtest_new(setup, &(StPlan){.seed = 1, .battles = battles}, &problem);
    if (!study) match_fail(problem);
    StWorker *worker = st_worker_new(study);
    st_worker_run(worker, 0, battles);
    char *tally = st_worker_take_tally(worker);
    if (!st_study_merge(study, tally, &problem)) match_fail(problem);
    StResult result = st_study_result(study);
    free(tally);
    st_worker_free(worker);
    st_study_free(study);
    return result;
}

StGame *match_fight(const StSetup *setup, uint64_t seed) {
    char *problem = NULL;
    StGame *game = st_game_new(setup, seed);
    while (st_game_status(game) != ST_OVER)
        if (!st_game_step(game, &problem)) match_fail(problem);
    return game;
}
