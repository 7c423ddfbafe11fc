// Games through the public API: orders, previews, undo, resuming and real dice.
#include "sandtable.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

// The two front edges are 5.5" apart.
static const char DUEL[] = "Scenario: Duel\n"
                           "Rules: ohw-dark-ages\n"
                           "Table: 36\" by 36\"\n"
                           "Turns: 10\n"
                           "First player: Red\n"
                           "Red:\n"
                           "  Warband at (18, 10), facing north\n"
                           "  Cavalry at (6, 4), facing north\n"
                           "Blue:\n"
                           "  Warband at (18, 18), facing south\n";

static StFile read_duel(__attribute__((unused)) void *context, const char *path,
                        __attribute__((unused)) bool typed) {
    return strcmp(path, "duel.scenario") == 0 ? (StFile){DUEL, strlen(DUEL), NULL} : (StFile){0};
}

static int load_duel(void **setup) {
    StChoice choice = {.name = "duel", .players = {"human", "aggressive"}};
    char *problem = NULL;
    *setup = st_setup_load(&(StFiles){read_duel, NULL}, &choice, &problem);
    if (problem) print_error("%s\n", problem);
    return *setup ? 0 : -1;
}

static int free_duel(void **setup) {
    st_setup_free(*setup);
    return 0;
}

static void step_on(StGame *game) {
    while (st_game_status(game) == ST_WAITS_TO_STEP) assert_true(st_game_step(game, NULL));
}

static StGame *started(void **setup, bool real_dice) {
    StGame *game = st_game_new(*setup, 7);
    st_game_use_real_dice(game, real_dice);
    step_on(game);
    return game;
}

static void order(StGame *game, const char *line) {
    char *problem = NULL;
    if (!st_game_order(game, line, &problem)) FAIL("%s: %s\n", line, problem);
    step_on(game);
}

static void roll(StGame *game, const char *line) {
    assert_true(st_game_roll(game, line, NULL));
    step_on(game);
}

static const char *text_of(StGame *game) {
    return st_record_text(st_game_record(game), &(size_t){0});
}

static StGame *saved_and_resumed(StGame *game) {
    const char *text = text_of(game);
    char *problem = NULL;
    StRecord *record = st_record_read("r", text, strlen(text), &problem);
    if (!record || !st_record_verify(record, &problem)) FAIL("%s\n", problem);
    st_game_free(game);
    game = st_game_resume(record, &problem);
    if (!game) FAIL("%s\n", problem);
    return game;
}

static void expect_told(const StGame *game, StTopic topic, const char *part) {
    char *text = st_game_describe(game, topic);
    assert_contains(text, part);
    free(text);
}

static void a_refused_or_unreadable_order_changes_nothing(void **setup) {
    StGame *game = started(setup, false);
    char *before = strdup(text_of(game));
    assert_false(st_game_order(game, "Red2 move to (6, 30)", NULL));
    assert_false(st_game_order(game, "Blue1 charge Red1", NULL));
    assert_false(st_game_order(game, "Red1 dance", NULL));
    assert_false(st_game_undo(game, NULL));
    assert_false(st_game_roll(game, "3", NULL));
    assert_false(st_game_step(game, NULL));
    assert_string_equal(text_of(game), before);
    free(before);
    st_game_free(game);
}

static void a_preview_gives_the_furthest_legal_part_and_changes_nothing(void **setup) {
    StGame *game = started(setup, false);
    char *before = strdup(text_of(game));
    StPreview preview;
    assert_true(st_game_preview(game, "Red2 move to (6, 10)", &preview, NULL));
    assert_near(preview.cost, 6 * 25.4, 1e-6);
    assert_near(preview.allowance, 12 * 25.4, 1e-6);
    assert_false(st_game_preview(game, "Red2 move to (6, 30)", &preview, NULL));
    assert_near(preview.end.y, 16 * 25.4, 1e-3);
    assert_string_equal(text_of(game), before);
    free(before);
    st_game_free(game);
}

static void undo_gives_back_the_move(void **setup) {
    StGame *game = started(setup, false);
    order(game, "Red2 move to (6, 16)");
    assert_false(st_game_order(game, "Red2 move to (18, 4)", NULL));
    assert_true(st_game_undo(game, NULL));
    order(game, "Red2 move to (18, 4)");
    st_game_free(game);
}

static void undo_crosses_turns_and_saves_and_the_same_dice_come_back(void **setup) {
    static const char *const ORDERS[] = {"Red1 charge Blue1", "end", "Red2 move to (6, 9)", "end"};
    enum { COUNT = 4 };
    char *texts[COUNT + 1];
    StGame *game = started(setup, false);
    for (int i = 0; i < COUNT; i++) {
        texts[i] = strdup(text_of(game));
        order(game, ORDERS[i]);
    }
    texts[COUNT] = strdup(text_of(game));
    assert_int_equal(st_record_summarise(st_game_record(game)).attacks, 4);
    for (int i = COUNT - 1; i >= 0; i--) {
        game = saved_and_resumed(game);
        assert_true(st_game_undo(game, NULL));
        assert_string_equal(text_of(game), texts[i]);
    }
    for (int i = 0; i < COUNT; i++) {
        order(game, ORDERS[i]);
        game = saved_and_resumed(game);
    }
    assert_string_equal(text_of(game), texts[COUNT]);
    for (int i = 0; i <= COUNT; i++) free(texts[i]);
    st_game_free(game);
}

static void real_dice_hold_an_order_back_until_they_are_given(void **setup) {
    StGame *game = started(setup, true);
    order(game, "Red1 charge Blue1");
    order(game, "end");
    assert_int_equal(st_game_status(game), ST_WAITS_FOR_DICE);
    assert_int_equal(st_record_summarise(st_game_record(game)).attacks, 0);
    expect_told(game, ST_ABOUT_PROMPT, "Roll d6 for the melee of Red1");
    static const char *const WRONG[] = {"7", "0", "3 4", "three", ""};
    for (int i = 0; i < 5; i++) assert_false(st_game_roll(game, WRONG[i], NULL));
    roll(game, "5");
    expect_told(game, ST_ABOUT_PROMPT, "Blue1");
    roll(game, "1");
    // Warband add 2 to the die.
    expect_told(game, ST_ABOUT_UNITS, "7 of 15");
    expect_told(game, ST_ABOUT_UNITS, "3 of 15");
    game = saved_and_resumed(game);
    assert_true(st_game_uses_real_dice(game));
    st_game_free(game);
}

static void real_dice_come_back_after_undo_unless_a_reroll_is_asked_for(void **setup) {
    StGame *game = started(setup, true);
    order(game, "Red1 charge Blue1");
    order(game, "end");
    roll(game, "5");
    roll(game, "1");
    assert_true(st_game_undo(game, NULL));
    game = saved_and_resumed(game);
    order(game, "end");
    assert_int_equal(st_game_status(game), ST_WAITS_FOR_ORDER);
    expect_told(game, ST_ABOUT_UNITS, "7 of 15");

    for (int i = 0; i < 2; i++) assert_true(st_game_reroll(game, NULL));
    roll(game, "6");
    roll(game, "2");
    expect_told(game, ST_ABOUT_UNITS, "8 of 15");
    assert_contains(text_of(game), "rerolled=yes");
    st_game_free(saved_and_resumed(game));
}

static void undo_drops_an_order_that_waits_for_dice(void **setup) {
    StGame *game = started(setup, true);
    order(game, "Red1 charge Blue1");
    char *before = strdup(text_of(game));
    order(game, "end");
    assert_true(st_game_undo(game, NULL));
    assert_int_equal(st_game_status(game), ST_WAITS_FOR_ORDER);
    assert_string_equal(text_of(game), before);
    free(before);
    st_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refused_or_unreadable_order_changes_nothing),
        cmocka_unit_test(a_preview_gives_the_furthest_legal_part_and_changes_nothing),
        cmocka_unit_test(undo_gives_back_the_move),
        cmocka_unit_test(undo_crosses_turns_and_saves_and_the_same_dice_come_back),
        cmocka_unit_test(real_dice_hold_an_order_back_until_they_are_given),
        cmocka_unit_test(real_dice_come_back_after_undo_unless_a_reroll_is_asked_for),
        cmocka_unit_test(undo_drops_an_order_that_waits_for_dice),
    };
    return cmocka_run_group_tests(tests, load_duel, free_duel);
}
