// The values of an army list's characteristics, as its authors really type them.
#include "base/limits.h"
#include "language/rosters/roster_unit.h"
#include "language/syntax/lexer.h"
#include "language/syntax/words.h"

#include <string.h>

// A damage table has a profile for each row. That for an unharmed model is named from 0, as in
// `00-03`, or else has that for its first cell.
static bool is_first_row(const Node *node) {
    if (node->part != ST_PROFILE || node->end == node + 1 || node->holds_profile ||
        node->holds_weapon)
        return false;
    const char *name = node->name;
    const char *cell = node[1].value;
    return (take_whole(&name) == 0 && *name != '.') || (take_whole(&cell) == 0 && *cell);
}

// Where columns are only `Variable 1` and so on, one row holds their headings.
static const Node *heading_row(const Muster *muster, const Node *row) {
    for (EACH_IN_UNIT(node, muster->top)) {
        if (node->part != ST_PROFILE || node->end == node + 1 || strcmp(node->type, row->type) != 0)
            continue;
        if (has_word(node[1].name, "variable") && has_word(node[1].value, "wounds|wound|damage"))
            return node;
    }
    return NULL;
}

static bool is_same_word(const Token *one, const Token *other) {
    if (one->kind != TOKEN_WORD || one->length <= 3 || one->stem[0] != other->stem[0]) return false;
    return token_is(other, one->stem) ||
           (one->length > 6 && word_slips(one->stem, other->stem) == 1);
}

// Headings shorten and misspell names, so the one that shares the most words is taken.
static int words_shared(Arena *arena, const char *heading, const Tokens *name) {
    Tokens words = lex(arena, heading, strlen(heading));
    int shared = 0;
    for (int i = 0; i < words.count; i++)
        for (int j = 0; j < name->count; j++)
            shared += is_same_word(&words.items[i], &name->items[j]);
    return shared;
}

static const char *look_up(const Muster *muster, const char *subject) {
    enum { MOST_COLUMNS = 12 };
    const Node *row = NULL;
    for (EACH_IN_UNIT(node, muster->top))
        if (!row && is_first_row(node)) row = node;
    if (!row) return NULL;
    const Node *headings = heading_row(muster, row);
    Arena arena = {0};
    Tokens name = lex(&arena, subject, strlen(subject));
    const char *best = NULL;
    for (int column = 1, most = 0; column <= MOST_COLUMNS && column < row->end - row; column++) {
        const char *heading = headings
                                  ? column < headings->end - headings ? headings[column].value : ""
                                  : row[column].name;
        int shared =
            strcmp(heading, subject) == 0 ? HUGE_FIGURE : words_shared(&arena, heading, &name);
        if (shared <= most || has_word(heading, "suffered")) continue;
        best = row[column].value;
        most = shared;
    }
    arena_free(&arena);
    return best;
}

static bool points_to_table(const char *text) { return *text == '*' || has_word(text, "table"); }

// One column cannot stand for several of a weapon's figures.
static bool has_one_star(const Node *profile) {
    int stars = 0;
    for (EACH_CHILD(child, profile)) stars += points_to_table(child->value);
    return stars == 1;
}

static void note_reading(const Figure *figure, const char *how, const char *text) {
    muster_note(figure->muster, "Assumed: %s%s%s is %s%s.", figure->label,
                figure->weapon ? " of " : "", figure->weapon ? figure->weapon : "", text, how);
}

Figure figure_of(Muster *muster, const Node *profile, const char *label, const char *names) {
    const char *text = characteristic(profile, names);
    Figure figure = {muster, label, is_weapon_profile(profile) ? profile->name : NULL,
                     text ? text : ""};
    if (!points_to_table(figure.text) || (figure.weapon && !has_one_star(profile))) return figure;
    const char *unharmed = look_up(muster, figure.weapon ? figure.weapon : label);
    if (!unharmed) return figure;
    note_reading(
        &figure,
        " (for the *), as its damage table has it when unharmed, however many wounds it takes",
        unharmed);
    figure.text = unharmed;
    return figure;
}

bool figure_is_blank(const Figure *figure) {
    return figure->text[strspn(figure->text, "-")] == '\0';
}

// The text has been read as far as `rest`, where no more than `suffix` should be left.
static bool finish(const Figure *figure, const char *rest, const char *suffix) {
    if (rest[strspn(rest, suffix)] == '\0') return true;
    Text how = {0};
    text_format(&how, ", where the list has %s", figure->text);
    note_reading(figure, text_string(&how),
                 arena_string(figure->muster->arena, figure->text, (size_t)(rest - figure->text)));
    text_free(&how);
    return true;
}

// Moves past a mark and the spaces round it, if a number follows.
static bool take_mark(const char **text, const char *marks) {
    const char *at = *text + strspn(*text, " ");
    if (!*at || !strchr(marks, *at)) return false;
    at += 1 + strspn(at + 1, " ");
    if (*at < '0' || *at > '9') return false;
    *text = at;
    return true;
}

bool figure_roll(const Figure *figure, const char *suffix, Roll *roll) {
    const char *at = figure->text;
    int first = take_whole(&at);
    if (take_mark(&at, "dD")) {
        *roll = (Roll){.count = first < 0 ? 1 : first, .die.sides = take_whole(&at)};
        if (take_mark(&at, "+")) roll->bonus = take_whole(&at);
    } else {
        *roll = (Roll){.die = D6, .bonus = first};
    }
    return roll->bonus >= 0 && roll->bonus <= MAX_HITS && roll->count <= MAX_DICE_A_ROLL &&
           roll->count * roll->die.sides <= MAX_HITS && roll->die.sides >= 2 &&
           roll->die.sides <= MAX_DIE_SIDES && finish(figure, at, suffix);
}

bool figure_score(const Figure *figure, int *score) {
    *score = figure->text[0] - '0';
    return *score >= 1 && *score <= 6 && finish(figure, figure->text + 1, " +");
}

bool figure_range(const Figure *figure, int *least, int *most) {
    const char *at = figure->text;
    *least = 0;
    *most = take_whole(&at);
    const char *after = at + strspn(at, "\"'");
    if (take_mark(&after, "-")) {
        *least = *most;
        *most = take_whole(&after);
        at = after;
    }
    return *least >= 0 && *most > *least && *most <= MAX_HITS && finish(figure, at, " \"'");
}
