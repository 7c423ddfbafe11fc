#include "reading.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

enum { CHUNK_BYTES = 64 * 1024 };

// Stops soon after the limit, which the library then sees to be passed. Only a record may be long.
static const char *read_stream(FILE *stream, off_t known_size, GString *bytes) {
    size_t limit = ST_MAX_FILE_BYTES;
    while (bytes->len <= limit && !feof(stream)) {
        size_t before = bytes->len;
        g_string_set_size(bytes, before + CHUNK_BYTES);
        g_string_set_size(bytes, before + fread(bytes->str + before, 1, CHUNK_BYTES, stream));
        if (ferror(stream)) return g_strerror(errno);
        if (!st_record_recognise(bytes->str, bytes->len)) continue;
        if (known_size > ST_MAX_RECORD_BYTES) return "it is past the limit of 512 MB for a record";
        limit = ST_MAX_RECORD_BYTES;
    }
    return NULL;
}

static const char *read_bytes(const char *path, const struct stat *facts, GString *bytes) {
    if (S_ISDIR(facts->st_mode)) return "it is a folder";
    FILE *stream = fopen(path, "rb");
    if (!stream) return g_strerror(errno);
    const char *problem = read_stream(stream, facts->st_size, bytes);
    return fclose(stream) == 0 ? problem : g_strerror(errno);
}

static void free_bytes(void *bytes) { g_string_free(bytes, TRUE); }

bool keeps_its_extension(const char *path) {
    g_autofree char *real = realpath(path, NULL);
    const char *extension = strrchr(path, '.');
    return real && extension && g_str_has_suffix(real, extension);
}

static StFile read_file(void *context, const char *path, bool typed) {
    Disk *disk = context;
    if (typed && strcmp(path, "-") == 0) path = "/dev/stdin";
    GString *bytes = g_hash_table_lookup(disk->contents, path);
    if (bytes) return (StFile){bytes->str, bytes->len, NULL};
    struct stat facts;
    if (stat(path, &facts) != 0)
        return (StFile){.problem = errno == EACCES ? g_strerror(errno) : NULL};
    if (!typed && !(S_ISREG(facts.st_mode) && keeps_its_extension(path))) return (StFile){0};
    bytes = g_string_new(NULL);
    const char *problem = read_bytes(path, &facts, bytes);
    if (problem) {
        free_bytes(bytes);
        return (StFile){.problem = problem};
    }
    g_hash_table_insert(disk->contents, g_strdup(path), bytes);
    return (StFile){bytes->str, bytes->len, NULL};
}

Disk *disk_new(void) {
    Disk *disk = g_new(Disk, 1);
    *disk = (Disk){{read_file, disk},
                   g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_bytes)};
    return disk;
}

void disk_free(Disk *disk) {
    g_hash_table_unref(disk->contents);
    g_free(disk);
}

StFile disk_read(Disk *disk, const char *path) { return read_file(disk, path, true); }

StSetup *load_setup(Disk *disk, const StChoice *choice) {
    g_autofree char *problem = NULL;
    StSetup *setup = st_setup_load(&disk->files, choice, &problem);
    if (!setup) (void)bad_input("%s", problem);
    return setup;
}

StRecord *load_record(Disk *disk, const char *path) {
    StFile file = disk_read(disk, path);
    if (!file.bytes) {
        (void)bad_input("Cannot read the record %s: %s.", path,
                        file.problem ? file.problem : "there is no such file");
        return NULL;
    }
    g_autofree char *problem = NULL;
    StRecord *record = st_record_read(path, file.bytes, file.size, &problem);
    if (!record)
        (void)bad_input("%s", problem);
    else if (st_record_summarise(record).cut_short)
        say(stderr, "Warning: %s is cut short, so it is read only as far as it goes.\n", path);
    return record;
}
