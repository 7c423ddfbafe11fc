// Loads every example in the manual and in tests/language/, whose README gives their form.
#include "support/check.h"
#include "support/fixture.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *const KINDS[] = {"rules", "house", "scenario", "opponent"};
static const char *const HEADINGS[] = {"Rules:", "House rules:", "Scenario:", "Opponent:"};

// What stands between two fences.
typedef struct {
    char kind[16], name[64];
    const char *text; // NULL after the page's last block.
    int line;
} Block;

typedef struct {
    Fixture *fixture;
    const char *path, *at;
    int line;
    const char *bases[FILE_ANY]; // The last whole file of each kind.
    int faults;
} Page;

static const char *keep(Fixture *fixture, Text *text) {
    const char *kept = arena_string(&fixture->arena, text_string(text), text->length);
    text_free(text);
    return kept;
}

static const char *next_line(Page *page) {
    if (!*page->at) return NULL;
    size_t length = strcspn(page->at, "\n");
    const char *line = arena_string(&page->fixture->arena, page->at, length);
    page->at += length + (page->at[length] == '\n');
    page->line++;
    return line + strspn(line, " ");
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static Block next_block(Page *page) {
    const char *line = next_line(page);
    while (line && !starts_with(line, "```")) line = next_line(page);
    Block block = {.line = page->line};
    if (!line) return block;
    (void)sscanf(line, "```%15s %63s", block.kind, block.name);
    const char *start = page->at;
    const char *end = start;
    while ((line = next_line(page)) && !starts_with(line, "```")) end = page->at;
    block.text = arena_string(&page->fixture->arena, start, (size_t)(end - start));
    return block;
}

static bool has_line(const char *text, const char *start) {
    for (const char *line = text; line; line = strchr(line + 1, '\n'))
        if (starts_with(line + strspn(line, "\n "), start)) return true;
    return false;
}

static int count_lines(const char *text) {
    int count = 0;
    for (; *text; text++) count += *text == '\n';
    return count;
}

// The lines that make a fragment into a file.
static const char *preamble(Page *page, const Block *block, FileKind kind) {
    Text text = {0};
    if (has_line(block->text, HEADINGS[kind])) return "";
    text_format(&text, "%s Example\n", HEADINGS[kind]);
    if (page->bases[kind] && !has_line(block->text, "Based on:"))
        text_format(&text, "Based on: %s\n", page->bases[kind]);
    if (kind == FILE_OPPONENT && !has_line(block->text, "Orders:") &&
        !has_line(block->text, "Deployment:") && !has_line(block->text, "Plans:"))
        text_add(&text, "Orders:\n");
    return keep(page->fixture, &text);
}

static void fault(Page *page, const Block *block, const char *what) {
    (void)fprintf(stderr, "%s:%d: %s\n%s\n", page->path, block->line, what,
                  fixture_errors(page->fixture));
    page->faults++;
}

// Each expected line is some words of an error, after its `line:column: ` if that matters.
static void check_errors(Page *page, const Block *expected, int lines_added) {
    const Diagnostics *errors = &page->fixture->diagnostics;
    int placed = 0;
    for (const char *at = expected->text; *at; at = strchr(at, '\n') + 1) {
        char *rest;
        long line = strtol(at, &rest, 10);
        long column = line && *rest == ':' ? strtol(rest + 1, &rest, 10) : 0;
        const char *start = column ? rest + strlen(": ") : at;
        const char *words = arena_string(&page->fixture->arena, start, strcspn(start, "\n"));
        bool found = !column && strstr(fixture_errors(page->fixture), words);
        for (const Diagnostic *error = errors->items; error < errors->items + errors->count;
             error++)
            found |= error->line == line + lines_added && error->column == column &&
                     error->line_text && strstr(error->message, words);
        if (!found) fault(page, expected, words);
        placed += column > 0;
    }
    if (placed && placed != errors->count) fault(page, expected, "There are other errors too.");
}

static void check_resolved(Page *page, const Block *block, const char *path) {
    Text resolved = {0};
    bool written = write_resolved(&page->fixture->loader, path, NULL, 0, &resolved);
    fixture_add(page->fixture, "resolved", text_string(&resolved));
    if (!written || !check_file(&page->fixture->loader, "resolved"))
        fault(page, block, "Once resolved, this does not load.");
    text_free(&resolved);
}

static void check_block(Page *page, const Block *block, FileKind kind, const Block *after) {
    Fixture *fixture = page->fixture;
    const char *added = preamble(page, block, kind);
    Text text = {0};
    if (block->name[0])
        text_format(&text, "%s.%s", block->name, block->kind);
    else
        text_format(&text, "line%d.%s", block->line, block->kind);
    const char *path = keep(fixture, &text);
    text_format(&text, "%s%s", added, block->text);
    fixture_add(fixture, path, keep(fixture, &text));
    fixture->diagnostics = (Diagnostics){.arena = &fixture->arena};
    bool sound = check_file(&fixture->loader, path);
    if (!strcmp(after->kind, "error")) {
        check_errors(page, after, count_lines(added));
    } else if (!sound) {
        fault(page, block, "This does not load.");
    } else {
        check_resolved(page, block, path);
        if (!*added) page->bases[kind] = path;
    }
}

static void check_page(void **state) {
    Page page = {.fixture = fixture_new(), .path = *state};
    page.at = fixture_read(page.fixture, page.path, NULL);
    for (Block block = next_block(&page), after; block.text; block = after) {
        after = next_block(&page);
        for (FileKind kind = 0; kind < FILE_ANY; kind++)
            if (!strcmp(block.kind, KINDS[kind])) check_block(&page, &block, kind, &after);
    }
    fixture_free(page.fixture);
    assert_int_equal(page.faults, 0);
}

static void check_whole_file(void **state) {
    Page page = {.fixture = fixture_new(), .path = *state};
    Block whole = {.line = 1};
    if (check_file(&page.fixture->loader, page.path))
        check_resolved(&page, &whole, page.path);
    else
        fault(&page, &whole, "This does not load.");
    fixture_free(page.fixture);
    assert_int_equal(page.faults, 0);
}

int main(void) {
    static const char *const PATTERNS[] = {"docs/*.md", "tests/language/*.md", "examples/*.[hos]?*",
                                           "examples/*/*", "library/[!k]*/*"};
    glob_t found = {0};
    if (chdir(PROJECT_ROOT) != 0) return 1;
    for (size_t i = 0; i < sizeof PATTERNS / sizeof *PATTERNS; i++)
        if (glob(PATTERNS[i], i ? GLOB_APPEND : 0, NULL, &found) != 0) return 1;
    struct CMUnitTest *tests = calloc(found.gl_pathc, sizeof *tests);
    for (size_t i = 0; tests && i < found.gl_pathc; i++) {
        char *path = found.gl_pathv[i];
        tests[i] =
            (struct CMUnitTest){.name = path,
                                .test_func = strstr(path, ".md") ? check_page : check_whole_file,
                                .initial_state = path};
    }
    int failed = tests ? _cmocka_run_group_tests("examples", tests, found.gl_pathc, NULL, NULL) : 1;
    free(tests);
    globfree(&found);
    return failed != 0;
}
