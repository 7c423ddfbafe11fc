#include "target.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void require(bool holds, const char *promise, const char *evidence) {
    if (holds) return;
    (void)fprintf(stderr, "Broken: %s\n%s\n", promise, evidence ? evidence : "");
    abort();
}

void check_markup(char *markup) {
    require(!markup || !strpbrk(markup, "\x01\x07\x1b"), "markup has no control code", markup);
    require(!markup || !strstr(markup, "<kbd"), "users' text stays text", markup);
    free(markup);
}

bool explained(bool succeeded, char **problem) {
    require(succeeded || (*problem && **problem), "a refusal has a message", NULL);
    free(*problem);
    *problem = NULL;
    return succeeded;
}

void play_on(StGame *game, int steps) {
    for (char *problem = NULL; steps > 0; steps--) {
        StStatus status = st_game_status(game);
        if (status != ST_WAITS_TO_STEP && status != ST_WAITS_FOR_DICE) return;
        bool done = status == ST_WAITS_TO_STEP ? st_game_step(game, &problem)
                                               : st_game_roll(game, NULL, &problem);
        require(done, "an opponent's order is legal", problem);
    }
}

void look_at_game(StGame *game) {
    for (StTopic topic = ST_ABOUT_PROMPT; topic <= ST_ABOUT_AIMS; topic++)
        free(st_game_describe(game, topic));
    free(st_game_map(game, &(StMapView){.columns = 30, .rows = 12}, NULL));
    free(st_game_briefing(game));
    free(st_game_situation(game));
    free(st_game_dice_show(game));
}

void check_saving(StGame *game) {
    size_t size = 0;
    const char *text = st_record_text(st_game_record(game), &size);
    char *problem = NULL;
    StRecord *record = st_record_read("saved.record", text, size, &problem);
    require(record != NULL, "a saved game opens", problem);
    bool verifies = st_record_verify(record, &problem);
    require(verifies, "a saved game verifies", problem);
    st_record_free(record);
}
