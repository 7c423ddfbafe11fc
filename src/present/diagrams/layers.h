// The layers of a diagram, from the bottom up.
#pragma once

#include "present/diagrams/clutter.h"
#include "present/diagrams/diagram.h"
#include "present/diagrams/svg.h"

// One diagram being drawn.
typedef struct {
    Text *text;
    const StartEvent *start;
    Length em;
    Bounds view;
    const Moment *moment;
    Clutter clutter;
} Drawing;

Drawing drawing_open(Text *text, const Sheet *sheet, const Moment *moment, Arena *arena);

// From the table to the sheet, whose y runs south.
static inline Vec on_sheet(const StartEvent *start, Vec point) {
    return (Vec){point.x, start->depth - point.y};
}

static inline const char *side_class(Side side) { return side == RED ? "red" : "blue"; }

// Opens an element whose own origin is `point`, and whose own up is `facing`. Its
// `transform` is left open for more.
void open_placed(Drawing *drawing, const char *element, Vec point, Vec facing);

// One of the shared pictures, `size` across and upright or facing somewhere.
void draw_picture(Drawing *drawing, const char *picture, Vec point, Vec facing, Length size);

// Opens a line of lettering whose middle is at `point`, for `svg_end_with_text`.
void open_lettering(Drawing *drawing, const char *class, Vec point, Length size);

// These three are the same in every diagram of a battle.
void draw_styles(Text *text, Length em);
void draw_pictures(Text *text);
void draw_ground(Drawing *drawing);

const char *symbol_picture(Symbol symbol);

void draw_moves(Drawing *drawing);
void draw_fallen(Drawing *drawing);
void draw_unit(Drawing *drawing, const UnitView *unit);
void draw_units(Drawing *drawing);
void draw_attacks(Drawing *drawing);
void draw_tags(Drawing *drawing);
void draw_unit_names(Drawing *drawing);
void draw_place_names(Drawing *drawing);

// Under the table: the scale, the compass and which side is which. It too is shared.
void draw_margins(Drawing *drawing);

// Over the table, in a diagram that stands alone: the battle and the turn. Its height is in ems.
#define HEADING_HEIGHT 2.0
void draw_heading(Drawing *drawing, int turn);

// The whole sheet but for a heading, in the table's own coordinates.
Bounds sheet_bounds(Bounds view, Length em);

// A unit's id as it is written on the unit, or else beside it. One with no room for its id or its
// symbol has them on a tag.
void write_short_id(Text *text, const UnitView *unit);
bool unit_bears_its_id(const UnitView *unit, Length em);
bool unit_bears_its_symbol(const UnitView *unit, Length em);

static inline bool shows_models(const UnitView *unit) {
    return unit->models && unit->bases > 0 && (unit->ranked || unit->loose);
}

// One that is lost before it has come on leaves no mark.
static inline bool falls_on_table(const Event *event) {
    return is_elimination(event) && event->unit.box.centre.x > 0 && event->unit.box.centre.y > 0;
}

// For a unit that shows its models. The first is drawn in the unit's own frame.
void draw_models(Drawing *drawing, const UnitView *unit);
void draw_command(Drawing *drawing, const UnitView *unit);

// The point of a unit's bases that is nearest to another.
Vec unit_nearest(const UnitView *unit, Vec point);

// Of bold figures and capitals, as a share of their size.
#define FIGURE_WIDTH 0.64

// The shared pictures are drawn this wide, about their middles.
#define PICTURE_SIZE 20.0

#define NORTH ((Vec){0, 1})
