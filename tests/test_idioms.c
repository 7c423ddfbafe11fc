// Each sentence in tests/language/idioms.txt must be understood as it says there.
#include "engine/checks/workable.h"
#include "language/opponents/idioms.h"
#include "language/syntax/phrase.h"
#include "language/syntax/vocabulary.h"
#include "support/check.h"
#include "support/fixture.h"

#include <string.h>

static const char SCENARIO[] = "Scenario: Idioms\nRules: ohw-dark-ages\nTable: 48\" by 36\"\n"
                               "Terrain:\n"
                               "  the hill: hill from (12, 14) to (24, 20)\n"
                               "  the wood: woods from (30, 18) to (36, 24)\n"
                               "  the road: road through (42, 0), (42, 36), 6\" wide\n"
                               "  the town: town from (1, 20) to (7, 26)\n"
                               "  the river: river through (0, 10), (48, 10), 2\" wide\n"
                               "  the bridge: bridge from (39, 8) to (45, 12)\n"
                               "  the ford: ford from (12, 8) to (18, 12)\n"
                               "Red:\n  Infantry at (19, 30), facing south\n"
                               "Blue:\n  Infantry at (19, 3), facing north\n"
                               "Victory:\n"
                               "  A side wins if at the end only its units are on the hill.\n";

// Gives what the rules mean, or none if any is refused.
static Explanations explain(Fixture *fixture, const char *rules) {
    Explanations found = {0};
    fixture_add(fixture, "idioms.scenario", SCENARIO);
    fixture_add(
        fixture, "said.opponent",
        arena_format(&fixture->arena, "Opponent: Said\nScenario: idioms\nOrders:\n%s", rules));
    check_choice(&fixture->loader, "said.opponent", NULL, 0, &found);
    return found;
}

// They are read as one opponent, as loading the table takes longer than a sentence does.
TEST(sentences_in_many_voices_are_understood) {
    Fixture *fixture = fixture_new();
    const char *text = fixture_read(fixture, "tests/language/idioms.txt", NULL);
    Text rules = {0};
    const char **meanings = NULL;
    int count = 0;
    for (const char *arrow; (arrow = strstr(text, "\n  => ")); text = arrow + 1) {
        const char *said = arrow;
        while (said[-1] != '\n') said--;
        const char *means = arrow + strlen("\n  => ");
        text_format(&rules, "%d. %.*s%s\n", count + 1, (int)(arrow - said), said,
                    arrow[-1] == '.' ? "" : ".");
        const char *plain =
            arena_format(&fixture->arena, "%d. %.*s", count + 1, (int)strcspn(means, "\n"), means);
        *ARENA_PUSH(&fixture->arena, meanings, count) = plain;
    }
    Explanations found = explain(fixture, arena_take(&fixture->arena, &rules));
    if (found.count != count || count == 0) FAIL("%s", fixture_errors(fixture));
    for (int i = 0; i < count; i++) assert_string_equal(found.items[i].means, meanings[i]);
    fixture_free(fixture);
}

TEST(no_paraphrase_gets_round_two_meanings_or_a_word_that_matters) {
    static const char *const REFUSED[][2] = {
        {"Cav jump on the closest enemy unless it is on the hill.", "could be either unit"},
        {"Everybody heads toward their edge.", "could be either side's"},
        {"Cav rarely charge.", "\"rarely\" is not understood"},
        {"Skirms frobnicate toward the wood.", "\"frobnicate\" is not understood"},
        {"Cav wander to the hill and then charge Warbands.", "one job in a turn"},
    };
    for (size_t i = 0; i < COUNT(REFUSED); i++) {
        Fixture *fixture = fixture_new();
        assert_int_equal(explain(fixture, REFUSED[i][0]).count, 0);
        assert_contains(fixture_errors(fixture), REFUSED[i][1]);
        fixture_free(fixture);
    }
}

TEST(a_sentence_is_refused_rather_than_read_without_a_word_that_matters) {
    Fixture *fixture = fixture_new();
    const char *text = fixture_read(fixture, "tests/language/refused-orders.txt", NULL);
    int count = 0;
    for (const char *line = text; (line = strstr(line, "\n  ")); count++) {
        line += strlen("\n  ");
        Fixture *own = fixture_new();
        const char *said = arena_format(&own->arena, "1. %.*s", (int)strcspn(line, "\n"), line);
        Explanations found = explain(own, said);
        if (found.count > 0) FAIL("%s is read as %s", said, found.items[0].means);
        fixture_free(own);
    }
    assert_true(count > 0);
    fixture_free(fixture);
}

TEST(an_opponent_with_no_scenario_is_held_to_rules_that_have_its_troops) {
    Fixture *fixture = fixture_new();
    fixture_add(fixture, "said.opponent",
                "Opponent: Said\nOrders:\n1. Cav leg it if anyone gets within 6\".\n2. Inf hold "
                "the hill.\n");
    if (!check_file(&fixture->loader, "said.opponent")) FAIL("%s", fixture_errors(fixture));
    fixture_free(fixture);
}

// Whether a capital stands for words that the wording replaces, and not for those around them.
static bool takes_capital(const char *wording, char capital) {
    const char *end = wording + strcspn(wording, ">/");
    const char *after = memchr(wording, '<', (size_t)(end - wording));
    for (const char *at = after ? after : wording; at < end; at++)
        if (*at == capital && (at == wording || at[-1] != '~')) return true;
    return false;
}

static void check_capital(const Idiom *idiom, char capital) {
    bool gives = false;
    for (const char *at = idiom->plain; *at; at++)
        gives |= *at == capital && (at[1] == ' ' || at[1] == '\0');
    for (const char *wording = idiom->wordings; *wording; wording += *wording == '/') {
        size_t length = strcspn(wording, "/");
        if (gives && !memchr(wording, capital, length))
            FAIL("%.*s has no %c.", (int)length, wording, capital);
        if (!gives && takes_capital(wording, capital))
            FAIL("%.*s drops %c.", (int)length, wording, capital);
        wording += length;
    }
}

TEST(an_idiom_gives_back_just_what_it_has_taken) {
    for (const Idiom *const *table = IDIOM_TABLES; *table; table++)
        for (const Idiom *idiom = *table; idiom->plain; idiom++)
            for (const char *capital = "ADGHLNPTUWXY"; *capital; capital++)
                check_capital(idiom, *capital);
}

// The manual's table is the editor's own list. A failure prints the rows to paste in.
TEST(the_manual_gives_every_synonym) {
    Fixture *fixture = fixture_new();
    const char *manual = fixture_read(fixture, "docs/opponents.md", NULL);
    Text missing = {0};
    for (const Synonyms *group = VOCABULARY; group < VOCABULARY + VOCABULARY_COUNT; group++) {
        Text list = {0};
        phrase_write_synonyms(&list, arena_format(&fixture->arena, "@%s", group->name));
        const char *lines =
            arena_format(&fixture->arena, "\n%s", arena_take(&fixture->arena, &list));
        int count = 0;
        for (const char *at = lines; at[1]; at = strchr(at + 1, '\n')) {
            const char *line = arena_string(&fixture->arena, at, strcspn(at + 1, "\n") + 2);
            if (strstr(lines, line) != at) continue;
            text_format(&list, "%s%.*s%s",
                        count == 0  ? "| `"
                        : count > 1 ? ", "
                                    : " ",
                        (int)strlen(line) - 2, line + 1, count == 0 ? "` |" : "");
            count++;
        }
        text_add(&list, " |\n");
        if (count > 1 && !strstr(manual, text_string(&list)))
            text_add(&missing, text_string(&list));
        text_free(&list);
    }
    for (const char *row = text_string(&missing); *row; row = strchr(row, '\n') + 1)
        print_error("%.*s\n", (int)strcspn(row, "\n"), row);
    assert_int_equal(missing.length, 0);
    fixture_free(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sentences_in_many_voices_are_understood),
        cmocka_unit_test(no_paraphrase_gets_round_two_meanings_or_a_word_that_matters),
        cmocka_unit_test(a_sentence_is_refused_rather_than_read_without_a_word_that_matters),
        cmocka_unit_test(the_manual_gives_every_synonym),
        cmocka_unit_test(an_opponent_with_no_scenario_is_held_to_rules_that_have_its_troops),
        cmocka_unit_test(an_idiom_gives_back_just_what_it_has_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
