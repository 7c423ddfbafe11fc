// Plays the games in tests/rules/, whose README gives their form.
#include "battle/door.h"
#include "language/orders.h"
#include "support/check.h"
#include "support/facts.h"
#include "support/fixture.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DICE = 200 };

typedef struct {
    const char *text; // Without its indentation.
    int number;
} Line;

typedef struct {
    const Line *first, *end;
} Lines;

typedef struct {
    const char *path, *title;
    Lines shared, own;
} RuleTest;

typedef struct {
    const RuleTest *test;
    Battle *battle;
    Facts facts;
    uint8_t dice[MOST_DICE];
} Game;

#define FAIL_AT(game, line, ...)                                                                   \
    (print_error("%s:%d: ", (game)->test->path, (line)->number), FAIL(__VA_ARGS__))

// What follows `start`, or NULL if the line starts otherwise.
static const char *after(const Line *line, const char *start) {
    return strncmp(line->text, start, strlen(start)) == 0 ? line->text + strlen(start) : NULL;
}

static bool is_play(const Line *line) {
    return after(line, "> ") || after(line, "Dice:") || after(line, "Then ");
}

static bool has_setting_of(Lines lines, const Line *setting) {
    for (const Line *line = lines.first; line < lines.end; line++)
        if (strncmp(line->text, setting->text, strcspn(setting->text, ":") + 1) == 0) return true;
    return false;
}

static void give_dice(Game *game, const char *faces) {
    Dice *dice = &game->battle->dice;
    *dice = (Dice){.seed = dice->seed, .given = true, .answers = game->dice};
    for (char *end; *faces && dice->answer_count < MOST_DICE; faces = end)
        game->dice[dice->answer_count++] = (uint8_t)strtol(faces, &end, 10);
}

static void check_refusal(Game *game, const Line *line, const Order *order, const Refusal *refusal,
                          const char *expected) {
    Text reason = {0};
    refusal_write(&reason, game->battle, order, refusal);
    if (!expected || !strstr(text_string(&reason), expected))
        FAIL_AT(game, line, "It was refused: %s", text_string(&reason));
    text_free(&reason);
}

// `refused` is some words of the reason, or NULL for an order that must be accepted.
static void play_order(Game *game, const Line *line, const char *typed, const char *refused) {
    Battle *battle = game->battle;
    Order order;
    Text problem = {0};
    if (!order_read(battle->scenario, (UnitNames){0}, typed, &order, &problem))
        FAIL_AT(game, line, "%s", text_string(&problem));
    uint64_t before = state_hash(battle->state);
    Refusal refusal;
    facts_listen(&game->facts, battle);
    Verdict verdict = battle_apply(battle, &order, &refusal);
    facts_add_state(&game->facts, battle);

    if (verdict == ORDER_REFUSED) check_refusal(game, line, &order, &refusal, refused);
    if (refused && state_hash(battle->state) != before)
        FAIL_AT(game, line, "It was carried out:%s", text_string(&game->facts.text));
    if (verdict == ORDER_NEEDS_DICE) FAIL_AT(game, line, "It needs more dice.");
    if (battle->dice.given && battle->dice.used != battle->dice.answer_count)
        FAIL_AT(game, line, "It took only %d dice.", battle->dice.used);
    battle->dice.given = false;
}

static void check_facts(const Game *game, const Line *line, const char *facts) {
    while (*facts) {
        size_t length = strcspn(facts, ";");
        if (!facts_include(&game->facts, facts, length))
            FAIL_AT(game, line, "\"%.*s\" is not so. These are:%s", (int)length, facts,
                    text_string(&game->facts.text));
        facts += length + strspn(facts + length, "; ");
    }
}

static void play(Game *game, Lines lines) {
    int checks = 0;
    for (const Line *line = lines.first; line < lines.end; line++) {
        const char *refused = line + 1 < lines.end ? after(line + 1, "Refused: ") : NULL;
        checks += refused || after(line, "Then ");
        if (after(line, "> "))
            play_order(game, line, after(line, "> "), refused);
        else if (after(line, "Dice:"))
            give_dice(game, after(line, "Dice:"));
        else if (after(line, "Then "))
            check_facts(game, line, after(line, "Then "));
        else if (!after(line, "Refused: ") || !after(line - 1, "> "))
            FAIL_AT(game, line, "This is not an order, a refusal, dice or a fact.");
    }
    if (checks == 0) FAIL_AT(game, lines.end - 1, "This test checks nothing.");
}

// Loads the scenario and musters the armies. Returns the lines that are left to play.
static Lines set_up(Game *game, Fixture *fixture) {
    const RuleTest *test = game->test;
    Text scenario = {0};
    Text house = {0};
    text_add(&scenario, "Scenario: A rule test\n");
    for (const Line *line = test->shared.first; line < test->shared.end; line++)
        if (!has_setting_of(test->own, line)) text_format(&scenario, "%s\n", line->text);
    const char *army_dice = NULL;
    const Line *line = test->own.first;
    for (; line < test->own.end && !is_play(line); line++) {
        if (after(line, "With this house rule:"))
            text_add(&house, "House rules: On test\n");
        else if (after(line, "Army dice:"))
            army_dice = after(line, "Army dice:");
        else
            text_format(house.length ? &house : &scenario, "%s\n", line->text);
    }
    game->battle = battle_new(fixture_scenario(fixture, text_string(&scenario), house.characters),
                              &fixture->arena);
    text_free(&scenario);
    text_free(&house);
    battle_restart(game->battle, 1);
    if (army_dice) give_dice(game, army_dice);
    play_order(game, test->own.first, "end", NULL);
    return (Lines){line, test->own.end};
}

static void run_rule_test(void **state) {
    Fixture *fixture = fixture_new();
    Game game = {.test = *state};
    play(&game, set_up(&game, fixture));
    text_free(&game.facts.text);
    fixture_free(fixture);
}

// Those that are neither blank nor comments.
static Lines lines_of(Fixture *files, const char *path) {
    Line *lines = NULL;
    int count = 0;
    const char *cursor = fixture_read(files, path, NULL);
    for (int number = 1; cursor && *cursor; number++) {
        cursor += strspn(cursor, " ");
        size_t length = strcspn(cursor, "\n");
        if (length > 0 && *cursor != '#')
            *ARENA_PUSH(&files->arena, lines, count) =
                (Line){arena_string(&files->arena, cursor, length), number};
        cursor += length + (cursor[length] == '\n');
    }
    return (Lines){lines, lines ? lines + count : NULL};
}

static const Line *next_test(const Line *line, const Line *end) {
    while (line < end && !after(line, "Test: ")) line++;
    return line;
}

typedef struct {
    struct CMUnitTest *items;
    int count;
} Suite;

static void add_file(Suite *suite, Fixture *files, const char *path) {
    Lines all = lines_of(files, path);
    Lines shared = {all.first, next_test(all.first, all.end)};
    for (const Line *title = shared.end; title < all.end; title = next_test(title + 1, all.end)) {
        RuleTest test = {path, after(title, "Test: "), shared,
                         {title + 1, next_test(title + 1, all.end)}};
        *ARENA_PUSH(&files->arena, suite->items, suite->count) = (struct CMUnitTest){
            .name = test.title,
            .test_func = run_rule_test,
            .initial_state = arena_copy(&files->arena, &test, 1, sizeof test),
        };
    }
}

int main(void) {
    glob_t found;
    if (glob(PROJECT_ROOT "/tests/rules/*.test", 0, NULL, &found) != 0) return EXIT_FAILURE;
    Fixture *files = fixture_new();
    Suite suite = {0};
    for (size_t i = 0; i < found.gl_pathc; i++)
        add_file(&suite, files, found.gl_pathv[i] + strlen(PROJECT_ROOT "/"));
    int failed = _cmocka_run_group_tests("rules", suite.items, (size_t)suite.count, NULL, NULL);
    fixture_free(files);
    globfree(&found);
    return failed != 0;
}
