// What was typed after a command's name. Options that several commands share are described once,
// in options.c; a command describes the rest itself.
#pragma once

#include "messages.h"
#include "sandtable.h"

typedef struct {
    const char *name;
    const char *value; // What help calls the word after it, such as `FILE`; NULL for a switch.
    const char *purpose;
} Option;

// The options that a command takes.
typedef struct {
    const char *shared; // Names of shared options, separated by spaces.
    const Option *own;  // The command's own, ending in a zeroed one. May be NULL.
} OptionSet;

// The shared options that set up a battle.
#define GAME_OPTIONS "red blue house red-army blue-army seed json "

typedef struct Options Options;
struct Options {
    const char *command;
    char **words;     // All that was typed, from the command on. They are the caller's.
    char **arguments; // What is left when the options are taken out.
    int argument_count;

    char **houses;
    char *rules, *players[2], *armies[2];
    char *seed, *battles, *threads;
    char *record, *output;
    gboolean json, csv, force, help;

    GHashTable *own; // The command's own options: from name to typed value.
    Options *versus; // Those after `--versus`, and only those; or NULL.
};

// `argv[0]` is the command.
Status options_read(Options *options, OptionSet set, char **argv);
void options_free(Options *options);

// Every option of the set, in the order that help lists them, as an array of `Option`.
GArray *options_list(OptionSet set);

// What was typed for one of the command's own options, or NULL. A switch gives an empty string.
const char *option_text(const Options *options, const char *name);

static inline bool option_given(const Options *options, const char *name) {
    return option_text(options, name) != NULL;
}

// Reads `typed` into `*number`, which is left alone if `typed` is NULL. If it is not a whole number
// from `least` to `most`, prints an error and returns false.
bool option_number(const char *name, const char *typed, guint64 least, guint64 most,
                   guint64 *number);

// The seed given, or else a new one.
bool option_seed(const Options *options, guint64 *seed);

// Reads `--side`, which gives `ST_NOBODY` if it is left out. Prints an error if it is no side.
bool option_side(const Options *options, StSide *side);

StFormat option_format(const Options *options);
StChoice option_choice(const Options *options, const char *name);
