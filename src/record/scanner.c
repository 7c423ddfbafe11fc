#include "record/scanner.h"

#include "base/number.h"

#include <string.h>

bool scan_fail(Scanner *scanner, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    text_format_list(&scanner->problem, pattern, arguments);
    va_end(arguments);
    return false;
}

// A carriage return with no line feed after it ends a line, as it did on old Macs.
static char peek(const Scanner *scanner) {
    const char *at = scanner->at;
    if (*at == '\r' && (at + 1 == scanner->end || at[1] != '\n')) return '\n';
    return *at;
}

bool scan_at_end(Scanner *scanner) {
    for (; scanner->at < scanner->end; scanner->at++) {
        char next = peek(scanner);
        if (next == '\n' && scanner->depth > 0)
            scanner->line++;
        else if (next != ' ' && next != '\t' && next != '\r')
            return false;
    }
    return true;
}

bool scan_takes(Scanner *scanner, char mark) {
    if (scan_at_end(scanner) || peek(scanner) != mark) return false;
    scanner->at++;
    scanner->line += mark == '\n';
    scanner->depth += (mark == '[' || mark == '{') - (mark == ']' || mark == '}');
    return true;
}

bool scan_expect(Scanner *scanner, char mark) {
    return scan_takes(scanner, mark) || scan_fail(scanner, "`%c` is missing", mark);
}

static bool is_in_lexeme(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           (character >= '0' && character <= '9') || character == '_' || character == '-' ||
           character == '.';
}

Lexeme scan_lexeme(Scanner *scanner) {
    (void)scan_at_end(scanner);
    const char *start = scanner->at;
    while (scanner->at < scanner->end && is_in_lexeme(*scanner->at)) scanner->at++;
    return (Lexeme){start, (size_t)(scanner->at - start)};
}

bool lexeme_is(Lexeme lexeme, const char *word) {
    return strlen(word) == lexeme.length && memcmp(word, lexeme.start, lexeme.length) == 0;
}

bool scan_number(Scanner *scanner, double *number) {
    Lexeme lexeme = scan_lexeme(scanner);
    return (lexeme.length && number_read(lexeme.start, lexeme.length, number) == lexeme.length) ||
           scan_fail(scanner, "a number is missing");
}

// 16 or more for what is no digit.
static unsigned digit_value(char character) {
    if (character >= '0' && character <= '9') return (unsigned)(character - '0');
    return character >= 'a' ? (unsigned)(character - 'a') + 10 : 16;
}

bool scan_digits(Scanner *scanner, unsigned base, uint64_t *number) {
    Lexeme lexeme = scan_lexeme(scanner);
    *number = 0;
    for (size_t i = 0; i < lexeme.length; i++) {
        unsigned digit = digit_value(lexeme.start[i]);
        if (digit >= base || *number > (UINT64_MAX - digit) / base)
            return scan_fail(scanner, "a number is out of range");
        *number = *number * base + digit;
    }
    return lexeme.length || scan_fail(scanner, "a number is missing");
}

// What follows a backslash is either itself, or `x` and two hexadecimal digits.
static char scan_escaped(Scanner *scanner) {
    const char *at = scanner->at++;
    if (*at != 'x' || scanner->end - at < 3) return *at;
    unsigned high = digit_value(at[1]);
    unsigned low = digit_value(at[2]);
    if (high >= 16 || low >= 16) return *at;
    scanner->at += 2;
    return (char)(high * 16 + low);
}

bool scan_quoted(Scanner *scanner) {
    if (!scan_expect(scanner, '"')) return false;
    while (scanner->at < scanner->end && peek(scanner) != '\n') {
        char next = *scanner->at++;
        if (next == '"') return true;
        if (next == '\\' && scanner->at < scanner->end) next = scan_escaped(scanner);
        text_add_char(&scanner->string, next);
    }
    return scan_fail(scanner, "a quotation mark is missing");
}
