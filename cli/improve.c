// `improve` and `ladder`: making opponents better, and telling which are.
#include "commands.h"
#include "output_files.h"
#include "reading.h"
#include "scheduler.h"

#include <string.h>

enum { MOST_THREADS = 1024, MOST_EFFORT = 10000, HIGHEST_RULE_NUMBER = 9999 };
enum { USUAL_BATTLES_A_PAIR = 200, MOST_BATTLES_A_PAIR = 100 * 1000 * 1000, MOST_RATED = 100 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StStudy, st_study_free)

// The seed is 1 unless another is given, so that the same command gives the same answer.
static bool read_run(const Options *options, StPlan *plan, guint64 *threads) {
    *threads = g_get_num_processors();
    plan->seed = 1;
    return (!options->seed || option_seed(options, &plan->seed)) &&
           option_number("threads", options->threads, 1, MOST_THREADS, threads);
}

static Status run_ladder(const Options *options) {
    StPlan plan = {.battles = USUAL_BATTLES_A_PAIR};
    guint64 threads;
    if (!read_run(options, &plan, &threads) ||
        !option_number("battles", options->battles, 1, MOST_BATTLES_A_PAIR, &plan.battles))
        return STATUS_BAD_USAGE;
    g_autoptr(Disk) disk = disk_new();
    g_autofree char *problem = NULL;
    StChoice choice = option_choice(options, options->arguments[0]);
    g_autoptr(StStudy) study =
        st_ladder_new(&disk->files, &choice, (const char *const *)options->arguments + 1,
                      options->argument_count - 1, &plan, &problem);
    if (!study) return bad_input("%s", problem);
    if (schedule(study, NULL, threads))
        return print_result(st_study_show(study, option_format(options), ST_TABLE_MAIN), NULL);
    say(stderr, "Stopped before every pair had fought.\n");
    return schedule_leave(STATUS_INTERRUPTED);
}

const Command LADDER_COMMAND = {
    .name = "ladder",
    .arguments = "SCENARIO [OPPONENT...]",
    .least = 1,
    .most = 1 + MOST_RATED,
    .options = {"house red-army blue-army seed json csv threads battles", NULL},
    .purpose = "Rates opponents against one another, in 200 battles for each pair",
    .example = "melee babbage babbage-first-draft aggressive cautious",
    .run = run_ladder,
};

// `50` or `50%`.
static bool read_effort(const char *typed, StPlan *plan) {
    g_autofree char *number = g_strdup(typed);
    if (number && g_str_has_suffix(number, "%")) number[strlen(number) - 1] = '\0';
    guint64 effort = 100;
    bool read = option_number("effort", number, 1, MOST_EFFORT, &effort);
    plan->battles = effort * ST_USUAL_IMPROVE_BATTLES / 100;
    return read;
}

static bool read_kept(const char *typed, GArray *kept) {
    g_auto(GStrv) words = g_strsplit_set(typed ? typed : "", ", ", -1);
    for (char **word = words; *word; word++) {
        guint64 number = 0;
        if (!**word) continue;
        if (!option_number("keep", *word, 0, HIGHEST_RULE_NUMBER, &number)) return false;
        g_array_append_vals(kept, &(int){(int)number}, 1);
    }
    return true;
}

// A file looks for its scenario beside itself, so one in another folder needs the whole path.
static char *scenario_from(const char *output, const char *scenario) {
    if (!scenario) return NULL;
    g_autofree char *full_name = g_strconcat(scenario, ".scenario", NULL);
    const char *path = g_file_test(full_name, G_FILE_TEST_IS_REGULAR) ? full_name : scenario;
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) return NULL;
    g_autofree char *folder = g_path_get_dirname(output);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *beside = g_build_filename(folder, name, NULL);
    return is_same_file(beside, path) ? g_steal_pointer(&name)
                                      : g_canonicalize_filename(path, NULL);
}

// An opponent that is no better is written as it was, unless that would replace a file.
static Status show_improvement(const StStudy *study, const Options *options) {
    bool is_better = false;
    g_autofree char *file = st_improvement_opponent(study, &is_better);
    const char *output = options->output;
    bool writes = is_better || is_stream(output) || !g_file_test(output, G_FILE_TEST_EXISTS);
    if (writes && !write_file(output, file, strlen(file))) return STATUS_BAD_INPUT;
    if (is_stream(output)) return STATUS_DONE;
    Status status = print_result(st_study_show(study, option_format(options), ST_TABLE_MAIN), NULL);
    if (writes && !options->json) say(stdout, "\nIt is written to %s.\n", output);
    return status;
}

static Status run_improve(const Options *options) {
    const char *scenario = option_text(options, "scenario");
    StImproveQuery query = {.opponent = options->argument_count > 0 ? options->arguments[0] : NULL,
                            .choice = option_choice(options, scenario),
                            .against = option_text(options, "against")};
    StPlan plan = {0};
    guint64 threads;
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(int));
    if (!read_run(options, &plan, &threads) || !option_side(options, &query.side) ||
        !read_effort(option_text(options, "effort"), &plan) ||
        !read_kept(option_text(options, "keep"), kept))
        return STATUS_BAD_USAGE;
    if (!options->output || (!scenario && !query.opponent))
        return bad_usage("`improve` needs %s. For example:\n  sandtable improve %s",
                         options->output ? "an opponent or a --scenario"
                                         : "--output, for the file that it writes",
                         "babbage-first-draft --scenario melee --output better.opponent");
    if (!may_write(options->output, OUTPUT_OPPONENT, options->force)) return STATUS_BAD_INPUT;
    g_autofree char *home = scenario_from(options->output, scenario);
    query.home = home;
    query.keep = (const int *)(const void *)kept->data;
    query.keep_count = (int)kept->len;
    g_autoptr(Disk) disk = disk_new();
    g_autofree char *problem = NULL;
    g_autoptr(StStudy) study = st_improvement_new(&disk->files, &query, &plan, &problem);
    if (!study) return bad_input("%s", problem);
    if (schedule(study, NULL, threads)) return show_improvement(study, options);
    say(stderr, "Stopped. Judging the best so far; Ctrl-C again gives it up.\n");
    schedule_wait();
    st_improvement_hurry(study);
    if (schedule(study, NULL, threads)) (void)show_improvement(study, options);
    return STATUS_INTERRUPTED;
}

static const Option IMPROVE_OPTIONS[] = {
    {"scenario", "SCENARIO", "What it is to be good at (default: its own)"},
    {"side", "red|blue", "Which side it leads (default: its own, or else Red)"},
    {"keep", "N,N", "The numbers of rules that are to stay, word for word"},
    {"effort", "PERCENT", "How long to search (default: 100, which is 180,000 battles)"},
    {"against", "OPPONENT", "One more rival to train against"},
    {0},
};

const Command IMPROVE_COMMAND = {
    .name = "improve",
    .arguments = "[OPPONENT]",
    .most = 1,
    .options = {"house red-army blue-army seed json threads output force", IMPROVE_OPTIONS},
    .purpose = "Writes a better opponent, from yours or from nothing",
    .example = "babbage-first-draft --scenario melee --output better.opponent",
    .run = run_improve,
};
