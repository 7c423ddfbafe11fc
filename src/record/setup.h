// All that a game is played with: the scenario under its rules, and the two players.
#pragma once

#include "record/record.h"

#define HUMAN "human"
#define RANDOM "random"

// A zeroed set-up is empty and ready.
typedef struct StSetup {
    Arena arena;
    Opening opening; // Its seed means nothing.
    const Scenario *scenario;
    Player players[SIDE_COUNT];
} Setup;

static inline Player player_of(const Program *program) {
    return (Player){PLAYER_PROGRAM, program->name, program};
}

// The name must last as long as the player.
bool player_load(Player *player, Loader *loader, const char *name, const Scenario *scenario,
                 Side side);

// Loads what `setup->opening` names. The problem has every error.
bool setup_load(Setup *setup, Resolver resolver, Text *problem);

// Loads from a record's own files, so the record must outlive the set-up.
bool setup_load_recorded(Setup *setup, const Record *record, Text *problem);

// Whether a job that was read from outside is one that the side's player could have given.
bool setup_allows_job(const Setup *setup, Side side, Job job);
