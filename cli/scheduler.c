#include "scheduler.h"

#include <signal.h>
#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 30, MICROSECONDS_A_FRAME = 100 * 1000 };

// After Ctrl-C, the battles in hand have so long to finish. One between generals may take minutes.
enum { MICROSECONDS_OF_GRACE = 400 * 1000 };

// `timeout` and the like send one signal to a program and another to its group. No two presses of a
// key come so close.
enum { MILLISECONDS_OF_ECHO = 50 };

// A few quick battles say little of the next, so a thread takes only so many times more at a step.
enum { MOST_GROWTH = 16 };

// All the workers together may spend so much on going faster.
enum { SPARE_BYTES = 36 * 1024 * 1024 };

// What a thread hands in for some battles.
typedef struct {
    Slice battles;
    char *tally;
} Part;

typedef struct Job Job;

typedef struct {
    Job *job;
    StWorker *worker;
    size_t spare;
    GThread *thread;
} Share;

struct Job {
    StStudy *study;
    Slice slice;
    Share *shares;
    guint64 share_count, threads; // Those that work on this batch.
    atomic_uint_fast64_t next;
    atomic_bool is_stopped;
    GAsyncQueue *handed_in; // Of `Part`. Each thread ends with one that has no tally.
    GHashTable *early;      // Parts that wait for those before them, by their first battle.
    guint64 merged;         // The first battle that has not been.
    guint64 busy;           // Threads that have yet to end.
    bool draws_progress;
    gint64 started, drawn; // Microseconds.
    guint64 expected;      // Battles in all.
};

// A signal handler can reach nothing but globals.
static atomic_bool interrupted;
static atomic_llong first_pressed; // Milliseconds, or 0.

// One that was stopped while its threads were still fighting; or NULL.
static Job *unfinished;

static void note_interrupt(int number) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    long long now = 1 + time.tv_sec * 1000LL + time.tv_nsec / 1000000;
    long long first = 0;
    if (atomic_compare_exchange_strong(&first_pressed, &first, now))
        interrupted = true;
    else if (now - first > MILLISECONDS_OF_ECHO && signal(number, SIG_DFL) != SIG_ERR)
        (void)raise(number);
}

static void draw_progress(Job *job) {
    gint64 now = g_get_monotonic_time();
    if (now - job->drawn < MICROSECONDS_A_FRAME || job->merged == job->slice.first) return;
    job->drawn = now;
    double done = (double)(job->merged - job->slice.first) / (double)job->expected;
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

static void hand_in(Job *job, Part part) {
    g_async_queue_push(job->handed_in, g_memdup2(&part, sizeof part));
}

static void *work(void *data) {
    Share *share = data;
    Job *job = share->job;
    if (!share->worker) share->worker = st_worker_new_sparing(job->study, share->spare);
    for (guint64 first, count = 1;
         !interrupted && !job->is_stopped &&
         (first = atomic_fetch_add(&job->next, count)) < job->slice.end;) {
        gint64 started = g_get_monotonic_time();
        count = MIN(count, job->slice.end - first);
        st_worker_run(share->worker, first, count);
        hand_in(job, (Part){{first, first + count}, st_worker_take_tally(share->worker)});
        count = next_count(job, count, g_get_monotonic_time() - started);
    }
    hand_in(job, (Part){0});
    return NULL;
}

static void part_free(void *part) {
    g_free(((Part *)part)->tally);
    g_free(part);
}

// Parts are merged in order, so that a study that is stopped has its first battles with no gap.
static void take_in(Job *job, Part *part) {
    if (!part->tally) {
        job->busy--;
        part_free(part);
        return;
    }
    g_hash_table_insert(job->early, &part->battles.first, part);
    while ((part = g_hash_table_lookup(job->early, &job->merged))) {
        (void)st_study_merge(job->study, part->tally, NULL);
        job->merged = part->battles.end;
        g_hash_table_remove(job->early, &part->battles.first);
    }
}

static void join_threads(Job *job) {
    for (guint64 i = 0; i < job->threads; i++)
        if (job->shares[i].thread) (void)g_thread_join(g_steal_pointer(&job->shares[i].thread));
}

// The main thread only merges, and so is free to give up waiting. It works if no other can start.
static void run_batch(Job *job) {
    job->next = job->merged;
    for (guint64 i = 0; i < job->threads; i++) {
        job->shares[i].thread = g_thread_try_new("study", work, &job->shares[i], NULL);
        job->busy += job->shares[i].thread != NULL;
    }
    if (job->busy == 0) {
        job->busy++;
        (void)work(&job->shares[0]);
    }
    for (gint64 deadline = G_MAXINT64; job->busy > 0 && g_get_monotonic_time() < deadline;) {
        Part *part = g_async_queue_timeout_pop(job->handed_in, MICROSECONDS_A_FRAME);
        if (part) take_in(job, part);
        if (job->draws_progress) draw_progress(job);
        if (interrupted && !atomic_exchange(&job->is_stopped, true))
            deadline = g_get_monotonic_time() + MICROSECONDS_OF_GRACE;
    }
    if (job->busy == 0) join_threads(job);
}

// Returns false once the work is finished.
static bool plan_batch(Job *job, bool is_whole) {
    job->merged = job->slice.first + st_study_result(job->study).battles;
    if (is_whole) job->slice.end = st_study_target(job->study);
    job->expected = is_whole ? st_study_expected(job->study) : job->slice.end - job->slice.first;
    if (job->merged >= job->slice.end) return false;
    job->threads = MIN(job->slice.end - job->merged, job->share_count);
    return true;
}

static Job *job_new(StStudy *study, Slice slice, guint64 threads) {
    Job *job = g_new(Job, 1);
    gint64 now = g_get_monotonic_time();
    *job = (Job){study,
                 slice,
                 g_new0(Share, threads),
                 threads,
                 .handed_in = g_async_queue_new_full(part_free),
                 .early = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, part_free),
                 .started = now,
                 .drawn = now};
    size_t spare = CLAMP(SPARE_BYTES / threads, ST_LEAST_SPARE_BYTES, ST_WORKER_SPARE_BYTES);
    for (guint64 i = 0; i < threads; i++)
        job->shares[i] = (Share){job, .spare = (i + 1) * spare <= SPARE_BYTES ? spare : 0};
    return job;
}

static void job_free(Job *job) {
    join_threads(job);
    for (guint64 i = 0; i < job->share_count; i++) st_worker_free(job->shares[i].worker);
    g_async_queue_unref(job->handed_in);
    g_hash_table_unref(job->early);
    g_free(job->shares);
    g_free(job);
}

static bool run_job(StStudy *study, const Slice *slice, guint64 threads, bool draws_progress) {
    struct sigaction usual;
    interrupted = false;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = note_interrupt, .sa_flags = SA_RESTART},
              &usual);
    Job *job = job_new(study, slice ? *slice : (Slice){0, 0}, threads);
    job->draws_progress = draws_progress;
    bool has_more = false;
    while (job->busy > 0 || (has_more = plan_batch(job, !slice))) {
        if (interrupted) break;
        run_batch(job);
    }
    if (job->drawn != job->started) fputs("\r\033[K", stderr);
    if (!interrupted) sigaction(SIGINT, &usual, NULL);
    if (job->busy > 0)
        unfinished = job;
    else
        job_free(job);
    return !has_more;
}

bool schedule(StStudy *study, const Slice *slice, guint64 threads) {
    return run_job(study, slice, threads, isatty(STDERR_FILENO));
}

bool schedule_quietly(StStudy *study, guint64 threads) {
    return run_job(study, NULL, threads, false);
}

void schedule_wait(void) {
    if (unfinished) job_free(g_steal_pointer(&unfinished));
}

Status schedule_leave(Status status) {
    if (unfinished) _exit(fflush(stdout) == 0 ? (int)status : STATUS_BAD_INPUT);
    return status;
}
