// One file, cut into statements. What they mean is for their readers.
#pragma once

#include "language/syntax/lexer.h"
#include "language/syntax/loader.h"

typedef struct Parser Parser;
typedef struct Completions Completions;
typedef struct Setting Setting;

// One call to load something.
typedef struct {
    Arena *arena;
    Resolver resolver;
    Diagnostics *diagnostics;
    // By `Section`: the settings that may stand there, or NULL. They are passed in, because each
    // table is beside the code that reads its values. Typed text needs none.
    const Setting *const *settings;
    Completions *completions; // Only for an editor.
    bool is_old_game;         // As in `Loader`. Newer refusals are skipped when it is set.
    bool is_silent;           // Errors are counted, and nothing more.
    bool is_trial;            // The same, for a whole reading: see plain_first.h.
    int errors;               // Counting those that were repeats.
    int files;
    size_t bytes;
    int setting_words; // Read so far.
} Loading;

// Where a statement stands. Indentation never matters, so a section lasts until a line that cannot
// be part of it.
typedef enum {
    SECTION_TOP,
    SECTION_UNIT,
    SECTION_OPTION,
    SECTION_DEFAULTS,
    SECTION_ATTRIBUTE,
    SECTION_PHASE,
    SECTION_PROCEDURE,
    SECTION_ACTION,
    SECTION_CHART,
    SECTION_DECK,
    SECTION_TURNING,
    SECTION_TERRAIN_KIND,
    SECTION_MELEE_TABLE,
    SECTION_ARMY_TABLE,
    SECTION_TERRAIN,
    SECTION_POSITIONS,
    SECTION_NAMES,
    SECTION_RED,
    SECTION_BLUE,
    SECTION_ARMY_LIST,
    SECTION_SPECIAL_RULES,
    SECTION_VICTORY,
    SECTION_DEPLOYMENT,
    SECTION_ORDERS,
    SECTION_PLANS,
    SECTION_UNKNOWN, // Under a heading that was reported. Nothing reads it.
} Section;

typedef enum {
    FORM_HEADING,    // `Unit: Huscarls`, `Victory:`
    FORM_SETTING,    // `Turns: 15`
    FORM_DEFINITION, // `the hill: hill from …`: the name is the author's own.
    FORM_SENTENCES,  // One or more. Without full stops, only their grammar tells where each ends.
    FORM_ROW,        // Of a table.
    FORM_MISTAKE,    // Already reported.
} Form;

// What may stand before a colon. A table of them ends with a NULL name.
struct Setting {
    const char *name; // A phrase.
    // Reads the value into the field that lies `offset` bytes into whatever is being set.
    bool (*read)(Parser *parser, void *field);
    size_t offset;
};

// A setting whose `offset` is this plus an attribute's index is one that the rules declare.
enum { DECLARED_SETTING = 1 << 20 };

typedef struct Vocabulary Vocabulary;
typedef struct Document Document;
typedef struct Statement Statement;

struct Statement {
    const Document *document;
    Form form;
    Section section;
    const Statement *heading; // Of its section, or NULL.
    const Statement *before;  // In its document, or NULL.
    const Setting *setting;
    const Token *first, *value, *end; // Any name and its colon come before `value`.
    bool replaced;                    // By a later file.
    bool replaces;                    // Something in an earlier file.
};

enum { MOST_CALLED = 32 };

struct Document {
    const char *path; // NULL for text that was typed as an order or after an option.
    const char *text;
    Tokens tokens;
    FileKind kind;
    const Token *start; // After the title.
    const Document *base;
    const char *side_keys[SIDE_COUNT]; // Of the names that it gives the sides, or NULL.
    Measure measure;                   // Of a point that names no unit.
    const Setting *const *settings;    // As in `Loading`.
    // The labels that the game's files declare. Until they are known, the statements are a draft.
    const Vocabulary *vocabulary;
    bool is_part; // One of the library's procedures, which `Combat:` has laid under the rules.
    bool is_built_in;
    bool has_errors;
    const Rules *names; // If its sentences may be reworded: the rules as they were first read.
    const Token *called[MOST_CALLED]; // Where it then gives units their names.
    int called_count;
    Statement **statements;
    int statement_count;
};

// For trying something: its errors are counted, but go to a list of its own.
Loading loading_hushed(const Loading *loading);

// Copies the text, and finds its kind and its start. NULL if it is too large or not UTF-8.
Document *document_open(Loading *loading, const Source *source);

// The same for text that is in no file.
Document *document_of_typing(Loading *loading, const char *typed);

// Cuts it into statements. Its `base` must be known, because that may have named the sides.
// A file of a game is cut twice: see rules/parts.c.
void document_split(Loading *loading, Document *document);

// The first token of the next line.
const Token *line_end(const Token *token);

// The colon after the name that a line starts with, or NULL.
const Token *line_colon(const Token *first);

// The value on the first line that starts with a name, or NULL.
const Token *document_find(const Document *document, const char *name);

// Reports an error at a token, or in no file if there is no document. Always returns false.
bool report(Loading *loading, const Document *document, const Token *token, const char *pattern,
            ...) PRINTF_LIKE(4, 5);
void report_list(Loading *loading, const Document *document, const Token *token,
                 const char *pattern, va_list arguments) PRINTF_LIKE(4, 0);

// Whether so many errors are in that no more would be shown.
bool loading_is_swamped(const Loading *loading);
