// The files under library/, which the build turns into this table.
#pragma once

#include "language/syntax/loader.h"

typedef struct {
    const char *name; // `ohw-dark-ages`
    FileKind kind;
    Source source; // Its path is `library/rules/ohw-dark-ages.rules`.
} LibraryFile;

// By kind, and then by name.
extern const LibraryFile LIBRARY_FILES[];
extern const int LIBRARY_FILE_COUNT;

// The procedures that `Combat:` names, which are house rules in form. The last has no name.
extern const LibraryFile LIBRARY_PARTS[];

// The kinds of task that scenarios are generated from. The first has only the slots that they
// share, and the last has no name.
extern const LibraryFile LIBRARY_KINDS[];

// The opponents that only the general uses, to look ahead. The last has no name.
extern const LibraryFile LIBRARY_DOCTRINES[];

// By name, in any case, with or without its extension. NULL if there is none.
const LibraryFile *library_find(const char *name, FileKind kind);

// Whether it is one of the opponents that `improve` made, each for one side of one scenario.
bool library_is_improved(const LibraryFile *file);

// The one of `LIBRARY_PARTS` that declares a statistic, a setting or a kind of action; or NULL.
const LibraryFile *library_part_declaring(const char *name);

// A `Resolver` that looks in the library alone, so that no user's file can stand in for one there.
Finding library_resolve(void *context, const char *name, FileKind kind, const char *user,
                        Source *found, Text *problem);
