// The words, numbers and strings of a record's text.
#pragma once

#include "record/fields.h"

struct Scanner {
    const char *at, *end;
    int line;
    int depth; // Of brackets, inside which a newline is only a space.
    Arena *arena;
    Text string;  // Scratch space for `scan_quoted`.
    Text problem; // Why the last call returned false.
};

typedef struct {
    const char *start;
    size_t length;
} Lexeme;

bool scan_fail(Scanner *scanner, const char *pattern, ...) PRINTF_LIKE(2, 3);

// Each of these first passes over any spaces.
bool scan_at_end(Scanner *scanner);
bool scan_takes(Scanner *scanner, char mark);
bool scan_expect(Scanner *scanner, char mark);
Lexeme scan_lexeme(Scanner *scanner);
bool scan_number(Scanner *scanner, double *number);
bool scan_digits(Scanner *scanner, unsigned base, uint64_t *number);

// Adds the string's bytes to `scanner->string`.
bool scan_quoted(Scanner *scanner);

bool lexeme_is(Lexeme lexeme, const char *word);
