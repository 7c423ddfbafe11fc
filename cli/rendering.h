// From SVG to the forms that need fonts.
#pragma once

#include <glib.h>

// What marks a file as ours. In a PNG, this whole text chunk follows the signature and the header.
#define PDF_CREATOR "Sandtable"
#define PNG_MARK "\0\0\0\x12tEXtSoftware\0Sandtable\x08\x5C\x4C\x3F"
enum { PNG_HEADER_SIZE = 33, PNG_MARK_SIZE = sizeof PNG_MARK - 1 };

GBytes *render_png(const char *svg, GError **error);
GBytes *render_pdf(const GPtrArray *pages, GError **error); // Each is an SVG.
