#include "sandtable/articles.h"

#include "api/common.h"
#include "present/reports/report.h"
#include "present/studies/review.h"
#include "present/studies/studies.h"
#include "study/playtest.h"
#include "study/review_plan.h"

#include <string.h>

void st_article_free(StArticle *article) { article_free(article); }

StArticle *st_record_article(const StRecord *record, const StReportOptions *options,
                             char **problem) {
    if (record->event_count == 0)
        return fail_call(problem, "There is nothing to report, as the battle has not begun.");
    Arena arena = {0};
    Study *study = options->chances ? review_for_report(record) : NULL;
    const Review *review = study ? review_conclude(study, &arena) : NULL;
    Article *article = report_make(record->events, record->event_count, options->full, review);
    if (study) study_free(study);
    arena_free(&arena);
    return article;
}

char *st_record_report(const StRecord *record, char **problem) {
    Article *article = st_record_article(record, &(StReportOptions){0}, problem);
    char *page = article ? st_article_write(article, ST_HTML, NULL) : NULL;
    article_free(article);
    return page;
}

bool st_report_recognise(const char *bytes, size_t size) {
    size_t length = strlen(REPORT_OPENING);
    return size >= length && memcmp(bytes, REPORT_OPENING, length) == 0;
}

StArticle *st_study_article(const StStudy *study) {
    void (*write)(Article *, const Study *) = NULL;
    if (study->method == &PLAYTEST) write = playtest_write_article;
    if (study->method == &COMPARISON) write = comparison_write_article;
    if (study->method == &AUDIT) write = audit_write_article;
    if (study->method == &REVIEW) write = review_write_article;
    if (!write || study_battles(study) == 0) return NULL;
    Article *article = article_new();
    write(article, study);
    return article;
}

const char *st_article_title(const StArticle *article) { return article->blocks->text; }

char *st_article_write(const StArticle *article, StMarkup markup, const char *stem) {
    Text text = {0};
    if (markup == ST_HTML)
        article_write_html(&text, article);
    else
        (markup == ST_BBCODE ? article_write_bbcode : article_write_markdown)(&text, article, stem);
    return hand_over(&text);
}

static const Illustration *picture_at(const Article *article, int index) {
    for (int i = 0; i < article->count; i++)
        if (article->blocks[i].kind == BLOCK_PICTURE && index-- == 0)
            return &article->blocks[i].picture;
    return NULL;
}

char *st_article_picture_name(const StArticle *article, int index, const char *stem) {
    if (!picture_at(article, index)) return NULL;
    Text name = {0};
    text_format(&name, "%s" PICTURE_ENDING, stem, index + 1);
    return hand_over(&name);
}

char *st_article_picture(const StArticle *article, int index) {
    const Illustration *picture = picture_at(article, index);
    if (!picture) return NULL;
    Text svg = {0};
    illustration_write_file(&svg, article, picture);
    return hand_over(&svg);
}

const char *st_article_page(StArticle *article, int index) {
    article_typeset(article);
    return index >= 0 && index < article->page_count ? article->pages[index] : NULL;
}
