#include "language/syntax/misplaced.h"

#include "language/syntax/ideas.h"
#include "language/syntax/library.h"
#include "language/syntax/phrase.h"
#include "language/syntax/prose.h"
#include "language/syntax/rewording.h"
#include "language/syntax/wrapping.h"

#include <string.h>

#define FOR_A_REMARK "For a remark, start the line with \"# \"."

void report_slip(Loading *loading, const Document *document, const Token *first, const Token *end,
                 const Label *meant) {
    Text name = {0};
    Guess word = {0};
    if (!strchr(meant->name, ' ')) phrase_guess(meant->name, first, &word);
    if (word.text)
        text_add_bytes(&name, word.text, (size_t)word.length);
    else
        phrase_write(&name, meant->name);
    report(loading, document, first,
           token_is(end, ":") ? "\"%s:\" is not a setting or a heading. Did you mean \"%s:\"?"
                              : "\"%s\" needs a colon after it: \"%s:\".",
           tokens_string(loading->arena, first, end), text_string(&name));
    text_free(&name);
}

static bool is_unit_setting(const Document *document, const Token *line) {
    const Token *colon = line_colon(line);
    for (const Setting *setting = document->settings[SECTION_UNIT]; colon && setting->name;
         setting++)
        if (phrase_is(setting->name, line, colon)) return true;
    return false;
}

void report_unknown_name(Loading *loading, const Document *document, Section section,
                         const Token *line) {
    const Token *colon = line_colon(line);
    const char *name = tokens_string(loading->arena, line, colon);
    const char *home = outline_home(document, line, colon);
    Text advice = {0};
    if (colon[1].starts_line && is_unit_setting(document, colon + 1))
        text_format(&advice, " For a unit type, write \"Unit: %s\".", name);
    else
        outline_write_settings(&advice, document, section);
    const LibraryFile *part = document->kind == FILE_OPPONENT ? NULL : library_part_declaring(name);
    if (home)
        report(loading, document, line, "\"%s:\" belongs %s.", name, home);
    else if (part)
        report(loading, document, line,
               "\"%s:\" means nothing in these rules. It is declared by the library's \"%s\". To "
               "have one of your own, add a line such as \"Statistic: %s\".",
               name, part->name, name);
    else
        report(loading, document, line, "\"%s:\" is not a setting or a heading.%s " FOR_A_REMARK,
               name, text_string(&advice));
    text_free(&advice);
}

static const char *advice_for_stray(FileKind kind, Section section) {
    if (section_has_definitions(section))
        return "It needs a name and a colon first, as in \"the wood:\".";
    if (section_is_table(section)) return "A table's row needs a | between its cells.";
    if (section_has_steps(section))
        return "Each step starts with its number: \"1. The unit rolls 2d6.\"";
    if (kind == FILE_OPPONENT) return "Rules go under the heading \"Orders:\".";
    return kind == FILE_SCENARIO
               ? "It may need a heading above it, such as \"Red:\" or \"Victory:\"."
               : "It does not read as a rule.";
}

static const Token *first_unknown_word(const Document *document, const Token *line) {
    const Token *end = token_is(line, "#") ? line : sentence_end(line);
    for (const Token *token = line;
         document->names && token < end && token - line < MOST_WORDS_REWORDED; token++)
        if (token->kind == TOKEN_WORD && !is_known_word(document->names->book, token)) return token;
    return NULL;
}

void report_stray_line(Loading *loading, const Document *document, Section section,
                       const Token *line, const Statement *above) {
    Guess guess = {0};
    if (document->kind != FILE_OPPONENT) phrase_guess(CHANGING_VERBS, line, &guess);
    bool is_rule = !loading->is_silent && !(above && statement_is_prose(above)) &&
                   !section_has_definitions(section) && !section_is_table(section) &&
                   !section_has_steps(section);
    const Token *unknown = is_rule ? first_unknown_word(document, line) : NULL;
    if (guess.slips == 0 || (is_rule && (!unknown || unknown != line))) guess = (Guess){0};
    if (unknown && !guess.text) {
        line = unknown;
        guess = guess_known_word(document->names->book, line);
    }
    if (guess.text)
        report(loading, document, line, "\"%.*s\" is not understood here. Did you mean \"%.*s\"?",
               line->length, line->text, guess.length, guess.text);
    else if (unknown)
        report(loading, document, line,
               "\"%.*s\" is not understood here. It is neither a word of the rules nor a name in "
               "this game. " FOR_A_REMARK,
               line->length, line->text);
    else
        report(loading, document, line, "This line is not understood here. %s %s",
               advice_for_stray(document->kind, section),
               above && statement_is_prose(above)
                   ? "If it is more of the note above, set it further in than the note, and end "
                     "any rule above that with a full stop."
                   : FOR_A_REMARK);
}

static bool has_one_subject(const Statement *heading) {
    return section_is_named(heading->section) || heading->section == SECTION_RED ||
           heading->section == SECTION_BLUE;
}

// Under `Unit: Huscarls`, a modifier that names the Huscarls says whose it is.
static bool names_subject(Arena *arena, const Statement *change, const Statement *heading) {
    bool is_named = section_is_named(heading->section);
    const Token *first = is_named ? heading->value : heading->first;
    const Token *end = is_named ? heading->end : heading->value - 1;
    if (first >= end || end - first > MAX_NAME_BYTES || phrase_is("all", first, end)) return true;
    return tokens_mention(change->value, change->end, tokens_key(arena, first, end));
}

static bool could_be_a_types(const Statement *statement) {
    for (const Setting *setting = statement->document->settings[SECTION_UNIT];
         statement->setting && setting->name; setting++)
        if (setting_has_two_homes(statement->document, setting) &&
            !strcmp(setting->name, statement->setting->name))
            return true;
    return false;
}

static bool is_possessive(const Token *token) {
    size_t length = (size_t)token->length;
    return memchr(token->text, '\'', length) || memchr(token->text, "’"[0], length);
}

// A modifier that has no condition, and does not say whose number it changes.
static bool is_bare_modifier(const Statement *change) {
    if (change->setting || !starts_change(change->value) || token_is(change->value, "replace"))
        return false;
    for (const Token *token = change->value + 1; token < change->end; token++)
        if (phrase_starts("if|unless|when|while|for|all|every", token, change->end) ||
            (token->kind == TOKEN_WORD && token->text[0] != token->stem[0]) || is_possessive(token))
            return false;
    return true;
}

// With no indentation to go by, a rule of the game below a type's settings is in doubt only if it
// sounds like something that one type might do.
static bool is_in_doubt(const Statement *statement, const Statement *heading) {
    const Statement *before = statement->before;
    while (before != heading && statement_is_prose(before)) before = before->before;
    if (heading->section > SECTION_DEFAULTS || before->first->column > heading->first->column)
        return false;
    bool adjoins = line_keeps_to_block(heading, before, statement->first);
    if (!statement->setting)
        return adjoins && is_bare_modifier(statement) &&
               !phrase_is("all", heading->value, heading->end);
    if (before->section != SECTION_TOP && adjoins && statement->setting->read &&
        (token_is(statement->value - 2, "roll") ||
         phrase_starts("strikes|turns|run|charge|pile|shoots|splits|front|ranks", statement->first,
                       statement->end)))
        return true;
    return could_be_a_types(statement) && (adjoins || before->section != SECTION_TOP);
}

static void report_leak(Loading *loading, const Statement *statement, const Statement *heading) {
    const char *under = tokens_string(loading->arena, heading->first, heading->end);
    Text own = {0};
    if (could_be_a_types(statement))
        text_add(&own, " For one type, put it straight under that type's heading.");
    else if (heading->section == SECTION_UNIT && is_bare_modifier(statement))
        text_format(&own, " Otherwise end it with words such as \"if the attacker is %s\".",
                    tokens_string(loading->arena, heading->value, heading->end));
    else if (!statement->setting)
        text_add(&own, " Otherwise say in the sentence whom it is for.");
    report(loading, statement->document, statement->first,
           "This would apply to the whole game, and not only to \"%s\". If that is meant, move it "
           "above that heading.%s",
           under, text_string(&own));
    text_free(&own);
}

// `Turns: 10`, or in an opponent `2. Each`, in the midst of a line.
static bool starts_setting_or_order(const Statement *note, const Token *first) {
    const Token *words = first + rule_number_length(first, note->end);
    if (words > first)
        return note->section == SECTION_ORDERS && words < note->end && words->kind == TOKEN_WORD &&
               words->text[0] != words->stem[0];
    const Token *colon = line_colon(first);
    if (!colon) return false;
    Labels labels = outline_labels(note->document, note->section);
    const Label *label = labels_find(&labels, first, colon);
    if (!label) return !colon[1].starts_line && reads_as_statement(note, colon + 1);
    return label->setting && !statement_is_prose(&(Statement){.setting = label->setting});
}

static void check_note(Loading *loading, const Statement *note) {
    for (const Token *token = note->value + 1; token < note->end; token++)
        if (token_is(token - 1, ".") && !token->starts_line &&
            (reads_as_statement(note, token) || starts_setting_or_order(note, token))) {
            report(loading, note->document, token,
                   "This reads like a rule, but would be skipped as part of \"%s\". Give it a line "
                   "of its own. If it is only a remark, put it in brackets.",
                   tokens_string(loading->arena, note->first, note->value));
            return;
        }
}

// Returns the heading, if its block goes on.
static const Statement *check_reworded(Loading *loading, const Rewording *rewording,
                                       const Statement *heading) {
    if (!heading || rewording->first->column <= heading->first->column) return NULL;
    if (!section_is_named(heading->section)) return heading;
    const Statement said = {.document = heading->document,
                            .first = rewording->first,
                            .value = rewording->first,
                            .end = rewording->end};
    if (!names_subject(loading->arena, &said, heading)) report_leak(loading, &said, heading);
    return NULL;
}

void check_blocks(Loading *loading, const Document *document) {
    const Statement *heading = NULL;
    for (int i = 0; i < document->statement_count && !loading_is_swamped(loading); i++) {
        const Statement *statement = document->statements[i];
        if (statement->first->rewording) {
            heading = check_reworded(loading, statement->first->rewording, heading);
            continue;
        }
        if (statement->form == FORM_HEADING) heading = statement;
        if (statement_is_prose(statement) && !statement_sets(statement, KEY_BRIEFING))
            check_note(loading, statement);
        if (!heading || !has_one_subject(heading) || statement->section != SECTION_TOP ||
            statement->form == FORM_MISTAKE || statement_is_prose(statement))
            continue;
        if (statement->first->column <= heading->first->column) {
            if (is_in_doubt(statement, heading)) report_leak(loading, statement, heading);
            // With no indentation, only a blank line shows where a type's lines end.
            if (heading->section > SECTION_DEFAULTS ||
                !line_keeps_to_block(heading, statement->before, statement->first))
                heading = NULL;
        } else if (!statement_removes(statement) &&
                   (statement->setting || !names_subject(loading->arena, statement, heading))) {
            report_leak(loading, statement, heading);
        }
    }
}
