// Renders SVG as PNG or PDF, with librsvg and cairo.
#pragma once

#include <glib.h>

GBytes *render_png(const char *svg, GError **error);
GBytes *render_pdf(const char *title, const GPtrArray *pages, GError **error); // Each is an SVG.
