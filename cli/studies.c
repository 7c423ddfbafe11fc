// The commands that fight many battles.
#include "studies.h"

#include "documents.h"
#include "output_files.h"
#include "shards.h"

// `--output` and `--force` may stand on either side of `--versus`.
static const char *output_of(const Options *options) {
    return options->versus && options->versus->output ? options->versus->output : options->output;
}

static bool is_forced(const Options *options) {
    return options->force || (options->versus && options->versus->force);
}

Status study_check_output(const Options *options) {
    const char *output = output_of(options);
    if (!output) return STATUS_DONE;
    if (option_given(options, "shard") ||
        (options->versus && option_given(options->versus, "shard")))
        return bad_usage("A shard is only a part of the result. Give --output to `merge`.");
    if (!check_document_extension(output)) return STATUS_BAD_USAGE;
    return may_write_document(output, is_forced(options)) ? STATUS_DONE : STATUS_BAD_INPUT;
}

bool study_seek_mends(const StudyRequest *request) {
    StStudy *mending = request->table == ST_TABLE_MAIN && request->seeks_mends
                           ? st_mending_new(request->study)
                           : NULL;
    bool finished = !mending || schedule(mending, NULL, request->threads);
    st_study_free(mending);
    return finished;
}

Status study_show(const StudyRequest *request, const Options *options) {
    const char *output = output_of(options);
    Status status = STATUS_DONE;
    if (!output || !is_stream(output))
        status = print_result(st_study_show(request->study, request->format, request->table), NULL);
    if (!output || status != STATUS_DONE) return status;
    g_autoptr(StArticle) article = st_study_article(request->study);
    return write_article(article, output, format_of(output, FORMAT_HTML), is_forced(options));
}

static Status run_study(const Options *options) {
    g_autoptr(Disk) disk = disk_new();
    g_auto(StudyRequest) request = {0};
    Status status = study_check_output(options);
    if (status == STATUS_DONE) status = study_request_read(&request, options, &disk->files);
    if (status != STATUS_DONE) return status;
    bool is_shard = request.shard.count > 0;
    Slice slice = is_shard ? shard_slice(request.shard, request.plan.battles) : (Slice){0};
    bool finished = schedule(request.study, is_shard ? &slice : NULL, request.threads);
    guint64 battles = st_study_result(request.study).battles;
    if (!finished)
        say(stderr, "Stopped after %" G_GUINT64_FORMAT " battles.%s\n", battles,
            battles > 0 ? " This is the result so far." : "");
    if (finished && !is_shard) finished = study_seek_mends(&request);
    if (is_shard)
        status = shard_print(&request, options, disk);
    else if (battles > 0)
        status = study_show(&request, options);
    return finished ? status : schedule_leave(STATUS_INTERRUPTED);
}

#define RUN_OPTIONS "battles threads csv output force"
#define SHARD_OPTION                                                                               \
    { "shard", "I/N", "Fights only part I of N, from 1, and prints JSON for `merge`" }
#define PRECISION_OPTION                                                                           \
    { "precision", "1%", "Fights until the 95% interval is this close on either side" }

static const Option PLAYTEST_OPTIONS[] = {PRECISION_OPTION, TABLE_OPTION, SHARD_OPTION, {0}};

const Command PLAYTEST_COMMAND = {
    .name = "playtest",
    .arguments = "SCENARIO",
    .least = 1,
    .most = 1,
    .options = {GAME_OPTIONS RUN_OPTIONS, PLAYTEST_OPTIONS},
    .purpose = "Fights many battles, and says who has the better of them",
    .example = "melee --red babbage --blue aggressive --battles 10000",
    .run = run_study,
};

static const Option COMPARE_OPTIONS[] = {
    {"versus", NULL, "What follows is changed: house rules, opponents, armies or the scenario"},
    {"without", "HOUSE", "After --versus, takes away one of the first house rules"},
    {"vary", "TEXT", "Tries values for a number in the files: \"Cavalry move: 9 to 15\""},
    PRECISION_OPTION,
    TABLE_OPTION,
    SHARD_OPTION,
    {0},
};

const Command COMPARE_COMMAND = {
    .name = "compare",
    .arguments = "SCENARIO",
    .least = 1,
    .most = 1,
    .options = {GAME_OPTIONS RUN_OPTIONS, COMPARE_OPTIONS},
    .purpose = "Measures what a change does, by fighting both ways on the same dice",
    .example = "melee --red babbage --versus --house measured-wheels",
    .run = run_study,
};

static const Option AUDIT_OPTIONS[] = {
    {"scenario", "SCENARIO", "Where to try it (default: its own, or else melee)"},
    {"side", "red|blue", "Which side it leads (default: its own, or else Red)"},
    {"deep", NULL, "Also shows where the general would gain most over its orders"},
    {"no-mends", NULL, "Does not test mends for the findings, which takes most of the time"},
    {"against", "OPPONENT", "Whom it fights (default: aggressive, cautious and random)"},
    {"seed", "N", "Other dice (default: 1, so that each audit fights the same battles)"},
    TABLE_OPTION,
    SHARD_OPTION,
    {0},
};

const Command AUDIT_COMMAND = {
    .name = "audit",
    .arguments = "OPPONENT",
    .least = 1,
    .most = 1,
    .options = {"house red-army blue-army json " RUN_OPTIONS, AUDIT_OPTIONS},
    .purpose = "Finds the holes in an opponent",
    .example = "babbage-first-draft",
    .run = run_study,
};

const Command *study_command(const char *name) {
    const Command *const commands[] = {&PLAYTEST_COMMAND, &COMPARE_COMMAND, &AUDIT_COMMAND};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        if (g_ascii_strcasecmp(commands[i]->name, name) == 0) return commands[i];
    return NULL;
}
