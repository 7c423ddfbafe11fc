// The file formats that need large libraries. Those take four times as long to load as all the rest
// of the command, so they are in a module that is opened only when it is needed.
#pragma once

#include "rendering.h"
#include "roster_file.h"

typedef struct {
    GBytes *(*render_png)(const char *svg, GError **error);
    GBytes *(*render_pdf)(const GPtrArray *pages, GError **error);
    char *(*read_roster)(Roster *roster, const char *bytes, size_t size);
} Formats;

// Says what is wrong if it returns NULL.
const Formats *formats_open(void);
