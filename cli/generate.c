// `generate`: a new scenario, playtested until it is fair.
#include "commands.h"
#include "output_files.h"
#include "scheduler.h"

#include <string.h>
#include <unistd.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StGenerator, st_generator_free)

enum { MOST_THREADS = 1024, MOST_POINTS = 1000 * 1000, MOST_UNITS = 1000 };

static bool read_query(const Options *options, StGenerateQuery *query) {
    guint64 seed, points = 0, units = 0, score = 0;
    if (!option_seed(options, &seed) ||
        !option_number("points", option_text(options, "points"), 1, MOST_POINTS, &points) ||
        !option_number("units", option_text(options, "units"), 2, MOST_UNITS, &units) ||
        !option_number("red-score", option_text(options, "red-score"), 1, 99, &score))
        return false;
    *query = (StGenerateQuery){
        .choice = option_choice(options, options->rules),
        .seed = seed,
        .kind = option_text(options, "kind"),
        .points = (int)points,
        .units = (int)units,
        .table = option_text(options, "table"),
        .terrain = option_text(options, "terrain"),
        .troops = {option_text(options, "red-troops"), option_text(options, "blue-troops"),
                   option_text(options, "troops")},
        .red_score = (int)score,
    };
    return true;
}

// False after Ctrl-C.
static bool playtest_drafts(StGenerator *generator, guint64 threads) {
    bool shows = isatty(STDERR_FILENO), goes_on = true;
    for (StStudy *study; goes_on && (study = st_generator_next(generator));) {
        g_autofree char *progress = st_generator_progress(generator);
        if (shows) fprintf(stderr, "\r%s\033[K", progress);
        goes_on = schedule_quietly(study, threads);
    }
    if (shows) fputs("\r\033[K", stderr);
    return goes_on;
}

static Status run_generate(const Options *options) {
    if (!options->rules)
        return bad_usage(
            "`generate` needs rules. For example:\n  sandtable generate --rules ohw-dark-ages");
    StGenerateQuery query;
    guint64 threads = g_get_num_processors();
    if (!read_query(options, &query) ||
        !option_number("threads", options->threads, 1, MOST_THREADS, &threads))
        return STATUS_BAD_USAGE;
    g_autoptr(Disk) disk = disk_new();
    char *problem = NULL;
    g_autoptr(StGenerator) generator = st_generator_new(&disk->files, &query, &problem);
    if (!generator) return print_result(NULL, problem);
    if (!playtest_drafts(generator, threads)) return schedule_leave(STATUS_INTERRUPTED);
    char *scenario = st_generator_show(generator, option_format(options), &problem);
    return print_result(scenario, problem);
}

static const Option GENERATE_OPTIONS[] = {
    {"kind", "KIND", "The kind of task, by library name or path (default: any)"},
    {"points", "N", "The most points that a side may have"},
    {"units", "N", "The most units that a side may have"},
    {"table", "SIZE", "Your table: \"6' by 4'\""},
    {"terrain", "PIECES", "All that you own: \"2 hills, 3 woods, a river, roads\""},
    {"troops", "UNITS", "All that you own, for the sides to share: \"8 Infantry, 3 Cavalry\""},
    {"red-troops", "UNITS", "All that you own for Red"},
    {"blue-troops", "UNITS", "All that you own for Blue"},
    {"red-score", "N", "A handicap: the per cent that Red should score (default: 50)"},
    {0},
};

const Command GENERATE_COMMAND = {
    .name = "generate",
    .arguments = "",
    .options = {GAME_OPTIONS "rules threads", GENERATE_OPTIONS},
    .purpose = "Prints a new scenario, playtested until it is fair",
    .example = "--rules ohw-dark-ages > tonight.scenario",
    .run = run_generate,
};
