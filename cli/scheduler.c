#include "scheduler.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

enum { BAR_WIDTH = 30, MICROSECONDS_A_FRAME = 100 * 1000 };

// A few quick battles say little of the next, so a thread takes only so many times more at a step.
enum { MOST_GROWTH = 16 };

// All the workers together may spend so much on going faster.
enum { SPARE_BYTES = 36 * 1024 * 1024 };

// A signal handler can reach nothing but a global.
static atomic_bool interrupted;

typedef struct Share Share;

typedef struct {
    const StStudy *study;
    Slice slice;
    Share *shares;
    guint64 threads; // That work on this batch.
    atomic_uint_fast64_t next, fought;
    gint64 started, drawn; // Microseconds.
    guint64 expected;      // What `fought` will come to.
} Job;

struct Share {
    Job *job;
    StWorker *worker;
    size_t spare;
    GThread *thread;
    bool draws_progress;
};

static void note_interrupt(G_GNUC_UNUSED int signal) { interrupted = true; }

static void draw_progress(Job *job) {
    gint64 now = g_get_monotonic_time();
    if (now - job->drawn < MICROSECONDS_A_FRAME) return;
    job->drawn = now;
    double done = (double)job->fought / (double)job->expected;
    g_autofree char *bar = g_strnfill((gsize)(done * BAR_WIDTH), '#');
    double seconds = (double)(now - job->started) / G_USEC_PER_SEC;
    fprintf(stderr, "\r[%-*s] %3.0f%%, %.0f s left\033[K", BAR_WIDTH, bar, 100 * done,
            seconds / done - seconds);
}

// A worker is quicker with many battles at once. It takes about a frame's worth, to go by its last
// `count`, and leaves the other threads their share.
static guint64 next_count(const Job *job, guint64 count, gint64 microseconds) {
    guint64 left = job->slice.end - MIN(job->next, job->slice.end);
    guint64 timely = count * MICROSECONDS_A_FRAME / (guint64)(microseconds + 1);
    return MAX(1, MIN(MIN(timely, count * MOST_GROWTH), left / job->threads));
}

// A battle that is taken is always finished.
static void *work(void *data) {
    Share *share = data;
    Job *job = share->job;
    if (!share->worker) share->worker = st_worker_new_sparing(job->study, share->spare);
    for (guint64 first, count = 1;
         !interrupted && (first = atomic_fetch_add(&job->next, count)) < job->slice.end;) {
        gint64 started = g_get_monotonic_time();
        count = MIN(count, job->slice.end - first);
        st_worker_run(share->worker, first, count);
        job->fought += count;
        if (share->draws_progress) draw_progress(job);
        count = next_count(job, count, g_get_monotonic_time() - started);
    }
    return NULL;
}

// The main thread works too. A thread that cannot be started just takes no battles.
static void run_batch(StStudy *study, Job *job, Slice batch) {
    Share *shares = job->shares;
    job->next = batch.first;
    for (guint64 i = 1; i < job->threads; i++)
        shares[i].thread = g_thread_try_new("study", work, &shares[i], NULL);
    (void)work(&shares[0]);
    for (guint64 i = 1; i < job->threads; i++)
        if (shares[i].thread) (void)g_thread_join(shares[i].thread);
    for (guint64 i = 0; i < job->threads; i++) {
        if (!shares[i].worker) continue;
        g_autofree char *tally = st_worker_take_tally(shares[i].worker);
        (void)st_study_merge(study, tally, NULL);
    }
}

// It is empty once the work is finished.
static Slice next_batch(Job *job, bool is_whole) {
    guint64 merged = st_study_result(job->study).battles;
    if (is_whole) job->slice.end = st_study_target(job->study);
    job->expected = is_whole ? st_study_expected(job->study) : job->slice.end - job->slice.first;
    job->fought = merged;
    return (Slice){job->slice.first + merged, job->slice.end};
}

static bool run_job(StStudy *study, const Slice *slice, guint64 threads, bool draws_progress) {
    struct sigaction usual;
    interrupted = false;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = note_interrupt, .sa_flags = SA_RESTART},
              &usual);
    gint64 now = g_get_monotonic_time();
    Share *shares = g_new0(Share, threads);
    Job job = {study, slice ? *slice : (Slice){0, 0}, shares, threads, 0, 0, now, now, 0};
    size_t spare = CLAMP(SPARE_BYTES / threads, ST_LEAST_SPARE_BYTES, ST_WORKER_SPARE_BYTES);
    for (guint64 i = 0; i < threads; i++)
        shares[i] = (Share){&job, .spare = (i + 1) * spare <= SPARE_BYTES ? spare : 0};
    shares[0].draws_progress = draws_progress;
    Slice batch;
    while (batch = next_batch(&job, !slice), batch.first < batch.end && !interrupted) {
        job.threads = MIN(batch.end - batch.first, threads);
        run_batch(study, &job, batch);
    }
    for (guint64 i = 0; i < threads; i++) st_worker_free(shares[i].worker);
    g_free(shares);
    if (job.drawn != job.started) fputs("\r\033[K", stderr);
    if (!interrupted) sigaction(SIGINT, &usual, NULL);
    return batch.first >= batch.end;
}

bool schedule(StStudy *study, const Slice *slice, guint64 threads) {
    return run_job(study, slice, threads, isatty(STDERR_FILENO));
}

bool schedule_quietly(StStudy *study, guint64 threads) {
    return run_job(study, NULL, threads, false);
}
