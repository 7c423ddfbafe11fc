// Files as files: listing, showing and checking them.
#include "language/syntax/library.h"
#include "api/common.h"
#include "api/finder.h"
#include "engine/checks/workable.h"
#include "language/syntax/unicode.h"
#include "language/syntax/words.h"
#include "present/json/json.h"
#include "rules/level.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *word, *heading;
} KINDS[] = {
    [FILE_RULES] = {"rules", "Rules"},
    [FILE_HOUSE] = {"house", "House rules"},
    [FILE_SCENARIO] = {"scenario", "Scenarios"},
    [FILE_OPPONENT] = {"opponent", "Opponents"},
    [FILE_ANY] = {"kind", NULL},
};

// The opponents that have no file.
static const struct {
    const char *name, *title;
} UNWRITTEN[] = {
    {"general-easy", "Thinks a little, and makes the mistakes that people make"},
    {"general-quick", "Searches for good orders, in any scenario"},
    {"general", "The same for ten times as long: the strongest"},
    {RANDOM, "Gives legal orders at random"},
};

// What follows the colon of a library file's first heading.
static void write_title(Text *text, const Source *source) {
    const char *end = source->bytes + source->size;
    for (const char *line = source->bytes; line < end;) {
        const char *newline = memchr(line, '\n', (size_t)(end - line));
        if (!newline) return;
        const char *colon = *line == '#' ? NULL : memchr(line, ':', (size_t)(newline - line));
        if (colon && newline - colon > 2) {
            text_add_bytes(text, colon + 2, (size_t)(newline - colon - 2));
            return;
        }
        line = newline + 1;
    }
}

static void write_listing(Text *text, StFormat format, FileKind kind, const char *name,
                          const char *title, bool is_procedure) {
    if (format != ST_JSON) {
        text_format(text, "  %-22s %s\n", name, title);
        return;
    }
    Json json = json_start_line(text);
    json_string(&json, "kind", KINDS[kind].word);
    json_string(&json, "name", name);
    json_string(&json, "title", title);
    if (is_procedure) json_boolean(&json, "procedure", true);
    json_end_line(&json);
}

static void list_file(Text *text, StFormat format, const LibraryFile *file, bool is_procedure) {
    Text title = {0};
    write_title(&title, &file->source);
    write_listing(text, format, file->kind, file->name, text_string(&title), is_procedure);
    text_free(&title);
}

char *st_library_list(StFormat format) {
    Text text = {0};
    for (FileKind kind = 0; kind < FILE_ANY; kind++) {
        if (format != ST_JSON) text_format(&text, "%s%s\n", kind ? "\n" : "", KINDS[kind].heading);
        for (int i = 0; i < LIBRARY_FILE_COUNT; i++)
            if (LIBRARY_FILES[i].kind == kind) list_file(&text, format, &LIBRARY_FILES[i], false);
    }
    for (size_t i = 0; i < sizeof UNWRITTEN / sizeof *UNWRITTEN; i++)
        write_listing(&text, format, FILE_OPPONENT, UNWRITTEN[i].name, UNWRITTEN[i].title, false);
    if (format != ST_JSON) text_add(&text, "\nKinds of task, for generate\n");
    for (const LibraryFile *kind = LIBRARY_KINDS + 1; kind->name; kind++)
        list_file(&text, format, kind, false);
    if (format != ST_JSON) text_add(&text, "\nProcedures\n");
    for (const LibraryFile *part = LIBRARY_PARTS; part->name; part++)
        list_file(&text, format, part, true);
    return hand_over(&text);
}

// A file that is missing or unreadable is passed to `check_file`, only to get its error message.
static bool write_as_written(Loader *loader, const char *name, Text *text) {
    Source source;
    Text ignored = {0};
    Resolver resolver = loader->resolver;
    Finding finding = resolver.find(resolver.context, name, FILE_ANY, NULL, &source, &ignored);
    text_free(&ignored);
    for (const LibraryFile *kind = LIBRARY_KINDS; kind->name && finding == SOURCE_MISSING; kind++)
        if (!strcmp(name, kind->name) || !strcmp(name, strrchr(kind->source.path, '/') + 1))
            source = kind->source, finding = SOURCE_FOUND;
    if (finding == SOURCE_FOUND && utf8_prefix(source.bytes, source.size) == source.size) {
        text_add_bytes(text, source.bytes, source.size);
        return true;
    }
    if (finding == SOURCE_MISSING && (!strcmp(name, RANDOM) || level_named(name, &(Level){0})))
        diagnostics_add(loader->diagnostics,
                        (Diagnostic){.message = "That opponent has no file, as it follows no "
                                                "numbered rules."});
    else
        (void)check_file(loader, name);
    return false;
}

char *st_file_show(const StFiles *files, const StChoice *choice, bool resolved, char **problem) {
    ScratchLoader scratch;
    Loader *loader = scratch_open(&scratch, files);
    Text text = {0};
    bool shown =
        resolved ? write_resolved(loader, choice->name, choice->houses, choice->house_count, &text)
                 : write_as_written(loader, choice->name, &text);
    return scratch_close(&scratch, shown, &text, problem);
}

bool st_file_check(const StFiles *files, const char *name, char **problem) {
    char *said = st_file_examine(files, &(StChoice){.name = name}, false, ST_TEXT, problem);
    bool sound = said != NULL;
    free(said);
    return sound;
}

const char *st_word_nearest(const char *typed, const char *const *words, int count) {
    Word folded = word_folded(typed, strlen(typed));
    Guess guess = {0};
    for (int i = 0; i < count; i++)
        guess_offer(&guess, word_slips(folded.letters, words[i]), words[i], strlen(words[i]));
    return guess.text;
}
