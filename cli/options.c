#include "options.h"

#include <string.h>

typedef struct {
    const char *name;
    GOptionArg kind;
    size_t offset;
    const char *value, *purpose;
} Option;

// GLib converts a string from the locale, and takes a file name just as it is typed.
#define TEXT(member) G_OPTION_ARG_FILENAME, offsetof(Options, member)
#define TEXTS(member) G_OPTION_ARG_FILENAME_ARRAY, offsetof(Options, member)
#define SWITCH(member) G_OPTION_ARG_NONE, offsetof(Options, member), ""

static const Option OPTIONS[] = {
    {"rules", TEXT(rules), "RULES", "The rules, by library name or path"},
    {"red", TEXT(players[ST_RED]), "OPPONENT", "Who leads Red (default: aggressive)"},
    {"blue", TEXT(players[ST_BLUE]), "OPPONENT", "Who leads Blue (default: aggressive)"},
    {"house", TEXTS(houses), "HOUSE", "House rules to lay over the rules; may be repeated"},
    {"red-army", TEXT(armies[ST_RED]), "UNITS", "Replaces Red's army: \"4 Infantry, 2 Cavalry\""},
    {"blue-army", TEXT(armies[ST_BLUE]), "UNITS", "Replaces Blue's army"},
    {"seed", TEXT(seed), "N", "Fixes the dice (default: a new seed, which is printed)"},
    {"dice", TEXT(dice), "ask|seed", "With `ask`, you roll real dice and type them in"},
    {"battles", TEXT(battles), "N", "How many to fight (default: 1000)"},
    {"threads", TEXT(threads), "N", "How many at once (default: one for each core)"},
    {"record", TEXT(record), "FILE", "Saves the battle"},
    {"output", TEXT(output), "FILE", "Where to write it (default: beside the record)"},
    {"force", SWITCH(force), "Replaces the file, whatever it holds"},
    {"resolved", SWITCH(resolved), "Applies every layer first"},
    {"verify", SWITCH(verify), "Judges every order again, and fails if the record is not true"},
    {"shooting", SWITCH(shooting), "The attacker shoots, and is not in melee"},
    {"flank", SWITCH(flank), "The attack is on the target's flank"},
    {"charged", SWITCH(charged), "The attacker charged this turn"},
    {"uphill", SWITCH(uphill), "The target is uphill"},
    {"woods", SWITCH(woods), "The target is in woods"},
    {"terrain", TEXT(terrain), "KIND", "The target is in terrain of another kind"},
    {"hits", TEXT(hits), "N", "Hits that the target has already taken"},
    {"unit", TEXT(unit), "UNIT", "One type of unit (default: every type)"},
    {"frontage", TEXT(frontage), "LENGTH", "Such as 12cm (default: the unit's own)"},
    {"angle", TEXT(angle), "DEGREES", "What a wheel of this angle costs"},
    {"json", SWITCH(json), "Prints JSON, one object a line"},
    {"csv", SWITCH(csv), "Prints CSV"},
    {"help", SWITCH(help), "Prints this"},
};

static bool is_listed(const char *names, const char *name) {
    g_auto(GStrv) listed = g_strsplit(names, " ", -1);
    return g_strv_contains((const char *const *)listed, name);
}

static Status refuse_option(const Options *options, const char *names, const char *typed) {
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(OPTIONS); i++)
        if (is_listed(names, OPTIONS[i].name)) g_ptr_array_add(known, (char *)OPTIONS[i].name);
    const char *name = typed + strspn(typed, "-");
    g_autofree char *bare = g_strndup(name, strcspn(name, "="));
    g_autofree char *hint = suggestion("--", bare, known);
    return bad_usage("`%s` has no option `%s`.%s\n`sandtable help %s` lists its options.",
                     options->command, typed, hint, options->command);
}

// GLib leaves the options that it does not know, and `--` if any dash follows that.
static Status take_arguments(Options *options, const char *names, char **rest) {
    options->arguments = g_new0(char *, g_strv_length(rest));
    bool past_options = false;
    for (rest++; *rest; rest++) {
        if (!past_options && strcmp(*rest, "--") == 0)
            past_options = true;
        else if (!past_options && (*rest)[0] == '-' && (*rest)[1] != '\0')
            return refuse_option(options, names, *rest);
        else
            options->arguments[options->argument_count++] = g_strdup(*rest);
    }
    return STATUS_DONE;
}

Status options_read(Options *options, const char *names, char **argv) {
    GOptionEntry entries[G_N_ELEMENTS(OPTIONS) + 1] = {0};
    int count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(OPTIONS); i++) {
        const Option *option = &OPTIONS[i];
        bool is_help = option->offset == offsetof(Options, help);
        if (!is_help && !is_listed(names, option->name)) continue;
        entries[count++] = (GOptionEntry){.long_name = option->name,
                                          .short_name = is_help ? 'h' : '\0',
                                          .arg = option->kind,
                                          .arg_data = (char *)options + option->offset};
    }
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_set_ignore_unknown_options(context, TRUE);
    g_option_context_add_main_entries(context, entries, NULL);
    g_auto(GStrv) rest = g_strdupv(argv);
    g_autoptr(GError) error = NULL;
    options->command = argv[0];
    if (!g_option_context_parse_strv(context, &rest, &error))
        return bad_usage("%s.", error->message);
    if (options->json && options->csv) return bad_usage("Give --json or --csv, and not both.");
    return take_arguments(options, names, rest);
}

void options_free(Options *options) {
    for (size_t i = 0; i < G_N_ELEMENTS(OPTIONS); i++)
        if (OPTIONS[i].kind == G_OPTION_ARG_FILENAME)
            g_free(G_STRUCT_MEMBER(char *, options, OPTIONS[i].offset));
    g_strfreev(options->houses);
    g_strfreev(options->arguments);
}

void options_explain(const char *names) {
    for (size_t i = 0; i < G_N_ELEMENTS(OPTIONS); i++) {
        const Option *option = &OPTIONS[i];
        if (!is_listed(names, option->name)) continue;
        g_autofree char *form = g_strdup_printf("--%s %s", option->name, option->value);
        say(stdout, "  %-19s %s\n", form, option->purpose);
    }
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
    // Short enough to copy by hand.
    enum { SEEDS = 1000 * 1000 * 1000 };
    if (!options->seed) *seed = (guint64)g_random_int_range(1, SEEDS);
    return option_number("seed", options->seed, 0, G_MAXUINT64, seed);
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
