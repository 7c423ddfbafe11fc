// An article set in one long column, in strips that a page may end between.
#pragma once

#include "present/articles/article.h"

typedef struct {
    const char *drawing; // With its top left at the origin, in millimetres.
    Length height;
    Length above; // Space, except at the top of a page.
    bool keeps_with_next;
    bool starts_page;
    bool needs_shared;
} Strip;

typedef struct {
    Arena arena;
    Strip *strips;
    int count;
    double scale;   // Of type and of pictures, but for those that are life size.
    bool is_packed; // Short items share lines, and blocks are closer.
} Galley;

void galley_set(Galley *galley, const Article *article);
