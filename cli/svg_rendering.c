#include "svg_rendering.h"

#include <cairo-pdf.h>
#include <librsvg/rsvg.h>
#include <stdbool.h>
#include <string.h>

// A PNG is about twice as wide as a forum's column. A tall picture is made narrower, so that its
// height is at most twice that.
enum { PNG_WIDTH = 1200, TALLEST_SHAPE = 2 };

#define POINTS_AN_INCH 72.0

typedef RsvgHandle Svg;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Svg, g_object_unref)

static cairo_status_t append_bytes(void *bytes, const unsigned char *data, unsigned size) {
    g_byte_array_append(bytes, data, size);
    return CAIRO_STATUS_SUCCESS;
}

// Parses an SVG, and sets `*size` to its size in points.
static RsvgHandle *open_svg(const char *svg, RsvgRectangle *size, GError **error) {
    RsvgHandle *handle = rsvg_handle_new_from_data((const guint8 *)svg, strlen(svg), error);
    if (!handle) return NULL;
    rsvg_handle_set_dpi(handle, POINTS_AN_INCH);
    (void)rsvg_handle_get_intrinsic_size_in_pixels(handle, &size->width, &size->height);
    return handle;
}

static bool paint(RsvgHandle *handle, cairo_surface_t *surface, RsvgRectangle size,
                  GError **error) {
    cairo_t *cairo = cairo_create(surface);
    bool painted = rsvg_handle_render_document(handle, cairo, &size, error);
    cairo_destroy(cairo);
    return painted;
}

static GBytes *bytes_or_error(GByteArray *bytes, cairo_status_t status, GError **error) {
    if (!*error && status == CAIRO_STATUS_SUCCESS) return g_byte_array_free_to_bytes(bytes);
    if (!*error)
        g_set_error_literal(error, RSVG_ERROR, RSVG_ERROR_FAILED, cairo_status_to_string(status));
    g_byte_array_unref(bytes);
    return NULL;
}

GBytes *render_png(const char *svg, GError **error) {
    GByteArray *bytes = g_byte_array_new();
    RsvgRectangle size = {0};
    g_autoptr(Svg) handle = open_svg(svg, &size, error);
    if (!handle) return bytes_or_error(bytes, CAIRO_STATUS_SUCCESS, error);
    double scale = PNG_WIDTH / MAX(size.width, size.height / TALLEST_SHAPE);
    size = (RsvgRectangle){.width = size.width * scale, .height = size.height * scale};
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)(size.width + 0.5), MAX((int)size.height, 1));
    cairo_status_t status = paint(handle, surface, size, error)
                                ? cairo_surface_write_to_png_stream(surface, append_bytes, bytes)
                                : CAIRO_STATUS_SUCCESS;
    cairo_surface_destroy(surface);
    return bytes_or_error(bytes, status, error);
}

static bool add_page(cairo_surface_t *surface, const char *svg, GError **error) {
    RsvgRectangle size = {0};
    g_autoptr(Svg) handle = open_svg(svg, &size, error);
    if (!handle) return false;
    cairo_pdf_surface_set_size(surface, size.width, size.height);
    if (!paint(handle, surface, size, error)) return false;
    cairo_surface_show_page(surface);
    return true;
}

GBytes *render_pdf(const char *title, const GPtrArray *pages, GError **error) {
    GByteArray *bytes = g_byte_array_new();
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(append_bytes, bytes, 1, 1);
    cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_4);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Sandtable");
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
    for (guint page = 0; page < pages->len; page++)
        if (!add_page(surface, pages->pdata[page], error)) break;
    cairo_surface_finish(surface);
    cairo_status_t status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    return bytes_or_error(bytes, status, error);
}
