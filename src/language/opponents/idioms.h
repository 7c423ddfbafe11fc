// Other ways of saying what an opponent's grammar already can: see paraphrase.c.
#pragma once

#include "language/syntax/parser.h"

// `wordings` are phrases as in phrase.h, with ` / ` between them. Each may be replaced by `plain`.
// A capital stands for some words, which `plain` may use again:
//
//   N  a number      T, U  troops     G  a verb in -ing, given back as its root
//   L  a length      P  a place       D  a verb in -ed, likewise
//   W, X, Y  any words                A  the start of a type's name, given back whole
//   H  a turn such as `T3`, given back as its number
//   M  in `plain` only: the table's unit of length
//
// `!` is the start of a sentence, `^` and `$` are the start and the end of a clause, and `V` is
// just before a verb. What comes before `<` or after `>` must be there, but is left as it is. A
// word after `~` must not come next.
//
// A refusal is better than a guess. So an idiom means the same wherever it fits, gives back all
// that its capitals took, and drops only words that it names.
typedef struct {
    const char *plain, *wordings;
} Idiom;

// Each table ends with an empty idiom, and the list of tables with NULL. Of two idioms that fit the
// same words, the earlier is tried first.
extern const Idiom MANNER_IDIOMS[], WORD_IDIOMS[], PROVISO_IDIOMS[], UNIT_IDIOMS[], DEED_IDIOMS[];
extern const Idiom *const IDIOM_TABLES[];

// Some tokens, and the words that could take their place.
typedef struct {
    const Token *first, *end;
    const char *plain;
} Substitution;

// Adds every idiom that starts at the parser's place and reaches as far as `reach`, while there is
// room.
void find_idioms(const Parser *parser, const Token *reach, Substitution *found, int room,
                 int *count);
