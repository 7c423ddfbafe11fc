// A sentence as a row of ideas: the lexicon's meanings, figures, and the names that the game has.
// Many wordings come to one row, so the readers of rows need know few words.
#pragma once

#include "language/syntax/declarations.h"
#include "language/syntax/words.h"

typedef enum { TENSE_PLAIN, TENSE_ING, TENSE_PAST } Tense;

typedef struct {
    // One of the lexicon's, or a class: NUMBER, LENGTH, DICE, FACTOR, ORDINAL, TURN (`turn 3`,
    // `turns 1 to 3`), LAST (`the last 2 turns`), TYPE, NAME (of one unit), SIDE, PLACE, STATISTIC,
    // STATE, RULE (a modifier's name) or UNKNOWN.
    const char *word;
    const char *text;    // Of a figure or a name, as the plain form writes it.
    const char *follows; // The word before it.
    double value, high;  // `high` ends a range, and is otherwise the value.
    Comparison comparison;
    int sign; // Of `+1` or `-1`; otherwise 0.
    Tense tense;
    bool is_definite, is_single; // `the` or `a` came before it; `any` too is single.
    const Term *term;
    const Statement *rule;
    const Token *unknown;
} Idea;

enum { MOST_IDEAS = 56 };

typedef struct {
    Idea items[MOST_IDEAS];
    int count;
} Ideas;

// With no `rules`, any unknown word with a capital is taken for a type. False if there are too
// many.
bool ideas_read(Ideas *ideas, Arena *arena, const Rules *rules, const Token *first,
                const Token *end);

// Whether a word is one of some, as in `hit|roll`. The word may be NULL.
bool is_among(const char *word, const char *words);

static inline bool idea_is(const Idea *idea, const char *words) {
    return idea && is_among(idea->word, words);
}

// How many ideas a pattern takes, or -1. It is written as a phrase is.
int ideas_fit(const char *pattern, const Idea *first, const Idea *end);

void ideas_drop(Ideas *ideas, int at, int count);

// Formats into the arena.
const char *worded(Arena *arena, const char *pattern, ...) PRINTF_LIKE(2, 3);

// Whether a word is in the lexicon or in one of the game's names; and if not, which of those it may
// be a slip for.
bool is_known_word(const Rulebook *book, const Token *token);
Guess guess_known_word(const Rulebook *book, const Token *token);
