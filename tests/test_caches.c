// No cache may change a result. Each battle is fought with every cache on, and beside that with the
// battle's switch turned off.
#include "engine/door.h"
#include "engine/setup.h"
#include "language/syntax/library.h"
#include "opponent/commander.h"
#include "rules/reads.h"
#include "support/check.h"
#include "support/fixture.h"
#include "support/luck.h"
#include "table/footprints/restore.h"

#include <stdio.h>

// So little that decisions are also pushed out.
enum { DECISION_BYTES = 32 * 1024 };

typedef struct {
    Battle *battle;
    Commander *commanders[SIDE_COUNT];
} Table;

static Table table_new(Fixture *fixture, const Scenario *scenario, const char *red,
                       const char *blue) {
    Table table = {.battle = battle_new(scenario, &fixture->arena)};
    for (Side side = RED; side < SIDE_COUNT; side++) {
        Player player = {.kind = PLAYER_PROGRAM,
                         .program =
                             fixture_program(fixture, side == RED ? red : blue, scenario, side)};
        table.commanders[side] = commander_new(table.battle, side, &player, &fixture->arena);
        commander_cache_decisions(table.commanders[side], DECISION_BYTES, &fixture->arena);
    }
    return table;
}

static uint64_t hash_after_next_order(const Table *table) {
    Battle *battle = table->battle;
    Order order;
    order_start(&order, ORDER_END, NO_UNIT);
    if (battle->state->stage != STAGE_MUSTER)
        commander_decide(table->commanders[battle->state->side], &order);
    assert_int_equal(battle_apply(battle, &order, &(Refusal){0}), ORDER_APPLIED);
    return state_hash(battle->state);
}

// In every other battle the indexes, which have no switch, are also rebuilt before each order.
static bool fight_alike(const Table *cached, const Table *plain, uint64_t seed) {
    battle_restart(cached->battle, seed);
    battle_restart(plain->battle, seed);
    while (cached->battle->state->stage != STAGE_OVER) {
        if (seed % 2 == 0) battle_recount(plain->battle);
        if (hash_after_next_order(cached) != hash_after_next_order(plain)) return false;
    }
    return true;
}

static void check(const char *name, const char *house, const char *red, const char *blue,
                  int battles) {
    Fixture *fixture = fixture_new();
    const Scenario *scenario = fixture_scenario(fixture, name, house);
    Table cached = table_new(fixture, scenario, red, blue);
    Table plain = table_new(fixture, scenario, red, blue);
    plain.battle->caches_off = true;
    for (int seed = 0; seed < luck_cases(battles); seed++)
        if (!fight_alike(&cached, &plain, (uint64_t)seed))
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
            check(LIBRARY_FILES[i].name, NULL, "aggressive", "cautious", 2);
}

// It is the same position in every battle, and the whole line charges for one order.
TEST(so_is_the_charge_of_a_group) {
    check("Scenario: Two lines\nRules: dba-2\nTable: 600mm by 600mm\nTurns: 1\nRed:\n"
          "  Blades at (280, 330), facing south\n  Blades at (320, 330), facing south\nBlue:\n"
          "  Auxilia at (280, 280), facing north\n  Auxilia at (320, 280), facing north\n",
          NULL, "Opponent: Eager\nOrders:\n  1. Each unit charges the closest enemy.\n",
          "aggressive", 12);
}

// On the scenario and the side that it was written for, if it names them.
TEST(so_is_every_opponent_in_the_library) {
    Fixture *fixture = fixture_new();
    for (int i = 0; i < LIBRARY_FILE_COUNT; i++) {
        const LibraryFile *file = &LIBRARY_FILES[i];
        if (file->kind != FILE_OPPONENT) continue;
        char home[64] = "melee";
        const char *text = fixture_read(fixture, file->source.path, NULL);
        const char *line = strstr(text, "\nScenario: ");
        if (line) assert_int_equal(sscanf(line, " Scenario: %63s", home), 1);
        bool blue = strstr(text, "\nSide: Blue") != NULL;
        check(home, NULL, blue ? "aggressive" : file->name, blue ? file->name : "aggressive",
              library_is_improved(file) ? 1 : 6);
    }
    fixture_free(fixture);
}

// A cached order must not outlive the hits or the turn that it was given for.
TEST(so_is_an_opponent_that_reads_hits_and_the_turn) {
    const char *opponent = "Opponent: Wary\n"
                           "Orders:\n"
                           "  1. Each unit with at least 5 hits faces the closest enemy.\n"
                           "  2. If the turn is less than 4, each Cavalry holds.\n"
                           "  3. Each unit charges the weakest enemy that it can beat in 3 turns.\n"
                           "  4. Each unit charges the closest enemy.\n";
    check("bench/maps/field.scenario", NULL, opponent, "aggressive", 40);
    check("bench/maps/field-60.scenario", NULL, opponent, "aggressive", 1);
}

TEST(so_is_every_mechanism) {
    static const char *const HOUSES[] = {"alternating",     "command-points", "sluggish",
                                         "panic-and-rally", "ammunition",     "arithmetic",
                                         "borrowed",        "recoil",         "shaken"};
    enum { FOR_MODELS = 3, FOR_BASES = 4 }; // So many of the first are for those games too.
    for (size_t i = 0; i < sizeof HOUSES / sizeof *HOUSES; i++) {
        char house[64];
        assert_true(snprintf(house, sizeof house, "examples/mechanisms/%s.house", HOUSES[i]) > 0);
        check("melee", house, "babbage", "cautious", 12);
        check("bench/maps/field-60.scenario", house, "aggressive", "cautious", 1);
        if (i < FOR_BASES) check("rome-and-carthage", house, "aggressive", "cautious", 3);
        if (i < FOR_MODELS) check("two-lines", house, "aggressive", "cautious", 1);
    }
}

TEST(so_is_an_opponent_that_retreats_and_takes_actions_before_it_moves) {
    const char *house = "House rules: Rallies\n"
                        "Sequence: charge, shoot, move, melee, remove the dead\n"
                        "Activation: d6 units a turn\n"
                        "Charge roll: 2d6\n"
                        "Units may retreat from melee.\n"
                        "Action: Rally\n"
                        "  Uses its move: yes\n"
                        "  Needs: the unit has at least 4 hits\n"
                        "  1. The unit removes d3 hits.\n";
    const char *opponent = "Opponent: Careful\n"
                           "Based on: standing-orders\n"
                           "Orders:\n"
                           "  1. Each Cavalry in melee retreats.\n"
                           "  2. Each unit rallies.\n";
    check("melee", house, opponent, "aggressive", 40);
}

TEST(so_is_a_large_army_that_gets_in_its_own_way) {
    check("bench/maps/large/units-60.scenario", NULL, "aggressive", "cautious", 1);
}

TEST(a_cache_keeps_its_newest_values_unless_it_is_off) {
    Arena arena = {0};
    bool off = false;
    Cache cache = cache_make(&arena, 2, sizeof(int), &off);
    assert_null(cache_find(&cache, 0));
    // These three keys pick different slots.
    const uint64_t keys[] = {0, UINT64_C(1) << 62, UINT64_C(1) << 63};
    for (int i = 0; i < 3; i++) *(int *)cache_claim(&cache, keys[i]) = i;
    assert_null(cache_find(&cache, keys[0]));
    int *second = cache_find(&cache, keys[1]);
    assert_int_equal(*second, 1);
    assert_int_equal(*(int *)cache_find_after(&cache, keys[2], second), 2);
    assert_null(cache_find(&cache, keys[1] + 1));
    off = true;
    assert_null(cache_find(&cache, keys[1]));
    assert_null(cache_find_after(&cache, keys[1], cache_claim(&cache, keys[0])));
    arena_free(&arena);
}

TEST(a_phrase_reads_what_its_parts_read) {
    Trait worn = {.kind = TRAIT_HITS};
    Filter enemies = {.whose = WHOSE_ENEMY, .traits = &worn, .trait_count = 1};
    Trait near = {.kind = TRAIT_NEAR_UNIT, .others = &enemies};
    assert_int_equal(trait_reads(&near), READS_POSES | READS_ENEMIES | READS_TYPES | READS_HITS);
    Condition parts[] = {{.kind = CONDITION_TURN}, {.kind = CONDITION_PLAN}};
    assert_int_equal(
        condition_reads(&(Condition){.kind = CONDITION_ANY, .parts = parts, .part_count = 2}),
        READS_TURN | READS_PLAN);
    // The table leaves this kind out.
    assert_int_equal(condition_reads(&(Condition){.kind = CONDITION_WINNING}), READS_EVERYTHING);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_benchmarks_are_the_same_with_and_without_caches),
        cmocka_unit_test(so_is_every_scenario_in_the_library),
        cmocka_unit_test(so_is_the_charge_of_a_group),
        cmocka_unit_test(so_is_every_opponent_in_the_library),
        cmocka_unit_test(so_is_an_opponent_that_reads_hits_and_the_turn),
        cmocka_unit_test(so_is_every_mechanism),
        cmocka_unit_test(so_is_an_opponent_that_retreats_and_takes_actions_before_it_moves),
        cmocka_unit_test(so_is_a_large_army_that_gets_in_its_own_way),
        cmocka_unit_test(a_cache_keeps_its_newest_values_unless_it_is_off),
        cmocka_unit_test(a_phrase_reads_what_its_parts_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
