// Articles and diagrams on their way to files, in the form that a file's name asks for.
#pragma once

#include "reading.h"
#include "sandtable/articles.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StArticle, st_article_free)

typedef enum {
    FORM_HTML,
    FORM_PDF,
    FORM_MARKDOWN,
    FORM_BBCODE,
    FORM_SVG,
    FORM_PNG,
    FORM_UNKNOWN
} Form;

// By its extension. A pipe with none gets `usual`.
Form form_of(const char *path, Form usual);

// Whether a name asks for a form that holds a whole article. If not, says which do.
bool names_a_document(const char *path);

// Whether writing to `path` would lose nothing, whatever is written. If it would, says so.
bool may_publish(const char *path, bool force);

// These write all their files or, if one would replace something of the user's, none. As SVG or
// PNG, an article has a file for each page.
Status publish_article(StArticle *article, const char *path, Form form, bool force);
Status publish_diagram(const char *svg, const char *path, Form form, bool force);
