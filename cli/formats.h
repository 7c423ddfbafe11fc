// The file formats that need large libraries. Those take four times as long to load as all the rest
// of the command, so they are in a module that is opened only when it is needed.
#pragma once

#include "roster_file.h"
#include "svg_rendering.h"

typedef struct {
    GBytes *(*render_png)(const char *svg, GError **error);
    GBytes *(*render_pdf)(const char *title, const GPtrArray *pages, GError **error);
    char *(*read_roster)(Roster *roster, const char *bytes, size_t size);
} Formats;

// Loads the module. If it cannot, prints an error and returns NULL.
const Formats *formats_open(void);
