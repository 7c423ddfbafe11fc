// The statements in force, in the words of the files, as items of an article.
#pragma once

#include "language/layers.h"
#include "present/articles/article.h"

// Follows whatever a house rule has changed, for print with no colour.
#define HOUSE_MARK " †"

typedef struct {
    Article *article;
    const Layers *layers;
    bool marks_changes;  // Those made by any file but the rules themselves.
    const char *heading; // Comes before the next item, so that none stands over nothing.
} Excerpts;

bool is_a_change(const Statement *statement);

// Adds the heading that is owed, if one is.
void excerpts_begin(Excerpts *excerpts);

// An item of what is in the article's words. `label` may be NULL.
void excerpts_add_item(Excerpts *excerpts, const char *label, bool changed);

// An item for a setting, or for each of a statement's sentences.
void excerpts_add(Excerpts *excerpts, const Statement *statement);

// The same for all of a section. Settings under a name make one item.
void excerpts_add_section(Excerpts *excerpts, Section section);

// Each file's `Source:`, in small print.
void excerpts_add_credits(Excerpts *excerpts);

// `Move: 6"`, after a semicolon if there is anything before it.
void excerpt_write_setting(Text *text, const Statement *statement);
