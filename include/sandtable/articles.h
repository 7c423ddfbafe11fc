// Reports, sheets for the real table, and the pages of studies. Each is made as an article, which
// can then be had in any form.
#pragma once

#include "sandtable.h"

// It owns all that it needs, and may outlive what it was made from.
typedef struct StArticle StArticle;

void st_article_free(StArticle *article);

// ---- Making one -------------------------------------------------------------------------------

typedef struct {
    bool full; // Every turn with its orders and dice, and not only the turning points.
    // The review's chart of winning chances, and any better orders for a person, which take up to a
    // second or so. They are left out if the record's rules no longer load.
    bool chances;
} StReportOptions;

// The story of a battle, finished or not.
StArticle *st_record_article(const StRecord *record, const StReportOptions *options,
                             char **problem);

// A playtest, a comparison, an audit or a review, which must have at least one battle; NULL for any
// other study. It fights up to 400 battles again, on this thread, for its maps.
struct StStudy;
StArticle *st_study_article(const struct StStudy *study);

typedef enum {
    ST_HANDOUT_USUAL, // Whichever of the others suits the file.
    ST_HANDOUT_OPPONENT,
    ST_HANDOUT_SCENARIO,
    ST_HANDOUT_RULES, // A quick reference: to some rules, or to those in force in a scenario.
    ST_HANDOUT_CARDS, // Those of their decks, to cut out.
} StHandout;

// A sheet for the real table. The choice's armies and players are not used.
StArticle *st_file_article(const StFiles *files, const StChoice *choice, StHandout kind,
                           char **problem);

// Wheel templates, whose pages are true size. The query's angle is not used.
StArticle *st_wheel_article(const StFiles *files, const StChoice *choice, const StWheelQuery *query,
                            char **problem);

const char *st_article_title(const StArticle *article);

// ---- Forms ------------------------------------------------------------------------------------

typedef enum { ST_HTML, ST_MARKDOWN, ST_BBCODE } StMarkup;

// HTML holds its pictures. The others name them: `STEM-01.png` and so on. BBCode that is too
// long for a forum is cut into posts, with a form feed between one and the next.
char *st_article_write(const StArticle *article, StMarkup markup, const char *stem);

// Counting from 0: the name that it has in Markdown and BBCode, and the picture as an SVG file.
// Both are NULL past the last.
char *st_article_picture_name(const StArticle *article, int index, const char *stem);
char *st_article_picture(const StArticle *article, int index);

// A printed page, counting from 0, as an SVG file in true millimetres; or NULL past the last. It
// fits both A4 and Letter.
const char *st_article_page(StArticle *article, int index);
