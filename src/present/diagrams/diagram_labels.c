// Labels, which are drawn last. Each tries a few spots and takes the clearest, and none is ever
// put over another.
#include "present/diagrams/layers.h"

#include "geometry/polygon.h"
#include "present/characters.h"
#include "present/words.h"

#include <string.h>

// In ems.
#define TAG_HEIGHT 1.2

// How many spots a label tries: this many rings of them round a unit, or this many across a place.
enum { RINGS = 6, SPOTS_ACROSS = 9 };

// A map with more names than this could not show them legibly.
enum { MOST_NAMES = 60 };

typedef struct {
    Vec half; // Of the label.
    Vec best;
    double cost;
} Search;

static void consider(const Drawing *drawing, Search *search, Vec middle, double penalty) {
    if (penalty >= search->cost) return;
    double cost = penalty + label_grid_weight(&drawing->grid, bounds_about(middle, search->half));
    if (cost >= search->cost) return;
    search->best = middle;
    search->cost = cost;
}

static bool claim(Drawing *drawing, const Search *search) {
    if (search->cost == INFINITY) return false;
    label_grid_add_label(&drawing->grid, bounds_about(search->best, search->half));
    return true;
}

// Tries spots for a label round a unit. Behind the unit is best, and then beside it.
static void search_round(const Drawing *drawing, Search *search, const Box *box) {
    static const double PENALTIES[FACE_COUNT] = {1.5, 0.7, 0, 0.7};
    Box label = {{0, 0}, NORTH, search->half.x, search->half.y};
    for (int ring = 0; ring < RINGS; ring++)
        for (Face face = 0; face < FACE_COUNT; face++) {
            BoxEdge edge = box_edge(box, face);
            Length out = box_extent(&label, edge.outward) + (0.15 + 0.8 * ring) * drawing->em;
            Vec middle = vec_along(edge.middle, edge.outward, out);
            for (int slide = -3; slide <= 3; slide++) {
                Length aside = slide * (edge.half_length + ring * drawing->em) / 3;
                consider(drawing, search, vec_along(middle, vec_right(edge.outward), aside),
                         PENALTIES[face] + 3 * ring + 0.1 * slide * slide);
            }
        }
}

// The label beside a unit, as a row of small filled plates with text on them. Any may be empty.
typedef struct {
    const UnitView *unit;
    bool symbol; // It shares the id's plate.
    Text id, hits, lost, states;
} Tag;

static Length plate_width(const Drawing *drawing, const Text *words) {
    if (words->length == 0) return 0;
    return greatest(0.9 * FIGURE_WIDTH * characters_width(text_string(words)) + 0.45, 1.2) *
           drawing->em;
}

static void draw_stalk(Drawing *drawing, Vec middle, const UnitView *unit) {
    Vec from = on_canvas(drawing->start, middle);
    Vec to = on_canvas(drawing->start, unit_nearest(unit, middle));
    SVG(drawing->text, "<path d=\"M~ ~L~ ~\"/>", from.x, from.y, to.x, to.y);
}

// Draws one plate of a tag, and returns where the next starts. `lead` is room left for a symbol
// before the text.
static Vec draw_label(Drawing *drawing, const char *plate, const char *lettering, const Text *words,
                      Vec west, Length lead) {
    Length em = drawing->em;
    Length width = lead + plate_width(drawing, words);
    if (words->length == 0) return west;
    Vec corner = on_canvas(drawing->start, (Vec){west.x, west.y + TAG_HEIGHT / 2 * em});
    text_format(drawing->text, "<rect class=\"%s\"", plate);
    SVG(drawing->text, " x=\"~\" y=\"~\" width=\"~\" height=\"~\" rx=\"~\"/>", corner.x, corner.y,
        width, TAG_HEIGHT * em, (strcmp(plate, "hits") == 0 ? TAG_HEIGHT / 2 : 0.15) * em);
    open_lettering(drawing, lettering, (Vec){west.x + (lead + width) / 2, west.y}, 0.9 * em);
    svg_end_with_text(drawing->text, "text", text_string(words));
    return (Vec){west.x + width, west.y};
}

static void draw_tag(Drawing *drawing, const Tag *tag) {
    const UnitView *unit = tag->unit;
    Length em = drawing->em;
    Length lead = tag->symbol ? em : 0;
    Length width = lead + plate_width(drawing, &tag->id) + plate_width(drawing, &tag->hits) +
                   plate_width(drawing, &tag->lost) + plate_width(drawing, &tag->states);
    if (width == 0) return;
    Search search = {.half = {width / 2, TAG_HEIGHT / 2 * em}, .cost = INFINITY};
    if (unit->bases == 0) consider(drawing, &search, unit->box.centre, -2);
    search_round(drawing, &search, &unit->box);
    if (!claim(drawing, &search)) return;
    text_format(drawing->text, "<g class=\"%s\">", unit->bases ? side_class(unit->side) : "fallen");
    draw_stalk(drawing, search.best, unit);
    Vec west = {search.best.x - width / 2, search.best.y};
    Vec next = draw_label(drawing, "tag", "id", &tag->id, west, lead);
    if (tag->symbol)
        draw_picture(drawing, symbol_picture(unit->symbol), (Vec){west.x + 0.62 * em, west.y},
                     NORTH, 0.9 * em);
    next = draw_label(drawing, "hits", "count", &tag->hits, next, 0);
    next = draw_label(drawing, "lost", "toll", &tag->lost, next, 0);
    draw_label(drawing, "states", "count", &tag->states, next, 0);
    text_add(drawing->text, "</g>\n");
}

static void tag_unit(Drawing *drawing, const UnitView *unit, int lost) {
    bool stands = unit->bases > 0;
    Tag tag = {.unit = unit, .symbol = stands && !symbol_fits_on_unit(unit, drawing->em)};
    if (!stands || !id_fits_on_unit(unit, drawing->em)) write_short_id(&tag.id, unit);
    if (stands && unit->hits > 0) text_format(&tag.hits, "%d", unit->hits);
    if (stands && lost > 0) text_format(&tag.lost, "−%d", lost);
    if (stands) words_readings(&tag.states, unit, true);
    draw_tag(drawing, &tag);
    text_free(&tag.states);
    text_free(&tag.id);
    text_free(&tag.hits);
    text_free(&tag.lost);
}

void draw_tags(Drawing *drawing) {
    const Moment *moment = drawing->moment;
    int lost[MAX_UNITS] = {0};
    for (int i = 0; i < moment->event_count; i++)
        if (moment->events[i].kind == EVENT_LOSS)
            lost[unit_slot(&moment->events[i].unit)] += moment->events[i].lost;
    for (int i = 0; i < moment->unit_count; i++)
        tag_unit(drawing, &moment->units[i], lost[unit_slot(&moment->units[i])]);
    for (int i = 0; i < moment->event_count; i++)
        if (falls_on_table(&moment->events[i])) tag_unit(drawing, &moment->events[i].unit, 0);
}

// A unit's own name is left out where it would be far from the unit, or over another.
void draw_unit_names(Drawing *drawing) {
    for (int i = 0; i < drawing->moment->unit_count; i++) {
        const UnitView *unit = &drawing->moment->units[i];
        if (!unit->name) continue;
        Length size = 0.85 * drawing->em;
        Search search = {.half = {0.56 * size * characters_width(unit->name) / 2, size / 2},
                         .cost = INFINITY};
        search_round(drawing, &search, &unit->box);
        if (search.cost > WEIGHT_LINE || !claim(drawing, &search)) continue;
        text_format(drawing->text, "<g class=\"%s\">", side_class(unit->side));
        open_lettering(drawing, "name own", search.best, size);
        svg_end_with_text(drawing->text, "text", unit->name);
        text_add(drawing->text, "</g>\n");
    }
}

static bool is_crossing(const PlaceView *place) {
    return place->kind && (place->look == LOOK_BRIDGE || place->look == LOOK_FORD);
}

// Keeps labels off bridges and fords, where a river's name would be read as the crossing's.
static void keep_off_crossings(Drawing *drawing, int count) {
    for (const PlaceView *place = drawing->start->places; count-- > 0; place++) {
        if (!is_crossing(place)) continue;
        Polygon outline = polygon_over(place->outline, place->outline_count);
        Box box = box_of_bounds(&outline.bounds);
        label_grid_add_box(&drawing->grid, &box, WEIGHT_LINE);
    }
}

// A name is best in the middle of its place, but may stand just outside. A position's is best in
// its north-west corner, since units stand in the middle.
static void search_place(const Drawing *drawing, Search *search, const PlaceView *place) {
    Polygon outline = polygon_over(place->outline, place->outline_count);
    Vec middle = bounds_middle(&outline.bounds);
    Vec half = vec_between(middle, outline.bounds.high);
    Vec clear = vec_add(search->half, (Vec){0.2 * drawing->em, 0.2 * drawing->em});
    Vec reach = {greatest(half.x - clear.x, 0), greatest(half.y - clear.y, 0)};
    Vec wanted = place->kind ? middle : vec_add(middle, (Vec){-reach.x, reach.y});
    // A name would hide a place as small as a marker.
    bool is_tiny = place->kind && greatest(half.x, half.y) < 2 * search->half.y;
    for (int i = 0; i < SPOTS_ACROSS * SPOTS_ACROSS; i++) {
        int row = i / SPOTS_ACROSS;
        Vec share = {2.0 * (i % SPOTS_ACROSS) / (SPOTS_ACROSS - 1) - 1,
                     2.0 * row / (SPOTS_ACROSS - 1) - 1};
        Vec spot = vec_add(middle, (Vec){share.x * reach.x, share.y * reach.y});
        spot = polygon_nearest(&outline, spot);
        double penalty = vec_distance(spot, wanted) / (vec_length(half) + drawing->em);
        if (!is_tiny) consider(drawing, search, spot, penalty);
        if (!place->kind || fabs(share.y) < 1) continue;
        spot = polygon_nearest(&outline, (Vec){spot.x, middle.y + share.y * half.y});
        consider(drawing, search, vec_along(spot, NORTH, share.y * clear.y), 2 + penalty);
    }
}

// A name that would hide a unit is left out.
static void name_place(Drawing *drawing, const PlaceView *place) {
    const char *name = place_name(place);
    Length size = (place->kind ? 1.05 : 0.75) * drawing->em;
    double letter = place->kind ? 0.52 : FIGURE_WIDTH;
    Search search = {.half = {letter * size * characters_width(name) / 2, size / 2},
                     .cost = INFINITY};
    search_place(drawing, &search, place);
    if (search.cost > WEIGHT_UNIT / 3.0 || !claim(drawing, &search)) return;
    open_lettering(drawing, place->kind ? "name" : "position", search.best, size);
    svg_end_with_text(drawing->text, "text", name);
}

void draw_place_names(Drawing *drawing) {
    const PlaceView *places = drawing->start->places;
    int count = drawing->start->place_count < MOST_NAMES ? drawing->start->place_count : MOST_NAMES;
    for (int i = 0; i < count; i++)
        if (!places[i].kind) name_place(drawing, &places[i]);
    for (int i = 0; i < count; i++)
        if (is_crossing(&places[i])) name_place(drawing, &places[i]);
    keep_off_crossings(drawing, count);
    for (int i = 0; i < count; i++)
        if (places[i].kind && !is_crossing(&places[i])) name_place(drawing, &places[i]);
    text_add_char(drawing->text, '\n');
}
