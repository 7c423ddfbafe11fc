// The playtest command. Threads only take slices in turn, so their number changes nothing.
#include "commands.h"
#include "reading.h"

#include <stdatomic.h>
#include <unistd.h>

enum {
    USUAL_BATTLES = 1000,
    MOST_THREADS = 1024,
    BAR_WIDTH = 30,
    MICROSECONDS_A_FRAME = 100 * 1000,
};

// Years of work for any machine, and still exact in a double.
#define MOST_BATTLES G_GUINT64_CONSTANT(1000000000000)

typedef struct {
    const StSetup *setup;
    StPlan plan;
    atomic_uint_fast64_t next_slice;
} Job;

typedef struct {
    gint64 started, drawn; // Microseconds.
} Progress;

typedef struct {
    Job *job;
    Progress *progress; // Only the main thread's, and only for a terminal.
    GThread *thread;
    StTally tally;
} Share;

static void draw_progress(Progress *progress, double done) {
    gint64 now = g_get_monotonic_time();
    if (now - progress->drawn < MICROSECONDS_A_FRAME) return;
    progress->drawn = now;
    g_autofree char *bar = g_strnfill((gsize)(done * BAR_WIDTH), '#');
    double seconds = (double)(now - progress->started) / G_USEC_PER_SEC;
    fprintf(stderr, "\r[%-*s] %3.0f%%, %.0f s left\033[K", BAR_WIDTH, bar, 100 * done,
            seconds / done - seconds);
}

static void *work(void *data) {
    Share *share = data;
    Job *job = share->job;
    g_autoptr(StWorker) worker = st_worker_new(job->setup, NULL);
    for (uint64_t slice; (slice = job->next_slice++) < job->plan.slices;) {
        StTally part = st_playtest_run(worker, &job->plan, slice);
        st_tally_merge(&share->tally, &part);
        if (share->progress)
            draw_progress(share->progress, (double)(slice + 1) / (double)job->plan.slices);
    }
    return NULL;
}

// The main thread works too. A thread that cannot be started just takes no slices.
static StTally run_job(Job *job, guint64 threads) {
    g_autofree Share *shares = g_new0(Share, threads);
    gint64 now = g_get_monotonic_time();
    Progress progress = {now, now};
    shares[0] = (Share){job, isatty(STDERR_FILENO) ? &progress : NULL, NULL, {0}};
    for (guint64 i = 1; i < threads; i++) {
        shares[i].job = job;
        shares[i].thread = g_thread_try_new("playtest", work, &shares[i], NULL);
    }
    (void)work(&shares[0]);
    StTally total = {0};
    for (guint64 i = 0; i < threads; i++) {
        if (shares[i].thread) (void)g_thread_join(shares[i].thread);
        st_tally_merge(&total, &shares[i].tally);
    }
    if (progress.drawn != progress.started) fputs("\r\033[K", stderr);
    return total;
}

Status run_playtest(const Options *options) {
    guint64 seed = 0;
    guint64 battles = USUAL_BATTLES;
    guint64 threads = g_get_num_processors();
    if (refuse_human(options) || !option_seed(options, &seed) ||
        !option_number("battles", options->battles, 1, MOST_BATTLES, &battles) ||
        !option_number("threads", options->threads, 1, MOST_THREADS, &threads))
        return STATUS_BAD_USAGE;
    g_autoptr(Disk) disk = disk_new();
    StChoice choice = option_choice(options, options->arguments[0]);
    g_autoptr(StSetup) setup = load_setup(disk, &choice);
    if (!setup) return STATUS_BAD_INPUT;
    Job job = {setup, st_playtest_plan(seed, battles), 0};
    StTally total = run_job(&job, MIN(threads, job.plan.slices));
    return print_result(st_playtest_show(setup, &job.plan, &total, option_format(options)), NULL);
}
