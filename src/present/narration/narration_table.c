// How things stand, for a player at the prompt.
#include "present/narration/narration.h"

#include "geometry/polygon.h"
#include "present/characters.h"
#include "present/words.h"

typedef enum { COLUMN_UNIT, COLUMN_PLACE, COLUMN_FACING, COLUMN_STATE, COLUMN_COUNT } Column;

static const char *const HEADINGS[] = {"Unit", "Centre", "Facing", "State"};

static void write_place(Text *text, const StartEvent *start, const UnitView *unit) {
    words_point(text, unit->box.centre, start->measure);
    const PlaceView *place = place_holding(start, &unit->box);
    if (!place) return;
    text_add_char(text, ' ');
    words_whereabouts(text, place);
}

// With no unit, the column's heading.
static void write_cell(Text *text, const StartEvent *start, const UnitView *unit, Column column) {
    if (!unit) {
        text_add(text, HEADINGS[column]);
        return;
    }
    switch (column) {
    case COLUMN_UNIT: words_unit(text, unit); break;
    case COLUMN_PLACE: write_place(text, start, unit); break;
    case COLUMN_FACING: words_direction(text, unit->box.facing); break;
    default:
        words_condition(text, unit);
        if (unit->ranked) text_format(text, ", %d wide", unit->files);
        if (unit->in_melee) text_add(text, ", in melee");
    }
}

static int column_width(const StartEvent *start, const UnitView *units, int count, Column column) {
    Text cell = {0};
    int widest = 0;
    for (int row = -1; row < count; row++) {
        text_truncate(&cell, 0);
        write_cell(&cell, start, row < 0 ? NULL : &units[row], column);
        int width = characters_width(text_string(&cell));
        if (width > widest) widest = width;
    }
    text_free(&cell);
    return widest;
}

static void write_row(Text *text, const StartEvent *start, const UnitView *unit,
                      const int widths[COLUMN_COUNT]) {
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        size_t offset = text->length;
        write_cell(text, start, unit, column);
        int spaces = 2 + widths[column] - characters_width(text_string(text) + offset);
        if (column < COLUMN_COUNT - 1) text_format(text, "%*s", spaces, "");
    }
    text_add_char(text, '\n');
}

void narration_write_units(Text *text, const StartEvent *start, const UnitView *units, int count) {
    if (count == 0) {
        text_add(text, "No units are on the table.\n");
        return;
    }
    int widths[COLUMN_COUNT];
    for (Column column = 0; column < COLUMN_COUNT; column++)
        widths[column] = column_width(start, units, count, column);
    write_row(text, start, NULL, widths);
    for (int i = 0; i < count; i++) write_row(text, start, &units[i], widths);
}

static void write_points(Text *text, const char *lead, const Vec *points, int count,
                         Measure measure) {
    for (int i = 0; i < count; i++) {
        text_add(text, i == 0 ? lead : ", ");
        words_point(text, points[i], measure);
    }
}

// In the words of a scenario file.
static void write_extent(Text *text, const PlaceView *place, Measure measure) {
    Polygon outline = polygon_over(place->outline, place->outline_count);
    if (outline.upright) {
        write_points(text, " from ", &outline.bounds.low, 1, measure);
        write_points(text, " to ", &outline.bounds.high, 1, measure);
    } else if (place->path_count > 0) {
        write_points(text, " through ", place->path, place->path_count, measure);
    } else {
        write_points(text, " inside ", place->outline, place->outline_count, measure);
    }
}

void narration_write_place(Text *text, const StartEvent *start, const PlaceView *place) {
    characters_add_plain(text, place->kind ? place->kind : "a position");
    write_extent(text, place, start->measure);
}

void narration_write_places(Text *text, const StartEvent *start) {
    text_add(text, "The table is ");
    words_table(text, start);
    text_add(text, ". A point is (east, north) from its south-west corner.\n");
    for (int i = 0; i < start->place_count; i++) {
        const PlaceView *place = &start->places[i];
        text_add(text, "  ");
        characters_add_plain(text, place_name(place));
        text_add(text, ": ");
        narration_write_place(text, start, place);
        text_add_char(text, '\n');
    }
}
