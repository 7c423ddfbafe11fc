// The words and short phrases that mean the same. A phrase of the grammar brings in a whole group
// with `@name`, so each synonym is stated once, for reading, completion and the manual.
#pragma once

#include <stddef.h>

enum { MOST_WORDINGS = 9 };

typedef struct {
    const char *name;
    // Phrases, as in phrase.h, up to a NULL. The longest that fits is taken, and messages show the
    // first.
    const char *wordings[MOST_WORDINGS + 1];
} Synonyms;

extern const Synonyms VOCABULARY[];
extern const int VOCABULARY_COUNT;

// The group that the grammar calls so, which must exist.
const Synonyms *synonyms_named(const char *name, size_t length);
