#include "language/syntax/phrase.h"

#include <string.h>

static const char *next_word(const char *word) {
    word += strcspn(word, " ");
    return *word ? word + 1 : word;
}

static bool is_optional(const char *word) { return word[strcspn(word, " ?")] == '?'; }
static size_t choice_length(const char *choice) { return strcspn(choice, " |?"); }

static const char *next_choice(const char *choice) {
    choice += choice_length(choice);
    return *choice == '|' ? choice + 1 : NULL;
}

static bool word_fits(const char *word, const Token *token) {
    // A stem keeps its first letter, which rules out most words at once.
    for (const char *choice = word; choice; choice = next_choice(choice)) {
        if ((choice[0] | 0x20) != (token->stem[0] | 0x20)) continue;
        Word stem = word_stem(choice, choice_length(choice));
        if (token_is(token, stem.letters)) return true;
    }
    return false;
}

Fit phrase_fit(const char *phrase, const Token *first, const Token *end) {
    Fit fit = {.rest = phrase};
    for (const char *word = phrase; *word; word = next_word(word)) {
        if (first + fit.taken < end && word_fits(word, &first[fit.taken]))
            fit = (Fit){.taken = fit.taken + 1, .rest = next_word(word)};
        else if (!is_optional(word))
            return fit;
    }
    return (Fit){.taken = fit.taken, .spare = fit.rest};
}

bool phrase_starts(const char *phrase, const Token *first, const Token *end) {
    return !phrase_fit(phrase, first, end).rest;
}

bool phrase_is(const char *phrase, const Token *first, const Token *end) {
    Fit fit = phrase_fit(phrase, first, end);
    return !fit.rest && fit.taken == end - first;
}

void phrase_write(Text *text, const char *phrase) {
    size_t start = text->length;
    for (const char *word = phrase; *word; word = next_word(word)) {
        if (is_optional(word) && strncmp(word, "the?", 4) != 0) continue;
        if (text->length > start) text_add_char(text, ' ');
        text_add_bytes(text, word, choice_length(word));
    }
}

void phrase_guess(const char *phrase, const Token *typed, Guess *guess) {
    Word folded = word_folded(typed->text, (size_t)typed->length);
    for (const char *word = phrase; *word; word = next_word(word)) {
        for (const char *choice = word; choice; choice = next_choice(choice)) {
            size_t length = choice_length(choice);
            Word meant = word_folded(choice, length);
            Word stem = word_stem(choice, length);
            guess_offer(guess, word_slips(folded.letters, meant.letters), choice, length);
            if (length > 4)
                guess_offer(guess, word_slips(typed->stem, stem.letters) + 1, choice, length);
        }
        if (!is_optional(word)) return;
    }
}
