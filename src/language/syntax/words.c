#include "language/syntax/words.h"

#include "base/length.h"
#include "language/syntax/unicode.h"

#include <string.h>

Word word_folded(const char *text, size_t length) {
    Word word;
    word.length = 0;
    for (const char *at = text; word.length < MAX_NAME_BYTES;) {
        if (at < text + length && *at >= 'a' && *at <= 'z') {
            word.letters[word.length++] = *at++;
            continue;
        }
        Character character = character_at(at, text + length);
        if (character.length == 0) break;
        word.length += (size_t)character_fold(character.code, word.letters + word.length);
        at += character.length;
    }
    word.letters[word.length] = '\0';
    return word;
}

// The grammar's phrases use the second of each pair.
static const char SAME_WORDS[][2][sizeof "phalanges"] = {
    {"nearest", "closest"}, {"fastest", "quickest"}, {"an", "a"},
    {"are", "is"},          {"have", "has"},         {"does", "do"},
    {"goes", "go"},         {"fewer", "less"},       {"center", "centre"},
    {"armor", "armour"},    {"dice", "die"},         {"feet", "foot"},
    {"children", "child"},  {"oxen", "ox"},          {"geese", "goose"},
    {"mice", "mouse"},      {"people", "person"},    {"phalanges", "phalanx"},
    {"velites", "veles"},   {"equites", "eques"},    {"principes", "princeps"},
    {"cms", "cm"},          {"mms", "mm"},
};

// Changes an ending, if the word has it and at least `before` letters come before it.
static inline bool change_ending(Word *word, size_t before, const char *ending,
                                 const char *replacement) {
    size_t length = strlen(ending);
    if (word->length < before + length ||
        memcmp(word->letters + word->length - length, ending, length) != 0)
        return false;
    word->length -= length;
    memcpy(word->letters + word->length, replacement, strlen(replacement) + 1);
    word->length += strlen(replacement);
    return true;
}

// Both forms are worn down until they meet: `Levies` and `Levy`, `Elves` and `Elf`, `marshes` and
// `marsh`, `Spearmen` and `Spearman`, `Hastati` and `Hastatus`.
static void drop_number(Word *word) {
    change_ending(word, 1, "'s", "");
    change_ending(word, 0, "men", "man");
    if (!change_ending(word, 0, "ss", "ss")) change_ending(word, 3, "s", "");
    if (change_ending(word, 2, "ie", "y")) return;
    change_ending(word, 1, "xe", "x");
    change_ending(word, 1, "oe", "o");
    change_ending(word, 3, "e", "");
    change_ending(word, 2, "us", "u");
    change_ending(word, 2, "v", "f");
    change_ending(word, 4, "i", "u");
}

Word word_stem(const char *text, size_t length) {
    Word word = word_folded(text, length);
    for (size_t i = 0; i < sizeof SAME_WORDS / sizeof *SAME_WORDS; i++)
        if (word.length > 1 && memcmp(word.letters, SAME_WORDS[i][0], 2) == 0 &&
            strcmp(word.letters, SAME_WORDS[i][0]) == 0)
            word = word_folded(SAME_WORDS[i][1], strlen(SAME_WORDS[i][1]));
    drop_number(&word);
    return word;
}

enum { LONGEST_COMPARED = 48 };

typedef struct {
    uint32_t codes[LONGEST_COMPARED];
    int count;
} Letters;

static Letters letters_of(const char *word) {
    Letters letters = {0};
    const char *end = word + strlen(word);
    while (letters.count < LONGEST_COMPARED) {
        Character character = character_at(word, end);
        if (character.length == 0) break;
        letters.codes[letters.count++] = character.code;
        word += character.length;
    }
    return letters;
}

static int edit_distance(const Letters *a, const Letters *b) {
    int slips[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    for (int i = 0; i <= a->count; i++)
        for (int j = 0; j <= b->count; j++) {
            slips[i][j] = i + j;
            if (i == 0 || j == 0) continue;
            slips[i][j] = fewer(slips[i - 1][j - 1] + (a->codes[i - 1] != b->codes[j - 1]),
                                fewer(slips[i - 1][j], slips[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a->codes[i - 1] == b->codes[j - 2] &&
                a->codes[i - 2] == b->codes[j - 1])
                slips[i][j] = fewer(slips[i][j], slips[i - 2][j - 2] + 1);
        }
    return slips[a->count][b->count];
}

int word_slips(const char *typed, const char *meant) {
    Letters a = letters_of(typed);
    Letters b = letters_of(meant);
    int longer = a.count > b.count ? a.count : b.count;
    int allowed = longer < 3 ? 0 : longer < 6 ? 1 : longer < 11 ? 2 : 3;
    if (longer - fewer(a.count, b.count) > allowed) return TOO_MANY_SLIPS;
    int slips = edit_distance(&a, &b);
    return slips <= allowed ? slips : TOO_MANY_SLIPS;
}

static Word key_part(const char *key, bool digits) {
    Word word = {.length = 0};
    for (; *key && word.length < MAX_NAME_BYTES; key++)
        if (*key != '\t' && (*key >= '0' && *key <= '9') == digits)
            word.letters[word.length++] = *key;
    return word;
}

bool keys_nearly_match(const char *one, const char *other) {
    enum { LONG_NAME = 9 };
    Word a = key_part(one, false);
    Word b = key_part(other, false);
    size_t longer = a.length > b.length ? a.length : b.length;
    return !strcmp(key_part(one, true).letters, key_part(other, true).letters) &&
           word_slips(a.letters, b.letters) <= (longer < LONG_NAME ? 1 : 2);
}

void guess_offer(Guess *guess, int slips, const char *shown, size_t length) {
    if (slips < (guess->text ? guess->slips : TOO_MANY_SLIPS))
        *guess = (Guess){shown, (int)length, slips};
}
