// A scenario's map, before anyone has moved.
#include "present/diagrams/overlays.h"

#include "present/diagrams/layers.h"
#include "present/diagrams/lettering.h"
#include "present/words.h"
#include "rules/special.h"

enum { MOST_TRIES = 12 };

typedef struct {
    Drawing drawing;
    const Scenario *scenario;
    Side side;
    Text words; // Of the next plate.
} Plan;

// Draws a label at `point`, moved `inward` just as far as it must be to lie wholly on the table.
static void draw_plate(Plan *plan, Vec point, Vec inward) {
    Drawing *drawing = &plan->drawing;
    Length em = drawing->em;
    Vec half = {em * (0.5 * lettering_width(text_string(&plan->words), plan->words.length) + 0.4),
                0.75 * em};
    Bounds room = {vec_add(drawing->view.low, half), vec_between(half, drawing->view.high)};
    point = vec_along(point, inward, fabs(vec_dot(half, inward)));
    Vec step = fabs(inward.y) > 0.5 ? inward : NORTH;
    for (int i = 0; i < MOST_TRIES; i++) {
        Vec spot = bounds_nearest(&room, vec_along(point, step, 1.1 * em * alternate(i)));
        if (label_grid_weight(&drawing->grid, bounds_about(spot, half)) > WEIGHT_LINE) continue;
        label_grid_add_label(&drawing->grid, bounds_about(spot, half));
        open_placed(drawing, "rect", spot, NORTH);
        SVG(drawing->text, "\" x=\"~\" y=\"~\" width=\"~\" height=\"~\" rx=\"~\"/>", -half.x,
            -half.y, 2 * half.x, 2 * half.y, 0.2 * em);
        open_lettering(drawing, "id", spot, 0.9 * em);
        svg_end_with_text(drawing->text, "text", text_string(&plan->words));
        break;
    }
    text_truncate(&plan->words, 0);
}

// Shades the ground `within` a distance of an outline, by stroking the outline at twice that width.
static void draw_zone(Plan *plan, const Polygon *outline, Length within) {
    Drawing *drawing = &plan->drawing;
    const char *colour = plan->side == RED ? "#b3281e" : "#3f7fd0";
    text_format(drawing->text,
                "<path clip-path=\"url(#edges)\" opacity=\".22\" fill=\"%s\" stroke=\"%s\"", colour,
                colour);
    SVG(drawing->text, " stroke-width=\"~\" d=\"", 2 * within);
    for (int i = 0; i < outline->count; i++) {
        Vec point = on_canvas(drawing->start, outline->points[i]);
        SVG(drawing->text, i == 0 ? "M~ ~" : "L~ ~", point.x, point.y);
    }
    text_add(drawing->text, "z\"/>");
}

// Draws an entry or an exit, with an arrow that points onto the table or off it.
static void draw_way(Plan *plan, const Entry *way, bool leaves) {
    const Scenario *scenario = plan->scenario;
    Length em = plan->drawing.em;
    Vec inward = edge_inward(way->edge);
    Vec point = entry_point_near(scenario, way, (Vec){scenario->width / 2, scenario->depth / 2}, 0);
    if (way->kind == ENTRY_EDGE) draw_zone(plan, &scenario->places[way->edge].outline, 0.6 * em);
    draw_picture(&plan->drawing, "head", vec_along(point, inward, leaves ? 0 : 1.5 * em),
                 leaves ? vec_reverse(inward) : inward, 1.6 * em);
    draw_plate(plan, vec_along(point, inward, 1.7 * em), inward);
}

static void draw_deployment(Plan *plan, const Entry *entry) {
    const Place *zone = entry->zone == NO_PLACE ? NULL : &plan->scenario->places[entry->zone];
    if (entry->column_length == 0 && zone) draw_zone(plan, &zone->outline, entry->within);
    Vec point = zone ? bounds_middle(&zone->outline.bounds) : entry->point;
    if (entry->column_length > 0) point = entry->column[0].centre;
    draw_plate(plan, point, NORTH);
}

static void name_entry(Plan *plan, const Entry *entry, int count) {
    if (entry->turn == 0) text_add(&plan->words, "Start: ");
    if (entry->turn > 0)
        text_format(&plan->words,
                    entry->signal ? "From turn %d, when called: "
                    : entry->ways ? "From turn %d, by a roll: "
                                  : "Turn %d: ",
                    entry->turn);
    words_count(&plan->words, count, "unit");
}

static void draw_entry(Plan *plan, const Entry *entry, const Entry *way, int count) {
    name_entry(plan, entry, count);
    if (way->kind == ENTRY_EDGE || way->kind == ENTRY_POINT)
        draw_way(plan, way, false);
    else if (way->kind == ENTRY_DEPLOY)
        draw_deployment(plan, way);
    else
        draw_plate(plan, way->point, NORTH);
}

static void draw_rolled_entry(Plan *plan, const Entry *entry, int count) {
    for (int face = 0; face < ARRIVAL_ROLLS; face++) {
        int first = 0;
        while (entry->ways[first] != entry->ways[face]) first++;
        if (first == face && entry->ways[face]) draw_entry(plan, entry, entry->ways[face], count);
    }
}

static bool come_together(const Entry *a, const Entry *b) {
    return a->kind == b->kind && a->kind != ENTRY_PLACED && a->turn == b->turn &&
           a->ways == b->ways && a->zone == b->zone && a->edge == b->edge &&
           a->within == b->within && vec_equal(a->point, b->point);
}

static void draw_side(Plan *plan) {
    const Army *army = &plan->scenario->armies[plan->side];
    text_format(plan->drawing.text, "<g class=\"%s\">", side_class(plan->side));
    for (int i = 0, count = 0; i < army->entry_count; i++) {
        const Entry *entry = &army->entries[i];
        count += entry->count;
        if (i + 1 < army->entry_count && come_together(entry, entry + 1)) continue;
        bool is_drawn = entry->kind == ENTRY_PLACED && entry->turn == 0 && army->recruits;
        if (entry->ways)
            draw_rolled_entry(plan, entry, count);
        else if (!is_drawn)
            draw_entry(plan, entry, entry, count);
        count = 0;
    }
    text_add(plan->drawing.text, "</g>\n");
}

static void draw_exits(Plan *plan) {
    for (int i = 0; i < plan->scenario->special_count; i++) {
        const SpecialRule *rule = &plan->scenario->special[i];
        if (rule->kind != SPECIAL_EXIT) continue;
        text_add(plan->drawing.text, "<g class=\"fallen\">");
        text_add(&plan->words, "Way out");
        Entry way = rule->way;
        way.point = entry_point_near(plan->scenario, &way, bounds_middle(&plan->drawing.view), 0);
        way.kind = ENTRY_POINT;
        draw_way(plan, &way, true);
        text_add(plan->drawing.text, "</g>\n");
    }
}

void overlay_write_plan(Text *text, const Canvas *canvas, const Scenario *scenario,
                        const Moment *placed) {
    Arena arena = {0};
    Plan plan = {.drawing = drawing_open(text, canvas, placed, &arena), .scenario = scenario};
    text_add(text, "<use href=\"#ground\"/>\n");
    draw_units(&plan.drawing);
    draw_tags(&plan.drawing);
    for (plan.side = RED; plan.side < SIDE_COUNT; plan.side++) draw_side(&plan);
    draw_exits(&plan);
    draw_unit_names(&plan.drawing);
    draw_place_names(&plan.drawing);
    text_free(&plan.words);
    arena_free(&arena);
}
