#include "study/ladder.h"

#include "language/load.h"
#include "language/opponents/home.h"
#include "language/syntax/library.h"

#include <string.h>

// Results are counted after at most so many, so that memory does not grow with the battles.
enum { BATTLES_AT_ONCE = 1024 };

const Method LADDER = {"ladder", bouts_open_worker, bouts_fight, NULL, false};

bool study_load_table(Study *study, const StChoice *choice, Resolver resolver, Text *problem) {
    Opening opening = {.choice = choice_kept(&study->arena, choice),
                       .players = {RANDOM, RANDOM},
                       .edition = LATEST_EDITION};
    const Setup *setup = study_load(study, &opening, resolver, problem);
    if (setup) study_include(study, setup);
    return setup != NULL;
}

const Program *library_program_for(const char *name, const Setup *setup, Side side, Arena *arena) {
    Loader loader = {arena, {library_resolve, NULL}, &(Diagnostics){.arena = arena}, false};
    const Program *program = load_program(&loader, name, setup->scenario, side);
    if (!program || !program->home) return program;
    return program->home_side != other_side(side) &&
                   scenario_rests_on(setup->scenario, program->home)
               ? program
               : NULL;
}

static void add_rung(Ladder *ladder, const char *name, Player player, Side side) {
    Study *study = ladder->study;
    for (int i = 0; i < ladder->counts[side]; i++)
        if (strcmp(ladder->rungs[side][i].name, name) == 0) return;
    *ARENA_PUSH(&study->arena, ladder->rungs[side], ladder->counts[side]) =
        (Rung){.name = name, .fighter = fighter_make(study, player, side)};
    study_include_text(study, name);
}

// An opponent leads each side that it can. Only one that can lead neither is a mistake.
static bool add_named(Ladder *ladder, const char *name, Resolver resolver, Text *problem) {
    Arena *arena = &ladder->study->arena;
    Diagnostics diagnostics[SIDE_COUNT] = {{.arena = arena}, {.arena = arena}};
    bool loaded = false;
    for (Side side = RED; side < SIDE_COUNT; side++) {
        Loader loader = {arena, resolver, &diagnostics[side], false};
        Player player;
        if (!player_load(&player, &loader, name, ladder->study->setup->scenario, side)) continue;
        add_rung(ladder, name, player, side);
        loaded = true;
    }
    if (!loaded) diagnostics_write(&diagnostics[RED], problem);
    return loaded;
}

static void add_library(Ladder *ladder, Side side) {
    Study *study = ladder->study;
    for (const LibraryFile *file = LIBRARY_FILES; file->name; file++) {
        if (file->kind != FILE_OPPONENT) continue;
        const Program *program = library_program_for(file->name, study->setup, side, &study->arena);
        if (program) add_rung(ladder, file->name, player_of(program), side);
    }
    add_rung(ladder, RANDOM, (Player){PLAYER_RANDOM, RANDOM, NULL}, side);
}

static void sort_rungs(Rung *rungs, int count, Side side) {
    for (int i = 1; i < count; i++) {
        Rung rung = rungs[i];
        double score = estimate_score(&rung.outcomes, side).mean;
        int at = i;
        for (; at > 0 && estimate_score(&rungs[at - 1].outcomes, side).mean < score; at--)
            rungs[at] = rungs[at - 1];
        rungs[at] = rung;
    }
}

static Rung *rung_in_pair(const Ladder *ladder, Side side) {
    int blues = ladder->counts[BLUE];
    return &ladder->rungs[side][side == RED ? ladder->pair / blues : ladder->pair % blues];
}

static void fight_on(void *design) {
    Ladder *ladder = design;
    Study *study = ladder->study;
    static const Side WINNERS[POINTS_A_WIN + 1] = {BLUE, NO_SIDE, RED};
    for (int i = 0; i < ladder->result_count; i++)
        for (Side side = RED; side < SIDE_COUNT; side++)
            rung_in_pair(ladder, side)->outcomes.wins[WINNERS[ladder->results[i].points]]++;
    arena_free(&study->scratch);
    if (ladder->fought == ladder->battles_a_pair) {
        ladder->pair++;
        ladder->fought = 0;
    }
    if (ladder->pair == ladder->counts[RED] * ladder->counts[BLUE]) {
        for (Side side = RED; side < SIDE_COUNT; side++)
            sort_rungs(ladder->rungs[side], ladder->counts[side], side);
        return;
    }
    ladder->result_count =
        (int)least((double)(ladder->battles_a_pair - ladder->fought), BATTLES_AT_ONCE);
    for (int i = 0; i < ladder->result_count; i++)
        bouts_add(study,
                  (Bout){&rung_in_pair(ladder, RED)->fighter, &rung_in_pair(ladder, BLUE)->fighter,
                         study->plan.seed + ladder->fought++, SEEK_NOTHING, &ladder->results[i]});
    bouts_then(study, fight_on);
}

bool ladder_plan(Study *study, const StChoice *choice, const char *const *names, int count,
                 Resolver resolver, Text *problem) {
    if (!study_load_table(study, choice, resolver, problem)) return false;
    Ladder *ladder = ARENA_NEW(&study->arena, Ladder, 1);
    ladder->study = study;
    ladder->battles_a_pair = study->plan.battles;
    ladder->results = ARENA_NEW(&study->arena, BoutResult, BATTLES_AT_ONCE);
    for (int i = 0; i < count; i++)
        if (!add_named(ladder, arena_keep(&study->arena, names[i]), resolver, problem))
            return false;
    for (Side side = RED; side < SIDE_COUNT; side++)
        if (count < 2 || ladder->counts[side] == 0) add_library(ladder, side);
    study->plan.battles *= (uint64_t)ladder->counts[RED] * (uint64_t)ladder->counts[BLUE];
    bouts_open(study, ladder, fight_on);
    return true;
}
