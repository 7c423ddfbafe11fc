// `review`: how a saved battle was won and lost.
#include "commands.h"
#include "reading.h"
#include "sandtable/general.h"
#include "scheduler.h"

enum { MOST_THREADS = 64 };

static Status run_review(const Options *options) {
    guint64 threads = MIN(g_get_num_processors(), MOST_THREADS);
    if (!option_number("threads", options->threads, 1, MOST_THREADS, &threads))
        return STATUS_BAD_USAGE;
    g_autoptr(Disk) disk = disk_new();
    g_autoptr(StRecord) record = load_record(disk, options->arguments[0]);
    if (!record) return STATUS_BAD_INPUT;
    g_autofree char *problem = NULL;
    StStudy *review = st_review_new(record, !option_given(options, "quick"), &problem);
    if (!review) return bad_input("%s", problem);
    Status status = schedule(review, NULL, threads)
                        ? print_result(st_review_show(review, option_format(options)), NULL)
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
    .options = {"json threads", REVIEW_OPTIONS},
    .purpose = "Shows a battle's turning points, its mistakes and its luck",
    .example = "badon.record",
    .run = run_review,
};
