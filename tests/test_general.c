// The general: that it is fair, and the same however it is run. tests/cli/general.sh has what it
// sees on small tables, and scripts/strength measures how strong it is.
#include "engine/door.h"
#include "language/orders/orders.h"
#include "opponent/general/general.h"
#include "sandtable.h"
#include "study/contest.h"
#include "support/check.h"
#include "support/fixture.h"
#include "table/footprints/restore.h"

#include <stdlib.h>
#include <string.h>

static const char *const ONE_OF_EACH_GAME[] = {"melee", "ilipa", "standing-stones"};
enum { GAMES = 3, TURNS_TRIED = 2 };

static const Player GENERAL = {PLAYER_GENERAL, "general-2", NULL};

static void describe_decision(Commander *commander, const Battle *battle, Order *order,
                              Text *text) {
    commander_decide(commander, order);
    text_truncate(text, 0);
    order_write(text, battle->scenario, order);
    commander_explain(commander, order, text);
}

// The twin has other dice to come, and an enemy with another program, jobs and secret plan.
static void check_twin(Battle *twin, Commander *commander, const Battle *battle, const char *said) {
    battle_restore(twin, battle->state);
    twin->dice.seed = battle->dice.seed * 31 + twin->layout;
    twin->state->plans[BLUE] = 3;
    for (UnitId id = first_unit(twin->scenario, BLUE); id < twin->state->unit_count; id++)
        unit_of(twin, id)->job = job_of_intent((Intent){VERB_HOLD, NO_UNIT, NO_PLACE, UNTIL_DONE});
    Order order;
    Text text = {0};
    describe_decision(commander, twin, &order, &text);
    assert_string_equal(text_string(&text), said);
    text_free(&text);
}

TEST(test_other_dice_to_come_and_other_secrets_get_the_same_orders) {
    for (int game = 0; game < GAMES; game++) {
        Fixture *fixture = fixture_new();
        const Scenario *scenario = fixture_scenario(fixture, ONE_OF_EACH_GAME[game], NULL);
        Battle *battle = fixture_battle(fixture, scenario, 7);
        Battle *twin = fixture_battle(fixture, scenario, 8);
        Player rival = {PLAYER_PROGRAM, "", fixture_program(fixture, "aggressive", scenario, BLUE)};
        Commander *commanders[] = {commander_new(battle, RED, &GENERAL, &fixture->arena),
                                   commander_new(battle, BLUE, &rival, &fixture->arena)};
        Commander *twins = commander_new(twin, RED, &GENERAL, &fixture->arena);
        Text text = {0};
        int weighed = 0;
        for (Order order; battle->state->turn <= TURNS_TRIED;) {
            describe_decision(commanders[battle->state->side], battle, &order, &text);
            if (battle->state->side == RED) check_twin(twin, twins, battle, text_string(&text));
            weighed += strstr(text_string(&text), "winning chances") != NULL;
            assert_int_equal(battle_apply(battle, &order, &(Refusal){0}), ORDER_APPLIED);
        }
        assert_true(weighed > 0);
        text_free(&text);
        fixture_free(fixture);
    }
}

// Red2 and Blue1 are in melee, and each is one hit from its end. Red1 and Blue2 are far apart.
static Order first_order_under(const char *house) {
    Fixture *fixture = fixture_new();
    const Scenario *scenario = fixture_scenario(
        fixture,
        "Rules: ohw-dark-ages\nTable: 72\" by 72\"\nTurns: 1\nFirst player: Red\n"
        "Red:\n  Infantry at (6, 6), facing north\n  Cavalry at (30, 20), facing north\n"
        "Blue:\n  Cavalry at (30, 22.5), facing south\n  Infantry at (66, 66), facing south\n"
        "Victory:\n  The side that has eliminated more units wins.\n",
        house);
    Battle *battle = fixture_battle(fixture, scenario, 1);
    unit_of(battle, 1)->hits = unit_of(battle, 2)->hits = 14;
    if (battle->rules->alternates) unit_of(battle, 3)->did = DID_ACTIVATE;
    Commander *commander = commander_new(battle, RED, &GENERAL, &fixture->arena);
    Order order;
    for (commander_decide(commander, &order); order.kind == ORDER_PLAN;
         commander_decide(commander, &order))
        battle_apply_legal(battle, &order);
    fixture_free(fixture);
    return order;
}

TEST(test_where_the_sides_alternate_it_strikes_before_it_is_struck) {
    Order order =
        first_order_under("House rules: A\nActivation: sides alternate, one unit at a time\n");
    assert_int_equal(order.unit, 1);
}

TEST(test_it_takes_an_action_that_no_doctrine_knows) {
    Order order = first_order_under(
        "House rules: A\nAction: Smite\n  Target: an enemy\n  Uses its move: yes\n"
        "  1. The target takes 15 hits.\n");
    assert_int_equal(order.kind, ORDER_ACTION);
    assert_int_equal(order.target, 3);
}

static StSetup *load(const char *scenario, const char *red, const char *blue) {
    StSetup *setup =
        st_setup_load(NULL, &(StChoice){.name = scenario, .players = {red, blue}}, NULL);
    assert_non_null(setup);
    return setup;
}

static const char *text_of(StGame *game) {
    return st_record_text(st_game_record(game), &(size_t){0});
}

static bool is_early(StGame *game) {
    return st_record_summarise(st_game_record(game)).turn <= TURNS_TRIED;
}

static void think_in_parts(StGame *game) {
    enum { PARTS = 3 };
    StThought *thoughts[PARTS];
    for (int i = 0; i < PARTS; i++) thoughts[i] = st_thought_new(game, NULL, NULL);
    if (!thoughts[0]) assert_true(st_game_step(game, NULL));
    while (thoughts[0] && !st_thought_is_settled(thoughts[0])) {
        Text tallies = {0};
        for (int i = 0; i < PARTS; i++) {
            char *tally = st_thought_play(thoughts[i], i, PARTS);
            if (i == 0) assert_false(st_thought_merge(thoughts[0], tally, NULL));
            text_format(&tallies, "%s\n", tally);
            free(tally);
        }
        for (int i = 0; i < PARTS; i++)
            assert_true(st_thought_merge(thoughts[i], text_string(&tallies), NULL));
        assert_false(st_thought_merge(thoughts[0], text_string(&tallies), NULL));
        text_free(&tallies);
    }
    if (thoughts[0]) assert_true(st_game_follow(game, thoughts[PARTS - 1], NULL));
    if (thoughts[0]) assert_false(st_game_follow(game, thoughts[0], NULL));
    for (int i = 0; i < PARTS; i++) st_thought_free(thoughts[i]);
}

TEST(test_a_decision_that_is_shared_out_is_the_same) {
    StSetup *setup = load("melee", "general-2", "cautious");
    StGame *whole = st_game_new(setup, 5);
    StGame *shared = st_game_new(setup, 5);
    while (is_early(whole)) {
        assert_true(st_game_step(whole, NULL));
        think_in_parts(shared);
    }
    assert_string_equal(text_of(shared), text_of(whole));
    st_game_free(whole);
    st_game_free(shared);
    st_setup_free(setup);
}

static StGame *saved_and_resumed(StGame *game) {
    const char *text = text_of(game);
    StGame *resumed = st_game_resume(st_record_read("saved", text, strlen(text), NULL), NULL);
    assert_non_null(resumed);
    st_game_free(game);
    return resumed;
}

TEST(test_a_game_that_is_resumed_goes_on_the_same) {
    for (int game = 0; game < GAMES; game++) {
        StSetup *setup = load(ONE_OF_EACH_GAME[game], "general-1", "general-easy");
        StGame *unbroken = st_game_new(setup, 3);
        StGame *broken = st_game_new(setup, 3);
        for (int orders = 1; is_early(unbroken); orders++) {
            assert_true(st_game_step(unbroken, NULL) && st_game_step(broken, NULL));
            if (orders % 11 == 0) broken = saved_and_resumed(broken);
        }
        assert_string_equal(text_of(broken), text_of(unbroken));
        assert_true(st_record_verify(st_game_record(broken), NULL));
        st_game_free(unbroken);
        st_game_free(broken);
        st_setup_free(setup);
    }
}

static bool is_before_turn(void *turn, const Battle *battle, const Order *order) {
    (void)order;
    return battle->state->turn < *(int *)turn;
}

// So the chances that a review gives to programs are true, but for the luck of the sample.
TEST(test_a_playout_is_the_very_battle_that_its_players_would_fight_on_those_dice) {
    static const char *const SCENARIOS[] = {"melee", "ilipa", "standing-stones", "mission-station",
                                            "three-wells"};
    for (size_t i = 0; i < sizeof SCENARIOS / sizeof *SCENARIOS; i++) {
        Fixture *fixture = fixture_new();
        const Scenario *scenario = fixture_scenario(fixture, SCENARIOS[i], NULL);
        const Player players[] = {
            {PLAYER_PROGRAM, "", fixture_program(fixture, "cautious", scenario, RED)},
            {PLAYER_PROGRAM, "", fixture_program(fixture, "standing-orders", scenario, BLUE)}};
        Contest contest = contest_make(scenario, players, &fixture->arena);
        Battle *battle = contest.battle;
        Sandbox *sandbox = sandbox_new(scenario, players, &fixture->arena);
        for (uint64_t seed = 0; seed < 20; seed++) {
            battle_restart(battle, seed);
            (void)contest_play(&contest, (Observer){is_before_turn, &(int){(int)(seed % 5)}});
            sandbox_set(sandbox, battle->state, cast_of_players(players, battle->state));
            const Battle *copy = sandbox_position(sandbox);
            (void)sandbox_play(sandbox, NULL, 0, seed);
            battle->dice.seed = copy->dice.seed;
            (void)contest_play(&contest, NO_OBSERVER);
            assert_int_equal(state_hash(copy->state), state_hash(battle->state));
        }
        fixture_free(fixture);
    }
}

// Three faces in six are 4 or more. Of 600 lone dice that is 300, give or take 12.
TEST(test_steady_dice_are_fair_and_never_far_from_the_average) {
    int lone_successes = 0;
    for (uint64_t seed = 0; seed < 600; seed++)
        for (int count = 1; count <= 21; count += 5) {
            uint8_t faces[21];
            DiceRequest request = {
                .purpose = ROLL_WOUND, .die = D6, .count = count, .is_pool = true};
            dice_roll(&(Dice){.seed = seed, .steady = true}, &request, faces);
            int successes = 0;
            for (int i = 0; i < count; i++) successes += faces[i] >= 4;
            assert_in_range(successes, count / 2, (count + 1) / 2);
            if (count == 1) lone_successes += successes;
        }
    assert_in_range(lone_successes, 260, 340);
}

static uint64_t work_of(const char *name, const char *house) {
    Fixture *fixture = fixture_new();
    Sandbox *sandbox = sandbox_new(fixture_scenario(fixture, name, house), NULL, &fixture->arena);
    sandbox_gauge(sandbox, NULL);
    uint64_t work = sandbox_work(sandbox);
    fixture_free(fixture);
    return work;
}

// The same units on the same table take about five times as long when their wheels are measured.
TEST(test_work_is_counted_by_what_it_costs) {
    assert_true(work_of("melee", "measured-wheels") > 2 * work_of("melee", NULL));
}

// Twice running could be the start of a circle, in which the battle never went on.
TEST(test_it_changes_its_doctrine_at_most_once_a_turn) {
    Fixture *fixture = fixture_new();
    const Scenario *scenario = fixture_scenario(fixture, "broken-parley", NULL);
    int changes = 0;
    for (uint64_t seed = 0; seed < 8; seed++) {
        Battle *battle = fixture_battle(fixture, scenario, seed);
        Commander *commander = commander_new(battle, RED, &GENERAL, &fixture->arena);
        Order order;
        commander_decide(commander, &order);
        if (order.kind != ORDER_PLAN) continue;
        changes++;
        battle_apply_legal(battle, &order);
        commander_decide(commander, &order);
        assert_int_not_equal(order.kind, ORDER_PLAN);
    }
    assert_true(changes > 0);
    fixture_free(fixture);
}

TEST(test_levels_are_named) {
    Level level;
    assert_true(level_named("general-250", &level) && level.effort == 250 && !level.fallible);
    assert_true(level_named("general-easy", &level) && level.fallible);
    static const char *const OTHERS[] = {"general-",           "general-0", "general-1001",
                                         "general-5x",         "generals",  "general.opponent",
                                         "general-99999999999"};
    for (size_t i = 0; i < sizeof OTHERS / sizeof *OTHERS; i++)
        assert_false(level_named(OTHERS[i], &level));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_other_dice_to_come_and_other_secrets_get_the_same_orders),
        cmocka_unit_test(test_where_the_sides_alternate_it_strikes_before_it_is_struck),
        cmocka_unit_test(test_it_takes_an_action_that_no_doctrine_knows),
        cmocka_unit_test(test_a_decision_that_is_shared_out_is_the_same),
        cmocka_unit_test(test_a_game_that_is_resumed_goes_on_the_same),
        cmocka_unit_test(
            test_a_playout_is_the_very_battle_that_its_players_would_fight_on_those_dice),
        cmocka_unit_test(test_steady_dice_are_fair_and_never_far_from_the_average),
        cmocka_unit_test(test_work_is_counted_by_what_it_costs),
        cmocka_unit_test(test_it_changes_its_doctrine_at_most_once_a_turn),
        cmocka_unit_test(test_levels_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
