// The options of every command, each described once.
#pragma once

#include "output.h"
#include "sandtable.h"

typedef struct {
    const char *command;
    char **arguments; // What is left when the options are taken out.
    int argument_count;

    char **houses;
    char *rules, *players[2], *armies[2];
    char *seed, *battles, *threads, *hits;
    char *record, *output, *dice;
    char *unit, *frontage, *angle, *terrain;
    gboolean json, csv, force, resolved, verify, help;
    gboolean shooting, flank, uphill, charged, woods;
} Options;

// `names` lists the options that the command takes, between spaces. `argv[0]` is the command.
Status options_read(Options *options, const char *names, char **argv);
void options_free(Options *options);

// A line for each of `names`.
void options_explain(const char *names);

// The whole number that an option was given, if it was. Says what is wrong with any other.
bool option_number(const char *name, const char *typed, guint64 least, guint64 most,
                   guint64 *number);

// The seed given, or else a new one.
bool option_seed(const Options *options, guint64 *seed);

StFormat option_format(const Options *options);
StChoice option_choice(const Options *options, const char *name);
