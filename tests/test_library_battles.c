// Every scenario in the library is played to its end under the umpire's eye: by every opponent that
// fits it, and with wild orders. SANDTABLE_EFFORT=20 does so with twenty seeds.
#include "language/syntax/library.h"
#include "support/check.h"
#include "support/trial.h"
#include "support/wild_order.h"

#include <string.h>

typedef struct {
    const char *scenario, *house;
} Setting;

// Returns false if the opponent does not fit the side that the seed gives it.
static bool fight(Trial *trial, const Scenario *scenario, const char *opponent, int seed,
                  int wildness) {
    Side side = seed % 2 ? BLUE : RED;
    text_truncate(&trial->story, 0);
    text_format(&trial->story, "# %s\n", scenario->name);
    trial_begin(trial, scenario, (uint64_t)seed);
    if (!trial_appoint(trial, side, opponent)) return false;
    assert_true(trial_appoint(trial, other_side(side), "aggressive"));
    while (trial->battle->state->stage != STAGE_OVER) {
        if (luck_pick(&trial->luck, wildness + 1) == 0) {
            trial_step(trial);
            continue;
        }
        Order order;
        wild_order(trial->battle, &trial->luck, &order);
        trial_give(trial, &order);
    }
    return true;
}

static void check_record(const Trial *trial, const Setting *setting, int seed) {
    StChoice choice = {.name = setting->scenario,
                       .houses = &setting->house,
                       .house_count = setting->house != NULL};
    char *problem = NULL;
    StSetup *setup = st_setup_load(NULL, &choice, &problem);
    trial_require(trial, setup != NULL, problem);
    StGame *game = st_game_new(setup, (uint64_t)seed);
    trial_step_game(trial, game);
    trial_check_record(trial, game);
    st_game_free(game);
    st_setup_free(setup);
}

static void plays_to_its_end(void **state) {
    const Setting *setting = *state;
    for (int seed = 0; seed < luck_cases(1); seed++) {
        Trial trial = {.fixture = fixture_new(), .luck.seed = (uint64_t)seed};
        const Scenario *scenario =
            fixture_scenario(trial.fixture, setting->scenario, setting->house);
        assert_true(fight(&trial, scenario, "random", seed, 1));
        for (int i = 0; i < LIBRARY_FILE_COUNT; i++) {
            const char *name = LIBRARY_FILES[i].name;
            // A scenario meets a third of the opponents, and with more seeds the rest.
            if (((size_t)(i + seed) + strlen(setting->scenario)) % 3 != 0) continue;
            // An improved opponent is for one scenario, where test_caches.c fights it.
            if (LIBRARY_FILES[i].kind == FILE_OPPONENT && !library_is_improved(&LIBRARY_FILES[i]) &&
                !fight(&trial, scenario, name, seed + i, 0))
                fight(&trial, scenario, name, seed + i + 1, 0);
        }
        trial_require(&trial, trial.attacks > 0, "nobody ever attacked");
        check_record(&trial, setting, seed);
        trial_close(&trial);
    }
}

typedef struct {
    Arena arena;
    struct CMUnitTest *items;
    int count;
} Suite;

static void add_test(Suite *suite, const char *title, Setting setting) {
    *ARENA_PUSH(&suite->arena, suite->items, suite->count) = (struct CMUnitTest){
        .name = title,
        .test_func = plays_to_its_end,
        .initial_state = arena_copy(&suite->arena, &setting, 1, sizeof setting),
    };
}

int main(void) {
    Suite suite = {0};
    for (int i = 0; i < LIBRARY_FILE_COUNT; i++)
        if (LIBRARY_FILES[i].kind == FILE_SCENARIO)
            add_test(&suite, LIBRARY_FILES[i].name, (Setting){LIBRARY_FILES[i].name, NULL});
    add_test(&suite, "melee, with measured wheels", (Setting){"melee", "measured-wheels"});
    add_test(&suite, "rome-and-carthage, with measured wheels",
             (Setting){"rome-and-carthage", "measured-wheels"});
    add_test(&suite, "pitched-battle, in ranks", (Setting){"pitched-battle", "ranked-units"});
    int failed = _cmocka_run_group_tests("library", suite.items, (size_t)suite.count, NULL, NULL);
    arena_free(&suite.arena);
    return failed != 0;
}
