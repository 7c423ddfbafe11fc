#include "shards.h"

#include "studies.h"

#include <errno.h>
#include <jansson.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

enum { MOST_MISSING_NAMED = 10 };

Slice shard_slice(Shard shard, guint64 battles) {
    return (Slice){battles * (shard.number - 1) / shard.count,
                   battles * shard.number / shard.count};
}

// The JSON object that `merge` needs. NULL if the command line or a path is not UTF-8.
static char *describe_shard(const StudyRequest *request, const Options *options, const Disk *disk) {
    json_t *words = json_array();
    json_t *files = json_object();
    int faults = 0;
    for (char **word = options->words; *word; word++)
        faults |= json_array_append_new(words, json_string(*word));
    g_autoptr(GList) paths = g_hash_table_get_keys(disk->contents);
    for (GList *path = paths; path; path = path->next) {
        const GString *bytes = g_hash_table_lookup(disk->contents, path->data);
        faults |= json_object_set_new(files, path->data, json_stringn(bytes->str, bytes->len));
    }
    g_autofree char *tally = st_study_tally(request->study);
    g_autoptr(json_t) shard = json_pack("{sIsIsososs}", "number", (json_int_t)request->shard.number,
                                        "of", (json_int_t)request->shard.count, "command", words,
                                        "files", files, "tally", tally);
    return faults ? NULL : json_dumps(shard, JSON_COMPACT | JSON_ENSURE_ASCII);
}

// If the study's own JSON result is a single object, the shard is added to it as one more member,
// so that the line can also be read as a result.
Status shard_print(const StudyRequest *request, const Options *options, const Disk *disk) {
    g_autofree char *shard = describe_shard(request, options, disk);
    if (!shard) return bad_input("A shard can hold only names and files that are UTF-8.");
    guint64 battles = st_study_result(request->study).battles;
    bool has_result = battles > 0 && study_command(options->command) != study_command("audit");
    g_autofree char *result =
        has_result ? st_study_show(request->study, ST_JSON, ST_TABLE_MAIN) : NULL;
    if (result && strchr(result, '\n')[1] == '\0')
        say(stdout, "%.*s", (int)(strrchr(result, '}') - result), result);
    else
        say(stdout, "{\"battles\":%" G_GUINT64_FORMAT, battles);
    say(stdout, ",\"shard\":%s}\n", shard);
    return STATUS_DONE;
}

// One shard, as it was read.
typedef struct {
    const char *path;
    double number, count;
    json_t *words, *files;
    const char *tally;
} ShardResult;

typedef struct {
    const Options *options;
    StudyRequest request;
    GHashTable *paths; // From a shard's number to the file that held it.
} Merger;

static StFile read_embedded_file(void *files, const char *path, bool typed) {
    json_t *text = json_object_get(files, typed && strcmp(path, "-") == 0 ? "/dev/stdin" : path);
    return (StFile){json_string_value(text), json_string_length(text), NULL};
}

static Status refuse_shard(const char *path) {
    return bad_input("%s is not a shard, or is damaged. A shard is what `playtest`, `compare` or "
                     "`audit` prints when it is given --shard.",
                     path);
}

static Status plan_again(Merger *merger, const ShardResult *part) {
    g_autoptr(GPtrArray) list = g_ptr_array_new();
    for (size_t i = 0; i <= json_array_size(part->words); i++)
        g_ptr_array_add(list, (char *)json_string_value(json_array_get(part->words, i)));
    char **words = (char **)list->pdata; // The last is NULL, from past the array's end.
    const Command *command = words[0] ? study_command(words[0]) : NULL;
    if (!command) return refuse_shard(part->path);
    Options options = {0};
    bool planned = options_read(&options, command->options, words) == STATUS_DONE &&
                   options.argument_count == 1 &&
                   study_request_read(&merger->request, &options,
                                      &(StFiles){read_embedded_file, part->files}) == STATUS_DONE &&
                   merger->request.shard.count > 0;
    options_free(&options);
    if (!planned) return refuse_shard(part->path);
    merger->request.table = ST_TABLE_MAIN;
    return study_request_read_format(&merger->request, merger->options, command->name)
               ? STATUS_DONE
               : STATUS_BAD_USAGE;
}

static Status merge_shard(Merger *merger, const ShardResult *part) {
    StudyRequest *request = &merger->request;
    Status status = request->study ? STATUS_DONE : plan_again(merger, part);
    if (status != STATUS_DONE) return status;
    if (part->number < 1 || part->number > part->count || part->count > G_MAXINT)
        return refuse_shard(part->path);
    Shard shard = {(guint64)part->number, (guint64)part->count};
    guint64 before = st_study_result(request->study).battles;
    g_autofree char *problem = NULL;
    if (!st_study_merge(request->study, part->tally, &problem))
        return bad_input("%s cannot be merged. %s", part->path, problem);
    if (shard.count != request->shard.count)
        return bad_input("%s is one of %u shards, and those before it are of %u. Shards of "
                         "different splits would overlap.",
                         part->path, (unsigned)shard.count, (unsigned)request->shard.count);
    const char *other = g_hash_table_lookup(merger->paths, GUINT_TO_POINTER(shard.number));
    if (other)
        return bad_input("%s and %s overlap: both are shard %u. Give each shard once.", other,
                         part->path, (unsigned)shard.number);
    g_hash_table_insert(merger->paths, GUINT_TO_POINTER(shard.number), (char *)part->path);
    Slice slice = shard_slice(shard, request->plan.battles);
    if (st_study_result(request->study).battles - before == slice.end - slice.first)
        return STATUS_DONE;
    return bad_input("%s was stopped before it had finished. Run shard %u again.", part->path,
                     (unsigned)shard.number);
}

// Skips blanks and byte order marks, and gives the next byte without taking it.
static int peek(FILE *stream) {
    int next;
    do next = getc(stream);
    while (next > 0 && strchr(" \t\r\n\xEF\xBB\xBF", next));
    return ungetc(next, stream);
}

// A file may hold several shards, one after another. Numbers are read as reals, because a seed may
// be too large for Jansson's integers.
static Status merge_stream(Merger *merger, const char *path, FILE *stream) {
    enum { UTF_16_MARK = 0xFE };
    if (peek(stream) >= UTF_16_MARK)
        return bad_input("%s is UTF-16, as Windows PowerShell's `>` writes. Save it as UTF-8.",
                         path);
    Status status;
    do {
        g_autoptr(json_t) line =
            json_loadf(stream, JSON_DISABLE_EOF_CHECK | JSON_DECODE_INT_AS_REAL, NULL);
        ShardResult part = {.path = path};
        if (json_unpack(line, "{s{sFsFsososs}}", "shard", "number", &part.number, "of", &part.count,
                        "command", &part.words, "files", &part.files, "tally", &part.tally) != 0)
            return refuse_shard(path);
        status = merge_shard(merger, &part);
    } while (status == STATUS_DONE && peek(stream) != EOF);
    return status;
}

static Status merge_file(Merger *merger, const char *path) {
    if (strcmp(path, "-") == 0) return merge_stream(merger, "Standard input", stdin);
    FILE *stream = fopen(path, "rb");
    if (!stream) return bad_input("Cannot read %s: %s.", path, g_strerror(errno));
    Status status = merge_stream(merger, path, stream);
    (void)fclose(stream);
    return status;
}

static Status refuse_missing(const Merger *merger) {
    unsigned count = (unsigned)merger->request.shard.count;
    unsigned missing = count - g_hash_table_size(merger->paths);
    g_autoptr(GString) list = g_string_new(NULL);
    for (unsigned number = 1, named = 0; number <= count && named < MOST_MISSING_NAMED; number++)
        if (!g_hash_table_contains(merger->paths, GUINT_TO_POINTER(number)))
            g_string_append_printf(list, "%s%u/%u", named++ > 0 ? ", " : "", number, count);
    return bad_input("%u %s missing: %s%s.", missing, missing == 1 ? "shard is" : "shards are",
                     list->str, missing > MOST_MISSING_NAMED ? " and more" : "");
}

static Status run_merge(const Options *options) {
    g_autoptr(GHashTable) paths = g_hash_table_new(NULL, NULL);
    Merger merger = {options, .paths = paths};
    StudyRequest *request = &merger.request;
    Status status = study_check_output(options);
    for (int i = 0; i < options->argument_count && status == STATUS_DONE; i++)
        status = merge_file(&merger, options->arguments[i]);
    if (status == STATUS_DONE && g_hash_table_size(paths) < request->shard.count)
        status = refuse_missing(&merger);
    if (status == STATUS_DONE && !study_seek_mends(request)) status = STATUS_INTERRUPTED;
    if (status == STATUS_DONE) status = study_show(request, options);
    study_request_clear(request);
    return status;
}

static const Option MERGE_OPTIONS[] = {TABLE_OPTION, {0}};

const Command MERGE_COMMAND = {
    .name = "merge",
    .arguments = "FILE...",
    .least = 1,
    .most = G_MAXINT,
    .options = {"json csv output force", MERGE_OPTIONS},
    .purpose = "Joins shards into exactly the result of one run",
    .example = "shard-*.json",
    .run = run_merge,
};
