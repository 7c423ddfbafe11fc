// Matching the patterns of idioms.h.
#include "language/opponents/idioms.h"
#include "language/conditions/descriptions.h"
#include "language/opponents/opponent.h"
#include "language/syntax/phrase.h"
#include "language/syntax/values.h"
#include "language/syntax/words.h"

#include <string.h>

enum { LETTERS = 26, MOST_ANY_WORDS = 14, SHORTEST_ABBREVIATION = 3 };

const Idiom *const IDIOM_TABLES[] = {MANNER_IDIOMS, WORD_IDIOMS, PROVISO_IDIOMS,
                                     UNIT_IDIOMS,   DEED_IDIOMS, NULL};

static bool is_capital(char letter) { return letter >= 'A' && letter <= 'Z'; }

// A pattern part of the way through being matched.
typedef struct {
    Parser *parser; // Only for its names, and its verbs.
    const Token *first, *end;
    struct {
        const Token *first, *end;
        const char *words; // In place of those tokens, or NULL.
    } captures[LETTERS];
} Attempt;

// `charge` for `charging` and `hold` for `held`, as far as a stem needs; or NULL.
static const char *root_of(Arena *arena, const Token *token, bool past) {
    static const char *const IRREGULAR[][2] = {
        {"held", "hold"},   {"taken", "take"},   {"shot", "shoot"},         {"kept", "keep"},
        {"sent", "send"},   {"left", "leave"},   {"withdrawn", "withdraw"}, {"brought", "bring"},
        {"ridden", "ride"}, {"thrown", "throw"}, {"drawn", "draw"}};
    Word word = word_folded(token->text, (size_t)token->length);
    for (size_t i = 0; past && i < sizeof IRREGULAR / sizeof *IRREGULAR; i++)
        if (!strcmp(word.letters, IRREGULAR[i][0])) return IRREGULAR[i][1];
    const char *ending = past ? "ed" : "ing";
    int length = (int)word.length - (int)strlen(ending);
    if (length < 2 || strcmp(word.letters + length, ending) != 0) return NULL;
    char last = word.letters[length - 1];
    if (past && last == 'i') return arena_format(arena, "%.*sy", length - 1, word.letters);
    if (last == word.letters[length - 2] && strchr("bgmnpt", last)) length--;
    bool needs_e = strchr("cgv", last) ||
                   (length > 2 && strchr("dkrsz", last) && strchr("aiu", word.letters[length - 2]));
    return arena_format(arena, "%.*s%s", length, word.letters,
                        needs_e && !(last == 'g' && length < 5) ? "e" : "");
}

// The only type whose name starts so, as with `cav` or `skirms`; or NULL.
static const char *type_abbreviated(const Rulebook *book, const Token *token) {
    const Term *found = NULL;
    Word word = word_folded(token->text, (size_t)token->length);
    size_t length = word.length - (word.letters[word.length - 1] == 's');
    for (const Term *term = book->terms; term < book->terms + book->term_count; term++) {
        if (term->kind != TERM_TYPE || strncmp(term->key, word.letters, length) != 0) continue;
        if (!term->key[length] || (found && found->id != term->id)) return NULL;
        found = term;
    }
    return found && length >= SHORTEST_ABBREVIATION ? found->name : NULL;
}

// `the Cavalry`, `cav`, `Light units`, `units`. Gives where they end, or NULL.
static const Token *take_troops(Parser *parser) {
    bool named = take_term(parser, TERM_TYPE | TERM_KEYWORD);
    const Token *noun = parser->at + (!named && next_is(parser, "the"));
    if (noun < parser->end &&
        (word_takes("unit|troops", noun, parser->end) ||
         (!named && noun->kind == TOKEN_WORD && type_abbreviated(parser->book, noun))))
        return noun + 1;
    return named ? parser->at : NULL;
}

// Where the words that a capital stands for end, or NULL.
static const Token *take_capital(Parser *parser, char capital, const Token *at,
                                 const char **words) {
    parser->at = at;
    if (at >= parser->end) return NULL;
    if (capital == 'N') return next_is_number(parser) ? at + 1 : NULL;
    if (capital == 'L') return next_is_length(parser) ? at + 2 : NULL;
    if (capital == 'P') {
        bool is_place = parse_one_where(parser, &(Where){0});
        parser->failed = false;
        return is_place ? parser->at : NULL;
    }
    if (capital == 'T' || capital == 'U') return take_troops(parser);
    if (at->kind != TOKEN_WORD) return NULL;
    if (capital == 'H') {
        bool is_turn = at->stem[0] == 't' && at->stem[1] >= '0' && at->stem[1] <= '9';
        *words = at->stem + 1;
        return is_turn ? at + 1 : NULL;
    }
    *words = capital == 'A' ? type_abbreviated(parser->book, at)
                            : root_of(parser->arena, at, capital == 'D');
    return *words ? at + 1 : NULL;
}

static bool is_boundary(Parser *parser, char mark, const Token *at) {
    parser->at = at;
    if (mark == 'V') return next_is_deed(parser);
    if (mark == '!') return token_is(at - 1, ".");
    if (mark == '^') return phrase_starts(".|,|:|;|-|then|otherwise|else|and|but", at - 1, at);
    return at >= parser->end || at->starts_line ||
           next_is(parser, ".|,|:|;|)|-|and|but|or|if|unless|until|till|til|when|whenever|once|"
                           "while|so|then|otherwise|else");
}

static bool fits(Attempt *attempt, const char *word, const Token *at);

static bool fits_capital(Attempt *attempt, char capital, const char *rest, const Token *at) {
    Parser *parser = attempt->parser;
    int letter = capital - 'A';
    attempt->captures[letter].first = at;
    attempt->captures[letter].words = NULL;
    if (!strchr("WXY", capital)) {
        at = attempt->captures[letter].end =
            take_capital(parser, capital, at, &attempt->captures[letter].words);
        return at && fits(attempt, rest, at);
    }
    for (int i = 0; i < MOST_ANY_WORDS && at < parser->end &&
                    !phrase_starts(".|,|;|:|if|unless|until|when|where|while", at, parser->end);
         i++) {
        attempt->captures[letter].end = ++at;
        if (fits(attempt, rest, at)) return true;
    }
    return false;
}

static bool fits(Attempt *attempt, const char *word, const Token *at) {
    if (!*word || *word == '/') {
        attempt->end = at;
        return true;
    }
    size_t length = strcspn(word, " ");
    const char *rest = word + length + (word[length] != '\0');
    Parser *parser = attempt->parser;
    if (*word == '<' || *word == '>') {
        bool fitted = fits(attempt, rest, at);
        if (fitted) *(*word == '<' ? &attempt->first : &attempt->end) = at;
        return fitted;
    }
    if (*word == '~') {
        bool is_there = is_capital(word[1])
                            ? take_capital(parser, word[1], at, &(const char *){0}) != NULL
                            : word_takes(word + 1, at, parser->end) > 0;
        return !is_there && fits(attempt, rest, at);
    }
    if (!is_capital(*word) && !strchr("!^$", *word)) {
        int taken = word_takes(word, at, parser->end);
        if (taken > 0 && fits(attempt, rest, at + taken)) return true;
        // The last of a word's choices may be a capital.
        word += length - 1;
        if (*word == '?') return fits(attempt, rest, at);
        if (!is_capital(*word)) return false;
    }
    if (strchr("!^$V", *word)) return is_boundary(parser, *word, at) && fits(attempt, rest, at);
    return fits_capital(attempt, *word, rest, at);
}

// A capital that stands alone is a capture.
static const char *fill_in(const Attempt *attempt, const char *plain) {
    Text text = {0};
    for (const char *at = plain; *at; at++) {
        if (!is_capital(*at) || (at[1] >= 'a' && at[1] <= 'z'))
            text_add_char(&text, *at);
        else if (*at == 'M')
            text_add(&text, attempt->parser->measure == IN_INCHES        ? "\""
                            : attempt->parser->measure == IN_CENTIMETRES ? "cm"
                                                                         : "mm");
        else if (attempt->captures[*at - 'A'].words)
            text_add(&text, attempt->captures[*at - 'A'].words);
        else
            tokens_write(&text, attempt->captures[*at - 'A'].first,
                         attempt->captures[*at - 'A'].end);
    }
    return arena_take(attempt->parser->arena, &text);
}

// Whether the clause so far forbids something. A paraphrase starts with a full stop.
static bool is_forbidden(const Token *at) {
    for (at--; !phrase_starts(".|,|;|:|and|but|otherwise|else", at, at + 1); at--)
        if (phrase_starts("never|not|no|nobody|none|cannot|can't|avoid|refuse|forbidden", at,
                          at + 1))
            return true;
    return false;
}

static void find_idiom(Attempt *attempt, const Idiom *idiom, const Token *at, const Token *reach,
                       Substitution *found, int room, int *count) {
    for (const char *wording = idiom->wordings; wording && *count < room;) {
        attempt->first = at;
        if (fits(attempt, wording, at) && attempt->end >= reach)
            found[(*count)++] =
                (Substitution){attempt->first, attempt->end, fill_in(attempt, idiom->plain)};
        wording = strchr(wording, '/');
        if (wording) wording += strlen("/ ");
    }
}

void find_idioms(const Parser *parser, const Token *reach, Substitution *found, int room,
                 int *count) {
    Parser scratch = *parser;
    scratch.failed = false;
    Attempt attempt = {.parser = &scratch};
    for (const Idiom *const *table = IDIOM_TABLES; *table; table++) {
        if (*table == MANNER_IDIOMS && is_forbidden(parser->at)) continue;
        for (const Idiom *idiom = *table; idiom->plain; idiom++)
            find_idiom(&attempt, idiom, parser->at, reach, found, room, count);
    }
}
