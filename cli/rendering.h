// From SVG to the forms that need fonts.
#pragma once

#include "output.h"
#include "sandtable/articles.h"

// These say what went wrong, and then return NULL.
GBytes *render_png(const char *svg);
GBytes *render_pdf(StArticle *article);

// Whether a file is one of those, and has not been saved from another program since.
bool is_rendered_here(StFile file);
