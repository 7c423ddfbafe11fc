// From a command line to a study.
#pragma once

#include "options.h"

// Counting from 1. With no count, a run is not split.
typedef struct {
    guint64 number, count;
} Shard;

// A study, and how its command line asks for it to be run and shown.
typedef struct {
    StSetup *setups[2];
    StStudy *study;
    StPlan plan;
    guint64 threads;
    Shard shard;
    StFormat format;
    StTable table;
} Request;

void request_clear(Request *request);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

// Plans the study that a command line describes. Says what is wrong, if anything is.
Status request_read(Request *request, const Options *options, const StFiles *files);

// Reads only `--json`, `--csv` and `--table`, for a study that `command` planned.
bool request_read_format(Request *request, const Options *options, const char *command);
