// A place in a statement, and what was expected there.
//
// A `parse_` function that finds nothing of its kind returns false, and a caller that has
// something else to try puts `at` back. The furthest that any attempt got is where the error is,
// and what the attempts wanted there makes both the message and an editor's completions.
#pragma once

#include "language/syntax/declarations.h"
#include "language/syntax/origin.h"

// Who is speaking, which settles what a condition may mention.
typedef enum { VOICE_MODIFIER, VOICE_VICTORY, VOICE_OPPONENT, VOICE_STEP } Voice;

// What the words so far have had to do with.
typedef struct {
    NumberSet numbers, earlier_numbers; // Since the last step, and before it.
    uint32_t facts;
    bool weapon, target;
    int formula_words;
    int last_turn; // That they tell from those after it.
} WordsRead;

typedef struct PlaceRun PlaceRun;

enum { MOST_EXPECTED = 128 };

typedef struct {
    const Token *at;
    const char *phrases[MOST_EXPECTED];
    int phrase_count;
    const char *thing; // Such as `a length`, or NULL.
    unsigned terms;    // The kinds of name.
} Expected;

struct Parser {
    Loading *loading;
    Arena *arena;
    const Rulebook *book;
    const Document *document;
    const Token *at, *end;
    Expected expected;
    // The last words that could have been given and were not, of which one may have been mistyped.
    const char *spare;
    const Token *spare_at;
    bool failed; // An error has been reported, and nothing more will be accepted.

    bool has_two_meanings; // That is the error, so no other wording is to be tried.
    bool in_paraphrase;
    double scale;
    Measure measure; // Of a point that names no unit.
    Voice voice;
    Side side; // Whose baseline `our baseline` is, or `NO_SIDE`.
    // In the condition of an order, `within 6"` with no `of` is measured from the unit that gets
    // it.
    bool has_actor;
    bool has_subject;      // Of an order has been read, so that `they` is not the enemy.
    bool wants_bare_units; // What follows their noun is not about who they are, unless by `that` or
                           // `with`.
    const Token *condition_start; // Only there may a fact leave out its subject.
    bool has_other_unit;          // One has just been named that `it` might stand for.
    Role subject;                 // What `it` and `its` stand for.
    bool has_weapon, has_action;  // So that their statistics may be named.
    bool in_formula, in_procedure, in_chart;
    bool attacker_is_target; // The sentence is about the unit that is attacked.
    WordsRead reads;
    const Condition *die; // The last that an opponent's rules rolled; or NULL outside them.
    int depth;
    PlaceRun *places; // See descriptions.h.
};

// Over a statement's value, or over all of some typed text.
Parser parser_of(Loading *loading, const Rulebook *book, const Statement *statement);
Parser parser_of_typing(Loading *loading, const Rulebook *book, const Document *document);

// Takes a phrase if it comes next. See phrase.h for how they are written.
bool take(Parser *parser, const char *phrase);

// Takes the first of some phrases that comes next, and gives its index; or -1.
int take_any(Parser *parser, const char *const *phrases, int count);
#define TAKE_ANY(parser, phrases) take_any(parser, phrases, sizeof(phrases) / sizeof *(phrases))

// Takes the longest name of one of some kinds, with any `the` before it.
const Term *take_term(Parser *parser, unsigned kinds);

// Whether a phrase comes next, without taking it or expecting it.
bool next_is(const Parser *parser, const char *phrase);

// The next token, if it is of a kind; otherwise notes that `thing` was wanted.
const Token *next_token(Parser *parser, TokenKind kind, const char *thing);
void expect_thing(Parser *parser, const char *thing);

// Goes back to try something else. Always returns false.
bool back_to(Parser *parser, const Token *token);

// Reports an error, and gives up on the sentence. Always returns false.
bool refuse(Parser *parser, const Token *token, const char *pattern, ...) PRINTF_LIKE(3, 4);

// Marks the refusal that follows as one of a sentence with two fair meanings, and gives the parser.
static inline Parser *in_two_minds(Parser *parser) {
    parser->has_two_meanings |= !parser->failed;
    return parser;
}

// Refuses one thing too many: `The limit is 500 rules.`
bool refuse_limit(Parser *parser, const Token *token, int limit, const char *things);

// Refuses a name that is too long.
bool check_name_length(Parser *parser, const Token *token, const char *name);

// Reports what was expected at the furthest point reached. Always returns false.
bool refuse_unexpected(Parser *parser);

// The likeliest of the expected words and names to have been meant.
Guess parser_guess(const Parser *parser);

// Ends a value that was `read`, or was not. False, and reported, unless it was read whole.
bool parser_finish(Parser *parser, bool read);

// The same for a sentence, which more may follow. After an error it moves on to the next.
bool parser_end_sentence(Parser *parser, const Token *start, bool read);
bool parser_has_sentence(const Parser *parser);

// Counts one more reading of a setting. False, and reported once, when there have been too many.
bool count_reading(Loading *loading, const Statement *statement);

// Reads a statement into the field of `target` that its setting names.
bool read_setting(Loading *loading, const Rulebook *book, const Statement *statement, void *target);

static inline const Origin *origin_at(const Parser *parser, const Token *token) {
    return arena_copy(parser->arena, &(Origin){parser->document, token}, 1, sizeof(Origin));
}
