#include "language/library.h"

#include "language/syntax/words.h"

#include <string.h>

const LibraryFile *library_find(const char *name, FileKind kind) {
    Word typed = word_folded(name, strlen(name));
    if (typed.length != strlen(name)) return NULL;
    for (int i = 0; i < LIBRARY_FILE_COUNT; i++) {
        const LibraryFile *file = &LIBRARY_FILES[i];
        const char *with_extension = strrchr(file->source.path, '/') + 1;
        if ((kind == FILE_ANY || kind == file->kind) &&
            (!strcmp(typed.letters, file->name) || !strcmp(typed.letters, with_extension)))
            return file;
    }
    return NULL;
}
