#include "options.h"

#include <string.h>

typedef struct {
    Option option;
    GOptionArg kind;
    size_t offset;
} SharedOption;

// Values are declared as file names, which GLib passes on unchanged. It would convert a string from
// the locale's encoding.
#define TEXT(member) G_OPTION_ARG_FILENAME, offsetof(Options, member)
#define TEXTS(member) G_OPTION_ARG_FILENAME_ARRAY, offsetof(Options, member)
#define SWITCH(member) G_OPTION_ARG_NONE, offsetof(Options, member)

static const SharedOption SHARED[] = {
    {{"rules", "RULES", "The rules, by library name or path"}, TEXT(rules)},
    {{"red", "OPPONENT", "Who leads Red (default: aggressive)"}, TEXT(players[ST_RED])},
    {{"blue", "OPPONENT", "Who leads Blue (default: aggressive)"}, TEXT(players[ST_BLUE])},
    {{"house", "HOUSE", "House rules to lay over the rules; may be repeated"}, TEXTS(houses)},
    {{"red-army", "UNITS", "Replaces Red's army: \"4 Infantry, 2 Cavalry\""}, TEXT(armies[ST_RED])},
    {{"blue-army", "UNITS", "Replaces Blue's army"}, TEXT(armies[ST_BLUE])},
    {{"seed", "N", "Fixes the dice (default: a new seed, which is printed)"}, TEXT(seed)},
    {{"battles", "N", "How many to fight (default: 1000)"}, TEXT(battles)},
    {{"threads", "N", "How many at once (default: one for each core)"}, TEXT(threads)},
    {{"record", "FILE", "Saves the battle"}, TEXT(record)},
    {{"output", "FILE", "Where to write it"}, TEXT(output)},
    {{"force", NULL, "Replaces the file, whatever it holds"}, SWITCH(force)},
    {{"json", NULL, "Prints JSON, one object a line"}, SWITCH(json)},
    {{"csv", NULL, "Prints CSV"}, SWITCH(csv)},
};

static bool is_listed(const char *names, const char *name) {
    g_auto(GStrv) listed = g_strsplit(names ? names : "", " ", -1);
    return g_strv_contains((const char *const *)listed, name);
}

GArray *options_list(OptionSet set) {
    GArray *list = g_array_new(TRUE, TRUE, sizeof(Option));
    for (size_t i = 0; i < G_N_ELEMENTS(SHARED); i++)
        if (is_listed(set.shared, SHARED[i].option.name))
            g_array_append_vals(list, &SHARED[i].option, 1);
    for (const Option *own = set.own; own && own->name; own++) g_array_append_vals(list, own, 1);
    return list;
}

static Status refuse_option(const Options *options, OptionSet set, const char *typed) {
    g_autoptr(GArray) list = options_list(set);
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (guint i = 0; i < list->len; i++)
        g_ptr_array_add(known, (char *)g_array_index(list, Option, i).name);
    const char *name = typed + strspn(typed, "-");
    g_autofree char *bare = g_strndup(name, strcspn(name, "="));
    g_autofree char *hint = suggestion("--", bare, known);
    return bad_usage("`%s` has no option `%s`.%s\n`sandtable help %s` lists its options.",
                     options->command, typed, hint, options->command);
}

// `rest` is what GLib did not parse: the arguments, any unknown options, and `--` if a later word
// starts with a dash.
static Status take_arguments(Options *options, OptionSet set, char **rest) {
    options->arguments = g_new0(char *, g_strv_length(rest));
    bool past_options = false;
    for (rest++; *rest; rest++) {
        if (!past_options && strcmp(*rest, "--") == 0)
            past_options = true;
        else if (!past_options && (*rest)[0] == '-' && (*rest)[1] != '\0')
            return refuse_option(options, set, *rest);
        else
            options->arguments[options->argument_count++] = g_strdup(*rest);
    }
    return STATUS_DONE;
}

// GLib passes the option's name with its leading dashes.
static gboolean take_own(const char *name, const char *value, void *data,
                         G_GNUC_UNUSED GError **error) {
    Options *options = data;
    g_hash_table_insert(options->own, g_strdup(name + strlen("--")), g_strdup(value ? value : ""));
    return TRUE;
}

static void add_entry(GOptionGroup *group, GOptionEntry entry) {
    g_option_group_add_entries(group, (GOptionEntry[]){entry, {0}});
}

static GOptionGroup *group_of(Options *options, OptionSet set) {
    GOptionGroup *group = g_option_group_new(NULL, NULL, NULL, options, NULL);
    add_entry(group, (GOptionEntry){"help", 'h', .arg_data = &options->help});
    for (const SharedOption *shared = SHARED; shared < SHARED + G_N_ELEMENTS(SHARED); shared++)
        if (is_listed(set.shared, shared->option.name))
            add_entry(group, (GOptionEntry){shared->option.name, .arg = shared->kind,
                                            .arg_data = (char *)options + shared->offset});
    for (const Option *own = set.own; own && own->name; own++)
        add_entry(group, (GOptionEntry){
                             own->name,
                             .flags = own->value ? G_OPTION_FLAG_FILENAME : G_OPTION_FLAG_NO_ARG,
                             .arg = G_OPTION_ARG_CALLBACK,
                             .arg_data = G_GNUC_EXTENSION(void *) take_own,
                         });
    return group;
}

// Parses the first `count` words after the command's name.
static Status read_words(Options *options, OptionSet set, char **words, guint count) {
    options->own = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_set_ignore_unknown_options(context, TRUE);
    g_option_context_set_main_group(context, group_of(options, set));
    g_auto(GStrv) rest = g_new0(char *, count + 2);
    rest[0] = g_strdup(options->command);
    for (guint i = 0; i < count; i++) rest[i + 1] = g_strdup(words[i]);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse_strv(context, &rest, &error))
        return bad_usage("%s.", error->message);
    if (options->json && options->csv) return bad_usage("Give --json or --csv, and not both.");
    return take_arguments(options, set, rest);
}

static bool takes_versus(OptionSet set) {
    for (const Option *own = set.own; own && own->name; own++)
        if (strcmp(own->name, "versus") == 0) return true;
    return false;
}

Status options_read(Options *options, OptionSet set, char **argv) {
    options->words = argv;
    options->command = *argv++;
    guint count = 0;
    while (argv[count] && !(takes_versus(set) && strcmp(argv[count], "--versus") == 0)) count++;
    Status status = read_words(options, set, argv, count);
    if (status != STATUS_DONE || !argv[count]) return status;
    argv += count + 1;
    options->versus = g_new0(Options, 1);
    options->versus->command = options->command;
    return read_words(options->versus, set, argv, g_strv_length(argv));
}

void options_free(Options *options) {
    for (size_t i = 0; i < G_N_ELEMENTS(SHARED); i++)
        if (SHARED[i].kind == G_OPTION_ARG_FILENAME)
            g_free(G_STRUCT_MEMBER(char *, options, SHARED[i].offset));
    g_strfreev(options->houses);
    g_strfreev(options->arguments);
    if (options->own) g_hash_table_unref(options->own);
    if (options->versus) options_free(options->versus);
    g_free(options->versus);
}

const char *option_text(const Options *options, const char *name) {
    return g_hash_table_lookup(options->own, name);
}

bool option_number(const char *name, const char *typed, guint64 least, guint64 most,
                   guint64 *number) {
    if (!typed || g_ascii_string_to_unsigned(typed, 10, least, most, number, NULL)) return true;
    (void)bad_usage("--%s takes a whole number from %" G_GUINT64_FORMAT " to %" G_GUINT64_FORMAT
                    ", and not `%s`.",
                    name, least, most, typed);
    return false;
}

bool option_seed(const Options *options, guint64 *seed) {
    // A new seed is kept short, so that it can be copied by hand.
    enum { SEEDS = 1000 * 1000 * 1000 };
    if (!options->seed) *seed = (guint64)g_random_int_range(1, SEEDS);
    return option_number("seed", options->seed, 0, G_MAXUINT64, seed);
}

bool option_side(const Options *options, StSide *side) {
    const char *typed = option_text(options, "side");
    *side = ST_NOBODY;
    if (!typed) return true;
    if (g_ascii_strcasecmp(typed, "red") == 0) *side = ST_RED;
    if (g_ascii_strcasecmp(typed, "blue") == 0) *side = ST_BLUE;
    if (*side == ST_NOBODY) (void)bad_usage("--side takes red or blue, and not `%s`.", typed);
    return *side != ST_NOBODY;
}

StFormat option_format(const Options *options) {
    if (options->json) return ST_JSON;
    return options->csv ? ST_CSV : ST_TEXT;
}

StChoice option_choice(const Options *options, const char *name) {
    return (StChoice){
        .name = name,
        .houses = (const char *const *)options->houses,
        .house_count = options->houses ? (int)g_strv_length(options->houses) : 0,
        .armies = {options->armies[ST_RED], options->armies[ST_BLUE]},
        .players = {options->players[ST_RED], options->players[ST_BLUE]},
    };
}
