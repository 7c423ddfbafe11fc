#include "base/diagnostics.h"

#include "base/limits.h"

#include <stdbool.h>
#include <string.h>

static bool same_string(const char *a, const char *b) { return a && b ? !strcmp(a, b) : a == b; }

static bool is_repeat(const Diagnostics *diagnostics, const Diagnostic *diagnostic) {
    for (int i = 0; i < diagnostics->count; i++) {
        const Diagnostic *other = &diagnostics->items[i];
        if (other->line == diagnostic->line && other->column == diagnostic->column &&
            same_string(other->path, diagnostic->path) &&
            same_string(other->message, diagnostic->message))
            return true;
    }
    return false;
}

static bool comes_after(const Diagnostic *a, const Diagnostic *b) {
    return a->path && same_string(a->path, b->path) &&
           (a->line != b->line ? a->line > b->line : a->column > b->column);
}

// Keeps errors in the order of their lines. They are found in several passes, but people mend a
// file from the top down.
static void insert_in_order(Diagnostics *diagnostics, Diagnostic diagnostic) {
    int at = 0;
    while (at < diagnostics->count && !comes_after(&diagnostics->items[at], &diagnostic)) at++;
    (void)ARENA_PUSH(diagnostics->arena, diagnostics->items, diagnostics->count);
    for (int i = diagnostics->count - 1; i > at; i--)
        diagnostics->items[i] = diagnostics->items[i - 1];
    diagnostics->items[at] = diagnostic;
}

void diagnostics_add(Diagnostics *diagnostics, Diagnostic diagnostic) {
    if (diagnostics->count >= MAX_ERRORS || is_repeat(diagnostics, &diagnostic)) return;
    diagnostic.path = arena_keep(diagnostics->arena, diagnostic.path);
    diagnostic.line_text = arena_keep(diagnostics->arena, diagnostic.line_text);
    diagnostic.message = arena_keep(diagnostics->arena, diagnostic.message);
    insert_in_order(diagnostics, diagnostic);
}

static const char *skip_characters(const char *at, int count) {
    for (; *at && count > 0; count--) do
            at++;
        while (continues_character(*at));
    return at;
}

// Tabs and other control characters become spaces, so that the mark lines up and a terminal takes
// nothing in the line for a command.
static void write_line(Text *text, const Diagnostic *error) {
    int column = error->column;
    int hidden = column > CHARACTERS_SHOWN ? column - CHARACTERS_SHOWN / 2 : 0;
    const char *start = skip_characters(error->line_text, hidden - error->left_out);
    const char *end = skip_characters(start, CHARACTERS_SHOWN);
    text_add(text, hidden ? " ..." : "    ");
    for (const char *at = start; at < end; at++)
        text_add_bytes(text, (unsigned char)*at < ' ' ? " " : at, 1);
    text_format(text, "%s\n    %*s\n", *end ? "..." : "", column - hidden, "^");
}

static void write_replacement(Text *text, const char *label, const char *replacement) {
    text_format(text, "  %-17s", label);
    for (const char *at = replacement; *at; at++)
        if (*at == '\n')
            text_format(text, "\n  %17s", "");
        else
            text_add_bytes(text, (unsigned char)*at < ' ' ? " " : at, 1);
    text_add_char(text, '\n');
}

void diagnostics_write(const Diagnostics *diagnostics, Text *text) {
    for (int i = 0; i < diagnostics->count; i++) {
        const Diagnostic *error = &diagnostics->items[i];
        if (error->path) text_format(text, "%s:%d:%d: ", error->path, error->line, error->column);
        text_format(text, "%s\n", error->message);
        if (error->line_text) write_line(text, error);
        for (int j = 0; j < error->replacement_count; j++)
            write_replacement(
                text, j == 0 ? "This would load:" : "Or this:", error->replacements[j].text);
    }
    if (diagnostics->count >= MAX_ERRORS)
        text_format(text, "The limit is %d errors in one run. Mend these to see any more.\n",
                    MAX_ERRORS);
}
