// Orders as text, both ways.
#include "language/orders/orders.h"
#include "support/check.h"
#include "support/fixture.h"

static const char SCENARIO[] =
    "Scenario: Drill\nRules: aos-2015\nHouse rules: dawn-and-dusk\nTable: 48\" by 36\"\n"
    "Terrain:\n  the hill: hill from (6, 18) to (24, 24)\nPositions:\n  D3: from (18, 18) to (24, "
    "24)\n"
    "Red:\n  10 Pikemen at (10, 5), facing north\n  5 Lancers at (20, 5), facing north\n"
    "  1 Lamplighter at (30, 5), facing north\n"
    "Blue:\n  10 Reavers at (10, 30), facing south\n  5 Elk Riders at (20, 30), facing south\n";

// What is typed, and how a record writes it; or NULL if that is the same.
static const char *const ORDERS[][2] = {
    {"end"},
    {"End the phase.", "end"},
    {"end turn"},
    {"Red1 hold"},
    {"red 1, wait", "Red1 hold"},
    {"Red1 move to (21, 21), facing east"},
    {"Red1 move to D3"},
    {"move R1 to D3", "Red1 move to D3"},
    {"move Red1 3\" left", "Red1 move 3\" left"},
    {"r1 charge B2", "Red1 charge Blue2"},
    {"Red1 go onto the hill and face Blue 2", "Red1 move to the hill, facing Blue2"},
    {"Red1 move to (25,4 mm; 2,54cm), facing 12.5°", "Red1 move to (1, 1), facing 12.5"},
    {"Red1 move to (0.1mm, 7mm), facing along (0.6, 0.8)"},
    {"Red1 wheel left 30, advance 4cm", "Red1 wheel left 30, advance 40mm"},
    {"Red1 about face, advance 2\""},
    {"Red1 move 3", "Red1 advance 3\""},
    {"Red1 back 2\""},
    {"Red1 move 3\" left, wheel right 10", "Red1 sideways left 3\", wheel right 10"},
    {"Red1 to Red3 advance 1½\"", "Red1, Red2, Red3 advance 1.5\""},
    {"Red1 charge Blue2"},
    {"Red1 wheel right 15 and charge Blue2", "Red1 wheel right 15, charge Blue2"},
    {"Red1 face Blue2"},
    {"Red1 turn to face the north-east", "Red1 face north-east"},
    {"Red1 arrive at (3, 0), advance 2\""},
    {"Red3 shoot Blue1"},
    {"Red3 fire at Blue1 with 5 models", "Red3 shoot Blue1 with 5"},
    {"Red1 move 3\" left"},
    {"Red1 3\" forward", "Red1 move 3\" forward"},
    {"Red1 move north 2\" and 1\" to the right, facing west",
     "Red1 move 2\" north, 1\" right, facing west"},
    {"Red1 move to D3, 2\" north"},
    {"Red1 move to 2\" west of D3", "Red1 move to D3, 2\" west"},
    {"Red1 run"},
    {"Red1 move toward Blue2"},
    {"Red1 advance towards D3", "Red1 move toward D3"},
    {"Red1 run toward (3, 4), facing east"},
    {"Red1 leave"},
    {"Red1 leave by the north edge"},
    {"Red1 exits the table at the hill", "Red1 leave by the hill"},
    {"Red1 run to D3, facing north"},
    {"Red1 runs 7\" south", "Red1 run 7\" south"},
    {"Red1 form 5 wide, facing north"},
    {"Red1 reform loose", "Red1 form loose"},
    {"Red3 cast Arcane Bolt at Blue2"},
    {"Red3 casts mystic shield on Red1", "Red3 cast Mystic Shield at Red1"},
    {"Red3 inspire Red1"},
    {"Red1 fight Blue1"},
    {"Red1 fight Blue1's champion", "Red1 fight the champion of Blue1"},
    {"place Red1 at D3, facing east"},
    {"Blue1 place 1\" back", "place Blue1 1\" back"},
    {"place Red1 facing east", "place Red1 0 forward, facing east"},
    {"hits Red1 7"},
    {"Red1 has 7 hits", "hits Red1 7"},
    {"hits Red1 +2"},
    {"Red1 hits -1", "hits Red1 -1"},
    {"remove Red1"},
    {"Red1 remove", "remove Red1"},
    {"remove 3 Red1"},
    {"remove 3 models from Red 1", "remove 3 Red1"},
    {"Red1 remove 3", "remove 3 Red1"},
    {"set Red1 bases 4"},
    {"set Red1 models to 4", "set Red1 bases 4"},
    {"force Red1 charge Blue2"},
    {"adopt plan 2"},
    {"Merlin hold", "Red3 hold"},
};

// What is typed, and some words of the reply.
static const char *const MISTAKES[][2] = {
    {"", "Expected a unit such as Red1 or Blue2"},
    {"Red9 hold", "There is no Red9. Red's units are Red1 to Red3."},
    {"Red1 chrage Blue1", "Did you mean \"charge\"?"},
    {"Red1 move to 27, 10", "A point goes in brackets"},
    {"Red1 charge", "This stops too soon. Expected a unit"},
    {"Red1 move to the hil", "Did you mean \"hill\"?"},
    {"Red1 move to the north edge", "Give a point"},
    {"Red1 move 3\" lfet", "Did you mean \"left\"?"},
    {"Red1 wheel 30", "\"right\", \"left\""},
    {"Red1 wheel left 400", "at most 360 degrees"},
    {"Red1 and Red2 charge Blue1", "one at a time"},
    {"Red1 and Blue1 advance 2", "of one side"},
    {"Red3 cast Fireball at Blue1", "Expected an action (Arcane Bolt, Mystic Shield)"},
    {"Red1 form 0 wide", "at least 1"},
    {"hits Red1", "Expected a number"},
    {"Red1 advance 1,200", "thousands or decimals"},
    {"Red1 advance 1, advance 1, advance 1, advance 1, advance 1, advance 1, advance 1, advance 1, "
     "advance 1, "
     "advance 1, advance 1, advance 1, advance 1, advance 1, advance 1, advance 1, advance 1",
     "16 steps in a move"},
};

static const char *name_of(const void *context, UnitId unit) { return unit == 2 ? context : NULL; }
static const UnitNames NAMES = {name_of, "Merlin"};

static void assert_written(const Scenario *scenario, const char *typed, const char *expected) {
    Order order;
    Text text = {0};
    if (!order_read(scenario, NAMES, typed, &order, &text))
        FAIL("%s: %s", typed, text_string(&text));
    order_write(&text, scenario, &order);
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

TEST(an_order_is_written_in_one_way_that_reads_back) {
    Fixture *fixture = fixture_new();
    const Scenario *scenario = fixture_scenario(fixture, SCENARIO, NULL);
    for (size_t i = 0; i < COUNT(ORDERS); i++) {
        const char *written = ORDERS[i][1] ? ORDERS[i][1] : ORDERS[i][0];
        assert_written(scenario, ORDERS[i][0], written);
        assert_written(scenario, written, written);
    }
    fixture_free(fixture);
}

TEST(offsets_are_east_and_north_or_to_the_right_and_front) {
    Fixture *fixture = fixture_new();
    Order order;
    assert_true(order_read(fixture_scenario(fixture, SCENARIO, NULL), NAMES,
                           "Red1 move 10mm west, 20mm north, 30mm left, 40mm back", &order,
                           &(Text){0}));
    assert_true(order.kind == ORDER_MOVE && order.relative);
    assert_true(order.offset.x == -10 && order.offset.y == 20);
    assert_true(order.own_offset.x == -30 && order.own_offset.y == -40);
    fixture_free(fixture);
}

TEST(a_wrong_order_is_told_what_would_be_right) {
    Fixture *fixture = fixture_new();
    const Scenario *scenario = fixture_scenario(fixture, SCENARIO, NULL);
    for (size_t i = 0; i < COUNT(MISTAKES); i++) {
        Text problem = {0};
        assert_false(order_read(scenario, NAMES, MISTAKES[i][0], &(Order){0}, &problem));
        assert_contains(text_string(&problem), MISTAKES[i][1]);
        text_free(&problem);
    }
    fixture_free(fixture);
}

TEST(the_next_words_of_an_order_are_suggested) {
    static const char *const CASES[][2] = {{"Bl", "Blue1;Blue2;"},
                                           {"Red1 cha", "charge;"},
                                           {"Red1 move to d", "D3;"},
                                           {"Red1 move to w", ""},
                                           {"Red3 cast ", "Arcane Bolt;Mystic Shield;"}};
    Fixture *fixture = fixture_new();
    const Scenario *scenario = fixture_scenario(fixture, SCENARIO, NULL);
    for (size_t i = 0; i < COUNT(CASES); i++) {
        Suggestions next = order_suggest(&fixture->arena, scenario, NAMES, CASES[i][0]);
        Text all = {0};
        for (int j = 0; j < next.count; j++) text_format(&all, "%s;", next.items[j]);
        assert_string_equal(text_string(&all), CASES[i][1]);
        text_free(&all);
    }
    fixture_free(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_order_is_written_in_one_way_that_reads_back),
        cmocka_unit_test(offsets_are_east_and_north_or_to_the_right_and_front),
        cmocka_unit_test(a_wrong_order_is_told_what_would_be_right),
        cmocka_unit_test(the_next_words_of_an_order_are_suggested),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
