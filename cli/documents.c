#include "documents.h"

#include "atomic_write.h"
#include "checksum.h"
#include "formats.h"
#include "output_files.h"

#include <string.h>

static const struct {
    const char *extension;
    FileFormat format;
} EXTENSIONS[] = {
    {".html", FORMAT_HTML},   {".htm", FORMAT_HTML},          {".pdf", FORMAT_PDF},
    {".md", FORMAT_MARKDOWN}, {".markdown", FORMAT_MARKDOWN}, {".bbcode", FORMAT_BBCODE},
    {".bb", FORMAT_BBCODE},   {".svg", FORMAT_SVG},           {".png", FORMAT_PNG},
};

FileFormat format_of(const char *path, FileFormat usual) {
    const char *dot = strrchr(path, '.');
    for (size_t i = 0; dot && i < G_N_ELEMENTS(EXTENSIONS); i++)
        if (g_ascii_strcasecmp(dot, EXTENSIONS[i].extension) == 0) return EXTENSIONS[i].format;
    return is_stream(path) ? usual : FORMAT_UNKNOWN;
}

bool check_document_extension(const char *path) {
    if (format_of(path, FORMAT_HTML) != FORMAT_UNKNOWN) return true;
    (void)bad_usage("Cannot tell which form to write `%s` in. End the name with .html, .pdf, .md "
                    "(Markdown), .bbcode (for forums), .svg or .png.",
                    path);
    return false;
}

// One file that is ready to be written. It has no bytes if they could not be made.
typedef struct {
    char *path;
    GBytes *bytes;
} Output;

static void output_clear(void *item) {
    Output *output = item;
    g_free(output->path);
    g_bytes_unref(output->bytes);
}

static GArray *outputs_new(void) {
    GArray *outputs = g_array_new(FALSE, FALSE, sizeof(Output));
    g_array_set_clear_func(outputs, output_clear);
    return outputs;
}

static bool add_output(GArray *outputs, const char *path, GBytes *bytes) {
    g_array_append_vals(outputs, &(Output){g_strdup(path), bytes}, 1);
    return bytes != NULL;
}

static GBytes *finish_rendering(GBytes *bytes, const GError *error) {
    if (error) (void)bad_input("Cannot draw it: %s.", error->message);
    return checksum_add(bytes);
}

static GBytes *render_picture(const char *svg, FileFormat format) {
    if (format == FORMAT_SVG) return checksum_add(g_bytes_new(svg, strlen(svg)));
    const Formats *formats = formats_open();
    g_autoptr(GError) error = NULL;
    GBytes *png = formats ? formats->render_png(svg, &error) : NULL;
    return finish_rendering(png, error);
}

static GBytes *render_pages(StArticle *article) {
    g_autoptr(GPtrArray) pages = g_ptr_array_new();
    for (const char *page; (page = st_article_page(article, (int)pages->len));)
        g_ptr_array_add(pages, (char *)page);
    const Formats *formats = formats_open();
    g_autoptr(GError) error = NULL;
    GBytes *pdf = formats ? formats->render_pdf(st_article_title(article), pages, &error) : NULL;
    return finish_rendering(pdf, error);
}

// Markdown and BBCode have nowhere to hide a checksum, so only the very same text may replace them.
static bool may_replace(const Output *output, bool force) {
    g_autoptr(GBytes) old = output->bytes ? file_contents(output->path) : NULL;
    return may_write(output->path, OUTPUT_REPORT,
                     force || (old && g_bytes_equal(old, output->bytes)));
}

bool may_write_document(const char *path, bool force) {
    g_autofree char *copy = g_strdup(path);
    return may_replace(&(Output){copy, NULL}, force);
}

static Status write_all(const GArray *outputs, bool force, const char *others) {
    const Output *items = &g_array_index(outputs, Output, 0);
    G_GNUC_UNUSED g_auto(FolderLock) lock = folder_lock(items[0].path);
    for (guint i = 0; i < outputs->len; i++)
        if (!items[i].bytes || !may_replace(&items[i], force)) return STATUS_BAD_INPUT;
    for (guint i = 0; i < outputs->len; i++)
        if (!write_file(items[i].path, g_bytes_get_data(items[i].bytes, NULL),
                        g_bytes_get_size(items[i].bytes)))
            return STATUS_BAD_INPUT;
    if (is_stream(items[0].path)) return STATUS_DONE;
    say(stderr, "Wrote %s", items[0].path);
    if (outputs->len > 1) say(stderr, ", and its %s: %s", others, items[1].path);
    if (outputs->len > 2) say(stderr, " to %s", items[outputs->len - 1].path);
    say(stderr, ".\n");
    return STATUS_DONE;
}

static char *without_extension(const char *path) {
    const char *dot = strrchr(path, '.');
    return g_strndup(path, dot ? (size_t)(dot - path) : strlen(path));
}

// A post after the first goes in `NAME-2.bbcode` and so on, or on a stream after the one before.
static void add_posts(GArray *outputs, const char *text, const char *path, const char *stem) {
    g_auto(GStrv) posts = g_strsplit(text, "\f", is_stream(path) ? 1 : 0);
    for (int i = 0; posts[i]; i++) {
        g_autofree char *name = g_strdup_printf("%s-%d%s", stem, i + 1, path + strlen(stem));
        add_output(outputs, i == 0 ? path : name, g_bytes_new(posts[i], strlen(posts[i])));
    }
}

static void add_text_and_pictures(GArray *outputs, const StArticle *article, const char *path,
                                  StMarkup markup) {
    g_autofree char *stem = without_extension(path);
    const char *folder_end = strrchr(stem, '/');
    g_autofree char *text = st_article_write(article, markup, folder_end ? folder_end + 1 : stem);
    if (markup == ST_HTML)
        add_output(outputs, path, checksum_add(g_bytes_new(text, strlen(text))));
    else
        add_posts(outputs, text, path, stem);
    for (int i = 0; markup != ST_HTML; i++) {
        g_autofree char *name = st_article_picture_name(article, i, stem);
        g_autofree char *svg = st_article_picture(article, i);
        if (!svg) return;
        if (!add_output(outputs, name, render_picture(svg, FORMAT_PNG))) return;
    }
}

static void add_pages(GArray *outputs, StArticle *article, const char *path, FileFormat format) {
    g_autofree char *stem = without_extension(path);
    for (int page = 0; st_article_page(article, page); page++) {
        g_autofree char *name = g_strdup_printf("%s-%d%s", stem, page + 1, path + strlen(stem));
        if (!add_output(outputs, page == 0 ? path : name,
                        render_picture(st_article_page(article, page), format)))
            return;
    }
}

Status write_article(StArticle *article, const char *path, FileFormat format, bool force) {
    static const StMarkup MARKUPS[] = {
        [FORMAT_HTML] = ST_HTML, [FORMAT_MARKDOWN] = ST_MARKDOWN, [FORMAT_BBCODE] = ST_BBCODE};
    if (format >= FORMAT_SVG && is_stream(path) && st_article_page(article, 1))
        return bad_usage("That takes several pages, so give --output the name of a file.");
    g_autoptr(GArray) outputs = outputs_new();
    if (format == FORMAT_PDF)
        add_output(outputs, path, render_pages(article));
    else if (format >= FORMAT_SVG)
        add_pages(outputs, article, path, format);
    else
        add_text_and_pictures(outputs, article, path, MARKUPS[format]);
    const char *second = outputs->len > 1 ? g_array_index(outputs, Output, 1).path : "";
    bool has_posts = format_of(second, FORMAT_UNKNOWN) == FORMAT_BBCODE;
    return write_all(outputs, force,
                     format >= FORMAT_SVG ? "other pages"
                     : has_posts          ? "later posts and pictures"
                                          : "pictures");
}

Status write_diagram(const char *svg, const char *path, FileFormat format, bool force) {
    g_autoptr(GArray) outputs = outputs_new();
    add_output(outputs, path, render_picture(svg, format));
    return write_all(outputs, force, NULL);
}
