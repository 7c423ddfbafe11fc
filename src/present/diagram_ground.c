// The table and its terrain. Each look has a texture as well as a colour.
#include "present/layers.h"

typedef struct {
    Look look;
    const char *name;
    const char *fill, *edge;
    const char *texture; // A tile 40 across, for lettering of size 10; or NULL.
    bool merges;         // Pieces that meet have no edge between them.
} Ground;

// From the bottom up. Water lies over a road, so a road crosses only where there is a crossing.
static const Ground GROUNDS[] = {
    {LOOK_HILL, "hill", "#e0cb96", "#94763a", NULL, false},
    {LOOK_PLAIN, "rough", "#d5d2ae", "#8a865c",
     "<path d=\"M6 8h.1M22 4h.1M33 15h.1M15 20h.1M4 30h.1M27 29h.1M17 36h.1M37 37h.1\" "
     "stroke=\"#8a865c\" stroke-width=\"2\" stroke-linecap=\"round\"/>",
     false},
    {LOOK_MARSH, "marsh", "#c3dbc8", "#5d8f84",
     "<path d=\"M3 14h14M10 14V7M8 14L5 9M12 14l3-5M23 34h14M30 34v-7M28 34l-3-5M32 34l3-5M26 "
     "14h7M6 34h7\" fill=\"none\" stroke=\"#4f8579\" stroke-width=\".8\"/>",
     true},
    {LOOK_WOODS, "woods", "#a9c48c", "#4d7340",
     "<path d=\"M10 18v-4M30 38v-4M30 19v-3M10 39v-3\" stroke=\"#46582f\"/>"
     "<g fill=\"#7ba566\" stroke=\"#4d7340\" stroke-width=\".7\"><circle cx=\"10\" cy=\"9\" "
     "r=\"5.6\"/><circle cx=\"30\" cy=\"29\" r=\"5.6\"/><path d=\"M30 4l5 12H25zM10 24l5 "
     "12H5z\"/></g>",
     true},
    {LOOK_TOWN, "town", "#dfd2c2", "#7c6652",
     "<path d=\"M4 16V9l6-5l6 5v7zM23 15V9l2-3h10l2 3v6zM13 36v-7l6-5l6 5v7z\" fill=\"#b99f86\" "
     "stroke=\"#7c6652\" stroke-width=\".7\"/>",
     false},
    {LOOK_ROAD, "road", "#f4ecd3", "#b5a273", NULL, true},
    {LOOK_WATER, "water", "#9cc8dc", "#4c8cab",
     "<path d=\"M3 10q3-3 6 0t6 0M23 30q3-3 6 0t6 0\" fill=\"none\" stroke=\"#4c8cab\" "
     "stroke-width=\".8\"/>",
     true},
    {LOOK_FORD, "ford", "#d2e4e0", "#4c8cab",
     "<path d=\"M5 5h2M24 7h2M14 15h2M34 16h2M4 25h2M24 26h2M14 35h2M33 35h2\" stroke=\"#8b8f84\" "
     "stroke-width=\"3.4\" stroke-linecap=\"round\"/>",
     false},
    {LOOK_BRIDGE, "bridge", "#cdb189", "#4f3a1e",
     "<path d=\"M0 5h40M0 15h40M0 25h40M0 35h40M10 5v10M30 5v10M20 15v10M0 15v10M10 25v10M30 "
     "25v10M20 35v5M20 0v5\" stroke=\"#94764a\" stroke-width=\".7\"/>",
     false},
};

static void write_outline(Drawing *drawing, const PlaceView *place) {
    for (int i = 0; i < place->outline_count; i++) {
        Vec at = on_sheet(drawing->start, place->outline[i]);
        SVG(drawing->text, i == 0 ? "M~ ~" : "L~ ~", at.x, at.y);
    }
    text_add_char(drawing->text, 'z');
}

// Defines one path for all the terrain of a look, if there is any.
static bool define_shape(Drawing *drawing, const Ground *ground) {
    bool any = false;
    for (int i = 0; i < drawing->start->place_count; i++) {
        const PlaceView *place = &drawing->start->places[i];
        if (!place->kind || place->look != ground->look) continue;
        if (!any) text_format(drawing->text, "<defs><path id=\"%s\" d=\"", ground->name);
        write_outline(drawing, place);
        any = true;
    }
    if (any) text_add(drawing->text, "\"/></defs>");
    return any;
}

static void draw_texture(Drawing *drawing, const Ground *ground) {
    Text *text = drawing->text;
    text_format(text, "<pattern id=\"%s-texture\" patternUnits=\"userSpaceOnUse\"", ground->name);
    SVG(text, " width=\"~\" height=\"~\" viewBox=\"0 0 40 40\">", 3 * drawing->em, 3 * drawing->em);
    text_format(text, "<g stroke-width=\"1\">%s</g></pattern>", ground->texture);
    text_format(text, "<use href=\"#%s\" fill=\"url(#%s-texture)\"/>", ground->name, ground->name);
}

// A wide broken line, of which only the inner half shows, makes a map's hachures.
static void draw_slopes(Drawing *drawing, const Ground *ground) {
    Length em = drawing->em;
    text_add(drawing->text, "<clipPath id=\"slopes\"><use href=\"#hill\"/></clipPath>");
    text_format(drawing->text, "<g clip-path=\"url(#slopes)\" fill=\"none\" stroke=\"%s\">",
                ground->edge);
    SVG(drawing->text, "<use href=\"#hill\" stroke-width=\"~\" stroke-opacity=\".14\"/>", 1.6 * em);
    SVG(drawing->text, "<use href=\"#hill\" stroke-width=\"~\" stroke-dasharray=\"~ ~\"/></g>",
        0.9 * em, 0.05 * em, 0.35 * em);
}

static void draw_terrain(Drawing *drawing, const Ground *ground) {
    Text *text = drawing->text;
    if (!define_shape(drawing, ground)) return;
    text_format(text, "<use href=\"#%s\" fill=\"%s\" stroke=\"%s\"", ground->name, ground->fill,
                ground->edge);
    if (ground->merges) SVG(text, " paint-order=\"stroke\" stroke-width=\"~\"", 0.14 * drawing->em);
    text_add(text, "/>");
    if (ground->texture) draw_texture(drawing, ground);
    if (ground->look == LOOK_HILL) draw_slopes(drawing, ground);
    text_add_char(text, '\n');
}

static void draw_positions(Drawing *drawing) {
    for (int i = 0; i < drawing->start->place_count; i++) {
        const PlaceView *place = &drawing->start->places[i];
        if (place->kind) continue;
        SVG(drawing->text,
            "<path fill=\"none\" stroke=\"#5f5026\" stroke-width=\"~\" stroke-dasharray=\"~\" d=\"",
            0.04 * drawing->em, 0.3 * drawing->em);
        write_outline(drawing, place);
        text_add(drawing->text, "\"/>\n");
    }
}

void draw_ground(Drawing *drawing) {
    Text *text = drawing->text;
    SVG(text, "<defs><rect id=\"table\" width=\"~\" height=\"~\"/></defs>", drawing->start->width,
        drawing->start->depth);
    text_add(text, "<clipPath id=\"edges\"><use href=\"#table\"/></clipPath>"
                   "<use href=\"#table\" fill=\"#e4e8c8\"/>\n<g clip-path=\"url(#edges)\">\n");
    for (size_t i = 0; i < sizeof GROUNDS / sizeof *GROUNDS; i++)
        draw_terrain(drawing, &GROUNDS[i]);
    draw_positions(drawing);
    text_add(text, "</g><use href=\"#table\" fill=\"none\" stroke=\"#4b463a\"/>\n");
}
