// What each rule of a file was understood as.
#pragma once

#include "language/syntax/loader.h"

typedef struct {
    int line, last_line;
    const char *said;
    const char *means; // In the plain form, with any heading that it needs. It loads as it stands.
    const char **replaced, **stacked;
    int replaced_count, stacked_count;
} Explanation;

typedef struct {
    const Explanation *items;
    int count;
} Explanations;

struct Loaded;

// For a file that has loaded without error.
Explanations explain_file(Loader *loader, const struct Loaded *loaded);
