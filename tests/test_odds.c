// Exact odds against figures from outside: icepool's, and aos-statshammer's.
#include "battle/odds.h"
#include "support/check.h"
#include "support/fixture.h"

static int open_fixture(void **state) {
    *state = fixture_new();
    return 0;
}

static int close_fixture(void **state) {
    fixture_free(*state);
    return 0;
}

static const Odds *odds_of(Fixture *fixture, const Rules *rules, const char *attacker,
                           const char *target, OddsQuery query) {
    query.attacker = load_unit(&fixture->loader, &rules, attacker);
    query.target = load_unit(&fixture->loader, &rules, target);
    Text problem = {0};
    const Odds *odds = odds_work_out(rules, &query, &fixture->arena, &problem);
    if (!odds) FAIL("%s", text_string(&problem));
    return odds;
}

static void rolls_to_inflict_fifteen_hits(void **state) {
    static const struct {
        const char *attacker;
        double rolls[4];
    } ROWS[] = {
        {"Warband", {1.917, 3.188, 5.372, 9.241}},
        {"Cavalry", {2.775, 4.760, 7.833, 11.438}},
        {"Skirmishers", {5.395, 9.600, 15.333, 22.500}},
    };
    // Doubled, plain, halved and quartered.
    static const char *const TARGETS[] = {"Warband", "Warband", "Infantry", "Infantry"};
    const Rules *rules = fixture_rules(*state, "ohw-dark-ages", NULL);
    for (int row = 0; row < 3; row++)
        for (int i = 0; i < 4; i++) {
            OddsQuery query = {.flank = i == 0, .uphill = i == 3};
            const Odds *odds = odds_of(*state, rules, ROWS[row].attacker, TARGETS[i], query);
            assert_near(odds->endurance.attacks, ROWS[row].rolls[i], 0.0005 + 1e-9);
        }
}

static void a_d6_reaches_fifteen_hits_within_so_many_rolls(void **state) {
    static const double WITHIN[] = {0, 0, 0.092593, 0.443673, 0.778549, 0.939236};
    const Rules *rules = fixture_rules(*state, "ohw-dark-ages", NULL);
    const Odds *odds = odds_of(*state, rules, "Cavalry", "Warband", (OddsQuery){0});
    for (int i = 0; i < 6; i++) assert_near(odds->endurance.within[i], WITHIN[i], 5e-7);
}

static void the_charger_wins_a_frontal_fight(void **state) {
    static const struct {
        const char *attacker, *target;
        bool uphill;
        double wins;
    } ROWS[] = {
        {"Infantry", "Infantry", false, 0.6243},
        {"Warband", "Infantry", false, 0.4395},
        {"Warband", "Infantry", true, 0.0032},
        {"Warband", "Warband", false, 0.7503},
    };
    const Rules *rules = fixture_rules(*state, "ohw-dark-ages", NULL);
    for (int i = 0; i < 4; i++) {
        OddsQuery query = {.uphill = ROWS[i].uphill};
        const Odds *odds = odds_of(*state, rules, ROWS[i].attacker, ROWS[i].target, query);
        assert_near(odds->fight.attacker_wins, ROWS[i].wins, 0.00005);
    }
}

// Twelve dice, each of which hits half the time and then gets past a 6+ save.
static void a_pool_of_dice_is_binomial(void **state) {
    const Rules *rules = fixture_rules(*state, "amw-classical", NULL);
    const Odds *odds = odds_of(*state, rules, "Heavy Cavalry", "Light Infantry", (OddsQuery){0});
    assert_int_equal(odds->hits.count, 13);
    assert_near(distribution_mean(&odds->hits), 5, 1e-12);
    assert_near(odds->hits.chances[0], pow(7.0 / 12, 12), 1e-15);
    assert_near(odds->hits.chances[2], 66 * pow(5.0 / 12, 2) * pow(7.0 / 12, 10), 1e-15);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rolls_to_inflict_fifteen_hits),
        cmocka_unit_test(a_d6_reaches_fifteen_hits_within_so_many_rolls),
        cmocka_unit_test(the_charger_wins_a_frontal_fight),
        cmocka_unit_test(a_pool_of_dice_is_binomial),
    };
    return cmocka_run_group_tests(tests, open_fixture, close_fixture);
}
