#include "language/syntax/parser.h"

#include "language/syntax/phrase.h"
#include "language/syntax/wrapping.h"

#include <string.h>

static Parser parser_over(Loading *loading, const Rulebook *book, const Document *document,
                          const Token *first, const Token *end) {
    return (Parser){.loading = loading,
                    .arena = loading->arena,
                    .book = book,
                    .document = document,
                    .at = first,
                    .end = end,
                    .expected = {.at = first},
                    .scale = book->scale,
                    .measure = document->measure,
                    .side = NO_SIDE,
                    .subject = ROLE_OWNER};
}

Parser parser_of(Loading *loading, const Rulebook *book, const Statement *statement) {
    return parser_over(loading, book, statement->document, statement->value, statement->end);
}

Parser parser_of_typing(Loading *loading, const Rulebook *book, const Document *document) {
    const Tokens *tokens = &document->tokens;
    return parser_over(loading, book, document, tokens->items, tokens->items + tokens->count);
}

static void expect_afresh(Parser *parser, const Token *at) {
    Expected *expected = &parser->expected;
    expected->at = at;
    expected->phrase_count = 0;
    expected->thing = NULL;
    expected->terms = 0;
}

// Whether what is wanted at a token is worth noting, as no attempt has got further.
static bool reaches(Parser *parser, const Token *token) {
    if (token > parser->expected.at) expect_afresh(parser, token);
    return token == parser->expected.at;
}

static void expect_phrase(Parser *parser, const Token *token, const char *phrase) {
    Expected *expected = &parser->expected;
    if (!reaches(parser, token) || expected->phrase_count == MOST_EXPECTED) return;
    for (int i = 0; i < expected->phrase_count; i++)
        if (expected->phrases[i] == phrase) return;
    expected->phrases[expected->phrase_count++] = phrase;
}

void expect_thing(Parser *parser, const char *thing) {
    if (reaches(parser, parser->at) && !parser->expected.thing) parser->expected.thing = thing;
}

bool take(Parser *parser, const char *phrase) {
    if (parser->failed) return false;
    Fit fit = phrase_fit(phrase, parser->at, parser->end);
    if (fit.rest)
        expect_phrase(parser, parser->at + fit.taken, fit.rest);
    else
        parser->at += fit.taken;
    // A short word or a mark is seldom mistyped, and must not hide a longer one.
    if (fit.spare && strlen(fit.spare) > strlen("the?")) {
        parser->spare = fit.spare;
        parser->spare_at = parser->at;
    }
    return !fit.rest;
}

int take_any(Parser *parser, const char *const *phrases, int count) {
    for (int i = 0; i < count; i++)
        if (take(parser, phrases[i])) return i;
    return -1;
}

const Term *take_term(Parser *parser, unsigned kinds) {
    if (parser->failed) return NULL;
    const Token *first = parser->at + (next_is(parser, "the") && parser->at + 1 < parser->end);
    const Term *best = NULL;
    int longest = 0;
    for (int i = 0; i < parser->book->term_count; i++) {
        const Term *term = &parser->book->terms[i];
        int length = term->kind & kinds ? tokens_spell(first, parser->end, term->key) : 0;
        // Of a type and a keyword that are spelled alike, the type is meant.
        if (length > longest || (length == longest && best && term->kind < best->kind)) {
            best = term;
            longest = length;
        }
    }
    if (best)
        parser->at = first + longest;
    else if (reaches(parser, first))
        parser->expected.terms |= kinds;
    return best;
}

bool next_is(const Parser *parser, const char *phrase) {
    return phrase_starts(phrase, parser->at, parser->end);
}

const Token *next_token(Parser *parser, TokenKind kind, const char *thing) {
    if (parser->failed) return NULL;
    if (parser->at < parser->end && parser->at->kind == kind) return parser->at;
    expect_thing(parser, thing);
    return NULL;
}

bool back_to(Parser *parser, const Token *token) {
    if (!parser->failed) parser->at = token;
    return false;
}

static void mark_line(const Document *document, int line) {
    int low = 0;
    for (int high = document->tokens.count; low < high;) {
        int middle = low + (high - low) / 2;
        if (document->tokens.items[middle].line < line)
            low = middle + 1;
        else
            high = middle;
    }
    document->tokens.items[low].starts_fault = true;
}

bool refuse(Parser *parser, const Token *token, const char *pattern, ...) {
    if (parser->failed) return false;
    parser->failed = true;
    if (parser->loading->is_trial && parser->document && token)
        mark_line(parser->document, token[-(token == parser->end)].line);
    // What is missing from the end of a statement is missing from its own line, not the next.
    Token after;
    if (token && token == parser->end && !token->rewording && parser->document &&
        token > parser->document->tokens.items) {
        after = token[-1];
        for (int i = 0; i < after.length; i++) after.column += !continues_character(after.text[i]);
        after.text += after.length;
        token = &after;
    }
    va_list arguments;
    va_start(arguments, pattern);
    report_list(parser->loading, parser->document, token, pattern, arguments);
    va_end(arguments);
    return false;
}

bool refuse_limit(Parser *parser, const Token *token, int limit, const char *things) {
    return refuse(parser, token, "That is too many. The limit is %d %s.", limit, things);
}

bool check_name_length(Parser *parser, const Token *token, const char *name) {
    return strlen(name) <= MAX_NAME_BYTES ||
           refuse(parser, token, "This name is too long. The limit is %d bytes in a name.",
                  MAX_NAME_BYTES);
}

bool parser_finish(Parser *parser, bool read) {
    if (read && next_is(parser, ".")) parser->at++;
    if (read && parser->at == parser->end) return !parser->failed;
    reaches(parser, parser->at);
    return refuse_unexpected(parser);
}

// Here alone indentation is a hint, and only as to which errors are worth showing.
static bool resumes_at(const Token *start, const Token *token) {
    return token_is(token - 1, ".") ||
           (token->starts_line && token->column <= start->column && !token_dangles(token - 1) &&
            (token->kind == TOKEN_NUMBER || token->text[0] != token->stem[0]));
}

bool parser_end_sentence(Parser *parser, const Token *start, bool read) {
    if (read && parser->at - start > MAX_WORDS_A_RULE)
        refuse_limit(parser, start, MAX_WORDS_A_RULE, "words in one sentence");
    bool ended = parser->at == parser->end || parser->at->starts_line;
    // A wrapped line that went wrong part of the way along is not a new sentence.
    if (parser->at < parser->end && parser->expected.at > parser->at + 1) ended = false;
    bool whole = read && (take(parser, ".") || ended) && !parser->failed;
    if (!whole) {
        reaches(parser, parser->at);
        refuse_unexpected(parser);
        parser->at = parser->expected.at > start ? parser->expected.at : start + 1;
        while (parser->at < parser->end && !resumes_at(start, parser->at)) parser->at++;
    }
    if (whole && parser->loading->is_trial) ((Token *)start)->starts_plain = true;
    parser->failed = parser->has_two_meanings = false;
    parser->depth = 0;
    if (!whole || token_is(parser->at - 1, ".")) expect_afresh(parser, parser->at);
    return whole;
}

bool parser_has_sentence(const Parser *parser) {
    return parser->at < parser->end && !loading_is_swamped(parser->loading);
}

bool count_reading(Loading *loading, const Statement *statement) {
    if (loading->setting_words > MAX_SETTING_WORDS) return false;
    loading->setting_words += (int)(statement->end - statement->value);
    return loading->setting_words <= MAX_SETTING_WORDS ||
           report(loading, statement->document, statement->first,
                  "That is too many. The limit is %d words of settings, counting each once for "
                  "every unit type that it is about.",
                  MAX_SETTING_WORDS);
}

bool read_setting(Loading *loading, const Rulebook *book, const Statement *statement,
                  void *target) {
    if (!count_reading(loading, statement)) return false;
    Parser parser = parser_of(loading, book, statement);
    const Setting *setting = statement->setting;
    return statement_attribute(statement) >= 0 ||
           parser_finish(&parser, setting->read(&parser, (char *)target + setting->offset));
}
