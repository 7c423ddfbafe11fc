#include "language/syntax/library.h"

#include "language/syntax/words.h"

#include <string.h>

static const LibraryFile *find_among(const LibraryFile *file, const char *name, FileKind kind) {
    Word typed = word_folded(name, strlen(name));
    for (; file->name && typed.length == strlen(name); file++) {
        const char *with_extension = strrchr(file->source.path, '/') + 1;
        if ((kind == FILE_ANY || kind == file->kind) &&
            (!strcmp(typed.letters, file->name) || !strcmp(typed.letters, with_extension)))
            return file;
    }
    return NULL;
}

const LibraryFile *library_find(const char *name, FileKind kind) {
    const LibraryFile *file = find_among(LIBRARY_FILES, name, kind);
    if (!file) file = find_among(LIBRARY_PARTS, name, kind);
    return file ? file : find_among(LIBRARY_DOCTRINES, name, kind);
}

const LibraryFile *library_part_declaring(const char *name) {
    for (const LibraryFile *part = LIBRARY_PARTS; part->name; part++)
        for (const char *at = part->source.bytes; *name && (at = strstr(at, name)); at++)
            if (at - part->source.bytes > 2 && strchr(":,", at[-2]) &&
                strchr(",\n", at[strlen(name)]))
                return part;
    return NULL;
}

Finding library_resolve(void *context, const char *name, FileKind kind, const char *user,
                        Source *found, Text *problem) {
    (void)context, (void)user, (void)problem;
    const LibraryFile *file = library_find(name, kind);
    if (file) *found = file->source;
    return file ? SOURCE_FOUND : SOURCE_MISSING;
}

bool library_is_improved(const LibraryFile *file) {
    static const char FOLDER[] = "library/improved/";
    return strncmp(file->source.path, FOLDER, strlen(FOLDER)) == 0;
}
