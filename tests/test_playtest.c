// Playtests: slices add up to the single battles, and the interval covers what it says.
#include "sandtable.h"
#include "study/estimate.h"
#include "support/check.h"

#include <math.h>
#include <stdlib.h>

static Estimate score_of(int red, int blue, int draws) {
    return estimate_score(&(Outcomes){{(uint64_t)red, (uint64_t)blue, (uint64_t)draws}}, RED);
}

static double log_term(int count, double chance) {
    return count ? count * log(chance) - lgamma(count + 1) : 0;
}

// The exact chance, over every way in which so many battles can end, that the interval is right.
static double coverage(int battles, double red_chance, double draw_chance) {
    double truth = red_chance + draw_chance / 2;
    double covered = 0;
    for (int red = 0; red <= battles; red++)
        for (int draws = 0; red + draws <= battles; draws++) {
            int blue = battles - red - draws;
            Estimate score = score_of(red, blue, draws);
            if (truth < score.low || truth > score.high) continue;
            covered +=
                exp(lgamma(battles + 1) + log_term(red, red_chance) + log_term(draws, draw_chance) +
                    log_term(blue, 1 - red_chance - draw_chance));
        }
    return covered;
}

TEST(the_interval_covers_about_95_in_100_with_any_share_of_draws) {
    static const double DRAWS[] = {0, 0.2, 0.6, 0.95};
    static const double SHARES[] = {0.003, 0.05, 0.3, 0.5, 0.83, 0.99};
    double sum = 0;
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 6; j++) {
            double covered = coverage(200, (1 - DRAWS[i]) * SHARES[j], DRAWS[i]);
            assert_true(covered > 0.935);
            sum += covered;
        }
    assert_near(sum / 24, 0.955, 0.01);
}

TEST(the_interval_has_width_when_every_battle_ends_alike) {
    assert_true(score_of(100, 0, 0).high == 1 && score_of(100, 0, 0).low < 0.97);
    assert_true(score_of(0, 100, 0).low == 0 && score_of(0, 100, 0).high > 0.03);
    assert_true(score_of(0, 0, 100).low < 0.49 && score_of(0, 0, 100).high > 0.51);
}

TEST(slices_in_any_order_add_up_to_the_battles_fought_one_by_one) {
    StSetup *setup = st_setup_load(NULL, &(StChoice){"melee", .players = {"babbage"}}, NULL);
    StPlan plan = {100, 37, 0};
    StStudy *study = st_playtest_new(setup, &plan, NULL);
    StWorker *worker = st_worker_new(study);
    st_worker_run(worker, 20, 17);
    st_worker_run(worker, 0, 20);
    char *tally = st_worker_take_tally(worker);
    assert_true(st_study_merge(study, tally, NULL));
    free(tally);
    StResult sliced = st_study_result(study);
    StResult single = {.battles = plan.battles};
    for (uint64_t i = 0; i < plan.battles; i++) {
        StGame *game = st_game_new(setup, plan.seed + i);
        while (st_game_status(game) != ST_OVER) assert_true(st_game_step(game, NULL));
        StSummary summary = st_record_summarise(st_game_record(game));
        single.wins[summary.winner]++;
        single.orders += (uint64_t)summary.orders;
        single.hash += summary.hash;
        st_game_free(game);
    }
    assert_memory_equal(&sliced, &single, sizeof sliced);
    st_worker_free(worker);
    st_study_free(study);
    st_setup_free(setup);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_interval_covers_about_95_in_100_with_any_share_of_draws),
        cmocka_unit_test(the_interval_has_width_when_every_battle_ends_alike),
        cmocka_unit_test(slices_in_any_order_add_up_to_the_battles_fought_one_by_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
