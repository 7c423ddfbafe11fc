// Printing. Everything goes through here and loses its control characters, so that text from a file
// cannot send commands to the terminal.
#pragma once

#include "sandtable.h"

#include <glib.h>
#include <stdio.h>

// The last is what a shell reports for a command that Ctrl-C stopped.
typedef enum { STATUS_DONE, STATUS_BAD_INPUT, STATUS_BAD_USAGE, STATUS_INTERRUPTED = 130 } Status;

// A copy that is UTF-8, and has no control characters but newlines and tabs.
char *strip_controls(const char *text);

void print_to(FILE *stream, const char *text);
void say(FILE *stream, const char *pattern, ...) G_GNUC_PRINTF(2, 3);

// These print a line on standard error, and give the status to exit with.
Status bad_input(const char *pattern, ...) G_GNUC_PRINTF(1, 2);
Status bad_usage(const char *pattern, ...) G_GNUC_PRINTF(1, 2);

// Prints a result of the library's or, if that is NULL, its problem. Frees both.
Status print_result(char *result, char *problem);

// Prints and frees what has been told of a game, which may be NULL. If that ends with the result,
// the facts behind it go just above, as scripts read the result from the last line.
void print_battle(char *told, const StGame *game);

// ` Did you mean ...?` with the one of `words` that is nearest to `typed`, or an empty string if
// none is near. `prefix` goes before the word.
char *suggestion(const char *prefix, const char *typed, const GPtrArray *words);

// The word, quoted if a shell would need that, for a command that the user is told to type.
char *shell_quoted(const char *word);
