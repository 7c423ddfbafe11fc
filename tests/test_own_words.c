// House rules and scenarios in a wargamer's own words: each plays as its plain equivalent and as
// its explanation, and what is refused is offered sentences that load.
#include "base/hash.h"
#include "engine/door.h"
#include "language/syntax/library.h"
#include "opponent/commander.h"
#include "support/check.h"
#include "support/proving_ground.h"

#include <string.h>

enum { SEEDS = 2, RANDOM_SENTENCES = 40 };

#define HOUSE "House rules: Ours\nFor: ohw-dark-ages\n\n"
#define FIELD                                                                                      \
    "Scenario: Field\nRules: ohw-dark-ages\nTable: 48\" by 36\"\nTerrain:\n"                       \
    "  the hill: hill from (4, 17) to (44, 36)\n  the wood: woods from (0, 4) to (8, 12)\n"        \
    "Red:\n  Army: 2 Infantry, 1 Warband, 2 Skirmishers, 1 Cavalry\n"                              \
    "  The rest deploy within 9\" of the north edge.\n"                                            \
    "Blue:\n  Army: 1 Infantry, 2 Warband, 1 Skirmishers, 2 Cavalry\n"                             \
    "  The rest deploy within 9\" of the south edge.\n\n"

static uint64_t battles_of(Fixture *fixture, const Scenario *scenario, int seeds) {
    Player players[SIDE_COUNT];
    for (Side side = RED; side < SIDE_COUNT; side++)
        players[side] =
            (Player){PLAYER_PROGRAM, "", fixture_program(fixture, "aggressive", scenario, side)};
    uint64_t hash = 0;
    for (int seed = 1; seed <= seeds; seed++)
        hash = hash_add(hash, battle_outcome(fixture, scenario, players, seed));
    return hash;
}

static const char *file_of(Fixture *fixture, const char *start, const char *lines) {
    Text text = {0};
    text_add(&text, start);
    for (const char *at = lines; *at; at++)
        text_add_char(&text, *at == '|' && !strchr(lines, '\n') ? '\n' : *at);
    text_add_char(&text, '\n');
    return arena_take(&fixture->arena, &text);
}

static uint64_t battles_with(Fixture *fixture, bool is_house, const char *lines) {
    const char *file = file_of(fixture, is_house ? HOUSE : FIELD, lines);
    return battles_of(
        fixture, fixture_scenario(fixture, is_house ? FIELD : file, is_house ? file : NULL), SEEDS);
}

// What the lines of a file from `first` on were understood as; or NULL if it does not load.
static const char *explained(Fixture *fixture, const char *name, int first) {
    Explanations rules;
    if (!check_choice(&fixture->loader, name, NULL, 0, &rules)) return NULL;
    Text text = {0};
    for (int i = 0; i < rules.count; i++) {
        const char *means = rules.items[i].means;
        size_t heading = strcspn(means, "\n");
        bool goes_on =
            i > 0 && means[heading] && !strncmp(means, rules.items[i - 1].means, heading + 1);
        if (rules.items[i].line >= first)
            text_format(&text, "%s\n", goes_on && text.length ? means + heading + 1 : means);
    }
    return arena_take(&fixture->arena, &text);
}

static const char *explained_lines(Fixture *fixture, bool is_house, const char *lines) {
    const char *start = is_house ? HOUSE : FIELD;
    int first = 1;
    for (const char *at = start; *at; at++) first += *at == '\n';
    fixture_add(fixture, "ours", file_of(fixture, start, lines));
    return explained(fixture, "ours", first);
}

static void check_wordings(const char *path, bool is_house) {
    Fixture *files = fixture_new();
    uint64_t without = battles_with(files, is_house, "");
    const char *text = fixture_read(files, path, NULL);
    Text faults = {0};
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        char *said = arena_string(&files->arena, text, (size_t)(end - text));
        char *arrow = strstr(said, " => ");
        if (!arrow) continue;
        *arrow = '\0';
        Fixture *fixture = fixture_new();
        const char *means = explained_lines(fixture, is_house, said);
        uint64_t battles = means ? battles_with(fixture, is_house, said) : 0;
        const char *fault =
            !means                                                  ? "is refused"
            : battles == without                                    ? "changes nothing"
            : battles != battles_with(fixture, is_house, arrow + 4) ? "is not as meant"
            : battles != battles_with(fixture, is_house, means)     ? "is not as explained"
                                                                    : NULL;
        if (fault) text_format(&faults, "%s: %s\n", fault, said);
        fixture_free(fixture);
    }
    if (faults.length) FAIL("%s", text_string(&faults));
    fixture_free(files);
}

TEST(a_house_rule_plays_as_its_plain_equivalent) {
    check_wordings("tests/language/house-wordings.txt", true);
}

TEST(a_scenario_plays_as_its_plain_equivalent) {
    check_wordings("tests/language/scenario-wordings.txt", false);
}

TEST(a_sentence_is_refused_rather_than_read_without_one_of_its_words) {
    Fixture *files = fixture_new();
    const char *text = fixture_read(files, "tests/language/refused-wordings.txt", NULL);
    Text faults = {0};
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        bool is_house = !strncmp(text, "house: ", strlen("house: "));
        if (!is_house && strncmp(text, "scenario: ", strlen("scenario: ")) != 0) continue;
        text = strchr(text, ' ') + 1;
        Fixture *fixture = fixture_new();
        const char *said = arena_string(&fixture->arena, text, (size_t)(end - text));
        const char *means = explained_lines(fixture, is_house, said);
        if (means) text_format(&faults, "%s is read as: %s", said, means);
        fixture_free(fixture);
    }
    if (faults.length) FAIL("%s", text_string(&faults));
    fixture_free(files);
}

TEST(a_random_sentence_is_refused_or_plays_as_it_is_explained) {
    static const char *const WHO[] = {"Cavalry",
                                      "A unit",
                                      "Red's foot",
                                      "Units with 5 or more hits",
                                      "All units except Warbands",
                                      "Infantry on the hill"};
    static const char *const WHAT[] = {"get +2",
                                       "take half hits",
                                       "inflict 1 extra hit",
                                       "move 3\" less",
                                       "may not charge",
                                       "cannot be shot at",
                                       "must charge",
                                       "reroll 1s",
                                       "recover 2 hits",
                                       "take d3 hits",
                                       "roll two dice and keep the lower",
                                       "need a 4+ to move",
                                       "ignore the shieldwall",
                                       "fall back 3\""};
    static const char *const WHEN[] = {"",
                                       " in melee",
                                       " when charging",
                                       " against Infantry",
                                       " after turn 3",
                                       " unless they have moved",
                                       " if an enemy is within 6\"",
                                       " when attacked in the flank",
                                       " on a hill",
                                       " when they destroy an enemy"};
    int loaded = 0;
    for (uint64_t i = 0; i < RANDOM_SENTENCES; i++) {
        uint64_t dice = hash_add(1, i);
        Fixture *fixture = fixture_new();
        Text text = {0};
        text_format(&text, "%s %s%s.", WHO[dice % COUNT(WHO)], WHAT[(dice >> 16) % COUNT(WHAT)],
                    WHEN[(dice >> 32) % COUNT(WHEN)]);
        const char *said = arena_take(&fixture->arena, &text);
        const char *means = explained_lines(fixture, true, said);
        loaded += means != NULL;
        if (means && battles_with(fixture, true, said) != battles_with(fixture, true, means))
            FAIL("\"%s\" does not play as \"%s\".", said, means);
        fixture_free(fixture);
    }
    assert_true(loaded > RANDOM_SENTENCES / 2);
}

// The lines that say what a file is, and what it rests on.
static const char *opening_of(Fixture *fixture, const char *text) {
    static const char *const NAMES[] = {
        "Scenario:", "House rules:", "Rules:", "Based on:", "For:", "Game title:"};
    Text opening = {0};
    for (const char *line = text; line; line = strchr(line, '\n')) {
        line += *line == '\n';
        for (size_t i = 0; i < COUNT(NAMES); i++)
            if (!strncmp(line, NAMES[i], strlen(NAMES[i])))
                text_format(&opening, "%.*s\n", (int)strcspn(line, "\n"), line);
    }
    return arena_take(&fixture->arena, &opening);
}

TEST(the_library_plays_as_it_is_explained) {
    for (const LibraryFile *file = LIBRARY_FILES; file < LIBRARY_FILES + LIBRARY_FILE_COUNT;
         file++) {
        if (file->kind != FILE_SCENARIO && file->kind != FILE_HOUSE) continue;
        Fixture *fixture = fixture_new();
        const char *text = arena_string(&fixture->arena, file->source.bytes, file->source.size);
        const char *again =
            file_of(fixture, opening_of(fixture, text), explained(fixture, file->name, 1));
        fixture_add(fixture, "again", again);
        if (!check_file(&fixture->loader, "again"))
            FAIL("%s: %s", file->name, fixture_errors(fixture));
        bool is_house = file->kind == FILE_HOUSE;
        const Scenario *scenario = load_workable_scenario(
            &fixture->loader,
            &(ScenarioChoice){is_house ? "melee" : file->name, &file->name, is_house, {0}});
        fixture->diagnostics.count = 0;
        if (scenario && battles_of(fixture, scenario, 1) !=
                            battles_of(fixture,
                                       fixture_scenario(fixture, is_house ? "melee" : again,
                                                        is_house ? again : NULL),
                                       1))
            FAIL("%s does not play as it is explained.", file->name);
        fixture_free(fixture);
    }
}

TEST(a_refusal_offers_sentences_that_load) {
    static const char *const CASES[][2] = {
        {HOUSE "Cavalery move 15\".\n", "Cavalry move 15\"."},
        {HOUSE "Veteran Infantry get +1 in melee.\n", "Infantry get +1 in melee."},
        {HOUSE "Skirmishers are -1 to hit.\n",
         "Subtract 1 from the roll if the target is Skirmishers."},
        {HOUSE "Cavalry move 15\" and sing.\n", "Cavalry move 15\"."},
        {HOUSE "Warbands are terrible at shooting, range 4\" tops, honest guv.\nWibble.\n", NULL},
        {HOUSE "Halve hits if the target is Warbnad.\n", "Halve hits if the target is Warband."},
        {FIELD "Whoever holds the hil wins.\n", NULL},
        {"Opponent: O\nScenario: melee\nOrders:\n1. Each unit chrages the closest enemy.\n",
         "Each unit charges the closest enemy."},
        {"Opponent: O\nScenario: melee\nOrders:\n1. Each Cavalry pirouettes.\n", NULL},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        Fixture *fixture = fixture_new();
        const char *text = CASES[i][0];
        fixture_add(fixture, "odd", text);
        assert_false(check_file(&fixture->loader, "odd"));
        mend_choice(&fixture->loader, "odd", NULL, 0);
        int errors = fixture->diagnostics.count;
        Diagnostic error = fixture->diagnostics.items[errors - 1];
        bool has_best = !CASES[i][1] && error.replacement_count > 0;
        assert_null(strstr(error.message, "or the like"));
        for (const Replacement *offer = error.replacements;
             offer && offer < error.replacements + error.replacement_count; offer++) {
            Text mended = {0};
            text_format(&mended, "%.*s%s%s", (int)offer->from, text, offer->text, text + offer->to);
            fixture_add(fixture, "odd", arena_take(&fixture->arena, &mended));
            fixture->diagnostics = (Diagnostics){.arena = &fixture->arena};
            (void)check_file(&fixture->loader, "odd");
            assert_int_equal(fixture->diagnostics.count, errors - 1);
            has_best |= CASES[i][1] && !strcmp(offer->text, CASES[i][1]);
        }
        if (!has_best) FAIL("The right sentence is not offered for: %s", text);
        fixture_free(fixture);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_house_rule_plays_as_its_plain_equivalent),
        cmocka_unit_test(a_scenario_plays_as_its_plain_equivalent),
        cmocka_unit_test(a_sentence_is_refused_rather_than_read_without_one_of_its_words),
        cmocka_unit_test(a_random_sentence_is_refused_or_plays_as_it_is_explained),
        cmocka_unit_test(the_library_plays_as_it_is_explained),
        cmocka_unit_test(a_refusal_offers_sentences_that_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
