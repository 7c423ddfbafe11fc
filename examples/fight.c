// Fights Mount Badon through libsandtable, and tells the battle.
//
//   cc fight.c $(pkg-config --cflags --libs sandtable) -o fight
#include <sandtable.h>
#include <stdio.h>
#include <stdlib.h>

static int fail(char *problem) {
    fprintf(stderr, "%s\n", problem);
    free(problem);
    return EXIT_FAILURE;
}

int main(void) {
    char *problem = NULL;
    StChoice choice = {.name = "mount-badon", .players = {"babbage", "aggressive"}};
    StSetup *setup = st_setup_load(NULL, &choice, &problem);
    if (!setup) return fail(problem);

    StGame *game = st_game_new(setup, 1);
    while (st_game_status(game) != ST_OVER && st_game_step(game, &problem)) {
    }
    char *told = st_record_show(st_game_record(game), 0, ST_TEXT);
    fputs(told, stdout);

    free(told);
    st_game_free(game);
    st_setup_free(setup);
    return problem ? fail(problem) : EXIT_SUCCESS;
}
