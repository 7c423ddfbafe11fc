// The commands that look things up: list, show, check, odds and wheel.
#include "commands.h"
#include "reading.h"

Status run_list(const Options *options) {
    return print_result(st_library_list(option_format(options)), NULL);
}

Status run_show(const Options *options) {
    if (options->houses && !options->resolved)
        return bad_usage("Add --resolved to see a file with house rules laid over it.");
    g_autoptr(Disk) disk = disk_new();
    StChoice choice = option_choice(options, options->arguments[0]);
    char *problem = NULL;
    char *text = st_file_show(&disk->files, &choice, options->resolved, &problem);
    return print_result(text, problem);
}

Status run_check(const Options *options) {
    Status status = STATUS_DONE;
    for (char **name = options->arguments; *name; name++) {
        g_autoptr(Disk) disk = disk_new();
        g_autofree char *problem = NULL;
        if (st_file_check(&disk->files, *name, &problem))
            say(stdout, "%s is sound.\n", *name);
        else
            status = bad_input("%s", problem);
    }
    return status;
}

static Status need_rules(const Options *options) {
    return bad_usage("`%s` needs --rules, with one of those that `sandtable list` shows or a file "
                     "of your own.",
                     options->command);
}

Status run_odds(const Options *options) {
    guint64 hits = 0;
    if (!options->rules) return need_rules(options);
    if (!option_number("hits", options->hits, 0, G_MAXINT16, &hits)) return STATUS_BAD_USAGE;
    if (options->woods && options->terrain)
        return bad_usage("Give --woods or --terrain, and not both.");
    StOddsQuery query = {
        .attacker = options->arguments[0],
        .target = options->arguments[1],
        .shooting = options->shooting,
        .flank = options->flank,
        .charged = options->charged,
        .uphill = options->uphill,
        .terrain = options->woods ? "woods" : options->terrain,
        .hits = (int)hits,
    };
    g_autoptr(Disk) disk = disk_new();
    StChoice choice = option_choice(options, options->rules);
    char *problem = NULL;
    char *text = st_odds_show(&disk->files, &choice, &query, option_format(options), &problem);
    return print_result(text, problem);
}

Status run_wheel(const Options *options) {
    if (!options->rules) return need_rules(options);
    StWheelQuery query = {options->unit, options->frontage, options->angle};
    g_autoptr(Disk) disk = disk_new();
    StChoice choice = option_choice(options, options->rules);
    char *problem = NULL;
    char *text = st_wheel_show(&disk->files, &choice, &query, option_format(options), &problem);
    return print_result(text, problem);
}
