#include "reactor.h"

#include <stdlib.h>
#include <string.h>

typedef struct ShelvedFile {
    struct ShelvedFile *next;
    size_t size;
    char *bytes; // After the name, in the same block.
    char name[];
} ShelvedFile;

struct Shelf {
    StFiles files;
    ShelvedFile *first;
};

void *page_allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (!memory) abort();
    return memory;
}

// A browser is given files without their folders, so a path is known by its last part.
static StFile read_shelved(void *context, const char *path, bool typed) {
    (void)typed;
    const Shelf *shelf = context;
    const char *slash = strrchr(path, '/');
    for (const ShelvedFile *file = shelf->first; file; file = file->next)
        if (strcmp(file->name, slash ? slash + 1 : path) == 0)
            return (StFile){file->bytes, file->size, NULL};
    return (StFile){0};
}

Shelf *page_shelf_new(void) {
    Shelf *shelf = page_allocate(1, sizeof *shelf);
    shelf->files = (StFiles){read_shelved, shelf};
    return shelf;
}

void page_shelf_clear(Shelf *shelf) {
    while (shelf->first) {
        ShelvedFile *file = shelf->first;
        shelf->first = file->next;
        free(file);
    }
}

void page_shelf_add(Shelf *shelf, const char *name, const char *bytes, size_t size) {
    size_t name_size = strlen(name) + 1;
    ShelvedFile *file = page_allocate(1, sizeof *file + name_size + size);
    memcpy(file->name, name, name_size);
    file->bytes = memcpy(file->name + name_size, bytes, size);
    file->size = size;
    file->next = shelf->first;
    shelf->first = file;
}

const StFiles *page_shelf_files(const Shelf *shelf) { return &shelf->files; }

bool page_record_is_cut_short(const StRecord *record) {
    return st_record_summarise(record).cut_short;
}

StChoice *page_choice_new(const char *name, const char *houses, int house_count, const char *red,
                          const char *blue, const char *red_army, const char *blue_army) {
    struct {
        StChoice choice;
        const char *names[];
    } *block = page_allocate(1, sizeof *block + (size_t)house_count * sizeof *block->names);
    for (int i = 0; i < house_count; i++, houses += strlen(houses) + 1) block->names[i] = houses;
    block->choice = (StChoice){name, block->names, house_count, {red_army, blue_army}, {red, blue}};
    return &block->choice;
}
