// Which words of a sentence are known, and what the others may be slips for.
#include "language/syntax/ideas.h"
#include "language/syntax/lexicon.h"

#include <string.h>

enum { SHORTEST_GUESSED = 4 };

bool is_known_word(const Rulebook *book, const Token *token) {
    Arena arena = {0};
    Ideas *ideas = ARENA_NEW(&arena, Ideas, 1);
    // A word that is known only as part of a phrase is so beside its neighbours.
    const Token *first = token;
    const Token *end = token + 1;
    while (!first->starts_line && token - first < 3) first--;
    while (end->kind != TOKEN_END && !end->starts_line && end - token < 4) end++;
    ideas_read(ideas, &arena, &(Rules){.book = book}, first, end);
    bool is_known = true;
    for (int i = 0; i < ideas->count; i++) is_known &= ideas->items[i].unknown != token;
    arena_free(&arena);
    return is_known;
}

Guess guess_known_word(const Rulebook *book, const Token *token) {
    Guess guess = {0};
    Word typed = word_folded(token->text, (size_t)token->length);
    if (token->length < SHORTEST_GUESSED) return guess;
    for (const Term *term = book->terms; term < book->terms + book->term_count; term++)
        if (term->kind & (TERM_TYPE | TERM_KEYWORD | TERM_TERRAIN_KIND | TERM_PLACE | TERM_STATE |
                          TERM_ATTRIBUTE))
            guess_offer(&guess,
                        fewer(word_slips(token->stem, term->key),
                              word_slips(typed.letters,
                                         word_folded(term->name, strlen(term->name)).letters)),
                        term->name, strlen(term->name));
    // Of the lexicon's many words, only the grammar's own, and only for one slip.
    for (const Sense *sense = LEXICON; sense->meaning && !guess.text; sense++) {
        size_t length = strlen(sense->meaning);
        bool is_spoken = length >= SHORTEST_GUESSED && strstr(sense->wordings, sense->meaning);
        if (is_spoken &&
            fewer(word_slips(typed.letters, sense->meaning),
                  word_slips(token->stem, word_stem(sense->meaning, length).letters)) == 1)
            guess_offer(&guess, 1, sense->meaning, length);
    }
    return guess;
}
