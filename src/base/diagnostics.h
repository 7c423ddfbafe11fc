// Errors in the user's files, gathered so that one run reports them all.
#pragma once

#include "base/arena.h"
#include "base/text.h"

// A longer line is shown only around the error.
enum { CHARACTERS_SHOWN = 160 };

// Text that would mend an error, in place of some bytes of its file.
typedef struct {
    size_t from, to;
    const char *text;
} Replacement;

typedef struct {
    const char *path; // NULL for an error that is in no file, such as a name that was not found.
    int line, column; // From 1. The column counts characters, and not bytes.
    const char *line_text;
    const char *message;
    int left_out; // Characters of the line before `line_text`.
    const Replacement *replacements;
    int replacement_count;
} Diagnostic;

// Set `arena`, and leave the rest zeroed.
typedef struct {
    Arena *arena;
    Diagnostic *items;
    int count;
} Diagnostics;

// Copies the strings. A repeat of an error already there is left out.
void diagnostics_add(Diagnostics *diagnostics, Diagnostic diagnostic);

// Each as `file:line:column: message`, then the line itself with a mark under the column, and any
// replacements.
void diagnostics_write(const Diagnostics *diagnostics, Text *text);
