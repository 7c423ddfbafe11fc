// An order that was given and a better one: where each takes its unit, and what it is aimed at.
#include "present/diagrams/layers.h"
#include "present/diagrams/overlays.h"
#include "present/diagrams/svg.h"

static void draw_line(const Drawing *drawing, Vec from, Vec to, Length width, bool is_dotted) {
    Vec start = on_canvas(drawing->start, from);
    Vec end = on_canvas(drawing->start, to);
    SVG(drawing->text, "<path d=\"M~ ~L~ ~\" stroke-width=\"~\"", start.x, start.y, end.x, end.y,
        width);
    if (is_dotted) SVG(drawing->text, " stroke-dasharray=\".01 ~\"", 2 * width);
    text_add(drawing->text, "/>");
}

static void draw_arrow(const Drawing *drawing, Vec from, Vec to, bool is_dotted) {
    Length em = drawing->em;
    if (vec_within(from, to, em / 2)) return;
    Vec back = vec_toward(to, from, NORTH);
    draw_line(drawing, from, to, 0.2 * em, is_dotted);
    for (int hand = -1; hand <= 1; hand += 2)
        draw_line(drawing, to,
                  vec_along(vec_along(to, back, 0.6 * em), vec_right(back), hand * 0.35 * em),
                  0.2 * em, false);
}

// Its front edge is the thick one.
static void draw_outline(Drawing *drawing, const Box *box) {
    BoxEdge front = box_edge(box, FACE_FRONT);
    Vec along = vec_right(front.outward);
    open_placed(drawing, "path", box->centre, box->facing);
    SVG(drawing->text, "\" d=\"M~ ~h~v~H~z\" stroke-width=\"~\"/>", -box->half_width,
        -box->half_depth, 2 * box->half_width, 2 * box->half_depth, -box->half_width,
        0.12 * drawing->em);
    draw_line(drawing, vec_along(front.middle, along, -front.half_length),
              vec_along(front.middle, along, front.half_length), 0.3 * drawing->em, false);
}

static void draw_order(Drawing *drawing, const OrderSketch *sketch, const char *colour) {
    if (!sketch->is_drawn) return;
    text_format(drawing->text,
                "<g fill=\"%s\" fill-opacity=\".2\" stroke=\"%s\" stroke-linecap=\"round\">",
                colour, colour);
    draw_outline(drawing, &sketch->to);
    draw_arrow(drawing, sketch->from.centre, sketch->to.centre, false);
    if (sketch->has_aim) draw_arrow(drawing, box_front(&sketch->to), sketch->aim, true);
    text_add(drawing->text, "</g>\n");
}

void overlay_write_orders(Text *text, const Canvas *canvas, const BetterOrder *orders) {
    Drawing drawing = {.text = text, .start = canvas->start, .em = canvas->em};
    draw_order(&drawing, &orders->given_sketch, "#6f6a60");
    draw_order(&drawing, &orders->better_sketch, "#8a00b8");
}
