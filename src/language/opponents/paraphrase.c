// A rule in someone's own words, put into those of the grammar.
//
// A sentence that reads as it stands is never touched. Otherwise each idiom near the word at which
// it stopped is tried in turn, and the search goes on from whichever paraphrase read furthest. So
// idioms combine, and the grammar picks among the senses of a word.
#include "language/opponents/idioms.h"
#include "language/opponents/opponent.h"
#include "language/syntax/phrase.h"
#include "language/syntax/wrapping.h"

#include <string.h>

// These bound the work for one sentence. An idiom that ends further before the stop than
// `LOOK_BACK` did not cause it.
enum { MOST_WORDS = 70, MOST_TRIALS = 300, MOST_IDLE_STEPS = 5, MOST_IDIOMS = 96, LOOK_BACK = 4 };

typedef struct {
    const char *words; // After a full stop, so that there is a token to look back at.
    Tokens tokens;
    bool *is_typed; // By token: it is the writer's own word, and not an idiom's.
    int unread;     // Tokens, from where the reading stopped.
    int untouched;  // Tokens at the end that are as they were typed.
    int changes;
    bool is_whole, is_refused, has_two_meanings, is_expanded;
} Paraphrase;

typedef struct {
    const Parser *parser;
    Loading quiet;
    const RuleDraft *blank;
    Arena arena;
    Paraphrase tried[MOST_TRIALS];
    int count;
} Search;

static bool is_whole(const Parser *parser, bool read) {
    return read && !parser->failed &&
           (parser->at == parser->end || token_is(parser->at, ".") ||
            (parser->at->starts_line && parser->expected.at <= parser->at + 1));
}

// `document` is to stand in for the parser's own.
static Parser parser_over(const Parser *parser, const Tokens *tokens, Document *document) {
    *document = *parser->document;
    document->tokens = *tokens;
    document->start = tokens->items;
    Parser own = *parser;
    own.document = document;
    own.at = tokens->items + 1;
    own.end = tokens->items + tokens->count;
    own.expected = (Expected){.at = own.at};
    own.in_paraphrase = true;
    own.failed = own.has_two_meanings = false;
    return own;
}

static bool parse_rule_over(Parser *parser, const RuleDraft *blank, RuleDraft *draft) {
    *draft = *blank;
    draft->token = parser->at;
    bool read = parse_rule(parser, draft);
    draft->token = blank->token;
    return read;
}

static Paraphrase *try_words(Search *search, const char *words, int untouched, int changes) {
    for (int i = 0; i < search->count; i++)
        if (!strcmp(search->tried[i].words, words)) return NULL;
    if (search->count == MOST_TRIALS) return NULL;
    Paraphrase *own = &search->tried[search->count++];
    *own = (Paraphrase){words, lex(&search->arena, words, strlen(words)), .untouched = untouched,
                        .changes = changes};
    own->is_typed = ARENA_NEW(&search->arena, bool, own->tokens.count);
    for (int i = 0; i < own->tokens.count; i++) own->is_typed[i] = true;
    Arena scratch = {0};
    Document document;
    Parser parser = parser_over(search->parser, &own->tokens, &document);
    parser.loading = &search->quiet;
    // A length that is scaled leaves a note in its token.
    parser.arena = parser.scale == 1 ? &scratch : &search->arena;
    RuleDraft draft;
    own->is_whole = is_whole(&parser, parse_rule_over(&parser, search->blank, &draft)) &&
                    parser.end - parser.at <= untouched;
    own->is_refused = parser.failed;
    own->has_two_meanings = parser.has_two_meanings;
    bool stopped_further = !own->is_whole && parser.expected.at > parser.at;
    own->unread = (int)(parser.end - (stopped_further ? parser.expected.at : parser.at));
    arena_free(&scratch);
    return own;
}

// A contraction is spelled out, and a mark that notes use for a word is replaced by it.
static void write_tokens(Text *text, const Token *first, const Token *end) {
    static const char *const MARKS[][2] = {{"?", ":"},     {"!", "."},    {"/", "or"}, {"&", "and"},
                                           {"<", "under"}, {">", "over"}, {"@", "at"}, {"→", ":"}};
    for (const Token *token = first; token < end; token++) {
        bool joins = token[-1].text + token[-1].length == token->text;
        bool is_half =
            token->kind == TOKEN_WORD &&
            ((joins && token[-1].kind == TOKEN_WORD) ||
             (token[1].kind == TOKEN_WORD && token->text + token->length == token[1].text));
        const char *word = is_half ? token->stem : NULL;
        for (size_t i = 0; i < sizeof MARKS / sizeof *MARKS; i++)
            if (token_is(token, MARKS[i][0])) word = MARKS[i][1];
        if (token == first || word || !joins ||
            (token[-1].kind == TOKEN_MARK && token->kind != TOKEN_NUMBER))
            text_add_char(text, token->starts_line ? '\n' : ' ');
        if (word)
            text_format(text, "%s ", word);
        else
            text_add_bytes(text, token->text, (size_t)token->length);
    }
}

// Among those that would be replaced. With no `stem`, any will do.
static bool has_typed_word(const Paraphrase *from, const Substitution *change, const char *stem) {
    for (const Token *token = change->first; token < change->end; token++)
        if (from->is_typed[token - from->tokens.items] && (!stem || token_is(token, stem)))
            return true;
    return false;
}

static Paraphrase *substitute(Search *search, const Paraphrase *from, const Substitution *change) {
    // A synonym of a synonym may mean something else.
    if (change->first < change->end && !has_typed_word(from, change, NULL)) return NULL;
    const Token *end = from->tokens.items + from->tokens.count;
    Text text = {0};
    text_add(&text, ".");
    write_tokens(&text, from->tokens.items + 1, change->first);
    text_format(&text, "%c%s", change->first->starts_line && change->first < end ? '\n' : ' ',
                change->plain);
    write_tokens(&text, change->end, end);
    Paraphrase *next =
        try_words(search, arena_take(&search->arena, &text),
                  fewer(from->untouched, (int)(end - change->end)), from->changes + 1);
    int before = (int)(change->first - from->tokens.items);
    for (int i = 0; next && i < next->tokens.count; i++) {
        int to_end = next->tokens.count - i;
        next->is_typed[i] = i < before ? from->is_typed[i]
                            : to_end <= end - change->end
                                ? from->is_typed[from->tokens.count - to_end]
                                : has_typed_word(from, change, next->tokens.items[i].stem);
    }
    return next;
}

// The longest idioms first, as `goes straight for` is more than `straight`.
static const Paraphrase *expand(Search *search, Paraphrase *from) {
    Document document;
    Parser parser = parser_over(search->parser, &from->tokens, &document);
    parser.arena = &search->arena;
    parser.loading = &search->quiet;
    const Token *stop = parser.end - from->unread;
    const Token *reach =
        from->is_refused ? parser.at : stop - fewer(LOOK_BACK, (int)(stop - parser.at));
    Substitution found[MOST_IDIOMS];
    int count = 0;
    for (const Token *first = parser.at, *at = stop + 1; at-- > first;) {
        parser.at = at;
        find_idioms(&parser, reach, found, MOST_IDIOMS, &count);
    }
    from->is_expanded = true;
    while (count > 0) {
        int longest = 0;
        for (int i = 1; i < count; i++)
            if (found[i].end - found[i].first > found[longest].end - found[longest].first)
                longest = i;
        const Paraphrase *next = substitute(search, from, &found[longest]);
        if (next && next->is_whole) return next;
        memmove(&found[longest], &found[longest + 1], (size_t)(--count - longest) * sizeof *found);
    }
    return NULL;
}

static Paraphrase *best_so_far(Search *search, bool unexpanded) {
    Paraphrase *best = NULL;
    for (Paraphrase *each = search->tried; each < search->tried + search->count; each++)
        if (!(unexpanded && (each->is_expanded || each->has_two_meanings)) &&
            (!best || 2 * each->unread + each->changes < 2 * best->unread + best->changes))
            best = each;
    return best;
}

// One that reads whole, or else the one that came nearest.
static const Paraphrase *search_from(Search *search, const Token *first, const Token *end) {
    Text text = {0};
    text_add(&text, ".");
    write_tokens(&text, first, end);
    const Paraphrase *found =
        try_words(search, arena_take(&search->arena, &text), (int)(end - first), 0);
    if (found->is_whole) return found;
    // A refusal of two meanings is not to be got round by other words.
    const Paraphrase *best = found;
    for (int idle = 0;
         idle < MOST_IDLE_STEPS && search->count < MOST_TRIALS && !best->has_two_meanings;) {
        Paraphrase *next = best_so_far(search, true);
        found = next ? expand(search, next) : NULL;
        if (found) return found;
        idle = best_so_far(search, false) == best ? idle + 1 : 0;
        best = best_so_far(search, false);
    }
    return best;
}

// Reads a paraphrase in earnest, and leaves the parser at the same point of the typed words.
static bool parse_paraphrase(Parser *parser, const Token *end, const Paraphrase *paraphrase,
                             const RuleDraft *blank, RuleDraft *draft) {
    const Token *start = parser->at;
    const char *words = arena_keep(parser->arena, paraphrase->words);
    Tokens tokens = lex(parser->arena, words, strlen(words));
    Text plain = {0};
    Rewording *rewording = ARENA_NEW(parser->arena, Rewording, 1);
    const Token *last = tokens.items + tokens.count - paraphrase->unread;
    while (last < tokens.items + tokens.count && !token_is(last++, ".")) continue;
    tokens_write(&plain, tokens.items + 1, last);
    *rewording =
        (Rewording){.first = start, .end = end, .plain = arena_take(parser->arena, &plain)};
    for (int i = 0; i < tokens.count + 2; i++) tokens.items[i].rewording = rewording;
    Document document;
    Parser own = parser_over(parser, &tokens, &document);
    bool read = parse_rule_over(&own, blank, draft);
    if (parser->scale != 1) draft->rule.text = tokens_string(parser->arena, tokens.items + 1, last);
    draft->rule.plain = rewording->plain;
    parser->failed = own.failed;
    parser->expected = own.expected;
    parser->at = end - fewer((int)(own.end - own.at), paraphrase->untouched);
    parser->expected.at = end - fewer((int)(own.end - own.expected.at), paraphrase->untouched);
    if (parser->at == start) parser->at++;
    return read;
}

bool parse_rule_in_own_words(Parser *parser, const RuleDraft *blank, RuleDraft *draft) {
    Loading *loading = parser->loading;
    const Loading before = *loading;
    const Parser start = *parser;
    *draft = *blank;
    // A silent reading only asks which rules fit best, and is made of a dozen.
    if (loading->is_old_game || loading->is_silent) return parse_rule(parser, draft);
    loading->is_silent = true;
    bool whole = is_whole(parser, parse_rule(parser, draft));
    loading->is_silent = before.is_silent;
    loading->errors = before.errors;
    if (whole) return true;

    bool has_two_meanings = parser->has_two_meanings;
    *parser = start;
    *draft = *blank;
    if (has_two_meanings) return parse_rule(parser, draft);
    const Token *end = parser->at;
    while (end < parser->end && end - parser->at < MOST_WORDS &&
           !(end > parser->at && end->starts_line && token_is(end - 1, ".") &&
             line_starts_numbered(end)))
        end++;
    Search search = {.parser = parser, .quiet = *loading, .blank = blank};
    search.quiet.is_silent = true;
    search.quiet.completions = NULL;
    const Paraphrase *best = search_from(&search, parser->at, end);
    // One that stops among words that nobody typed would only puzzle.
    bool helps = best->is_whole || (best->changes > 0 && !search.tried->is_refused &&
                                    (best->is_refused || best->unread <= best->untouched));
    bool read =
        helps ? parse_paraphrase(parser, end, best, blank, draft) : parse_rule(parser, draft);
    arena_free(&search.arena);
    return read;
}
