// All that the command prints goes through here, so that no file can make a terminal do anything
// but show text.
#pragma once

#include <glib.h>
#include <stdio.h>

typedef enum { STATUS_DONE, STATUS_BAD_INPUT, STATUS_BAD_USAGE } Status;

// A copy that is UTF-8, and has no control characters but newlines and tabs.
char *made_printable(const char *text);

void print_to(FILE *stream, const char *text);
void say(FILE *stream, const char *pattern, ...) G_GNUC_PRINTF(2, 3);

// These print a line on standard error, and give the status to exit with.
Status bad_input(const char *pattern, ...) G_GNUC_PRINTF(1, 2);
Status bad_usage(const char *pattern, ...) G_GNUC_PRINTF(1, 2);

// Prints a result of the library's or, if that is NULL, its problem. Frees both.
Status print_result(char *result, char *problem);

// ` Did you mean ...?`, or nothing.
char *suggestion(const char *prefix, const char *typed, const GPtrArray *words);

// A path or a name as it would be typed at a shell.
char *as_typed(const char *word);
