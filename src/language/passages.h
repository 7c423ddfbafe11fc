// Stretches of the files in force, for studies that try a game with one of them changed.
#pragma once

#include "language/syntax/document.h"

typedef struct {
    const char *path;
    const char *whole; // The file's text.
    size_t start, end;
    int line;
} Passage;

Passage passage_of(const Document *document, const Token *first, const Token *end);

// The whole file, with some words in place of the passage. Its lines keep their numbers.
void passage_replace(Text *text, const Passage *passage, const char *words);

// One sentence or setting of a house rules file, or a heading with all that stands under it.
typedef struct {
    const char *house; // The file's title.
    const char *text;  // The sentence, setting or heading.
    Passage passage;
    const Modifier *modifier; // If it is one.
} HouseRule;

// Those in force, in order. A file that has a great many is listed as one.
HouseRule *house_rules_list(const Rules *rules, Arena *arena, int *count);
