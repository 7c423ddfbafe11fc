#include "thinking.h"

#include <glib.h>

// A round has too few playouts to keep more busy.
enum { MOST_THREADS = 8 };

typedef struct {
    const StGame *game;
    const char *unit;
    int part, parts;
    StThought *thought;
    GThread *thread;
} Thinker;

static void *play_part(void *data) {
    Thinker *thinker = data;
    if (!thinker->thought) thinker->thought = st_thought_new(thinker->game, thinker->unit, NULL);
    return st_thought_play(thinker->thought, thinker->part, thinker->parts);
}

// The main thread plays the first part, and that of any thread that cannot be started.
static void play_round(Thinker *thinkers, int count) {
    g_autoptr(GString) tallies = g_string_new(NULL);
    for (int i = 1; i < count; i++)
        thinkers[i].thread = g_thread_try_new("general", play_part, &thinkers[i], NULL);
    for (int i = 0; i < count; i++) {
        GThread *thread = thinkers[i].thread;
        g_autofree char *tally = thread ? g_thread_join(thread) : play_part(&thinkers[i]);
        g_string_append_printf(tallies, "%s\n", tally);
    }
    for (int i = 0; i < count; i++) (void)st_thought_merge(thinkers[i].thought, tallies->str, NULL);
}

static StThought *settled_thought(const StGame *game, const char *unit, char **problem) {
    StThought *thought = st_thought_new(game, unit, problem);
    Thinker thinkers[MOST_THREADS];
    int count = (int)CLAMP(g_get_num_processors(), 1, MOST_THREADS);
    for (int i = 0; i < count; i++)
        thinkers[i] = (Thinker){game, unit, i, count, i == 0 ? thought : NULL, NULL};
    while (thought && !st_thought_is_settled(thought)) play_round(thinkers, count);
    for (int i = 1; i < count; i++) st_thought_free(thinkers[i].thought);
    return thought;
}

bool step_on_threads(StGame *game, char **problem) {
    StThought *thought = settled_thought(game, NULL, NULL);
    bool stepped = thought ? st_game_follow(game, thought, problem) : st_game_step(game, problem);
    st_thought_free(thought);
    return stepped;
}

char *hint_on_threads(const StGame *game, const char *unit, StFormat format, char **problem) {
    StThought *thought = settled_thought(game, unit, problem);
    char *hint = thought ? st_thought_show(thought, format) : NULL;
    st_thought_free(thought);
    return hint;
}
