#include "study/improve/rivals.h"

#include "language/load.h"
#include "language/syntax/library.h"
#include "study/ladder.h"

#include <string.h>

enum { MOST_OWN_RULES = 3 };

// A library opponent with some rules put at its head, to give it a manner of its own. They go below
// its first, which sees to any units that have to leave the table.
typedef struct {
    const char *name, *base;
    const char *rules[MOST_OWN_RULES];
} Style;

static const Style TRAINERS[] = {
    {"aggressive", "aggressive", {NULL}},
    {"cautious", "cautious", {NULL}},
    {"a rush", "aggressive", {"Each unit attacks the closest enemy."}},
    {"a grab for the objectives",
     "aggressive",
     {"Each unit attacks the closest enemy on an objective.",
      "Each unit off the objective moves toward the closest objective."}},
    {"a hunt for flanks",
     "cautious",
     {"Each unit charges the closest enemy that it can charge in the flank.",
      "Each melee troops off the objective charges the flank of the closest enemy."}},
};

static const Style JUDGES[] = {
    {"a hunt for the weak",
     "aggressive",
     {"Each unit that can shoot shoots the weakest enemy in range.",
      "Each unit off the objective charges the weakest enemy that it can reach this move."}},
    {"a late attack",
     "aggressive",
     {"Before turn 3, each unit more than 12\" from an objective advances in line toward the "
      "closest enemy.",
      "In the last 3 turns, each unit off the objective attacks the closest objective."}},
    {"a counter-attack",
     "cautious",
     {"Each unit charges the closest enemy that it can reach this move and that it would beat.",
      "If one of our units is in melee, the closest unit supports that unit."}},
};

// If a scenario's own names spoil the library's words, the rival only stands and fights.
static Playbook playbook_of(Study *study, const Style *style, Side side) {
    Arena *arena = &study->arena;
    Loader loader = {arena, {library_resolve, NULL}, &(Diagnostics){.arena = arena}, false};
    const Program *base = load_program(&loader, style->base, study->setup->scenario, side);
    Playbook playbook =
        base ? playbook_read(&loader, style->base, base) : playbook_of_nothing(arena);
    playbook.title = style->name;
    const PlaybookLine *before = playbook_rule(&playbook, 1);
    for (int i = 0; i < MOST_OWN_RULES && style->rules[i]; i++) {
        PlaybookLine line = {.text = style->rules[i], .number = NO_RULE};
        Edit edit = {.in = arena_copy(arena, &line, 1, sizeof line), .before = before};
        (void)playbook_edit(&playbook, edit, &playbook, arena);
    }
    return playbook;
}

static RivalPool pool_of(Study *study, const Style *styles, size_t count, Side side) {
    RivalPool pool = {.count = 0};
    for (size_t i = 0; i < count; i++) {
        Playbook playbook = playbook_of(study, &styles[i], side);
        const Program *program =
            playbook_load(&playbook, study->setup->scenario, side, &study->arena);
        if (program) pool_add(&pool, study, player_of(program), side);
    }
    return pool;
}

Playbook rivals_doctrine(Study *study, Side side, int turn) {
    return playbook_of(study, &TRAINERS[turn % 2], side);
}

RivalPool rivals_for_training(Study *study, Side side) {
    RivalPool pool = pool_of(study, TRAINERS, sizeof TRAINERS / sizeof *TRAINERS, side);
    pool_add(&pool, study, (Player){PLAYER_RANDOM, RANDOM, NULL}, side);
    return pool;
}

// The library's improved opponents are no judges, or to remake one would change the others.
RivalPool rivals_for_judging(Study *study, Side side) {
    RivalPool pool = pool_of(study, JUDGES, sizeof JUDGES / sizeof *JUDGES, side);
    for (const LibraryFile *file = LIBRARY_FILES; file->name; file++) {
        if (file->kind != FILE_OPPONENT || library_is_improved(file)) continue;
        const Program *program = library_program_for(file->name, study->setup, side, &study->arena);
        if (program && program->home) pool_add(&pool, study, player_of(program), side);
    }
    if (pool.count == 0) pool_add(&pool, study, (Player){PLAYER_RANDOM, RANDOM, NULL}, side);
    return pool;
}
