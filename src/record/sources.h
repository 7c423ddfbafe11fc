// A copy of every file that a game uses, and of how each was found, so that a record can load its
// game again with no other file at hand.
#pragma once

#include "language/load.h"

typedef struct {
    const char *path;
    const char *bytes;
    int size;
} KeptFile;

// When the file `user` said `name`, it got the file at `path`. The command line is no file.
typedef struct {
    const char *name;
    FileKind kind;
    const char *user;
    const char *path;
} Lookup;

typedef struct {
    KeptFile *files;
    int file_count;
    Lookup *lookups;
    int lookup_count;
} Sources;

// NULL if there is no such file.
const KeptFile *sources_file(const Sources *sources, const char *path);

// Keeps a copy of a file that is not yet kept.
void sources_keep_file(Sources *sources, Arena *arena, const Source *source);
void sources_keep_lookup(Sources *sources, Arena *arena, Lookup lookup);

// Finds what was found before, and nothing else.
Resolver sources_resolver(Sources *sources);

static inline Source kept_source(const KeptFile *file) {
    return (Source){file->path, file->bytes ? file->bytes : "", (size_t)file->size};
}
