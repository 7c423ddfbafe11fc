// A moment in a few sentences, as plain text.
#pragma once

#include "present/reports/beats.h"

enum { MOST_SENTENCES = 4 };

// The indices of the weightiest few beats, the weightiest first.
typedef struct {
    int indices[MOST_SENTENCES];
    int count;
} Picks;

Picks caption_pick(Beats beats);

// Tells those in their order, and counts the eliminations that are not among them.
void caption_tell(Text *text, Narrator *narrator, Beats beats);

// `Rome also lost two units.`
void caption_tell_toll(Text *text, const StartEvent *start, const int lost[SIDE_COUNT]);

// For a moment that is not part of a story. False if nothing in it is worth telling.
bool caption_write(Text *text, const StartEvent *start, const Moment *moment);
