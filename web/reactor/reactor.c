#include "reactor.h"

#include "sandtable/articles.h"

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

static void *allocate(size_t count, size_t size) {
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
    Shelf *shelf = allocate(1, sizeof *shelf);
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
    ShelvedFile *file = allocate(1, sizeof *file + name_size + size);
    memcpy(file->name, name, name_size);
    file->bytes = memcpy(file->name + name_size, bytes, size);
    file->size = size;
    file->next = shelf->first;
    shelf->first = file;
}

bool page_file_check(Shelf *shelf, const char *name, char **problem) {
    return st_file_check(&shelf->files, name, problem);
}

bool page_record_is_cut_short(const StRecord *record) {
    return st_record_summarise(record).cut_short;
}

char *page_record_report(const StRecord *record, bool full, char **problem) {
    StArticle *article =
        st_record_article(record, &(StReportOptions){.full = full, .chances = true}, problem);
    char *page = article ? st_article_write(article, ST_HTML, NULL) : NULL;
    st_article_free(article);
    return page;
}

StSetup *page_setup_load(Shelf *shelf, const char *scenario, const char *houses, int house_count,
                         const char *red, const char *blue, char **problem) {
    const char **names = allocate((size_t)house_count + 1, sizeof *names);
    for (int i = 0; i < house_count; i++, houses += strlen(houses) + 1) names[i] = houses;
    StChoice choice = {
        .name = scenario, .houses = names, .house_count = house_count, .players = {red, blue}};
    StSetup *setup = st_setup_load(&shelf->files, &choice, problem);
    free(names);
    return setup;
}
