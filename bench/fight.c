// Times one playtest, as floor.c times its own battles. scripts/bench runs both by turns.
//
//   fight BATTLES SCENARIO RED BLUE [HOUSE...]
#include "match.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// Attacks are counted from records. Those are slow to write, so a sample is enough, and a small
// one stays out of profiles.
enum { BATTLES_A_SAMPLE = 200 };

static double attacks_a_battle(const StSetup *setup, uint64_t battles) {
    uint64_t samples = 1 + battles / BATTLES_A_SAMPLE;
    double attacks = 0;
    for (uint64_t seed = 1; seed <= samples; seed++) {
        StGame *game = match_fight(setup, seed);
        attacks += st_record_summarise(st_game_record(game)).attacks;
        st_game_free(game);
    }
    return attacks / (double)samples;
}

int main(int argc, char **argv) {
    uint64_t battles = argc > 1 ? strtoull(argv[1], NULL, 10) : 0;
    if (battles == 0) match_fail("Usage: fight BATTLES SCENARIO RED BLUE [HOUSE...]");
    char *problem = NULL;
    StSetup *setup = match_load((const char *const *)argv + 2, argc - 2, &problem);
    if (!setup) match_fail(problem);

    double attacks = attacks_a_battle(setup, battles);
    clock_t start = clock();
    StResult tally = match_playtest(setup, battles);
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;

    printf("{\"battles_per_second\": %.1f, \"orders\": %.1f, \"attacks\": %.1f, "
           "\"hash\": \"%016" PRIx64 "\"}\n",
           (double)battles / seconds, (double)tally.orders / (double)battles, attacks, tally.hash);
    st_setup_free(setup);
    return EXIT_SUCCESS;
}
