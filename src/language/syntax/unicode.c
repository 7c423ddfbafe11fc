#include "language/syntax/unicode.h"

#include <stdbool.h>

Character character_at(const char *at, const char *end) {
    static const uint32_t LOWEST[] = {0, 0, 0x80, 0x800, 0x10000};
    if (at >= end) return (Character){0};
    uint32_t lead = (unsigned char)*at;
    if (lead < 0x80) return (Character){lead, 1};
    int length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead > 0xF4 || end - at < length) return (Character){0};
    uint32_t code = lead & (0x7FU >> length);
    for (int i = 1; i < length; i++) {
        uint32_t next = (unsigned char)at[i];
        if ((next & 0xC0) != 0x80) return (Character){0};
        code = code << 6 | (next & 0x3F);
    }
    if (code < LOWEST[length] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
        return (Character){0};
    return (Character){code, length};
}

size_t utf8_prefix(const char *bytes, size_t size) {
    size_t at = 0;
    for (;;) {
        Character character = character_at(bytes + at, bytes + size);
        if (character.code == 0) return at;
        at += (size_t)character.length;
    }
}

// Every `step`th character from `first` to `last` becomes the one as far on from `becomes`.
typedef struct {
    uint32_t first, last, step, becomes;
} Mapping;

static const Mapping SMALL_LETTERS[] = {
    {0xC0, 0xD6, 1, 0xE0},    {0xD8, 0xDE, 1, 0xF8},       {0x100, 0x12E, 2, 0x101},
    {0x130, 0x130, 1, 'i'},   {0x131, 0x131, 1, 'i'},      {0x132, 0x136, 2, 0x133},
    {0x139, 0x147, 2, 0x13A}, {0x14A, 0x176, 2, 0x14B},    {0x178, 0x178, 1, 0xFF},
    {0x179, 0x17D, 2, 0x17A}, {0x18F, 0x18F, 1, 0x259},    {0x1A0, 0x1A4, 2, 0x1A1},
    {0x1AF, 0x1AF, 1, 0x1B0}, {0x1CD, 0x1DB, 2, 0x1CE},    {0x1DE, 0x1EE, 2, 0x1DF},
    {0x1F8, 0x21E, 2, 0x1F9}, {0x222, 0x232, 2, 0x223},    {0x391, 0x3A9, 1, 0x3B1},
    {0x400, 0x40F, 1, 0x450}, {0x410, 0x42F, 1, 0x430},    {0x460, 0x480, 2, 0x461},
    {0x48A, 0x4BE, 2, 0x48B}, {0x4C1, 0x4CD, 2, 0x4C2},    {0x4D0, 0x52E, 2, 0x4D1},
    {0x531, 0x556, 1, 0x561}, {0x1E00, 0x1E94, 2, 0x1E01}, {0x1EA0, 0x1EFE, 2, 0x1EA1},
};

// Greek capitals are written without accents, so the small letters lose theirs too. Each row is a
// plain letter, and then its other forms.
static uint32_t without_greek_accent(uint32_t code) {
    static const uint32_t ACCENTED[][5] = {
        {0x3B1, 0x386, 0x3AC}, {0x3B5, 0x388, 0x3AD},
        {0x3B7, 0x389, 0x3AE}, {0x3B9, 0x38A, 0x3AF, 0x3AA, 0x3CA},
        {0x3BF, 0x38C, 0x3CC}, {0x3C5, 0x38E, 0x3CD, 0x3AB, 0x3CB},
        {0x3C9, 0x38F, 0x3CE}, {0x3C3, 0x3C2},
    };
    for (size_t i = 0; i < sizeof ACCENTED / sizeof *ACCENTED; i++)
        for (int j = 1; j < 5; j++)
            if (ACCENTED[i][j] == code) return ACCENTED[i][0];
    return code;
}

static uint32_t small_letter(uint32_t code) {
    if (code < 0x80) return code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code;
    for (size_t i = 0; i < sizeof SMALL_LETTERS / sizeof *SMALL_LETTERS; i++) {
        const Mapping *range = &SMALL_LETTERS[i];
        if (code >= range->first && code <= range->last && (code - range->first) % range->step == 0)
            return code - range->first + range->becomes;
    }
    return without_greek_accent(code);
}

// Some systems save an accent as a character of its own, after its letter. Dropping accents in
// either form makes the two alike.
static uint32_t without_accent(uint32_t code) {
    static const char LATIN[] = "aaaaaa.ceeeeiiii.nooooo..uuuuy.y"
                                "aaaaaaccccccccdd..eeeeeeeeeegggggggghh..iiiiiiiii...jjkk.llllll."
                                "...nnnnnn...oooooo..rrrrrrsssssssstttt..uuuuuuuuuuuuwwyyyzzzzzz.";
    if (code == 0x439) return 0x438;
    if (code == 0x451) return 0x435;
    bool is_latin = code >= 0xE0 && code - 0xE0 < sizeof LATIN - 1 && LATIN[code - 0xE0] != '.';
    return is_latin ? (uint32_t)LATIN[code - 0xE0] : code;
}

int character_fold(uint32_t code, char *folded) {
    if (code >= 0x300 && code <= 0x36F) return 0;
    if (code == 0xDF || code == 0x1E9E) { // The capital of the sharp s is SS.
        folded[0] = folded[1] = 's';
        return 2;
    }
    code = without_accent(small_letter(character_plain(code)));
    int length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (int i = length - 1; i > 0; i--, code >>= 6) folded[i] = (char)(0x80 | (code & 0x3F));
    folded[0] = (char)(length == 1 ? code : (0xF00U >> length & 0xFF) | code);
    return length;
}

uint32_t character_plain(uint32_t code) {
    static const struct {
        uint32_t first, last, plain;
    } FORMS[] = {
        {0x85, 0x85, '\n'},    {0x80, 0xA0, ' '},      {0xB4, 0xB4, '\''},
        {0xBA, 0xBA, 0xB0},    {0x2DA, 0x2DA, 0xB0},   {0x2000, 0x200B, ' '},
        {0x200E, 0x200F, ' '}, {0x2010, 0x2015, '-'},  {0x2018, 0x2019, '\''},
        {0x201C, 0x201E, '"'}, {0x2022, 0x2022, '*'},  {0x2028, 0x2029, '\n'},
        {0x202A, 0x202F, ' '}, {0x2032, 0x2032, '\''}, {0x2033, 0x2033, '"'},
        {0x2044, 0x2044, '/'}, {0x205F, 0x2060, ' '},  {0x2212, 0x2212, '-'},
        {0x3000, 0x3000, ' '}, {0xFEFF, 0xFEFF, ' '},
    };
    if (code == '\r' || code == '\n') return '\n';
    if (code < 0x80) return code != 0 && (code < ' ' || code == 0x7F) ? ' ' : code;
    if (code >= 0xFF01 && code <= 0xFF5E) return code - 0xFF01 + '!'; // Full-width forms.
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS; i++)
        if (code >= FORMS[i].first && code <= FORMS[i].last) return FORMS[i].plain;
    return code;
}
