// Each limit in docs/limits.md: input at it loads, and one more is refused by name.
#include "support/check.h"
#include "support/fixture.h"

#include <string.h>

#define RULES "Rules: Least\nUnit: Foot\nMove: 6\"\nBase: 10mm by 10mm\nHits: 1\nMelee: d6\n"
#define MODELS                                                                                     \
    "Rules: Least\nCombat: weapons for each model\nUnit: Foot\nMove: 6\"\nBase: 10mm "             \
    "round\nWounds: 1\nBravery: 5\n"
#define COPY RULES "Unit: Copy\nLike: Foot\n"
#define TABLE "Scenario: Large\nTable: 1000cm by 1000cm\nBlue:\nFoot at (5, 990), facing south\n"
#define BATTLE TABLE "Rules: least\n"
#define WHOLE_BATTLE BATTLE "Red:\nFoot at (5, 5), facing north\n"
#define AND_FOUR_MORE ", takes 1 hit, takes 1 hit, takes 1 hit, takes 1 hit"
#define AND_FOUR_TENS ", makes ten, makes ten, makes ten, makes ten"
#define OPPONENT "Opponent: Large\nFor: least\nOrders:\n"

// A file is its head, its middle so many times, and its tail. A @ stands for which time it is, and
// in the tail for how many there were.
typedef struct {
    const char *head, *middle, *tail;
    int most;
    const char *refusal;
} Limit;

static const Limit LIMITS[] = {
    {"", "#", "\n" RULES, MAX_FILE_BYTES - sizeof RULES, "limit on file size is 1048576 bytes"},
    {RULES "Unit: ", "a", "\nLike: Foot", 200, "200 bytes in a name"},
    {RULES, "Unit: T@\nLike: Foot\n", "", 256 - 1, "256 unit types"},
    {RULES "Keywords: Light", ", K@", "", 256 - 3, "256 keywords"},
    {RULES, "Option: O@\n", "", 2000 - 6, "2000 names"},
    {RULES, "Terrain kind: K@\n", "", 32, "32 kinds of terrain"},
    {RULES "Modifiers:\n", "Halve hits.\n", "", 500, "500 modifiers"},
    {RULES, "Replace Foot with Foot.\n", "", 500, "500 replacements"},
    {RULES "Victory:\n", "Red wins.\n", "", 500, "500 victory rules"},
    {RULES "Modifiers:\nHalve hits if ", "not ", "the target is Foot.", 16, "16 phrases nested"},
    {RULES "Modifiers:\nHalve hits if the target is Foot", " or Foot", ".", (400 - 7) / 2,
     "400 words in one sentence"},
    {RULES "Sequence: move", ", melee", "", 12 - 1, "12 phases"},
    {RULES, "", "Turns: @", 1000, "1000 turns"},
    {COPY, "", "Hits: @", 1000, "1000 hits"},
    {RULES, "", "Size: @ bases", 200, "200 bases or models in a unit"},
    {COPY, "", "Melee: @d6", 100, "100 dice in one roll"},
    {COPY, "", "Melee: d@", 100, "100 sides on a die"},
    {COPY, "", "Move: @m", 100, "limit on a length is 100 metres"},
    {COPY "Melee: 20 dice\n", "", "Size: @ bases\nCombat: dice for each base, hitting on 4+", 100,
     "2000 dice in one attack"},
    {MODELS, "Weapon: W@, 1\", 1, 4+, 4+\n", "", 16, "16 weapons"},
    {MODELS, "Spell: S@\nCasts on: 5\nRange: 6\"\nSave bonus: 1\n", "", 23, "24 actions"},
    {RULES, "Statistic: S@\n", "", 64 - 5, "64 settings, statistics, counters and states"},
    {RULES, "Number: N@\n", "", 64 - 15, "64 named numbers"},
    {RULES "State: bold\n", "Counter: C@\n", "", 16 - 1, "16 counters and states of one kind"},
    {RULES, "Side counter: C@\n", "", 8, "8 counters and states of one kind"},
    {RULES, "Game counter: C@\n", "", 8, "8 counters and states of one kind"},
    {RULES "Counter: Gold\n", "", "  Limits: 0 to @", 30000, "30000 in a counter"},
    {RULES, "Procedure: P@\n1. It takes 1 hit.\n", "", 64 - 2, "64 procedures"},
    {RULES "Procedure: long\n", "@. It takes 1 hit.\n", "", 40, "40 steps in one procedure"},
    {RULES "Procedure: ten\n1. It takes 1 hit" AND_FOUR_MORE AND_FOUR_MORE ".\n"
           "Procedure: hundred\n1. It takes 9 hits, and makes ten" AND_FOUR_TENS AND_FOUR_TENS ".\n"
           "Procedure: long\n",
     "@. It makes hundred, and takes 1 hit" AND_FOUR_MORE ".\n", "", 2000 / (1 + 91 + 5),
     "2000 steps"},
    {RULES, "When a unit moves, it takes @ hits.\n", "", 200, "200 triggers"},
    {RULES, "A unit with at least @ hits may not shoot.\n", "", 32, "32 special rules"},
    {RULES "Action: Rest\n1. It removes 1 hit.\n", "Needs: it has at least @ hits\n", "", 12,
     "12 things that one action needs"},
    {BATTLE "Red:\n", "Foot at (@0mm, 50mm), facing north\n", "", 128, "128 units a side"},
    {TABLE "Rules: models\nRed:\n", "", "@ Foot at (500, 500), facing north\n", 200, "200 "},
    {TABLE "Rules: models\nRed:\n", "200 Foot at (500, @00mm), facing north, 40 wide\n", "",
     4000 / 200, "4000 bases or models a side"},
    {WHOLE_BATTLE "Positions:\n", "P@: from (@, 100) to (@.5, 101)\n", "", 500,
     "500 pieces of terrain and positions"},
    {RULES, "", "Scale: @", 10, "a tenth and 10 times"},
    {WHOLE_BATTLE "Special rules:\n", "Red may not shoot.\n", "", 32, "32 special rules"},
    {COPY, "", "Melee: d6+@", 1000, "1000 added to a roll"},
    {"House rules: Large\nFor: least", ", least", "", 63 - 1, "64 files"},
    {OPPONENT "Each unit holds", "; each unit holds", ".", 8 - 1, "8 clauses"},
    {OPPONENT "Each ", "unengaged ", "unit holds.", 16, "16 things said of one unit"},
    {OPPONENT "Each unit holds.\nPlans:\nThe plan is Wait.\n",
     "If it is turn 2, the plan becomes P@.\n", "", 24 - 1, "24 plans"},
    {OPPONENT, "", "@. Each unit holds.", 9999, "9999"},
    {OPPONENT, "Each unit holds.\n", "", 500, "500 rules in one opponent"},
};

static void add_numbered(Text *text, const char *pattern, int number) {
    for (const char *at = pattern; *at; at++)
        if (*at == '@')
            text_format(text, "%d", number);
        else
            text_add_char(text, *at);
}

static Fixture *fixture_with_rules(void) {
    Fixture *fixture = fixture_new();
    fixture_add(fixture, "least.rules", RULES);
    fixture_add(fixture, "models.rules", MODELS);
    return fixture;
}

static bool loads(Fixture *fixture, const Limit *limit, int count) {
    Text text = {0};
    text_add(&text, limit->head);
    for (int i = 1; i <= count; i++) add_numbered(&text, limit->middle, i);
    add_numbered(&text, limit->tail, count);
    fixture_add(fixture, "large", text_string(&text));
    text_free(&text);
    return check_file(&fixture->loader, "large");
}

TEST(input_at_a_limit_loads_and_one_more_is_refused_by_name) {
    for (const Limit *limit = LIMITS; limit < LIMITS + sizeof LIMITS / sizeof *LIMITS; limit++) {
        Fixture *fixture = fixture_with_rules();
        if (!loads(fixture, limit, limit->most))
            FAIL("At %s: %.600s", limit->refusal, fixture_errors(fixture));
        if (loads(fixture, limit, limit->most + 1)) FAIL("Past %s, it loads.", limit->refusal);
        assert_contains(fixture_errors(fixture), limit->refusal);
        fixture_free(fixture);
    }
}

TEST(settings_for_many_types_are_counted_once_for_each) {
    Fixture *fixture = fixture_with_rules();
    loads(fixture, &(Limit){.head = RULES, .middle = "Unit: T@\nLike: Foot\n", .tail = ""}, 249);
    Text resolved = {0};
    assert_true(write_resolved(&fixture->loader, "large", NULL, 0, &resolved));
    text_add(&resolved, "Units: all\n");
    Limit limit = {.head = text_string(&resolved), .middle = "Move: 5\"\n", .tail = ""};
    assert_false(loads(fixture, &limit, 500000 / 250 / 2));
    assert_contains(fixture_errors(fixture), "500000 words of settings");
    assert_int_equal(fixture->diagnostics.count, 1);
    text_free(&resolved);
    fixture_free(fixture);
}

// Whether a lone unit's first move sets off more than the limits allow.
static bool is_stopped(const char *house, int count) {
    Fixture *fixture = fixture_with_rules();
    Text text = {0};
    add_numbered(&text, house, count);
    Battle *battle = fixture_battle(
        fixture, fixture_scenario(fixture, WHOLE_BATTLE "First player: Red\n", text.characters), 1);
    fixture_order(battle, "Red1 move to (5, 6)");
    bool stopped = battle->was_stopped;
    text_free(&text);
    fixture_free(fixture);
    return stopped;
}

TEST(a_chain_of_triggers_is_followed_to_its_limit_and_then_stopped) {
    static const char CHAIN[] = "House rules: Chain\nCounter: Links\n  Starts at: 1\n"
                                "Unit: Foot\n  Hits: 1000\nWhen a unit moves, it takes 1 hit.\n"
                                "When a unit takes hits, it gains 1 Link, and if its Links are "
                                "less than @ it takes 1 hit.\n";
    assert_false(is_stopped(CHAIN, 300));
    assert_true(is_stopped(CHAIN, 301));
}

TEST(the_steps_of_one_order_have_a_limit_and_dice_count_among_them) {
    // Each roll is a step, and 4,000 more for its dice.
    static const char DICE[] =
        "House rules: Dice\nCounter: Links\nUnit: Foot\n  Hits: 1000\n"
        "When a unit moves, it takes 1 hit.\n"
        "When a unit takes hits, it rolls 400 times 500 dice. Each that reaches 4 is a success.\n"
        "When a unit takes hits, it gains 1 Link, and if its Links are less than @ it takes 1 "
        "hit.\n";
    assert_false(is_stopped(DICE, 49));
    assert_true(is_stopped(DICE, 50));
}

// File 1 is based on file 2, and so on.
static Fixture *chain_of(int length, const char *last) {
    Fixture *fixture = fixture_new();
    for (int i = 1; i <= length; i++) {
        Text name = {0};
        Text text = {0};
        add_numbered(&name, "f@.rules", i);
        add_numbered(&text, i < length ? "Rules: Link\nBased on: f@\n" : last, i + 1);
        fixture_add(fixture, text_string(&name), text_string(&text));
        text_free(&name);
        text_free(&text);
    }
    check_file(&fixture->loader, "f1.rules");
    return fixture;
}

TEST(a_chain_of_files_has_a_limit_and_a_circle_is_named) {
    static const struct {
        int length;
        const char *last, *refusal;
    } CHAINS[] = {
        {64, RULES, NULL},
        {65, RULES, "f64.rules:2:11: That is too many files. The limit is 64"},
        {1, "Rules: Self\nBased on: f1\n", "f1.rules:2:11: \"Based on:\" goes round in a circle"},
        {3, "Rules: Back\nBased on: f2\n",
         "f3.rules:2:11: \"Based on:\" goes round in a circle: f2"},
    };
    for (size_t i = 0; i < sizeof CHAINS / sizeof *CHAINS; i++) {
        Fixture *fixture = chain_of(CHAINS[i].length, CHAINS[i].last);
        assert_int_equal(fixture->diagnostics.count, CHAINS[i].refusal != NULL);
        if (CHAINS[i].refusal) assert_contains(fixture_errors(fixture), CHAINS[i].refusal);
        fixture_free(fixture);
    }
}

TEST(the_files_of_one_game_have_a_limit_together) {
    Fixture *fixture = fixture_new();
    Limit house = {"House rules: Full\n", "#", "", 0, NULL};
    loads(fixture, &house, MAX_FILE_BYTES - 100);
    fixture_add(fixture, "four", RULES "House rules: large, large, large, large");
    fixture_add(fixture, "five", RULES "House rules: large, large, large, large, large, large");
    fixture->diagnostics.count = 0;
    assert_true(check_file(&fixture->loader, "four"));
    assert_false(check_file(&fixture->loader, "five"));
    assert_int_equal(fixture->diagnostics.count, 1);
    assert_contains(fixture_errors(fixture), "4 MB for all the files in one game");
    fixture_free(fixture);
}

TEST(an_error_far_along_a_line_is_shown_with_its_surroundings) {
    Fixture *fixture = fixture_new();
    Limit line = {RULES "Keywords: Élite\n", "Halve hits if the target is Élite. ", "Halve ? hits.",
                  0, NULL};
    assert_false(loads(fixture, &line, 50));
    const char *shown = strstr(fixture_errors(fixture), "\n ...");
    assert_contains(shown, "Élite. Halve ? hits.\n");
    // It is the 80th character after a margin of 4, and two before it take two bytes each.
    assert_int_equal(strspn(strchr(shown + 1, '\n') + 1, " "), 4 + 79);
    assert_int_equal(strchr(shown, '?') - (shown + 1), 4 + 79 + 2);
    fixture_free(fixture);
}

TEST(a_flood_of_errors_stops_and_says_so) {
    Fixture *fixture = fixture_new();
    assert_false(
        loads(fixture, &(Limit){.head = RULES, .middle = "Move: far\n", .tail = ""}, 5000));
    assert_int_equal(fixture->diagnostics.count, 200);
    assert_contains(fixture_errors(fixture), "The limit is 200 errors in one run.");
    fixture_free(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(input_at_a_limit_loads_and_one_more_is_refused_by_name),
        cmocka_unit_test(settings_for_many_types_are_counted_once_for_each),
        cmocka_unit_test(a_chain_of_triggers_is_followed_to_its_limit_and_then_stopped),
        cmocka_unit_test(the_steps_of_one_order_have_a_limit_and_dice_count_among_them),
        cmocka_unit_test(a_chain_of_files_has_a_limit_and_a_circle_is_named),
        cmocka_unit_test(the_files_of_one_game_have_a_limit_together),
        cmocka_unit_test(an_error_far_along_a_line_is_shown_with_its_surroundings),
        cmocka_unit_test(a_flood_of_errors_stops_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
