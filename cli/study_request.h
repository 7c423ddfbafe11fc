// Turns the command line of `playtest`, `compare` or `audit` into a planned study.
#pragma once

#include "options.h"

// Part `number` of `count`, counting from 1. A `count` of 0 means that the run is not split.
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
    bool seeks_mends;
} StudyRequest;

void study_request_clear(StudyRequest *request);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StudyRequest, study_request_clear)

// Plans the study that a command line describes. Says what is wrong, if anything is.
Status study_request_read(StudyRequest *request, const Options *options, const StFiles *files);

// Reads only `--json`, `--csv` and `--table`, for a study that `command` planned.
bool study_request_read_format(StudyRequest *request, const Options *options, const char *command);
