#include "study_request.h"

#include "commands.h"

#include <string.h>

enum { USUAL_BATTLES = 1000, MOST_THREADS = 1024, MOST_SHARDS = 1000 * 1000 };

// This many battles are years of work for any machine, and a double still counts them exactly.
#define MOST_BATTLES G_GUINT64_CONSTANT(1000000000000)
#define FINEST_PRECISION 0.00001

// An option about the run as a whole may stand on either side of `--versus`.
#define EITHER_SIDE(options, member)                                                               \
    ((options)->versus && (options)->versus->member ? (options)->versus->member : (options)->member)

static const char *either_side_text(const Options *options, const char *name) {
    const char *text = options->versus ? option_text(options->versus, name) : NULL;
    return text ? text : option_text(options, name);
}

static bool is_command(const Options *options, const char *name) {
    return g_ascii_strcasecmp(options->command, name) == 0;
}

// Turns a printed error into `false`: `return refuse(bad_usage(...))`.
static bool refuse(G_GNUC_UNUSED Status status) { return false; }

// `1%` or `0.01`.
static bool read_precision(const char *typed, double *precision) {
    if (!typed) return true;
    char *end;
    *precision = g_ascii_strtod(typed, &end);
    if (strcmp(end, "%") == 0) {
        *precision /= 100;
        end++;
    }
    return (!*end && *precision >= FINEST_PRECISION && *precision < 0.5) ||
           refuse(bad_usage("--precision takes how far the interval may reach to either side, "
                            "such as 1%% or 0.01, and not `%s`.",
                            typed));
}

static bool read_shard(const char *typed, Shard *shard) {
    if (!typed) return true;
    g_auto(GStrv) parts = g_strsplit(typed, "/", 2);
    return (g_strv_length(parts) == 2 &&
            g_ascii_string_to_unsigned(parts[1], 10, 1, MOST_SHARDS, &shard->count, NULL) &&
            g_ascii_string_to_unsigned(parts[0], 10, 1, shard->count, &shard->number, NULL)) ||
           refuse(bad_usage("--shard takes a shard's number, from 1, and how many there are, such "
                            "as 2/8, and not `%s`. The limit is %d shards.",
                            typed, MOST_SHARDS));
}

bool study_request_read_format(StudyRequest *request, const Options *options, const char *command) {
    static const char *const TABLES[] = {
        [ST_TABLE_ARMIES] = "armies", [ST_TABLE_UNITS] = "units", [ST_TABLE_RULES] = "rules"};
    Options formats = {.json = EITHER_SIDE(options, json), .csv = EITHER_SIDE(options, csv)};
    if (formats.json && formats.csv)
        return refuse(bad_usage("Give --json or --csv, and not both."));
    request->format = option_format(&formats);
    const char *table = either_side_text(options, "table");
    if (!table) return true;
    if (request->format == ST_TEXT) return refuse(bad_usage("--table goes with --json or --csv."));
    bool has_rules = g_ascii_strcasecmp(command, "playtest") != 0;
    for (request->table = has_rules ? ST_TABLE_RULES : ST_TABLE_UNITS;
         request->table != ST_TABLE_MAIN; request->table--)
        if (g_ascii_strcasecmp(table, TABLES[request->table]) == 0) return true;
    return refuse(bad_usage("--table takes %s, and not `%s`.",
                            has_rules ? "armies, units or rules" : "armies or units", table));
}

// Shards and audits do not draw a new seed: all shards of a run need the same one, and an
// opponent's author wants the same battles after each change.
static bool read_run(StudyRequest *request, const Options *options) {
    StPlan *plan = &request->plan;
    if (!read_precision(either_side_text(options, "precision"), &plan->precision) ||
        !read_shard(either_side_text(options, "shard"), &request->shard) ||
        !study_request_read_format(request, options, options->command))
        return false;
    if (request->shard.count > 0 && (plan->precision > 0 || request->format == ST_CSV))
        return refuse(bad_usage("A shard is JSON, and a part of a fixed number of battles. Give "
                                "--battles in place of --precision, and give --csv to `merge`."));
    Options seeded = {.seed = EITHER_SIDE(options, seed)};
    if (!seeded.seed) seeded.seed = (char *)option_text(options, "seed");
    plan->seed = 1;
    plan->battles = plan->precision > 0 ? MOST_BATTLES : USUAL_BATTLES;
    request->threads = g_get_num_processors();
    bool keeps_seed = !seeded.seed && (request->shard.count > 0 || is_command(options, "audit"));
    return (keeps_seed || option_seed(&seeded, &plan->seed)) &&
           option_number("battles", EITHER_SIDE(options, battles), 1, MOST_BATTLES,
                         &plan->battles) &&
           option_number("threads", EITHER_SIDE(options, threads), 1, MOST_THREADS,
                         &request->threads);
}

static Status plan_playtest(StudyRequest *request, const Options *options, const StFiles *files,
                            char **problem) {
    StChoice choice = option_choice(options, options->arguments[0]);
    request->setups[0] = st_setup_load(files, &choice, problem);
    if (request->setups[0])
        request->study = st_playtest_new(request->setups[0], &request->plan, problem);
    return STATUS_DONE;
}

// The house rules after `--versus`: those from before it, less any that `--without` names, and then
// the new ones.
static bool list_second_houses(const Options *options, GPtrArray *houses) {
    const char *without = either_side_text(options, "without");
    bool found = !without;
    for (char **house = options->houses; house && *house; house++) {
        if (g_strcmp0(*house, without) == 0)
            found = true;
        else
            g_ptr_array_add(houses, *house);
    }
    for (char **house = options->versus ? options->versus->houses : NULL; house && *house; house++)
        g_ptr_array_add(houses, *house);
    return found || refuse(bad_usage("--without takes a name that was given to --house before "
                                     "--versus, and `%s` was not.",
                                     without));
}

static Status plan_comparison(StudyRequest *request, const Options *options, const StFiles *files,
                              char **problem) {
    const Options *versus = options->versus;
    const char *vary = either_side_text(options, "vary");
    if (!vary && !versus)
        return bad_usage("`compare` needs something to change. For example:\n"
                         "  sandtable compare melee --versus --house measured-wheels\n"
                         "  sandtable compare melee --vary \"Cavalry move: 9 to 15\"");
    if (versus && versus->argument_count > 1)
        return bad_usage("`compare` has no use for `%s`.", versus->arguments[1]);
    g_autoptr(GPtrArray) houses = g_ptr_array_new();
    if ((versus && refuse_human(versus)) || !list_second_houses(options, houses))
        return STATUS_BAD_USAGE;
    StChoice choices[] = {
        option_choice(options, options->arguments[0]),
        {
            .name =
                versus && versus->argument_count > 0 ? versus->arguments[0] : options->arguments[0],
            .houses = (const char *const *)houses->pdata,
            .house_count = (int)houses->len,
            .armies = {EITHER_SIDE(options, armies[ST_RED]), EITHER_SIDE(options, armies[ST_BLUE])},
            .players = {EITHER_SIDE(options, players[ST_RED]),
                        EITHER_SIDE(options, players[ST_BLUE])},
        },
    };
    for (int i = 0; i < 2; i++) {
        request->setups[i] = st_setup_load(files, &choices[i], problem);
        if (!request->setups[i]) return STATUS_DONE;
    }
    request->study =
        st_comparison_new(request->setups[0], request->setups[1], vary, &request->plan, problem);
    return STATUS_DONE;
}

static Status plan_audit(StudyRequest *request, const Options *options, const StFiles *files,
                         char **problem) {
    StAuditQuery query = {
        .opponent = options->arguments[0],
        .choice = option_choice(options, option_text(options, "scenario")),
        .deep = option_given(options, "deep"),
        .against = option_text(options, "against"),
        .weighs_rules = request->format == ST_TEXT || request->table == ST_TABLE_RULES ||
                        request->shard.count > 0,
    };
    if (!option_side(options, &query.side)) return STATUS_BAD_USAGE;
    request->seeks_mends = !option_given(options, "no-mends");
    request->study = st_audit_new(files, &query, &request->plan, problem);
    return STATUS_DONE;
}

Status study_request_read(StudyRequest *request, const Options *options, const StFiles *files) {
    if (refuse_human(options) || !read_run(request, options)) return STATUS_BAD_USAGE;
    g_autofree char *problem = NULL;
    Status status;
    if (is_command(options, "audit"))
        status = plan_audit(request, options, files, &problem);
    else if (is_command(options, "compare"))
        status = plan_comparison(request, options, files, &problem);
    else
        status = plan_playtest(request, options, files, &problem);
    return problem ? bad_input("%s", problem) : status;
}

void study_request_clear(StudyRequest *request) {
    st_study_free(request->study);
    for (int i = 0; i < 2; i++) st_setup_free(request->setups[i]);
}
