// What a review says of a battle's turning points and its costliest decisions, in words and
// pictures.
#pragma once

#include "present/articles/article.h"
#include "study/review.h"

// In all of these, `events` are those of the battle that was reviewed.

static inline int chance_in_points(double chance) { return (int)round(100 * chance); }

// `Turn 3, Red`, `Turns 4 to 6`, `Muster`.
void stretch_write_name(Text *text, const Stretch *stretch);

// `from 40% to 72%, mostly by the dice.`
void stretch_write_swing(Text *text, const Stretch *stretch);

// What happened in it, in a sentence or a few.
void stretch_write_story(Text *text, const Stretch *stretch, const Event *events);

// The better order as one would carry it out at the table, what it is for and what it gains.
void mistake_write_advice(Text *text, const Review *review, const Mistake *mistake,
                          const Event *events);

// The chart of chances, the turning points, and each better order with its diagram.
void article_add_review(Article *article, const Canvas *canvas, const Review *review,
                        const Event *events);
