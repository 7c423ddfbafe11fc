// A review, for a terminal and for programs. docs/general.md describes both.
#pragma once

#include "present/articles/article.h"
#include "study/review.h"

void review_write_text(Text *text, const Review *review, const Record *record);
void review_write_json(Text *text, const Review *review, const Record *record);
void review_write_article(Article *article, const Study *study);
