// Phrases of the grammar. In one such as `at|from the? start`, spaces part the words, `|` parts
// the choices for one word, and `?` follows a word that may be left out. Singular and plural are
// one. The first choice is the one that messages and completions show. A word such as `@retreats`
// stands for any of a group in vocabulary.c.
#pragma once

#include "language/syntax/lexer.h"
#include "language/syntax/words.h"

typedef struct {
    int taken;         // Tokens that fitted.
    const char *rest;  // What was still wanted after them, or NULL if the whole phrase fitted.
    const char *spare; // If it did, the words after the last that fitted, which could be left out.
} Fit;

Fit phrase_fit(const char *phrase, const Token *first, const Token *end);

// How many tokens the first word of a phrase accounts for.
int word_takes(const char *word, const Token *first, const Token *end);

// Whether the tokens start with the phrase, and whether they are just the phrase.
bool phrase_starts(const char *phrase, const Token *first, const Token *end);
bool phrase_is(const char *phrase, const Token *first, const Token *end);

// As a person would type it, without the words that can be left out.
void phrase_write(Text *text, const char *phrase);

// If it starts with a group of synonyms, each of those, on a line of its own.
void phrase_write_synonyms(Text *text, const char *phrase);

// Offers each word that the phrase can start with, as what a token was meant to be.
void phrase_guess(const char *phrase, const Token *typed, Guess *guess);
