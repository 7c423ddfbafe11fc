// The commands that look things up: list, show, check, odds and wheel.
#include "commands.h"
#include "reading.h"
#include "sandtable/editing.h"

static Status run_list(const Options *options) {
    return print_result(st_library_list(option_format(options)), NULL);
}

const Command LIST_COMMAND = {
    .name = "list",
    .options = {.shared = "json"},
    .purpose = "Lists the rules, scenarios and opponents built in",
    .run = run_list,
};

static Status run_show(const Options *options) {
    if (options->houses && !option_given(options, "resolved"))
        return bad_usage("Add --resolved to see a file with house rules laid over it.");
    g_autoptr(Disk) disk = disk_new();
    StChoice choice = option_choice(options, options->arguments[0]);
    char *problem = NULL;
    char *text = st_file_show(&disk->files, &choice, option_given(options, "resolved"), &problem);
    return print_result(text, problem);
}

static const Option SHOW_OPTIONS[] = {
    {"resolved", NULL, "Applies every layer first"},
    {0},
};

const Command SHOW_COMMAND = {
    .name = "show",
    .arguments = "NAME",
    .least = 1,
    .most = 1,
    .options = {"house", SHOW_OPTIONS},
    .purpose = "Prints a file, to start your own from",
    .example = "babbage > my-warlord.opponent",
    .run = run_show,
};

static Status run_check(const Options *options) {
    Status status = STATUS_DONE;
    for (char **name = options->arguments; *name; name++) {
        g_autoptr(Disk) disk = disk_new();
        g_autofree char *problem = NULL;
        StChoice choice = option_choice(options, *name);
        g_autofree char *rules =
            st_file_examine(&disk->files, &choice, option_given(options, "explain"),
                            option_format(options), &problem);
        if (!rules) status = bad_input("%s", problem);
        if (!rules && option_format(options) == ST_JSON) {
            g_autofree char *errors = st_file_mend(&disk->files, &choice);
            say(stdout, "%s", errors);
        }
        if (rules) say(stdout, "%s", rules);
        if (rules && option_format(options) != ST_JSON) say(stdout, "%s is sound.\n", *name);
    }
    return status;
}

static const Option CHECK_OPTIONS[] = {
    {"explain", NULL, "Says what each rule was understood as"},
    {0},
};

const Command CHECK_COMMAND = {
    .name = "check",
    .arguments = "FILE...",
    .least = 1,
    .most = G_MAXINT,
    .options = {"house json", CHECK_OPTIONS},
    .purpose = "Reports every error in your files",
    .example = "my-warlord.opponent",
    .run = run_check,
};

static Status need_rules(const Options *options) {
    return bad_usage("`%s` needs --rules, with one of those that `sandtable list` shows or a file "
                     "of your own.",
                     options->command);
}

static Status run_odds(const Options *options) {
    guint64 hits = 0;
    if (!options->rules) return need_rules(options);
    if (!option_number("hits", option_text(options, "hits"), 0, G_MAXINT16, &hits))
        return STATUS_BAD_USAGE;
    if (option_given(options, "woods") && option_text(options, "terrain"))
        return bad_usage("Give --woods or --terrain, and not both.");
    if (option_given(options, "flank") && option_given(options, "rear"))
        return bad_usage("Give --flank or --rear, and not both.");
    StOddsQuery query = {
        .attacker = options->arguments[0],
        .target = options->arguments[1],
        .shooting = option_given(options, "shooting"),
        .flank = option_given(options, "flank"),
        .rear = option_given(options, "rear"),
        .charged = option_given(options, "charged"),
        .uphill = option_given(options, "uphill"),
        .terrain = option_given(options, "woods") ? "woods" : option_text(options, "terrain"),
        .hits = (int)hits,
    };
    g_autoptr(Disk) disk = disk_new();
    StChoice choice = option_choice(options, options->rules);
    char *problem = NULL;
    char *text = st_odds_show(&disk->files, &choice, &query, option_format(options), &problem);
    return print_result(text, problem);
}

static const Option ODDS_OPTIONS[] = {
    {"shooting", NULL, "The attacker shoots, and is not in melee"},
    {"flank", NULL, "The attack is on the target's flank"},
    {"rear", NULL, "The attack is on the target's rear"},
    {"charged", NULL, "The attacker charged this turn"},
    {"uphill", NULL, "The target is uphill"},
    {"woods", NULL, "The target is in woods"},
    {"terrain", "KIND", "The target is in terrain of another kind"},
    {"hits", "N", "Hits that the target has already taken"},
    {0},
};

const Command ODDS_COMMAND = {
    .name = "odds",
    .arguments = "--rules RULES ATTACKER TARGET",
    .least = 2,
    .most = 2,
    .options = {"rules house json csv", ODDS_OPTIONS},
    .purpose = "Works out the exact odds of one unit against another",
    .example = "--rules ohw-dark-ages Warband Infantry --uphill",
    .run = run_odds,
};

static Status run_wheel(const Options *options) {
    if (!options->rules) return need_rules(options);
    StWheelQuery query = {option_text(options, "unit"), option_text(options, "frontage"),
                          option_text(options, "angle")};
    g_autoptr(Disk) disk = disk_new();
    StChoice choice = option_choice(options, options->rules);
    char *problem = NULL;
    char *text = st_wheel_show(&disk->files, &choice, &query, option_format(options), &problem);
    return print_result(text, problem);
}

static const Option WHEEL_OPTIONS[] = {
    {"unit", "UNIT", "One type of unit (default: every type)"},
    {"frontage", "LENGTH", "Such as 12cm (default: the unit's own)"},
    {"angle", "DEGREES", "What a wheel of this angle costs"},
    {0},
};

const Command WHEEL_COMMAND = {
    .name = "wheel",
    .arguments = "--rules RULES",
    .options = {"rules house json csv", WHEEL_OPTIONS},
    .purpose = "Tabulates what wheeling costs",
    .example = "--rules amw-classical --house measured-wheels",
    .run = run_wheel,
};
