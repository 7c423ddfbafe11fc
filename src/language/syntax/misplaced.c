#include "language/syntax/misplaced.h"

#include "language/syntax/phrase.h"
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

static bool is_unit_setting(const Token *line) {
    const Token *colon = line_colon(line);
    for (const Setting *setting = UNIT_SETTINGS; colon && setting->name; setting++)
        if (phrase_is(setting->name, line, colon)) return true;
    return false;
}

void report_unknown_name(Loading *loading, const Document *document, Section section,
                         const Token *line) {
    const Token *colon = line_colon(line);
    const char *name = tokens_string(loading->arena, line, colon);
    const char *home = outline_home(line, colon);
    Text advice = {0};
    if (colon[1].starts_line && is_unit_setting(colon + 1))
        text_format(&advice, " For a unit type, write \"Unit: %s\".", name);
    else
        outline_write_settings(&advice, section);
    if (home)
        report(loading, document, line, "\"%s:\" belongs %s.", name, home);
    else
        report(loading, document, line, "\"%s:\" is not a setting or a heading.%s " FOR_A_REMARK,
               name, text_string(&advice));
    text_free(&advice);
}

static const char *advice_for_stray(FileKind kind, Section section) {
    if (section_has_definitions(section))
        return "It needs a name and a colon first, as in \"the wood:\".";
    if (section_is_table(section)) return "A table's row needs a | between its cells.";
    if (kind == FILE_OPPONENT) return "Rules go under the heading \"Orders:\".";
    if (kind == FILE_SCENARIO)
        return "It may need a heading above it, such as \"Red:\" or \"Victory:\".";
    return "A rule starts with Add, Subtract, Halve, Double, Set or Replace, as in \"Add 1 to the "
           "melee roll if the attacker is Mounted.\" A unit type's own numbers go under \"Unit:\".";
}

void report_stray_line(Loading *loading, const Document *document, Section section,
                       const Token *line) {
    Guess guess = {0};
    if (document->kind != FILE_OPPONENT) phrase_guess(CHANGING_VERBS, line, &guess);
    if (guess.text)
        report(loading, document, line, "\"%.*s\" is not understood here. Did you mean \"%.*s\"?",
               line->length, line->text, guess.length, guess.text);
    else
        report(loading, document, line, "This line is not understood here. %s " FOR_A_REMARK,
               advice_for_stray(document->kind, section));
}
