#include "output_files.h"

#include "atomic_write.h"
#include "checksum.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { ANYONE_READS_AND_WRITES = 0666, PRIVATE_FOLDER = 0700 };

// Why a file may not be replaced by a record, or NULL if it may. A battle between two opponents can
// be fought again from its seed, but a person's orders, dice and notes cannot.
static const char *what_record_holds(const char *path, StFile file) {
    if (!st_record_recognise(file.bytes, file.size)) return "is not a Sandtable record";
    g_autoptr(StRecord) record = st_record_read(path, file.bytes, file.size, NULL);
    if (!record) return "holds a record that this Sandtable cannot read";
    StSummary summary = st_record_summarise(record);
    if (!summary.finished) return "holds an unfinished game, which `sandtable play` can resume";
    if (summary.has_human || summary.real_dice) return "holds a game that someone played";
    return g_strstr_len(file.bytes, (gssize)file.size, "\nnote ") ? "holds someone's notes" : NULL;
}

static const char *what_report_holds(const char *path, StFile start) {
    g_autoptr(GBytes) whole = file_contents(path);
    if (!whole) return "cannot be read";
    if (checksum_matches(whole)) return NULL;
    if (checksum_is_present(whole)) return "has been edited since Sandtable wrote it";
    return st_report_recognise(start.bytes, start.size) ||
                   st_diagram_recognise(start.bytes, start.size)
               ? "may have been edited since Sandtable wrote it"
               : "is not a Sandtable report, or has been edited";
}

// A folder from someone else may have a link with the name that a report will take. Following it
// could write to a device, or to an empty file of the user's such as `.profile`.
static bool is_misleading_link(const char *path) {
    g_autofree char *name = g_path_get_basename(path);
    return strchr(name, '.') && g_file_test(path, G_FILE_TEST_IS_SYMLINK) &&
           g_file_test(path, G_FILE_TEST_EXISTS) && !keeps_its_extension(path);
}

const char *what_would_be_lost(const char *path, OutputKind kind) {
    if (is_misleading_link(path)) return "is a link to another kind of file";
    if (is_stream(path)) return NULL;
    g_autoptr(Disk) disk = disk_new();
    StFile file = disk_read(disk, path);
    if (file.problem) return "cannot be read";
    if (file.size == 0) return NULL;
    if (kind == OUTPUT_OPPONENT) return "may be someone's own work";
    return (kind == OUTPUT_RECORD ? what_record_holds : what_report_holds)(path, file);
}

bool may_write(const char *path, OutputKind kind, bool force) {
    if (!*path || g_file_test(path, G_FILE_TEST_IS_DIR)) {
        (void)bad_input("Cannot write to `%s`: give the name of a file, and not a folder.", path);
        return false;
    }
    const char *loss = force ? NULL : what_would_be_lost(path, kind);
    if (loss)
        (void)bad_input("%s is already there, and %s.\nChoose another name, or add --force to "
                        "replace it.",
                        path, loss);
    return !loss;
}

bool is_stream(const char *path) {
    struct stat facts;
    if (strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0) return true;
    return stat(path, &facts) == 0 && !S_ISREG(facts.st_mode);
}

GBytes *file_contents(const char *path) {
    struct stat facts;
    char *bytes = NULL;
    size_t size = 0;
    bool was_read = !is_stream(path) && stat(path, &facts) == 0 &&
                    facts.st_size <= ST_MAX_RECORD_BYTES &&
                    g_file_get_contents(path, &bytes, &size, NULL);
    return was_read ? g_bytes_new_take(bytes, size) : NULL;
}

char *file_stem(const char *path) {
    char *stem = g_path_get_basename(path);
    char *dot = strrchr(stem, '.');
    if (dot && dot != stem) *dot = '\0';
    return stem;
}

bool is_same_file(const char *one, const char *other) {
    struct stat a;
    struct stat b;
    return stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

static char *write_stream(const char *path, const char *bytes, size_t size) {
    bool is_stdout = strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
    FILE *stream = is_stdout ? stdout : fopen(path, "wb");
    if (!stream) return g_strdup(g_strerror(errno));
    bool written = fwrite(bytes, 1, size, stream) == size;
    written &= (is_stdout ? fflush(stream) : fclose(stream)) == 0;
    return written ? NULL : g_strdup(g_strerror(errno));
}

char *try_writing(const char *path, const char *bytes, size_t size) {
    return (is_stream(path) ? write_stream : replace_file)(path, bytes, size);
}

bool write_file(const char *path, const char *bytes, size_t size) {
    g_autofree char *problem = try_writing(path, bytes, size);
    if (problem) (void)bad_input("Cannot write %s: %s.", path, problem);
    return !problem;
}

bool write_record(const char *path, StRecord *record, bool force) {
    G_GNUC_UNUSED g_auto(FolderLock) lock = folder_lock(path);
    size_t size = 0;
    const char *text = st_record_text(record, &size);
    return may_write(path, OUTPUT_RECORD, force) && write_file(path, text, size);
}

static char *create_in(const char *folder, const char *stem) {
    for (int number = 1;; number++) {
        g_autofree char *name = g_strdup_printf("%s-%d.record", stem, number);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        int file = open(path, O_WRONLY | O_CREAT | O_EXCL, ANYONE_READS_AND_WRITES);
        if (file >= 0) return close(file) == 0 ? g_steal_pointer(&path) : NULL;
        if (errno != EEXIST) return NULL;
    }
}

char *create_unique_record(const char *folder, const char *name) {
    g_autofree char *stem = file_stem(name);
    char *path = create_in(folder, stem);
    if (path) return path;
    g_autofree char *own = g_build_filename(g_get_user_data_dir(), "sandtable", NULL);
    if (g_mkdir_with_parents(own, PRIVATE_FOLDER) != 0) return NULL;
    (void)sync_folder_of(own);
    return create_in(own, stem);
}
