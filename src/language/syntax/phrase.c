#include "language/syntax/phrase.h"

#include "language/syntax/vocabulary.h"

#include <string.h>

// Words are a few letters long, and loading scans a million of them, so `strcspn` is too slow.
static const char *word_end(const char *word) {
    while ((unsigned char)*word > ' ') word++;
    return word;
}

static const char *next_word(const char *word) {
    word = word_end(word);
    return *word ? word + 1 : word;
}

static bool is_optional(const char *word) { return *word && word_end(word)[-1] == '?'; }

static size_t choice_length(const char *choice) {
    size_t length = 0;
    while ((unsigned char)choice[length] > ' ' && choice[length] != '|' && choice[length] != '?')
        length++;
    return length;
}

static const char *next_choice(const char *choice) {
    choice += choice_length(choice);
    return *choice == '|' ? choice + 1 : NULL;
}

// Returns where the word ends, if it does not fit; and NULL if it does.
static const char *word_misfit(const char *word, const Token *token) {
    for (const char *at = word;; at++) {
        // A stem keeps its first letter, which rules out most words at once.
        if ((*at | 0x20) == (token->stem[0] | 0x20)) {
            Word stem = word_stem(at, choice_length(at));
            if (token_is(token, stem.letters)) return NULL;
        }
        while ((unsigned char)*at > ' ' && *at != '|') at++;
        if (*at != '|') return at;
    }
}

static const Synonyms *synonyms_of(const char *word) {
    return word[0] == '@' ? synonyms_named(word + 1, choice_length(word + 1)) : NULL;
}

// How many tokens the longest of a group's wordings accounts for.
static int group_takes(const Synonyms *group, const Token *first, const Token *end) {
    int longest = 0;
    for (const char *const *wording = group->wordings; *wording; wording++) {
        Fit fit = phrase_fit(*wording, first, end);
        if (!fit.rest && fit.taken > longest) longest = fit.taken;
    }
    return longest;
}

int word_takes(const char *word, const Token *first, const Token *end) {
    if (first >= end) return 0;
    return *word == '@' ? group_takes(synonyms_of(word), first, end) : !word_misfit(word, first);
}

Fit phrase_fit(const char *phrase, const Token *first, const Token *end) {
    Fit fit = {.rest = phrase};
    for (const char *word = phrase; *word;) {
        const Token *token = first + fit.taken;
        const char *past = NULL;
        int taken = 0;
        if (token < end && *word == '@')
            taken = group_takes(synonyms_of(word), token, end);
        else if (token < end)
            taken = !(past = word_misfit(word, token));
        if (!past) past = word_end(word);
        if (taken == 0 && past[-1] != '?') return fit;
        word = *past ? past + 1 : past;
        if (taken > 0) fit = (Fit){.taken = fit.taken + taken, .rest = word};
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

// With `choice` in place of the first choice for its first word.
static void write_from(Text *text, const char *phrase, const char *choice) {
    size_t start = text->length;
    for (const char *word = phrase; *word; choice = word = next_word(word)) {
        if (is_optional(word) && strncmp(word, "the?", 4) != 0) continue;
        if (text->length > start) text_add_char(text, ' ');
        const Synonyms *group = synonyms_of(word);
        if (group)
            phrase_write(text, group->wordings[0]);
        else
            text_add_bytes(text, choice, choice_length(choice));
    }
}

void phrase_write(Text *text, const char *phrase) { write_from(text, phrase, phrase); }

void phrase_write_synonyms(Text *text, const char *phrase) {
    const Synonyms *group = is_optional(phrase) ? NULL : synonyms_of(phrase);
    for (int i = 0; group && group->wordings[i]; i++)
        for (const char *choice = group->wordings[i]; choice; choice = next_choice(choice)) {
            write_from(text, group->wordings[i], choice);
            text_add_char(text, '\n');
        }
}

void phrase_guess(const char *phrase, const Token *typed, Guess *guess) {
    Word folded = word_folded(typed->text, (size_t)typed->length);
    for (const char *word = phrase; *word; word = next_word(word)) {
        // With so many rarer words to choose from, any slip would look like one of them.
        const Synonyms *group = synonyms_of(word);
        if (group) phrase_guess(group->wordings[0], typed, guess);
        for (const char *choice = word; choice && !group; choice = next_choice(choice)) {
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
