// Records through the public API: what is written is read back, a lie is caught, and damage is
// safe.
#include "base/text.h"
#include "sandtable.h"
#include "support/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *fought(const char *scenario, const char *house, const char *red, uint64_t seed) {
    StChoice choice = {scenario, &house, house != NULL, .players = {red}};
    char *problem = NULL;
    StSetup *setup = st_setup_load(NULL, &choice, &problem);
    if (!setup) FAIL("%s\n", problem);
    StGame *game = st_game_new(setup, seed);
    while (st_game_status(game) != ST_OVER)
        if (!st_game_step(game, &problem)) FAIL("%s\n", problem);
    size_t size = 0;
    char *text = strdup(st_record_text(st_game_record(game), &size));
    st_game_free(game);
    st_setup_free(setup);
    return text;
}

static StRecord *read_text(const char *text) {
    char *problem = NULL;
    StRecord *record = st_record_read("r", text, strlen(text), &problem);
    if (!record) FAIL("%s\n", problem);
    return record;
}

// Why a text cannot be read or is not true, or NULL if it is a true record.
static char *fault_of(const char *text) {
    char *problem = NULL;
    StRecord *record = st_record_read("r", text, strlen(text), &problem);
    if (record) (void)st_record_verify(record, &problem);
    st_record_free(record);
    return problem;
}

static int line_at(const char *text, const char *at) {
    int line = 1;
    for (; text < at; text++) line += *text == '\n';
    return line;
}

// Records are too long to print whole.
static void expect_same_text(const char *text, const char *expected) {
    size_t at = 0;
    for (; text[at] == expected[at]; at++)
        if (!text[at]) return;
    while (at > 0 && text[at - 1] != '\n') at--;
    FAIL("Line %d is\n%.400s\nand not\n%.400s\n", line_at(text, text + at), text + at,
         expected + at);
}

static char *spliced(const char *text, const char *at, size_t length, const char *with) {
    Text result = {0};
    text_format(&result, "%.*s%s%s", (int)(at - text), text, with, at + length);
    return result.characters;
}

static const char *find(const char *text, const char *line_start, const char *part) {
    const char *line = strstr(text, line_start);
    const char *at = line ? strstr(line, part) : NULL;
    if (!at) FAIL("The record has no `%s` after `%s`.\n", part, line_start);
    return at;
}

// Changes the digit after `part`, and expects that very line to be named.
static void expect_caught(const char *text, const char *line_start, const char *part) {
    const char *digit = find(text, line_start, part) + strlen(part);
    char *changed = spliced(text, digit, 1, *digit == '1' ? "2" : "1");
    char *fault = fault_of(changed);
    if (!fault) FAIL("A change to `%s` passed.\n", part);
    char expected[32];
    snprintf(expected, sizeof expected, "r:%d: ", line_at(text, digit));
    assert_contains(fault, expected);
    free(fault);
    free(changed);
}

TEST(every_record_reads_back_as_the_same_text_and_is_true) {
    static const char *const GAMES[][3] = {
        {"melee", NULL, "babbage"},
        {"mount-badon", NULL, "random"},
        {"melee", "measured-wheels", "babbage"},
        {"rome-and-carthage", "measured-wheels", "random"},
        {"duel", NULL, "random"},
        {"pitched-battle", "ranked-units", "aggressive"},
    };
    for (uint64_t seed = 0; seed < sizeof GAMES / sizeof *GAMES; seed++) {
        const char *const *game = GAMES[seed];
        char *text = fought(game[0], game[1], game[2], seed);
        StRecord *record = read_text(text);
        size_t size = 0;
        expect_same_text(st_record_text(record, &size), text);
        char *problem = NULL;
        if (!st_record_verify(record, &problem)) FAIL("%s\n", problem);
        assert_true(st_record_summarise(record).finished);
        st_record_free(record);
        free(text);
    }
}

TEST(a_changed_die_event_state_or_hash_is_caught_on_its_own_line) {
    char *text = fought("melee", NULL, "babbage", 3);
    expect_caught(text, "\norder", "dice=[");
    expect_caught(text, "\nattack", "dice=[");
    expect_caught(text, "\nattack", " turn=");
    expect_caught(text, "\nmove turn=2", "allowance=");
    expect_caught(text, "\ntable turn=2", "at=(");
    expect_caught(text, "\nstate stage=fight turn=3", "at=(");
    expect_caught(text, "\nend ", "hash=");
    free(text);
}

TEST(a_change_that_alters_no_order_is_caught_by_the_checksum) {
    char *text = fought("melee", NULL, "babbage", 3);
    char *changed = spliced(text, find(text, "\ngame", "Source: ") + strlen("Source: "), 0, "x");
    char *fault = fault_of(changed);
    assert_contains(fault, "checksum");
    free(fault);
    free(changed);
    free(text);
}

TEST(another_seed_does_not_give_the_recorded_dice) {
    char *text = fought("melee", NULL, "babbage", 3);
    char *changed = spliced(text, find(text, "\ngame", "seed=3"), strlen("seed=3"), "seed=4");
    char *fault = fault_of(changed);
    assert_contains(fault, "but judging the order");
    free(fault);
    free(changed);
    free(text);
}

TEST(a_newer_version_is_refused_by_name) {
    char *fault = fault_of("Sandtable record 7\nanything at all\n");
    assert_contains(fault, "version 7");
    free(fault);
}

static void cut_and_resume(char *text) {
    StRecord *whole = read_text(text);
    char *all = st_record_show(whole, 0, ST_JSON);
    size_t length = strlen(text);
    for (size_t cut = (size_t)(strstr(text, "\norder") - text); cut < length - 1;
         cut += length / 9) {
        StRecord *part = st_record_read("r", text, cut, NULL);
        assert_true(st_record_summarise(part).cut_short);
        assert_false(st_record_verify(part, NULL));
        char *shown = st_record_show(part, 0, ST_JSON);
        assert_memory_equal(shown, all, strlen(shown));
        char *problem = NULL;
        StGame *game = st_game_resume(part, &problem);
        if (!game) FAIL("%s\n", problem);
        while (st_game_status(game) != ST_OVER) assert_true(st_game_step(game, NULL));
        expect_same_text(st_record_text(st_game_record(game), &(size_t){0}), text);
        st_game_free(game);
        free(shown);
    }
    free(all);
    st_record_free(whole);
    free(text);
}

TEST(a_record_cut_anywhere_shows_a_start_of_the_whole_and_resumes_to_the_same_end) {
    cut_and_resume(fought("mount-badon", NULL, "babbage", 5));
    cut_and_resume(fought("rome-and-carthage", "measured-wheels", "aggressive", 5));
    cut_and_resume(fought("pitched-battle", NULL, "aggressive", 5));
}

TEST(showing_needs_none_of_the_files) {
    char *text = fought("melee", NULL, "babbage", 3);
    char *broken = spliced(text, find(text, "\ngame", "\"Table:") + 1, 0, "Nonsense ");
    StRecord *records[] = {read_text(text), read_text(broken)};
    char *shown[] = {st_record_show(records[0], 0, ST_TEXT),
                     st_record_show(records[1], 0, ST_TEXT)};
    assert_string_equal(shown[0], shown[1]);
    char *problem = NULL;
    assert_null(st_game_resume(records[1], &problem));
    assert_contains(problem, "do not load");
    st_record_free(records[0]);
    free(problem), free(shown[0]), free(shown[1]), free(broken), free(text);
}

TEST(a_value_out_of_range_is_refused_with_its_line) {
    static const char *const DAMAGE[][3] = {
        {"\nmove", "number=", "number=999"},        {"\nmove", "side=", "side=none x"},
        {"\nmove", "facing=(", "facing=(1"},        {"\nattack", "dice=[", "dice=[0 "},
        {"\nstart", "width=", "width=-"},           {"\ntable", "symbol=", "symbol=x"},
        {"\nmove", "hits_a_base=", "hits=1 hits="},
    };
    char *text = fought("melee", NULL, "babbage", 3);
    for (size_t i = 0; i < sizeof DAMAGE / sizeof *DAMAGE; i++) {
        const char *at = find(text, DAMAGE[i][0], DAMAGE[i][1]);
        char *damaged = spliced(text, at, strlen(DAMAGE[i][1]), DAMAGE[i][2]);
        char *problem = NULL;
        assert_null(st_record_read("r", damaged, strlen(damaged), &problem));
        char expected[64];
        snprintf(expected, sizeof expected, "r:%d: the record is damaged", line_at(text, at));
        assert_contains(problem, expected);
        free(problem), free(damaged);
    }
    free(text);
}

// Does all that the commands do with a record. Returns whether it could be read.
static bool survives(const char *text) {
    StRecord *record = st_record_read("r", text, strlen(text), NULL);
    if (!record) return false;
    free(st_record_show(record, 0, ST_TEXT));
    free(st_record_show(record, 0, ST_JSON));
    free(st_record_report(record, NULL));
    assert_false(st_record_verify(record, NULL));
    StGame *game = st_game_resume(record, NULL);
    while (game && st_game_status(game) == ST_WAITS_TO_STEP && st_game_step(game, NULL)) {
    }
    st_game_free(game);
    return true;
}

// Digits are changed, because other damage rarely gets past the reader. Half of them are in the
// last state, which is the one that is played on from.
static void damage_at_random(char *text, const char *last_turn, int trials) {
    char *last_state = (char *)find(text, last_turn, "\nstate");
    *(char *)find(last_state, "\nstate", "\norder") = '\0';
    const char *first_order = strstr(text, "\norder");
    uint64_t random = 1;
    int survived = 0;
    for (int trial = 0; trial < trials; trial++) {
        const char *from = trial % 2 ? last_state : first_order;
        const char *at = from;
        while (*at < '0' || *at > '9') {
            random = random * 6364136223846793005U + 1442695040888963407U;
            at = from + (random >> 33) % strlen(from);
        }
        static const char *const DIGITS[] = {"", "0", "1", "3", "7", "11", "99", "-1"};
        char *damaged = spliced(text, at, 1, DIGITS[(random >> 20) % 8]);
        survived += survives(damaged);
        free(damaged);
    }
    assert_true(survived > trials / 3);
    free(text);
}

TEST(random_damage_never_crashes) {
    damage_at_random(fought("melee", NULL, "babbage", 11), "\nstate stage=fight turn=6", 80);
    damage_at_random(fought("duel", "ranked-units", "aggressive", 11), "\nstate stage=fight turn=2",
                     80);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_record_reads_back_as_the_same_text_and_is_true),
        cmocka_unit_test(a_changed_die_event_state_or_hash_is_caught_on_its_own_line),
        cmocka_unit_test(a_change_that_alters_no_order_is_caught_by_the_checksum),
        cmocka_unit_test(another_seed_does_not_give_the_recorded_dice),
        cmocka_unit_test(a_newer_version_is_refused_by_name),
        cmocka_unit_test(
            a_record_cut_anywhere_shows_a_start_of_the_whole_and_resumes_to_the_same_end),
        cmocka_unit_test(showing_needs_none_of_the_files),
        cmocka_unit_test(a_value_out_of_range_is_refused_with_its_line),
        cmocka_unit_test(random_damage_never_crashes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
