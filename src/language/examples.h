// Sentences to offer when no small change mends one that was refused.
#pragma once

#include "language/syntax/declarations.h"

enum { MOST_EXAMPLES = 6 };

// Those that share the most words with a sentence, best first, with its own troops and figures put
// into them. Not all will suit the file, so each must be tried.
int examples_nearest(Arena *arena, const Rulebook *book, const Token *first, const Token *end,
                     FileKind kind, const char *nearest[MOST_EXAMPLES]);
