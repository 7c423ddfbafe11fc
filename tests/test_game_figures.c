// The exact odds of Kings of War, The Old World and the later One-Hour periods, against separate
// calculations.
#include "engine/procedures/attacks.h"
#include "odds/aftermath.h"
#include "odds/stage.h"
#include "support/check.h"
#include "support/fixture.h"

#include <string.h>

static const char TROOPS[] =
    "House rules: Troops\n"
    "Unit: Shields\n  Base: 100mm by 80mm\n  Move: 5\"\n  Melee: 4+\n  Defence: 4+\n"
    "  Attacks: 12\n  Waver: 13\n  Rout: 15\n"
    "Unit: Knights\n  Like: Shields\n  Melee: 3+\n  Attacks: 16\n  Thunderous: 2\n"
    "Unit: Mired Knights\n  Like: Knights\n  Hindered: yes\n"
    "Unit: Horde\n  Like: Shields\n  Keywords: Inspiring\n  Waver: 20\n  Rout: 22\n"
    "Unit: Veterans\n  Like: Shields\n  Keywords: Elite, Vicious\n  Melee: 3+\n  Crushing: 1\n"
    "Unit: Guard\n  Like: Shields\n  Defence: 5+\n  Waver: 14\n  Rout: 16\n";

static double chance_of_state(const Rules *rules, const Aftermath *aftermath, const char *name) {
    for (int id = 0; id < rules->attribute_count; id++)
        if (strcmp(rules->attributes[id].name, name) == 0) return aftermath->states[id];
    return -1;
}

// ernokstein's kow-calculator agrees, but for the horde's wavering: it counts a rerolled rout
// twice.
static void a_charge_routs_or_wavers_its_target(void **state) {
    (void)state;
    static const struct {
        const char *attacker, *target;
        Face face;
        int hits;
        double mean, routs, wavers;
    } ROWS[] = {
        {"Shields", "Shields", FACE_FRONT, 0, 3, 0.058122, 0.138620},
        {"Knights", "Shields", FACE_FRONT, 0, 80.0 / 9, 0.666809, 0.183806},
        {"Mired Knights", "Shields", FACE_FRONT, 0, 16.0 / 3, 0.244521, 0.231939},
        {"Knights", "Horde", FACE_RIGHT, 0, 160.0 / 9, 0.693566, 0.167544},
        {"Veterans", "Guard", FACE_FRONT, 3, 49.0 / 9, 0.492134, 0.243718},
    };
    Fixture *fixture = fixture_new();
    const Rules *rules = fixture_rules(fixture, "kow-3", TROOPS);
    for (size_t i = 0; i < sizeof ROWS / sizeof *ROWS; i++) {
        OddsQuery query = {.face = ROWS[i].face, .hits = ROWS[i].hits};
        query.attacker = load_recruit(&fixture->loader, &rules, ROWS[i].attacker);
        query.target = load_recruit(&fixture->loader, &rules, ROWS[i].target);
        Battle *battle = odds_stage(rules, &query, &fixture->arena, &(Text){0});
        Attack attack = staged_attack(battle, ATTACK_MELEE);
        Distribution hits = attack_odds(battle, &attack, 1e9, NULL, &fixture->arena);
        assert_near(distribution_mean(&hits), ROWS[i].mean, 1e-9);
        Odds odds = {0};
        odds_of_aftermath(&odds, battle, &attack, &fixture->arena);
        assert_near(odds.of_target.eliminated, ROWS[i].routs, 5e-7);
        assert_near(chance_of_state(rules, &odds.of_target, "wavering"), ROWS[i].wavers, 5e-7);
    }
    fixture_free(fixture);
}

static const Odds *odds_of(Fixture *fixture, const char *game, const char *attacker,
                           const char *target, OddsQuery query) {
    const Rules *rules = fixture_rules(fixture, game, NULL);
    query.attacker = load_recruit(&fixture->loader, &rules, attacker);
    query.target = load_recruit(&fixture->loader, &rules, target);
    const Odds *odds = odds_work_out(rules, &query, &fixture->arena, &(Text){0});
    assert_non_null(odds);
    return odds;
}

// The figures are those of ranzhh's avelorn, and of a count of the 36 rolls.
static void a_round_of_the_old_world_has_both_sides_blows(void **state) {
    (void)state;
    static const char *const HOUSES[] = {"tests/rules/old-world-troops.house", "duellists.house"};
    Fixture *fixture = fixture_new();
    fixture_add(fixture, HOUSES[1],
                "House rules: Duellists\nUnit: Slow\n  Like: Soldiers\n  Toughness: 4\n"
                "Unit: Quick\n  Like: Slow\n  Initiative: 4\n");
    const Rules *rules = load_rules(&fixture->loader, "old-world", HOUSES, 2);
    const char *const PAIRS[][2] = {
        {"1 Quick", "1 Slow"}, {"1 Slow", "1 Quick"}, {"15 Statues, 5 wide", "10 Statues, loose"}};
    const Odds *odds[3];
    for (int i = 0; i < 3; i++) {
        OddsQuery query = {.attacker = load_recruit(&fixture->loader, &rules, PAIRS[i][0])};
        query.target = load_recruit(&fixture->loader, &rules, PAIRS[i][1]);
        odds[i] = odds_work_out(rules, &query, &fixture->arena, &(Text){0});
    }
    assert_near(odds[0]->of_target.eliminated, 1.0 / 6, 1e-9);
    assert_near(odds[0]->of_attacker.eliminated, 5.0 / 36, 1e-9);
    assert_near(odds[1]->of_target.eliminated, 5.0 / 36, 1e-9);
    assert_near(chance_of_state(rules, &odds[2]->of_target, "fleeing"), 10.0 / 36, 1e-9);
    fixture_free(fixture);
}

static void shots_to_eliminate_a_unit(void **state) {
    (void)state;
    static const char *const SHOOTERS[] = {"Heavy Infantry", "Infantry", "Cavalry"};
    static const double SHOTS[] = {3.187500, 4.760008, 9.599602};
    Fixture *fixture = fixture_new();
    for (int i = 0; i < 3; i++) {
        const Odds *odds = odds_of(fixture, "ohw-machine-age", SHOOTERS[i], "Infantry",
                                   (OddsQuery){.shooting = true});
        assert_near(odds->endurance.attacks, SHOTS[i], 5e-7);
    }
    fixture_free(fixture);
}

static void duels_and_powder_in_pike_and_shot(void **state) {
    (void)state;
    const char *game = "ohw-pike-and-shot";
    Fixture *fixture = fixture_new();
    const Odds *odds = odds_of(fixture, game, "Reiters", "Cavalry", (OddsQuery){0});
    assert_near(odds->fight.attacker_wins, 0.179773, 5e-7);
    odds = odds_of(fixture, game, "Swordsmen", "Infantry", (OddsQuery){.terrain = "town"});
    assert_near(odds->fight.attacker_wins, 0.439508, 5e-7);
    odds = odds_of(fixture, game, "Swordsmen", "Cavalry", (OddsQuery){0});
    assert_near(odds->fight.attacker_wins, 0.750305, 5e-7);
    odds = odds_of(fixture, game, "Infantry", "Cavalry", (OddsQuery){.shooting = true});
    assert_near(odds->endurance.within[odds->endurance.within_count - 1], 0.237429, 5e-7);
    fixture_free(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_charge_routs_or_wavers_its_target),
        cmocka_unit_test(a_round_of_the_old_world_has_both_sides_blows),
        cmocka_unit_test(shots_to_eliminate_a_unit),
        cmocka_unit_test(duels_and_powder_in_pike_and_shot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
