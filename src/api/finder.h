// From a name to a file: beside the file that uses it, and then in the library.
#pragma once

#include "record/sources.h"
#include "sandtable.h"

// Each path is read once, so a pipe can be used twice and a file cannot change while it loads.
typedef struct {
    const StFiles *files; // May be NULL.
    Arena *arena;
    Sources sources; // All that it has found.
} Finder;

Resolver finder_resolver(Finder *finder);

// A loader for a call that keeps nothing.
typedef struct {
    Arena arena;
    Finder finder;
    Diagnostics diagnostics;
    Loader loader;
} Loading;

Loader *loading_open(Loading *loading, const StFiles *files);

// Frees all that was loaded, and hands over either the result or the errors.
char *loading_close(Loading *loading, bool done, Text *result, char **problem);
