#include "present/screen/screen.h"

#include "present/diagrams/svg.h"
#include "present/words.h"

Screen screen_open(Text *text, const Event *events, int count) {
    return (Screen){.json = json_start_line(text), .canvas = canvas_of(events, count)};
}

void screen_close(Screen *screen) {
    json_end_line(&screen->json);
    text_free(&screen->words);
}

Vec screen_flip(const Screen *screen, Vec point) {
    return (Vec){point.x, screen->canvas.start->depth - point.y};
}

void screen_words(Screen *screen, const char *name) {
    json_take(&screen->json, name, &screen->words);
}

void screen_length(Screen *screen, const char *name, Length length) {
    json_string(&screen->json, name, as_length(length, screen->canvas.start->measure).text);
}

void screen_id(Screen *screen, const char *name, const UnitView *unit) {
    if (unit->number) words_id(&screen->words, unit);
    screen_words(screen, name);
}

void screen_point(Screen *screen, const char *name, Vec point) {
    json_open_object(&screen->json, name);
    json_number(&screen->json, "x", point.x);
    json_number(&screen->json, "y", screen_flip(screen, point).y);
    json_close_object(&screen->json);
}

void screen_box(Screen *screen, const char *name, const Box *box) {
    json_open_object(&screen->json, name);
    Box flipped = *box;
    flipped.centre = screen_flip(screen, box->centre);
    json_footprint(&screen->json, &flipped);
    json_close_object(&screen->json);
}

void screen_outline(Screen *screen, const char *name, const Vec *points, int count) {
    for (int i = 0; i < count; i++)
        SVG(&screen->words, i ? "L~ ~" : "M~ ~", points[i].x, screen_flip(screen, points[i]).y);
    if (count) text_add_char(&screen->words, 'z');
    screen_words(screen, name);
}

void screen_identity(Screen *screen, const UnitView *unit) {
    screen_id(screen, "id", unit);
    json_side(&screen->json, "side", unit->side);
    json_string(&screen->json, "type", unit->type);
    json_string(&screen->json, "name", unit->name);
    words_condition(&screen->words, unit);
    screen_words(screen, "condition");
    words_readings(&screen->words, unit, true);
    screen_words(screen, "states");
    words_readings(&screen->words, unit, false);
    screen_words(screen, "counters");
    json_integer(&screen->json, "hits", unit->hits);
    json_integer(&screen->json, "bases", unit->bases);
    json_integer(&screen->json, "fullBases", unit->full_bases);
    int left = unit->bases * unit->hits_a_base - unit->hits;
    int whole = (unit->full_bases > 0 ? unit->full_bases : 1) * unit->hits_a_base;
    json_number(&screen->json, "strength", whole > 0 ? clamp((double)left / whole, 0, 1) : 0);
}

void screen_figure(Screen *screen, const char *name, const UnitView *unit) {
    json_open_object(&screen->json, name);
    screen_identity(screen, unit);
    screen_box(screen, "box", &unit->box);
    bool labelled = diagram_write_unit(&screen->words, &screen->canvas, unit);
    screen_words(screen, "art");
    json_boolean(&screen->json, "labelled", labelled);
    json_close_object(&screen->json);
}

void screen_ground(Screen *screen) {
    Json *json = &screen->json;
    const StartEvent *start = screen->canvas.start;
    json_string(json, "scenario", start->scenario);
    json_string(json, "game", start->rules);
    words_table(&screen->words, start);
    screen_words(screen, "table");
    json_number(json, "width", start->width);
    json_number(json, "depth", start->depth);
    json_number(json, "em", screen->canvas.em);
    json_integer(json, "turns", start->turns);
    json_boolean(json, "alternates", start->alternates);
    json_open_object(json, "sides");
    for (Side side = RED; side < SIDE_COUNT; side++) {
        json_open_object(json, side_word(side));
        text_add(&screen->words, side_name(start, side));
        words_capitalise(&screen->words, 0);
        screen_words(screen, "name");
        json_string(json, "player", start->players[side]);
        json_close_object(json);
    }
    json_close_object(json);
    diagram_write_ground(&screen->words, &screen->canvas);
    screen_words(screen, "art");
}
