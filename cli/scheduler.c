#include "scheduler.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

enum { BAR_WIDTH = 30, MICROSECONDS_A_FRAME = 100 * 1000 };

// All the workers together may spend so much on going faster.
enum { SPARE_BYTES = 36 * 1024 * 1024 };

// A signal handler can reach nothing but a global.
static atomic_bool interrupted;

typedef struct {
    const StStudy *study;
    Slice slice;
    atomic_uint_fast64_t next;
    gint64 started, drawn; // Microseconds.
} Job;

typedef struct {
    Job *job;
    StWorker *worker;
    size_t spare;
    GThread *thread;
    bool draws_progress;
} Share;

static void note_interrupt(G_GNUC_UNUSED int signal) { interrupted = true; }

static void draw_progress(Job *job, guint64 number) {
    gint64 now = g_get_monotonic_time();
    if (now - job->drawn < MICROSECONDS_A_FRAME) return;
    job->drawn = now;
    double done =
        (double)(number + 1 - job->slice.first) / (double)(job->slice.end - job->slice.first);
    g_autofree char *bar = g_strnfill((gsize)(done * BAR_WIDTH), '#');
    double seconds = (double)(now - job->started) / G_USEC_PER_SEC;
    fprintf(stderr, "\r[%-*s] %3.0f%%, %.0f s left\033[K", BAR_WIDTH, bar, 100 * done,
            seconds / done - seconds);
}

// A battle that has been taken is always finished.
static void *work(void *data) {
    Share *share = data;
    Job *job = share->job;
    if (!share->worker) share->worker = st_worker_new_sparing(job->study, share->spare);
    for (guint64 number; !interrupted && (number = job->next++) < job->slice.end;) {
        st_worker_run(share->worker, number, 1);
        if (share->draws_progress) draw_progress(job, number);
    }
    return NULL;
}

// The main thread works too. A thread that cannot be started just takes no battles.
static void run_batch(StStudy *study, Share *shares, guint64 threads) {
    for (guint64 i = 1; i < threads; i++)
        shares[i].thread = g_thread_try_new("study", work, &shares[i], NULL);
    (void)work(&shares[0]);
    for (guint64 i = 0; i < threads; i++) {
        if (shares[i].thread) (void)g_thread_join(shares[i].thread);
        if (!shares[i].worker) continue;
        g_autofree char *tally = st_worker_take_tally(shares[i].worker);
        (void)st_study_merge(study, tally, NULL);
    }
}

bool schedule(StStudy *study, const Slice *slice, guint64 threads) {
    struct sigaction usual;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = note_interrupt, .sa_flags = SA_RESTART},
              &usual);
    gint64 now = g_get_monotonic_time();
    Job job = {study, slice ? *slice : (Slice){0, 0}, 0, now, now};
    Share *shares = g_new0(Share, threads);
    size_t spare = CLAMP(SPARE_BYTES / threads, ST_LEAST_SPARE_BYTES, ST_WORKER_SPARE_BYTES);
    for (guint64 i = 0; i < threads; i++)
        shares[i] = (Share){&job, .spare = (i + 1) * spare <= SPARE_BYTES ? spare : 0};
    shares[0].draws_progress = isatty(STDERR_FILENO);
    bool finished = false;
    while (!finished && !interrupted) {
        job.next = job.slice.first + st_study_result(study).battles;
        if (!slice) job.slice.end = st_study_target(study);
        run_batch(study, shares, CLAMP(job.slice.end - job.next, 1, threads));
        finished = job.next >= job.slice.end &&
                   (slice || st_study_target(study) == st_study_result(study).battles);
    }
    for (guint64 i = 0; i < threads; i++) st_worker_free(shares[i].worker);
    g_free(shares);
    if (job.drawn != job.started) fputs("\r\033[K", stderr);
    if (!interrupted) sigaction(SIGINT, &usual, NULL);
    return finished;
}
