// No cache may change a result. Each battle is fought by commanders who remember all that they can,
// and again with a new battle and a new commander for every order.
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
    Player players[SIDE_COUNT];
    Commander *commanders[SIDE_COUNT];
} Table;

static Table table_new(Fixture *fixture, const Scenario *scenario, const char *red,
                       const char *blue) {
    Table table = {.battle = battle_new(scenario, &fixture->arena)};
    for (Side side = RED; side < SIDE_COUNT; side++) {
        table.players[side] =
            (Player){.kind = PLAYER_PROGRAM,
                     .program = fixture_program(fixture, side == RED ? red : blue, scenario, side)};
        table.commanders[side] =
            commander_new(table.battle, side, &table.players[side], &fixture->arena);
        commander_keep_precedents(table.commanders[side], PRECEDENT_BYTES, &fixture->arena);
    }
    return table;
}

static void give_next_order(Battle *battle, Commander *commander) {
    Order order;
    commander_decide(commander, &order);
    assert_int_equal(battle_apply_again(battle, &order, commander_ruling(commander), &(Refusal){0}),
                     ORDER_APPLIED);
}

static uint64_t next_hash_afresh(const Table *table) {
    Arena arena = {0};
    Battle *battle = battle_new(table->battle->scenario, &arena);
    battle_restore(battle, table->battle->state);
    battle->dice.seed = table->battle->dice.seed;
    Side side = battle->state->side;
    give_next_order(battle, commander_new(battle, side, &table->players[side], &arena));
    uint64_t hash = state_hash(battle->state);
    arena_free(&arena);
    return hash;
}

static bool fights_as_if_afresh(const Table *table, uint64_t seed) {
    Battle *battle = table->battle;
    battle_restart(battle, seed);
    Order muster;
    order_start(&muster, ORDER_END, NO_UNIT);
    assert_int_equal(battle_apply(battle, &muster, &(Refusal){0}), ORDER_APPLIED);
    while (battle->state->stage != STAGE_OVER) {
        uint64_t expected = next_hash_afresh(table);
        give_next_order(battle, table->commanders[battle->state->side]);
        if (state_hash(battle->state) != expected) return false;
    }
    return true;
}

static void check(const char *name, const char *house, const char *red, const char *blue,
                  int battles) {
    Fixture *fixture = fixture_new();
    Table table = table_new(fixture, fixture_scenario(fixture, name, house), red, blue);
    for (int seed = 0; seed < luck_cases(battles); seed++)
        if (!fights_as_if_afresh(&table, (uint64_t)seed))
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

TEST(so_is_a_large_army_that_gets_in_its_own_way) {
    check("bench/maps/large/units-60.scenario", NULL, "aggressive", "cautious", 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_benchmarks_are_the_same_with_and_without_caches),
        cmocka_unit_test(so_is_every_scenario_in_the_library),
        cmocka_unit_test(so_is_a_large_army_that_gets_in_its_own_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
