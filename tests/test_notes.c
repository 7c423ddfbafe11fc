// Notes, comments and titles never take a rule with them.
#include "language/syntax/library.h"
#include "support/check.h"
#include "support/fixture.h"

#include <string.h>

#define HOUSE "House rules: H\nFor: ohw-dark-ages\n"
#define MELEE "Scenario: B\nBased on: melee\n"
#define ADD_THREE "If the attacker is Cavalry, add 3 to the melee roll.\n"

static int modifiers_added(const char *house) {
    Fixture *fixture = fixture_new();
    int count = fixture_rules(fixture, "ohw-dark-ages", house)->modifiers.count -
                fixture_rules(fixture, "ohw-dark-ages", NULL)->modifiers.count;
    fixture_free(fixture);
    return count;
}

TEST(a_rule_below_a_note_or_a_name_counts) {
    assert_int_equal(modifiers_added(HOUSE "Source: my club\n" ADD_THREE), 1);
    assert_int_equal(modifiers_added(HOUSE "Note: what we go by\n  " ADD_THREE), 1);
    assert_int_equal(modifiers_added(HOUSE "Note:\nAdd 1 to the roll\n"), 1);
    assert_int_equal(modifiers_added(HOUSE "Note:\n  Double charges.\n"), 1);
    assert_int_equal(modifiers_added("House rules: Rules to live by\n" ADD_THREE), 1);
    assert_int_equal(modifiers_added(HOUSE "Note: After a game by Neil\n  Thomas.\n  If only.\n"),
                     0);
}

TEST(the_rest_of_a_sum_is_not_taken_for_a_note) {
    Fixture *fixture = fixture_new();
    fixture_add(fixture, "odd",
                HOUSE "Statistic: Worth\n  Worked out as: 1\n  Note: ours\n    + 2\n");
    assert_false(check_file(&fixture->loader, "odd"));
    fixture_free(fixture);
}

TEST(a_unit_below_a_note_takes_the_field) {
    static const char *const MIDDLES[] = {"  Note: the horse guard the left\n  Cavalry",
                                          "  Note: the horse guard the left\n  cavalry",
                                          "  Note: the ones to rely on\n  Cavalry",
                                          "Note: On the left.\n  Cavalry"};
    for (size_t i = 0; i < COUNT(MIDDLES); i++) {
        Fixture *fixture = fixture_new();
        Text text = {0};
        text_format(&text,
                    "Scenario: S\nRules: ohw-dark-ages\nTable: 36\" by 36\"\nRed:\n"
                    "  Infantry at (10, 30), facing south\n%s at (20, 30), facing south\n"
                    "Blue:\n  Warband at (10, 4), facing north\n",
                    MIDDLES[i]);
        assert_int_equal(
            fixture_scenario(fixture, text_string(&text), NULL)->armies[RED].unit_count, 2);
        text_free(&text);
        fixture_free(fixture);
    }
}

TEST(an_entry_that_is_set_in_under_a_note_counts) {
    static const char *const ENTRIES[] = {
        "On turn 4, 1 Cavalry arrives at the west edge.",
        "1 Cavalry deploys within 6\" of the north edge.",
        "From turn 4, 1 Cavalry arrives at the west edge on a roll of 5+.",
        "Cavalry at (20, 30), facing south"};
    for (size_t i = 0; i < COUNT(ENTRIES); i++) {
        Fixture *fixture = fixture_new();
        Text text = {0};
        text_format(&text,
                    MELEE
                    "Red:\n  Infantry at (10, 30), facing south.\n  Note: they come late\n    %s\n",
                    ENTRIES[i]);
        assert_int_equal(
            fixture_scenario(fixture, text_string(&text), NULL)->armies[RED].unit_count, 2);
        text_free(&text);
        fixture_free(fixture);
    }
}

TEST(a_standing_rule_that_is_set_in_under_a_note_counts) {
    Fixture *fixture = fixture_new();
    const Rules *plain = fixture_rules(fixture, "ohw-dark-ages", NULL);
    const Rules *rules = fixture_rules(fixture, "ohw-dark-ages",
                                       HOUSE "Note: ours\n  When a unit charges, it takes 1 "
                                             "hit.\nNote: too\n  Cavalry may not charge.\n");
    assert_int_equal(rules->trigger_count, plain->trigger_count + 1);
    assert_int_equal(rules->restraint_count, plain->restraint_count + 1);
    assert_int_equal(fixture_scenario(fixture,
                                      MELEE "Special rules:\n  Red units are idle until turn 2.\n  "
                                            "Note: slow\n    Blue units are idle until turn 3.\n",
                                      NULL)
                         ->special_count,
                     plain->restraint_count + 2);
    fixture_free(fixture);
}

TEST(what_is_plainly_a_remark_or_for_everyone_is_let_be) {
    assert_int_equal(
        modifiers_added(
            HOUSE "Source: Lone Warrior, no. 212. Set in 1066. (Add 1 to the roll, he said.)\n"),
        0);
    assert_int_equal(
        modifiers_added(HOUSE "Unit: Cavalry\nMove: 15\"\n\nAdd 1 to the melee roll.\n"), 1);
    assert_int_equal(modifiers_added(HOUSE "Unit: Cavalry\nMove: 15\"\n" ADD_THREE), 1);
    assert_int_equal(
        modifiers_added(HOUSE "Unit: Cavalry\nMove: 15\"\nadd 1 to cavalry's melee roll\n"), 1);
    assert_int_equal(modifiers_added(HOUSE "Shieldwall: Halve hits if the target is Infantry.\n"),
                     0);
}

TEST(a_briefing_may_hold_a_numbered_list) {
    static const char *const LISTS[] = {
        MELEE "Briefing: Do so.\n  1. Take the hill.\n  2. Set a watch.\n",
        MELEE "Victory:\n  Red wins.\n\nBriefing: Do so.\n  1. Take the hill.\n  2. Set a watch.\n",
        MELEE "Briefing: Do so.\n1. Take the hill.\n2. Set a watch.\n"};
    for (size_t i = 0; i < COUNT(LISTS); i++) {
        Fixture *fixture = fixture_new();
        assert_string_equal(fixture_scenario(fixture, LISTS[i], NULL)->briefing,
                            "Do so. 1. Take the hill. 2. Set a watch.");
        fixture_free(fixture);
    }
}

TEST(what_would_be_skipped_is_refused_in_one_message) {
    static const char *const CASES[][2] = {
        {"Add 3 to melee rolls if the attacker is Cavalry.\n" HOUSE, "skipped as a title"},
        {ADD_THREE HOUSE, "skipped as a title"},
        {"Shooting arc: all round\n" HOUSE, "skipped as a title"},
        {"Shieldwall: none\n" HOUSE, "skipped as a title"},
        {"1. Cavalry charge the nearest enemy\nOpponent: O\nOrders:\nEach unit holds.\n",
         "skipped as a title"},
        {"Cavalry at (3, 4), facing north\nScenario: S\nBased on: melee\n", "skipped as a title"},
        {"Mvoe: 6\"\n" HOUSE, "skipped as a title"},
        {HOUSE "Source: Lone Warrior #212. " ADD_THREE, "skipped as part of \"Source:\""},
        {HOUSE "Note: Short. Turns: 10\n", "skipped as part of \"Note:\""},
        {"Opponent: O\nOrders:\n1. Each Infantry holds. Why: steady. 2. Each unit holds.\n",
         "skipped as part of \"Why:\""},
        {HOUSE "Unit: Skirmishers\nRange: 9\"\nUnits block sight: no\nShooting arc: all round\n",
         "not only to \"Unit: Skirmishers\""},
        {HOUSE "Unit: Cavalry\nMove: 15\"\nAdd 1 to the melee roll.\n",
         "\"if the attacker is Cavalry\""},
        {HOUSE "Shieldwall rule: Halve hits if the target is Infantry.\n", "would count twice"},
        {HOUSE "halve hits if the target is Infantry\n", "would count twice"},
        {HOUSE "Source: my club\nCavalry are fearsome in melee.\n", "This line is not understood"},
        {"{\\rtf1\\ansi\n\\f0 Scenario: S\\\nBased on: melee\\\nTurns: 3\\\n}", "rich text (RTF)"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        Fixture *fixture = fixture_new();
        fixture_add(fixture, "odd", CASES[i][0]);
        assert_false(check_file(&fixture->loader, "odd"));
        assert_contains(fixture_errors(fixture), CASES[i][1]);
        assert_int_equal(fixture->diagnostics.count, 1);
        fixture_free(fixture);
    }
}

// ---- Anywhere in the library ------------------------------------------------------------------

static const char *const INSERTIONS[] = {
    "",
    "# Add 1 to the roll",
    "Note: the horse guard the left",
    "Note: The horse guard the left.",
    "Source: my club",
    "Source: My club.",
    "Author: A. N. Other",
    "Note: what we all agreed on",
    "Note:",
    "Note: we tried this at the club over several evenings last winter and liked it well",
    "Note: We tried this at the club over several evenings last winter and liked it well.",
};

// On average, at the starts of lines taken at random.
enum { TRIES_A_FILE = 10 };

static uint64_t draw(uint64_t *seed, uint64_t choices) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (*seed >> 33) % choices;
}

static bool is_prose(const char *line) {
    static const char *const NAMES[] = {"Source:", "Briefing:", "Why:"};
    for (size_t i = 0; i < COUNT(NAMES); i++)
        if (!strncmp(line + strspn(line, " "), NAMES[i], strlen(NAMES[i]))) return true;
    return false;
}

// Every statement in force but the prose, or NULL if the file is refused. Two files for which this
// is the same give the same battle on every seed.
static const char *meaning_of(Fixture *fixture, const char *name) {
    Text resolved = {0};
    Text kept = {0};
    bool loads = write_resolved(&fixture->loader, name, NULL, 0, &resolved);
    bool in_prose = false;
    bool in_orders = false;
    for (const char *line = text_string(&resolved); *line; line = strchr(line, '\n') + 1) {
        size_t length = strcspn(line, "\n");
        in_orders |= !strncmp(line, "Orders:", strlen("Orders:"));
        bool is_wrapped = length > 0 && (line[0] == ' ' || !memchr(line, ':', length));
        in_prose = is_prose(line) || (in_prose && is_wrapped && !in_orders);
        if (!in_prose) text_add_bytes(&kept, line, length + 1);
    }
    const char *meaning = arena_string(&fixture->arena, text_string(&kept), kept.length);
    text_free(&resolved);
    text_free(&kept);
    return loads ? meaning : NULL;
}

// False if the file is then refused.
static bool try_insertion(const LibraryFile *file, size_t at, uint64_t *seed, const char *meaning) {
    const char *bytes = file->source.bytes;
    const int margins[] = {0, 2, (int)strspn(bytes + at, " ")};
    const char *words = INSERTIONS[draw(seed, COUNT(INSERTIONS))];
    int margin = margins[draw(seed, COUNT(margins))];
    Text text = {0};
    text_add_bytes(&text, bytes, at);
    text_format(&text, "%*s%s\n", margin, "", words);
    text_add_bytes(&text, bytes + at, file->source.size - at);
    Fixture *fixture = fixture_new();
    fixture_add(fixture, "noted", text_string(&text));
    const char *found = meaning_of(fixture, "noted");
    if (found && strcmp(found, meaning) != 0)
        FAIL("%s means something else with \"%*s%s\" above \"%.40s\".", file->name, margin, "",
             words, bytes + at);
    // A blank line or a comment is never even refused.
    if (!found && !strchr(words, ':')) FAIL("%s", fixture_errors(fixture));
    text_free(&text);
    fixture_free(fixture);
    return found != NULL;
}

TEST(a_note_anywhere_in_the_library_changes_nothing_or_is_refused) {
    uint64_t seed = 1;
    int tried = 0;
    int loaded = 0;
    for (const LibraryFile *file = LIBRARY_FILES; file < LIBRARY_FILES + LIBRARY_FILE_COUNT;
         file++) {
        if (library_is_improved(file)) continue;
        Fixture *fixture = fixture_new();
        fixture_add_bytes(fixture, "plain", file->source.bytes, file->source.size);
        const char *meaning = meaning_of(fixture, "plain");
        assert_non_null(meaning);
        uint64_t lines = 1;
        for (size_t at = 0; at < file->source.size; at++) lines += file->source.bytes[at] == '\n';
        for (size_t at = 0; at < file->source.size; at++) {
            if ((at > 0 && file->source.bytes[at - 1] != '\n') ||
                draw(&seed, lines) >= TRIES_A_FILE)
                continue;
            loaded += try_insertion(file, at, &seed, meaning);
            tried++;
        }
        fixture_free(fixture);
    }
    // Only a note in the middle of a wrapped statement need be refused.
    assert_true(loaded > tried * 9 / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rule_below_a_note_or_a_name_counts),
        cmocka_unit_test(the_rest_of_a_sum_is_not_taken_for_a_note),
        cmocka_unit_test(a_unit_below_a_note_takes_the_field),
        cmocka_unit_test(an_entry_that_is_set_in_under_a_note_counts),
        cmocka_unit_test(a_standing_rule_that_is_set_in_under_a_note_counts),
        cmocka_unit_test(what_is_plainly_a_remark_or_for_everyone_is_let_be),
        cmocka_unit_test(a_briefing_may_hold_a_numbered_list),
        cmocka_unit_test(what_would_be_skipped_is_refused_in_one_message),
        cmocka_unit_test(a_note_anywhere_in_the_library_changes_nothing_or_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
