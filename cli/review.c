// `review`: how a saved battle was won and lost.
#include "commands.h"
#include "documents.h"
#include "output_files.h"
#include "reading.h"
#include "sandtable/general.h"
#include "scheduler.h"
#include "studies.h"

enum { MOST_THREADS = 64 };

static Status show_review(const StStudy *review, const Options *options) {
    const char *output = options->output;
    Status status = STATUS_DONE;
    if (!output || !is_stream(output))
        status = print_result(st_review_show(review, option_format(options)), NULL);
    if (!output || status != STATUS_DONE) return status;
    g_autoptr(StArticle) article = st_study_article(review);
    return write_article(article, output, format_of(output, FORMAT_HTML), options->force);
}

static Status run_review(const Options *options) {
    guint64 threads = MIN(g_get_num_processors(), MOST_THREADS);
    if (!option_number("threads", options->threads, 1, MOST_THREADS, &threads))
        return STATUS_BAD_USAGE;
    Status status = study_check_output(options);
    if (status != STATUS_DONE) return status;
    g_autoptr(Disk) disk = disk_new();
    g_autoptr(StRecord) record = load_record(disk, options->arguments[0]);
    if (!record) return STATUS_BAD_INPUT;
    g_autofree char *problem = NULL;
    StStudy *review = st_review_new(record, !option_given(options, "quick"), &problem);
    if (!review) return bad_input("%s", problem);
    status = schedule(review, NULL, threads)
                 ? show_review(review, options)
                 : schedule_leave(bad_input("Stopped before the review was finished."));
    st_study_free(review);
    return status;
}

static const Option REVIEW_OPTIONS[] = {
    {"quick", NULL, "Rougher chances, and no search for better orders"},
    {0},
};

const Command REVIEW_COMMAND = {
    .name = "review",
    .arguments = "RECORD",
    .least = 1,
    .most = 1,
    .options = {"output force json threads", REVIEW_OPTIONS},
    .purpose = "Shows a battle's turning points, its mistakes and its luck",
    .example = "badon.record",
    .run = run_review,
};
