// What an editor asks about a file, so that it need know nothing of the language.
//
// Each answer is one JSON value, whose fields web/src/engine/editor-queries.ts declares. Offsets
// into a text count its bytes. Lines and columns count from 1, and a column counts characters.
#pragma once

#include "sandtable.h"

// How to colour a text, whether it has errors or not: the kind and the span of each token.
char *st_text_markings(const char *text, size_t size);

// The words that could stand at an offset into a file, and where the word that is there starts.
char *st_file_suggest(const StFiles *files, const char *name, size_t cursor);

// Each place where a file names another, as after `Based on:`, and the file that the name finds.
char *st_file_mentions(const StFiles *files, const char *name);

// A file's errors, and the types of unit and kinds of terrain that it knows, under the choice's
// house rules. Of a scenario, also where its text puts terrain, positions and units on the table.
char *st_file_survey(const StFiles *files, const StChoice *choice);

// The same errors, of which the first few have `replacements`: the nearest sentences that would
// load, each as `text` for the bytes `from` and `to`. It loads the file many times.
char *st_file_mend(const StFiles *files, const StChoice *choice);

// The battle that shows one of an audit's findings, counting from 0: its whole record, and the side
// and unit to watch. `null` for a finding that has no example, and for any other kind of study.
typedef struct StStudy StStudy;
char *st_audit_example(const StStudy *audit, int finding);
