// `import`: an army list as a house file.
#include "commands.h"
#include "formats.h"

#include <errno.h>
#include <string.h>

// Reads one byte past the limit at most, so that a larger file is seen to be so at once.
static char *read_roster(const Formats *formats, Roster *roster, const char *path) {
    FILE *stream = fopen(strcmp(path, "-") == 0 ? "/dev/stdin" : path, "rb");
    if (!stream) return g_strdup_printf("%s.", g_strerror(errno));
    g_autofree char *bytes = g_malloc(ST_MAX_ROSTER_BYTES + 1);
    size_t size = fread(bytes, 1, ST_MAX_ROSTER_BYTES + 1, stream);
    char *problem = ferror(stream) ? g_strdup_printf("%s.", g_strerror(errno))
                                   : formats->read_roster(roster, bytes, size);
    (void)fclose(stream);
    return problem;
}

static Status run_import(const Options *options) {
    const Formats *formats = formats_open();
    if (!formats) return STATUS_BAD_INPUT;
    const char *path = options->arguments[0];
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(StRosterNode));
    g_autoptr(GStringChunk) strings = g_string_chunk_new(BUFSIZ);
    g_autofree char *problem = read_roster(formats, &(Roster){nodes, strings}, path);
    g_autofree char *summary = NULL;
    g_autofree char *house = NULL;
    if (!problem)
        house = st_roster_import((const void *)nodes->data, (int)nodes->len,
                                 option_text(options, "prefix"), &summary, &problem);
    if (!house) return bad_input("Cannot import %s. %s", path, problem);
    print_to(stdout, house);
    print_to(stderr, summary);
    say(stderr, "Save it as a .house file, and field it with --house FILE --red-army NAME.\n");
    return STATUS_DONE;
}

static const Option IMPORT_OPTIONS[] = {
    {"prefix", "WORD", "Goes before every name, to keep apart two lists that have the same units"},
    {0},
};

const Command IMPORT_COMMAND = {
    .name = "import",
    .arguments = "ROSTER",
    .least = 1,
    .most = 1,
    .options = {"", IMPORT_OPTIONS},
    .purpose = "Prints a BattleScribe or New Recruit army list as a house file",
    .example = "my-army.rosz > my-army.house",
    .run = run_import,
};
