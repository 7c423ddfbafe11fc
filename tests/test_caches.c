// No cache may change a result. Each battle is fought by commanders who remember all that they can,
// and again by ones whose battle forgets everything before every order.
#include "battle/door.h"
#include "language/library.h"
#include "opponent/commander.h"
#include "support/check.h"
#include "support/fixture.h"
#include "support/luck.h"

// So little that precedents are also pushed out.
enum { PRECEDENT_BYTES = 32 * 1024 };

typedef struct {
    Battle *battle;
    Commander *commanders[SIDE_COUNT];
    bool forgetful;
} Table;

static Table table_new(Fixture *fixture, const Scenario *scenario, const char *red,
                       const char *blue, bool forgetful) {
    Table table = {battle_new(scenario, &fixture->arena), .forgetful = forgetful};
    for (Side side = RED; side < SIDE_COUNT; side++) {
        Player player = {.kind = PLAYER_PROGRAM,
                         .program =
                             fixture_program(fixture, side == RED ? red : blue, scenario, side)};
        table.commanders[side] = commander_new(table.battle, side, &player, &fixture->arena);
        if (!forgetful)
            commander_keep_precedents(table.commanders[side], PRECEDENT_BYTES, &fixture->arena);
    }
    return table;
}

static uint64_t fight(const Table *table, uint64_t seed) {
    Battle *battle = table->battle;
    battle_restart(battle, seed);
    Order order;
    order_start(&order, ORDER_END, NO_UNIT);
    for (Ruling *ruling = NULL;;
         ruling = commander_ruling(table->commanders[battle->state->side])) {
        assert_int_equal(battle_apply_again(battle, &order, ruling, &(Refusal){0}), ORDER_APPLIED);
        if (battle->state->stage == STAGE_OVER) return state_hash(battle->state);
        if (table->forgetful) battle_restore(battle, battle->state);
        commander_decide(table->commanders[battle->state->side], &order);
    }
}

static void check(const char *name, const char *house, const char *red, const char *blue,
                  int battles) {
    Fixture *fixture = fixture_new();
    const Scenario *scenario = fixture_scenario(fixture, name, house);
    Table remembering = table_new(fixture, scenario, red, blue, false);
    Table forgetful = table_new(fixture, scenario, red, blue, true);
    for (int seed = 0; seed < luck_cases(battles); seed++)
        if (fight(&remembering, (uint64_t)seed) != fight(&forgetful, (uint64_t)seed))
            FAIL("%s, %s against %s: seed %d differs.\n", name, red, blue, seed);
    fixture_free(fixture);
}

TEST(the_benchmarks_are_the_same_with_and_without_caches) {
    check("melee", NULL, "babbage", "aggressive", 40);
    check("melee", "measured-wheels", "babbage", "aggressive", 10);
    check("rome-and-carthage", "measured-wheels", "aggressive", "aggressive", 20);
    check("bench/maps/river.scenario", NULL, "aggressive", "aggressive", 10);
    check("two-lines", "ranked-units", "aggressive", "aggressive", 3);
}

TEST(so_is_every_scenario_in_the_library) {
    for (int i = 0; i < LIBRARY_FILE_COUNT; i++)
        if (LIBRARY_FILES[i].kind == FILE_SCENARIO)
            check(LIBRARY_FILES[i].name, NULL, "aggressive", "cautious", 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_benchmarks_are_the_same_with_and_without_caches),
        cmocka_unit_test(so_is_every_scenario_in_the_library),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
