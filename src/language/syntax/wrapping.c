#include "language/syntax/wrapping.h"

#include "language/syntax/declarations.h"
#include "language/syntax/phrase.h"
#include "language/syntax/prose.h"

static bool is_one_of(const Token *token, const char *words) {
    return phrase_starts(words, token, token + 1);
}

static bool line_has(const Token *line, const char *words) {
    for (const Token *token = line, *end = line_end(line); token < end; token++)
        if (is_one_of(token, words)) return true;
    return false;
}

int rule_number_length(const Token *first, const Token *end) {
    const Token *number = first + phrase_fit("rule? #? (?", first, end).taken;
    if (number >= end || number->kind != TOKEN_NUMBER) return 0;
    // `1-3` is what a die shows.
    if (token_is(number + 1, "-") && number[2].kind == TOKEN_NUMBER &&
        number[2].text == number[1].text + number[1].length)
        return 0;
    int closing = phrase_fit(".|)|:|- .|)?", number + 1, end).taken;
    bool announced = number > first && !token_is(number - 1, "(");
    return closing || announced ? (int)(number - first) + 1 + closing : 0;
}

bool starts_change(const Token *token) { return is_one_of(token, CHANGING_VERBS); }

bool token_dangles(const Token *token) {
    return is_one_of(token, ",|;|(|:|and|or|the|of|at|to|by|on|from|than|then|through|inside|"
                            "called|with|except");
}

bool line_keeps_to_block(const Statement *heading, const Statement *last, const Token *line) {
    int margin = heading->first->column;
    return line->column > margin ||
           (typed_first(last->first)->column <= margin && line[-1].line + 1 == line->line);
}

bool line_joins_on(const Token *line) {
    return is_one_of(line, ",|;|(|)|.|and|or|to|by|x|wide|deep|called|rolled|except");
}

// A wrapped line may start with the `8.` that ends a sentence, or the `18)` that ends a point.
bool line_starts_numbered(const Token *line) {
    const Token *end = line_end(line);
    int length = rule_number_length(line, end);
    if (length == 0 || token_is(line, "(")) return false;
    return line->kind != TOKEN_NUMBER || (line + length < end && !token_is(line - 1, ",")) ||
           token_is(line - 1, ".");
}

// A line with no colon is more of the value above, unless it looks like a new start. A weapon's
// words are also settings' names, and its line is the one that is most often too long.
static bool value_continues(const Statement *statement, const Token *line) {
    if (statement_gives(statement, SECTION_UNIT, UNIT_WEAPON) ||
        statement_gives(statement, SECTION_UNIT, UNIT_MISSILE_WEAPON))
        return !token_is(line, "if");
    Labels labels = outline_labels(statement->document, statement->section);
    bool capital = line->text[0] != line->stem[0];
    return !labels_find(&labels, line, line + 1) && !is_one_of(line, "if|#") &&
           (!capital || line->column > statement->first->column || line == statement->value);
}

static bool setting_continues(const Statement *statement, const Token *line) {
    // `To speed things up, …` starts afresh.
    bool is_afresh = statement->setting == &FILE_SETTINGS[KEY_FOR] ||
                     (line->text[0] != line->stem[0] && line_end(line) - line > 4);
    if (token_dangles(line - 1) ||
        (line_joins_on(line) && !(is_afresh && is_one_of(line, "to|by"))))
        return true;
    if (statement->setting->read && !token_is(line - 1, "."))
        return value_continues(statement, line);
    if (statement->setting != &SIDE_SETTINGS[SIDE_ARMY] || token_is(line - 1, ".")) return false;
    return line[-1].kind == TOKEN_NUMBER || !line_has(line, "at|on|turn|arrive|deploy|enter");
}

bool line_starts_afresh(const Statement *statement, const Token *line) {
    return token_is(line, "|") || line_starts_numbered(line) ||
           (statement->document->kind != FILE_OPPONENT && starts_change(line) &&
            !token_dangles(line - 1));
}

// A row of an opponent's table of reactions, set in under `Roll a d6 for each unit:`.
static bool is_reaction(const Statement *statement, const Token *line) {
    if (statement->section != SECTION_ORDERS || statement->form != FORM_SENTENCES ||
        line->column <= statement->first->column || line - statement->first > MAX_WORDS_A_RULE)
        return false;
    return token_is(line_end(statement->first) - 1, ":") && line_has(statement->first, "roll");
}

bool line_continues(const Statement *statement, const Token *line, bool is_old_game) {
    if (statement_is_prose(statement))
        return is_old_game ? prose_continued_of_old(statement, line)
                           : prose_continues(statement, line);
    bool is_rule = statement->form == FORM_SENTENCES || statement->form == FORM_DEFINITION;
    if (is_rule && statement->section == SECTION_DECK)
        return line->column > statement->first->column;
    if (is_rule && section_has_steps(statement->section) && line->column > statement->first->column)
        return !line_starts_numbered(line);
    if (is_reaction(statement, line)) return true;
    if (line_starts_afresh(statement, line)) return false;
    if (is_rule && statement->section == SECTION_TOP && sentence_goes_on(line)) return true;
    // A name may end in any word, or be left out: `House rules: Rules to live by`.
    if (!is_old_game && statement_sets(statement, (FileKey)statement->document->kind) &&
        title_reads_as_rule(statement->document, line))
        return false;
    bool ended = token_is(line - 1, ".");
    switch (statement->form) {
    case FORM_HEADING:
        return section_is_named(statement->section) &&
               ((line > statement->value && token_dangles(line - 1)) || line_joins_on(line));
    case FORM_SETTING: return setting_continues(statement, line);
    case FORM_DEFINITION:
        if (statement->section == SECTION_TOP) return !ended;
        return statement->section == SECTION_NAMES || is_one_of(line, "a|the")
                   ? token_dangles(line - 1)
                   : !ended && !token_is(line, "if") &&
                         (is_old_game || line->column > statement->first->column ||
                          !starts_standing_rule(SECTION_TOP, line));
    case FORM_SENTENCES: return !ended;
    case FORM_MISTAKE: return token_dangles(line - 1) || line_joins_on(line);
    case FORM_ROW: return false;
    }
    return false;
}
