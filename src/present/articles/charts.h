// Charts, as pictures for an article.
#pragma once

#include "present/articles/article.h"
#include "study/estimate.h"
#include "study/review.h"

// Red's winning chances through a battle. There are at least two.
void chart_add_chances(Article *article, const StartEvent *start, const Stretch *chances,
                       int count);

// One bar, parted among Red's wins, the draws and Blue's wins.
void chart_add_outcomes(Article *article, const Outcomes *outcomes);

typedef struct {
    const char *name;
    Estimate share; // With no interval if its ends are equal.
} Bar;

// Shares from nothing to the whole, in a side's colour, each with its interval.
void chart_add_bars(Article *article, const char *title, Side side, const Bar *bars, int count);
