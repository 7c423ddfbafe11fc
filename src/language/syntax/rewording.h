// A rule in a wargamer's own words, put into the plain form that the rest of the language reads.
//
// Its words become ideas (ideas.h), its remarks are left out, and each of its clauses is taken
// apart and read (sayings.h). What comes of that is checked by the reader of the plain form.
#pragma once

#include "language/syntax/outline.h"

enum { MOST_WORDS_REWORDED = 60 };

// The sentence that starts at a token, after any name and colon, if it is not plain and can be
// made so; or NULL.
const Rewording *reword(Arena *arena, const Document *document, Section section,
                        const Token *first);

// Whether the words before a colon are only a title for the rule that runs on to `end`.
bool reads_as_title(const Document *document, const Token *first, const Token *colon,
                    const Token *end);

// Whether there is such a sentence at a token, whatever names the game may have.
bool reads_as_reworded(const Document *document, const Token *first);

// The tokens of its plain form, set as far in as the sentence was.
const Token *rewording_tokens(Arena *arena, const Rewording *rewording);
