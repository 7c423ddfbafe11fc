// The table drawn to scale. One unit of the SVG is one millimetre, and north is up: the point
// (x, y) of the table is (x, depth - y).
#pragma once

#include "base/text.h"
#include "present/reports/chronicle.h"

// What all the diagrams of one battle have in common.
typedef struct {
    const StartEvent *start;
    Length em;   // The size of lettering, by which every mark and line is sized too.
    Bounds view; // The part of the table that is shown.
} Sheet;

// Of the whole table. `events[0]` is the start.
Sheet sheet_of(const Event *events, int count);

// The same, but where units are small and keep to one part of the table, of that part alone.
Sheet sheet_close_up(const Event *events, int count);

// Every file of a diagram starts with exactly this.
#define DIAGRAM_OPENING "<svg xmlns=\"http://www.w3.org/2000/svg\" data-by=\"Sandtable\""

// An SVG file that stands alone, and is life size unless it is scaled.
void diagram_write(Text *text, const Sheet *sheet, const Moment *moment);

// For a page of many diagrams: the styles, symbols and ground that they share, and what goes inside
// each one's `<svg class="diagram">`. The frame is its view box.
void diagram_write_definitions(Text *text, const Sheet *sheet);
void diagram_write_layers(Text *text, const Sheet *sheet, const Moment *moment);
Bounds diagram_frame(const Sheet *sheet);

// For a table on a screen, whose units move, in the caller's own `<svg class="diagram">`. First the
// styles, the pictures and the ground with its names. Then each unit by itself, with no tag: the
// result says whether it had room for its id.
void diagram_write_ground(Text *text, const Sheet *sheet);
bool diagram_write_unit(Text *text, const Sheet *sheet, const UnitView *unit);

// Small pictures for a page that has the styles. A badge is a unit's symbol in its side's colours,
// in a square of size 1, and an icon is that in an `<svg>` of its own.
void diagram_write_badge(Text *text, const UnitView *unit);
void diagram_write_icon(Text *text, const UnitView *unit);

// A key to the marks that a game of such units can have. Returns its size.
Vec diagram_write_key(Text *text, const UnitView *sample);
