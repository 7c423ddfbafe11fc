// What a search came to: the new opponent's file, what changed, and the scores.
#include "present/studies/improvement.h"

#include "present/words.h"

#include <inttypes.h>
#include <string.h>

// An earlier search's figure gives way to this one's.
#define WORTH "t is worth "
#define MADE_BY "Note: Improved by Sandtable"

static Estimate worth_of(const Improvement *improvement, int line) {
    const Differences *worth = &improvement->worths[line];
    return worth->squares > 0 ? estimate_score_difference(worth) : (Estimate){0};
}

static const char *why_with_worth(const Improvement *improvement, int index, Arena *arena) {
    const PlaybookLine *line = improvement->own.playbook.lines[index];
    bool is_net = strcmp(line->text, SAFETY_NET.text) == 0;
    const char *why = line->why ? line->why : is_net ? "no unit is left without an order." : "";
    const char *old = strstr(why, WORTH);
    size_t length =
        old && old > why && strstr(old, " points (") ? (size_t)(old - 1 - why) : strlen(why);
    while (length > 0 && why[length - 1] == ' ') length--;
    Text text = {0};
    if (length > 0)
        text_format(&text, "%.*s%s ", (int)length, why, strchr(".!?", why[length - 1]) ? "" : ".");
    Estimate worth = worth_of(improvement, index);
    text_format(&text, "%c" WORTH "%s points (%s to %s).", length > 0 ? 'I' : 'i',
                as_points(worth.mean).text, as_points(worth.low).text, as_points(worth.high).text);
    return arena_take(arena, &text);
}

static Estimate score_after(const Improvement *improvement) {
    return estimate_score(improvement_is_clear(improvement) ? &improvement->after
                                                            : &improvement->before,
                          improvement->own.side);
}

static const char *notes_of_result(const Improvement *improvement, Arena *arena) {
    const Study *study = improvement->study;
    Text text = {0};
    for (const char *line = improvement->original.notes; *line; line = strchr(line, '\n') + 1)
        if (strncmp(line, MADE_BY, strlen(MADE_BY)) != 0)
            text_add_bytes(&text, line, strcspn(line, "\n") + 1);
    words_format(&text, MADE_BY " in %" PRIu64 " battles, with seed %" PRIu64, study_battles(study),
                 study->plan.seed);
    const ScenarioChoice *choice = &study->setup->opening.choice;
    for (int i = 0; i < choice->house_count; i++)
        words_format(&text, "%s%s", i == 0 ? " and the house rules " : ", ", choice->houses[i]);
    words_format(&text, ". Against rivals that it had never met, its score rose from %s to %s.\n",
                 as_percent(estimate_score(&improvement->before, improvement->own.side).mean).text,
                 as_percent(score_after(improvement).mean).text);
    return arena_take(arena, &text);
}

// The rules are numbered afresh, from 1.
static Playbook result_of(const Improvement *improvement, Arena *arena) {
    bool is_clear = improvement_is_clear(improvement);
    Playbook playbook =
        playbook_copy(is_clear ? &improvement->own.playbook : &improvement->original, arena);
    Text text = {0};
    text_format(&text, "Scenario: %s\nSide: %s\n", improvement->home,
                side_word(improvement->own.side));
    playbook.home = arena_take(arena, &text);
    if (!is_clear) return playbook;
    text_format(&text, "%s%s", playbook.title,
                strstr(playbook.title, ", improved") ? "" : ", improved");
    playbook.title = arena_take(arena, &text);
    playbook.notes = notes_of_result(improvement, arena);
    for (int i = 0; i < playbook.count; i++) {
        PlaybookLine *line = arena_copy(arena, playbook.lines[i], 1, sizeof *line);
        line->why = why_with_worth(improvement, i, arena);
        line->number = NO_RULE;
        playbook.lines[i] = line;
    }
    return playbook;
}

void improvement_write_opponent(Text *text, const Study *study) {
    Arena arena = {0};
    Playbook result = result_of(study->design, &arena);
    playbook_write(text, &result);
    arena_free(&arena);
}

// One line of the result, or one of the original that is gone.
typedef struct {
    const char *kind; // `kept`, `moved`, `reworded`, `added` or `removed`.
    const PlaybookLine *line, *was;
    int number; // In the result, or `NO_RULE`.
    Estimate worth;
} Revision;

static const PlaybookLine *with_number(const Playbook *playbook, int number) {
    for (int i = 0; number != NO_RULE && i < playbook->count; i++)
        if (playbook->lines[i]->number == number) return playbook->lines[i];
    return NULL;
}

// The line of another playbook that says the same, or else has the same number.
static const PlaybookLine *counterpart(const Playbook *other, const PlaybookLine *line) {
    int index = playbook_find(other, line);
    return index >= 0 ? other->lines[index] : with_number(other, line->number);
}

// A rule has moved if it now stands above one that it stood below.
static bool has_risen(const Improvement *improvement, int index) {
    const Playbook *playbook = &improvement->own.playbook;
    const Playbook *original = &improvement->original;
    int place = playbook_find(original, playbook->lines[index]);
    for (int i = index + 1; i < playbook->count; i++) {
        int other = playbook_find(original, playbook->lines[i]);
        if (other >= 0 && other < place && !playbook->lines[i]->is_deployment) return true;
    }
    return false;
}

static Revision *list_changes(const Improvement *improvement, Arena *arena, int *count) {
    const Playbook *playbook = &improvement->own.playbook;
    const Playbook *original = &improvement->original;
    Revision *changes = NULL;
    if (!improvement_is_clear(improvement)) return NULL;
    for (int i = 0, number = 0; i < playbook->count; i++) {
        const PlaybookLine *line = playbook->lines[i];
        const PlaybookLine *was = counterpart(original, line);
        const char *kind = !was                                 ? "added"
                           : strcmp(was->text, line->text) != 0 ? "reworded"
                           : has_risen(improvement, i)          ? "moved"
                                                                : "kept";
        *ARENA_PUSH(arena, changes, *count) = (Revision){
            kind, line, was, line->is_deployment ? NO_RULE : ++number, worth_of(improvement, i)};
    }
    for (int i = 0; i < original->count; i++)
        if (!counterpart(playbook, original->lines[i]))
            *ARENA_PUSH(arena, changes, *count) = (Revision){
                "removed", original->lines[i], original->lines[i], NO_RULE, {NAN, NAN, NAN}};
    return changes;
}

static void write_names(Text *text, const RivalPool *pool) {
    for (int i = 0; i < pool->count; i++)
        words_format(text, "%s%s", i > 0 ? "; " : "", pool->fighters[i].player.name);
}

static void write_verdict(Text *text, const Improvement *improvement) {
    Side side = improvement->own.side;
    words_format(text, "%s, as %s in %s: ", improvement->original.title, side_word(side),
                 improvement->study->setup->scenario->name);
    words_format(text,
                 improvement_is_clear(improvement)
                     ? "against rivals that it never met, its score rises from %s to %s. The gain "
                       "is %s points."
                     : "nothing clearly better was found, so it is unchanged. It scores %s against "
                       "rivals that it never met. The best that was found scores %s, a difference "
                       "of %s points.",
                 as_percent(estimate_score(&improvement->before, side).mean).text,
                 as_score(estimate_score(&improvement->after, side)).text,
                 as_difference(estimate_score_difference(&improvement->gain), 100, 1).text);
}

static void write_method(Text *text, const Improvement *improvement) {
    words_format(text, "It tried %d changes in ", improvement->tried);
    battles_write(text, improvement->study);
    words_format(text,
                 ", with seed %" PRIu64 ". It trained against: ", improvement->study->plan.seed);
    write_names(text, &improvement->own.pool);
    words_format(text, ". It was judged in %" PRIu64 " battles, on new dice, against: ",
                 outcomes_count(&improvement->after));
    write_names(text, &improvement->judges);
    text_add(text, ". The brackets are 95% intervals.");
}

static void write_change(Text *text, const Revision *change) {
    Text words = {0};
    if (change->number != NO_RULE) words_format(&words, "%d. ", change->number);
    words_format(&words, "%s", change->line->text);
    paragraph_write(text, "  ", &words);
    text_add(&words, change->kind);
    words_capitalise(&words, 0);
    if (change->was && change->was->number != change->number)
        words_format(&words, "; it was rule %d", change->was->number);
    text_add_char(&words, '.');
    if (!isnan(change->worth.mean))
        words_format(&words, " Worth %s points.", as_difference(change->worth, 100, 1).text);
    paragraph_write(text, "       ", &words);
}

void improvement_write_text(Text *text, const Study *study) {
    const Improvement *improvement = study->design;
    if (!improvement->is_finished) return;
    Arena arena = {0};
    Text words = {0};
    write_verdict(&words, improvement);
    paragraph_write(text, "", &words);
    int count = 0;
    const Revision *changes = list_changes(improvement, &arena, &count);
    for (int i = 0; i < count; i++) {
        if (i == 0 || isnan(changes[i].worth.mean) != isnan(changes[i - 1].worth.mean))
            text_add_char(text, '\n');
        write_change(text, &changes[i]);
    }
    text_add_char(text, '\n');
    write_method(&words, improvement);
    paragraph_write(text, "", &words);
    arena_free(&arena);
}

static void write_rule_number(Rows *rows, const char *name, int number) {
    row_number(rows, name, number == NO_RULE ? NAN : (double)number);
}

static void write_summary_row(Rows *rows, const Improvement *improvement) {
    Estimate gain = estimate_score_difference(&improvement->gain);
    bool is_clear = improvement_is_clear(improvement);
    row_open(rows, NULL);
    row_boolean(rows, "improved", is_clear);
    row_string(rows, "side", side_word(improvement->own.side));
    row_number(rows, "before", estimate_score(&improvement->before, improvement->own.side).mean);
    row_estimate(rows, "after", score_after(improvement));
    row_open(rows, "best");
    row_estimate(rows, "difference", gain);
    row_close(rows);
    row_count(rows, "battles", study_battles(improvement->study));
    row_count(rows, "seed", improvement->study->plan.seed);
    write_verdict(&rows->words, improvement);
    row_words(rows, "message");
    write_method(&rows->words, improvement);
    row_words(rows, "method");
    improvement_write_opponent(&rows->words, improvement->study);
    row_words(rows, "opponent");
    row_close(rows);
}

void improvement_write_rows(Rows *rows, const Study *study, StTable table) {
    const Improvement *improvement = study->design;
    if (!improvement->is_finished || table != ST_TABLE_MAIN || rows->as_csv) return;
    Arena arena = {0};
    int count = 0;
    const Revision *changes = list_changes(improvement, &arena, &count);
    for (int i = 0; i < count; i++) {
        row_open(rows, NULL);
        row_string(rows, "change", changes[i].kind);
        write_rule_number(rows, "rule", changes[i].number);
        write_rule_number(rows, "was", changes[i].was ? changes[i].was->number : NO_RULE);
        row_string(rows, "text", changes[i].line->text);
        row_estimate(rows, "worth", changes[i].worth);
        row_close(rows);
    }
    arena_free(&arena);
    write_summary_row(rows, improvement);
}
