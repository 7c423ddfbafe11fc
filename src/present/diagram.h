// The table drawn to scale. One unit of the SVG is one millimetre, and north is up: the point
// (x, y) of the table is (x, depth - y).
#pragma once

#include "base/text.h"
#include "present/chronicle.h"

// What all the diagrams of one battle have in common.
typedef struct {
    const StartEvent *start;
    Length em; // The size of lettering, by which every mark and line is sized too.
} Sheet;

// `events[0]` is the start.
Sheet sheet_of(const Event *events, int count);

// An SVG file that stands alone, and is life size unless it is scaled.
void diagram_write(Text *text, const Sheet *sheet, const Moment *moment);

// For a page of many diagrams: first the styles, symbols and ground that they share, once; then
// each diagram. `description` is for those who cannot see it.
void diagram_write_shared(Text *text, const Sheet *sheet);
void diagram_write_in_page(Text *text, const Sheet *sheet, const Moment *moment,
                           const char *description);

// Small pictures for such a page: a unit's symbol in its side's colours, and a key to the marks.
void diagram_write_icon(Text *text, const UnitView *unit);
void diagram_write_key(Text *text);
