// Studies: slices add up to the single battles, and the intervals cover what they say.
#include "study/comparison.h"
#include "support/check.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static Estimate score_of(int red, int blue, int draws) {
    return estimate_score(&(Outcomes){{(uint64_t)red, (uint64_t)blue, (uint64_t)draws}}, RED);
}

static double log_term(int count, double chance) {
    return count ? count * log(chance) - lgamma(count + 1) : 0;
}

// An estimate of a mean, from how many trials came out high, low and in the middle.
typedef Estimate (*Estimator)(int high, int low, int middle);

// The exact chance, over every way in which 200 trials can come out, that the interval is right.
static double coverage(Estimator estimate, double high_chance, double middle_chance, double truth) {
    enum { TRIALS = 200 };
    double covered = 0;
    for (int high = 0; high <= TRIALS; high++)
        for (int middle = 0; high + middle <= TRIALS; middle++) {
            int low = TRIALS - high - middle;
            if (estimate_excludes(estimate(high, low, middle), truth)) continue;
            covered += exp(lgamma(TRIALS + 1) + log_term(high, high_chance) +
                           log_term(middle, middle_chance) +
                           log_term(low, 1 - high_chance - middle_chance));
        }
    return covered;
}

// The trials are worth `top`, `bottom` and halfway between.
static void assert_covers(Estimator estimate, double bottom, double top) {
    static const double MIDDLES[] = {0, 0.2, 0.6, 0.95};
    static const double SHARES[] = {0.003, 0.05, 0.3, 0.5, 0.83, 0.99};
    double sum = 0;
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 6; j++) {
            double high = (1 - MIDDLES[i]) * SHARES[j];
            double truth = bottom + (top - bottom) * (high + MIDDLES[i] / 2);
            double covered = coverage(estimate, high, MIDDLES[i], truth);
            assert_true(covered > 0.935);
            sum += covered;
        }
    assert_near(sum / 24, 0.955, 0.01);
}

TEST(a_scores_interval_covers_about_95_in_100_with_any_share_of_draws) {
    assert_covers(score_of, 0, 1);
}

static Estimate difference_of(int gains, int losses, int ties) {
    uint64_t rises = (uint64_t)gains;
    uint64_t falls = (uint64_t)losses;
    return estimate_score_difference(&(Differences){rises + falls + (uint64_t)ties, rises, falls,
                                                    2 * rises, 2 * falls, 4 * (rises + falls)});
}

TEST(a_differences_interval_covers_about_95_in_100_however_few_results_change) {
    assert_covers(difference_of, -1, 1);
}

// Each side in turn has one roll, and needs a 4 to eliminate the other. So Red wins 1/2 and draws
// 1/4, for 5/8. With 2 added he wins 5/6 and draws 1/12, for 7/8.
static StFile read_duel(void *context, const char *path, bool typed) {
    (void)context, (void)typed;
    const char *text = NULL;
    if (strcmp(path, "duel.scenario") == 0)
        text =
            "Scenario: Duel\nRules: ohw-dark-ages\nTable: 12\" by 12\"\nTurns: 1\n"
            "Unit: Cavalry\nHits: 4\n"
            "Red:\nCavalry at (6, 7.25), facing south\nBlue:\nCavalry at (6, 4.75), facing north\n";
    if (strcmp(path, "lances.house") == 0)
        text = "House rules: Lances\nAdd 2 to the melee roll if the attacker is Red.\n";
    return (StFile){text, text ? strlen(text) : 0, NULL};
}

static void run_slice(StStudy *study, uint64_t first, uint64_t count) {
    StWorker *worker = st_worker_new(study);
    st_worker_run(worker, first, count);
    char *tally = st_worker_take_tally(worker);
    assert_true(st_study_merge(study, tally, NULL));
    free(tally);
    st_worker_free(worker);
}

TEST(real_comparisons_cover_the_true_score_and_difference) {
    enum { STUDIES = 400, BATTLES = 50 };
    StFiles files = {read_duel, NULL};
    StChoice choice = {"duel.scenario", (const char *[]){"lances.house"}, .house_count = 0};
    StSetup *first = st_setup_load(&files, &choice, NULL);
    choice.house_count = 1;
    StSetup *second = st_setup_load(&files, &choice, NULL);
    assert_true(first && second);
    int scores = 0;
    int differences = 0;
    for (uint64_t i = 0; i < STUDIES; i++) {
        StStudy *study =
            st_comparison_new(first, second, NULL, &(StPlan){i * BATTLES, BATTLES, 0}, NULL);
        run_slice(study, 0, BATTLES);
        const Compared *counts = comparison_counts(study);
        scores +=
            !estimate_excludes(estimate_score(&counts->results->totals->outcomes, RED), 0.625);
        differences +=
            !estimate_excludes(comparison_difference(&counts->arms[1], FIGURE_POINTS), 0.25);
        st_study_free(study);
    }
    // Three standard deviations of a count of 400 at 95%.
    assert_near(scores, 0.95 * STUDIES, 13);
    assert_near(differences, 0.95 * STUDIES, 13);
    st_setup_free(first);
    st_setup_free(second);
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
    run_slice(study, 20, 17);
    run_slice(study, 0, 20);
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
    st_study_free(study);
    st_setup_free(setup);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scores_interval_covers_about_95_in_100_with_any_share_of_draws),
        cmocka_unit_test(a_differences_interval_covers_about_95_in_100_however_few_results_change),
        cmocka_unit_test(real_comparisons_cover_the_true_score_and_difference),
        cmocka_unit_test(the_interval_has_width_when_every_battle_ends_alike),
        cmocka_unit_test(slices_in_any_order_add_up_to_the_battles_fought_one_by_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
