#include "language/syntax/document.h"

#include "language/syntax/library.h"
#include "language/syntax/misplaced.h"
#include "language/syntax/phrase.h"
#include "language/syntax/prose.h"
#include "language/syntax/unicode.h"
#include "sandtable/rosters.h"

#include <string.h>

// Each sentence in other words is an error until it is reworded.
enum { MOST_TRIAL_ERRORS = 4 * MAX_RULES };

static bool breaks_line(const char *at) {
    return *at == '\n' || *at == '\r' || !strncmp(at, "\xE2\x80\xA8", 3) ||
           !strncmp(at, "\xE2\x80\xA9", 3) || !strncmp(at, "\xC2\x85", 2);
}

// A line may be a whole file long, so only a little more is kept than can be shown. Returns how
// many characters were left out at its start.
static int write_line_of(Text *text, const Token *token) {
    int before = token->column <= CHARACTERS_SHOWN ? token->column - 1 : CHARACTERS_SHOWN;
    const char *start = token->text;
    for (int left = before; left > 0; left -= !continues_character(*start)) start--;
    const char *end = token->text;
    for (int count = 0; *end && !breaks_line(end) && count <= CHARACTERS_SHOWN;)
        count += !continues_character(*++end);
    text_add_bytes(text, start, (size_t)(end - start));
    return token->column - 1 - before;
}

Loading loading_hushed(const Loading *loading) {
    Diagnostics *own = ARENA_NEW(loading->arena, Diagnostics, 1);
    own->arena = loading->arena;
    return (Loading){.arena = loading->arena,
                     .resolver = loading->resolver,
                     .diagnostics = own,
                     .settings = loading->settings,
                     .is_old_game = loading->is_old_game};
}

bool loading_is_swamped(const Loading *loading) {
    return loading->is_trial ? loading->errors >= MOST_TRIAL_ERRORS
                             : loading->diagnostics->count >= MAX_ERRORS;
}

static void write_on_one_line(Text *text, const char *lines) {
    for (const char *at = lines; *at; at++) {
        if (*at != '\n')
            text_add_char(text, *at);
        else
            text_add(text, " / ");
        if (*at == '\n') at += strspn(at + 1, " ");
    }
}

void report_list(Loading *loading, const Document *document, const Token *token,
                 const char *pattern, va_list arguments) {
    loading->errors++;
    if (document) ((Document *)document)->has_errors = true;
    if (loading_is_swamped(loading) || loading->is_silent || loading->is_trial) return;
    Text message = {0};
    Text line = {0};
    text_format_list(&message, pattern, arguments);
    if (document && token->rewording) {
        text_add(&message, " The sentence was read as: ");
        write_on_one_line(&message, token->rewording->plain);
        token = typed_token(token);
    }
    Diagnostic error = {.message = text_string(&message)};
    if (document) {
        error.path = document->path;
        error.line = token->line;
        error.column = token->column;
        error.left_out = write_line_of(&line, token);
        error.line_text = text_string(&line);
    }
    diagnostics_add(loading->diagnostics, error);
    text_free(&message);
    text_free(&line);
}

bool report(Loading *loading, const Document *document, const Token *token, const char *pattern,
            ...) {
    va_list arguments;
    va_start(arguments, pattern);
    report_list(loading, document, token, pattern, arguments);
    va_end(arguments);
    return false;
}

const Token *line_end(const Token *token) { return token + token->to_next_line; }

const Token *line_colon(const Token *first) {
    for (const Token *token = first + 1; !token->starts_line; token++) {
        if (token_is(token, ":")) return token;
        if (token_is(token, "|") || token - first > MAX_NAME_BYTES) break;
    }
    return NULL;
}

const Token *document_find(const Document *document, const char *name) {
    for (const Token *line = document->start; line->kind != TOKEN_END; line = line_end(line)) {
        const Token *colon = line_colon(line);
        if (colon && phrase_is(name, line, colon)) return colon + 1;
    }
    return NULL;
}

static const char *encoding_of(const Source *source) {
    const char *bytes = source->bytes;
    if (bytes[0] == '{') return "it looks like rich text (RTF)";
    if (source->size >= 2 &&
        (!memcmp(bytes, "\xFF\xFE", 2) || !memcmp(bytes, "\xFE\xFF", 2) || !bytes[0] != !bytes[1]))
        return "it looks like UTF-16, which Notepad calls Unicode";
    if (memchr(bytes, 0, source->size)) return "it may be a word processor's document";
    return "it looks like Windows-1252, which Notepad calls ANSI";
}

// The document holds only the text before the first bad byte, so its end is where that stands.
static void report_encoding(Loading *loading, const Document *document, const Source *source) {
    const Token *end = &document->tokens.items[document->tokens.count];
    if (!document->path)
        report(loading, NULL, NULL, "That is not UTF-8 text. Set your terminal to UTF-8.");
    else
        report(loading, document, end,
               "This file is not UTF-8 text: %s. Use Save As, and choose plain text with the "
               "encoding UTF-8.",
               encoding_of(source));
}

static Document *read_source(Loading *loading, const Source *source) {
    bool too_large = source->size > MAX_FILE_BYTES;
    size_t size = too_large || source->size == 0 ? 0 : utf8_prefix(source->bytes, source->size);
    Document *document = ARENA_NEW(loading->arena, Document, 1);
    document->settings = loading->settings;
    if (source->path)
        document->path = arena_string(loading->arena, source->path, strlen(source->path));
    document->text = arena_string(loading->arena, source->bytes, size);
    document->tokens = lex_file(loading->arena, document->text, size, loading->is_old_game);
    document->start = document->tokens.items;
    const char *name = source->path ? strrchr(source->path, '/') : NULL;
    const LibraryFile *file = name ? library_find(name + 1, FILE_ANY) : NULL;
    document->is_built_in =
        file && file->source.size == size && !memcmp(file->source.bytes, document->text, size);
    if (size == source->size) return document;
    if (too_large)
        report(loading, document, document->start,
               "This is too large. The limit on file size is %d bytes (1 MB).", MAX_FILE_BYTES);
    else
        report_encoding(loading, document, source);
    return NULL;
}

Document *document_of_typing(Loading *loading, const char *typed) {
    return read_source(loading, &(Source){NULL, typed, strlen(typed)});
}

// A scenario has a `Rules:` line and an opponent a `Scenario:` line, so either may come first in a
// file whose own heading was left out.
static FileKind kind_of(const Document *document) {
    if (document_find(document, "Orders") || document_find(document, "Opponent"))
        return FILE_OPPONENT;
    if (document_find(document, "Scenario") || document_find(document, "Table"))
        return FILE_SCENARIO;
    const Token *rules = document_find(document, FILE_SETTINGS[KEY_RULES].name);
    const Token *house = document_find(document, FILE_SETTINGS[KEY_HOUSE_RULES].name);
    if (house && (!rules || house < rules)) return FILE_HOUSE;
    return rules ? FILE_RULES : FILE_ANY;
}

// The file's own heading settles it, whatever has strayed in below.
static FileKind heading_kind(const Document *document) {
    const Token *colon = line_colon(document->start);
    FileKind kind = kind_of(document);
    if (colon && kind == FILE_OPPONENT && document_find(document, "Table") &&
        phrase_is("Scenario", document->start, colon))
        return FILE_SCENARIO;
    if (colon && kind == FILE_SCENARIO && !document_find(document, "Scenario|Rules") &&
        phrase_is(FILE_SETTINGS[KEY_HOUSE_RULES].name, document->start, colon))
        return FILE_HOUSE;
    return kind;
}

static void skip_title(Document *document) {
    while (document->start->kind != TOKEN_END && !outline_opens_file(document->start))
        document->start = line_end(document->start);
}

// A slip in the file's own heading would pass for a title. Gives the kind that was meant.
static FileKind report_mistyped_heading(Loading *loading, const Document *document) {
    for (const Token *line = document->tokens.items; line < document->start;
         line = line_end(line)) {
        const Token *colon = line_colon(line);
        Labels labels = {.count = 0};
        for (FileKind kind = 0; colon && kind < FILE_ANY; kind++)
            if (document->kind == FILE_ANY || document->kind == kind)
                labels.items[labels.count++] =
                    (Label){FILE_SETTINGS[kind].name, &FILE_SETTINGS[kind], SECTION_TOP, NULL};
        const Label *meant = colon ? labels_guess(&labels, line, colon) : NULL;
        if (!meant) continue;
        report_slip(loading, document, line, colon, meant);
        return (FileKind)(meant->setting - FILE_SETTINGS);
    }
    return document->kind;
}

// Every army builder's text export gives costs, as `430 pts` or `Guard (150)`.
static bool has_points_costs(const Document *document) {
    for (const Token *token = document->tokens.items; token->kind != TOKEN_END; token++) {
        const Token *next = token + 1;
        if (token->kind == TOKEN_NUMBER && next->kind != TOKEN_END &&
            (phrase_is("pts|points", next, next + 1) ||
             (token->value >= 20 && token_is(next, ")"))))
            return true;
    }
    return false;
}

// `Basde on:`. A name of one word is too often a letter away from a title's own, such as `Game:`,
// so it must have a figure after it: `Mvoe: 6"`.
static bool is_mistyped_setting(const Document *document, const Token *line) {
    const Token *colon = line_colon(line);
    if (!colon) return false;
    bool has_figure = !colon[1].starts_line && line_end(line) - colon <= 5 &&
                      (colon[1].kind != TOKEN_WORD || phrase_is("yes|no", colon + 1, colon + 2));
    if (colon - line < 2 && !has_figure) return false;
    Labels labels = outline_labels(document, has_figure ? SECTION_UNIT : SECTION_TOP);
    const Label *meant = labels_guess(&labels, line, colon);
    return meant && meant->setting != &FILE_SETTINGS[document->kind];
}

static void check_title(Loading *loading, const Document *document) {
    for (const Token *line = document->tokens.items;
         line < document->start && !loading_is_swamped(loading); line = line_end(line))
        if (title_reads_as_rule(document, line) || is_mistyped_setting(document, line))
            report(loading, document, line,
                   "Above the first heading, this would be skipped as a title. Move it below the "
                   "heading. For a remark, start the line with \"# \".");
}

Document *document_open(Loading *loading, const Source *source) {
    Document *document = read_source(loading, source);
    if (!document) return NULL;
    if (!strncmp(document->text, "{\\rtf", strlen("{\\rtf")) && !loading->is_old_game) {
        report(loading, document, document->start,
               "This file was saved as rich text (RTF). Use Save As, and choose plain text. In "
               "TextEdit, "
               "choose Format and then Make Plain Text.");
        return NULL;
    }
    skip_title(document);
    document->kind = heading_kind(document);
    if (document->kind == FILE_ANY || !document_find(document, FILE_SETTINGS[document->kind].name))
        document->kind = report_mistyped_heading(loading, document);
    if (document->kind != FILE_ANY && !loading->is_old_game) check_title(loading, document);
    if (document->kind != FILE_ANY) return document;
    report(loading, document, document->tokens.items,
           has_points_costs(document)
               ? "This looks like an army list. " ST_ROSTER_TEXT_ADVICE
               : "This file has no heading to say what it is. Start it with \"Scenario:\", "
                 "\"Opponent:\", \"House rules:\" or \"Rules:\", and then its name.");
    return NULL;
}
