// How diagrams look: colours, lines, and the small pictures that they are made of. Red is dark and
// solid and Blue is pale and hollow, so the two differ on a page printed in grey.
#include "present/diagrams/layers.h"

static const char COLOURS[] =
    ".diagram{font-family:Helvetica,Arial,sans-serif;text-anchor:middle;stroke-linejoin:round}\n"
    ".red{fill:#b3281e;stroke:#5c0f0a;color:#fff}\n"
    ".blue{fill:#d3e6fa;stroke:#123c78;color:#123c78}\n"
    ".red .front{fill:#240503}.blue .front{fill:#123c78}.front{stroke:none}\n"
    ".red .track,.red .shot,.red .ghost,.red .sweep{stroke:#b3281e}\n"
    ".blue .sweep{fill:#3f7fd0}\n"
    ".id{fill:currentColor;stroke:none;font-weight:700}\n"
    ".red .id{stroke:#b3281e}.blue .id{stroke:#d3e6fa}\n"
    ".hits{fill:#ffd84d;stroke:#4a3800}.count{fill:#2b2100;stroke:none;font-weight:700}\n"
    ".lost{fill:#26231d;stroke:#26231d}.toll{fill:#fff;stroke:none;font-weight:700}\n"
    ".tray{fill-opacity:.2}.states{fill:#fff;stroke:#4a3800}\n"
    ".fallen{fill:#6f6a60;stroke:#35322c;color:#fff}.fallen .id{stroke:none}\n"
    ".name{font-family:Georgia,'Times New Roman',serif;font-style:italic;fill:#33301f}\n"
    ".red .name{fill:#7d160f}.blue .name{fill:#123c78}.own{font-weight:700}\n"
    ".heading{font-family:Georgia,'Times New Roman',serif;fill:#27231b}\n"
    ".position{fill:#5f5026;font-weight:700}.note{fill:#4b463a}\n";

// Writes the styles of lines. Their widths and dashes are in proportion to the lettering.
static void write_lines(Text *text, Length em) {
    SVG(text, ".diagram{stroke-width:~px}\n", 0.07 * em);
    SVG(text, ".id{stroke-width:~px;paint-order:stroke}\n", 0.16 * em);
    SVG(text, ".bases{fill:none;stroke-width:~px;stroke-opacity:.55}\n", 0.04 * em);
    SVG(text, ".models{stroke-width:~px}\n", 0.05 * em);
    text_add(text, ".missing{fill:#e4e8c8;fill-opacity:.85;stroke:none}\n");
    SVG(text, ".ghost{fill-opacity:.1;stroke-opacity:.5;stroke-dasharray:~ ~}\n", 0.25 * em,
        0.18 * em);
    SVG(text, ".track{fill:none;stroke-width:~px;stroke-linecap:round}\n", 0.16 * em);
    SVG(text, ".charge{stroke-width:~px;stroke-linecap:butt}\n", 0.36 * em);
    SVG(text, ".forced{stroke-width:~px;stroke-linecap:butt;stroke-dasharray:~ ~}\n", 0.26 * em,
        0.2 * em, 0.15 * em);
    SVG(text, ".sweep{fill-opacity:.14;stroke-opacity:.7;stroke-width:~px}\n", 0.04 * em);
    SVG(text, ".shot{fill:none;stroke-width:~px;stroke-linecap:round;stroke-dasharray:.01 ~}\n",
        0.2 * em, 0.38 * em);
    SVG(text, ".magic{stroke-width:~px;stroke-dasharray:~ ~ .01 ~}\n", 0.12 * em, 0.5 * em,
        0.3 * em, 0.3 * em);
    SVG(text, ".wreck{fill-opacity:.16;stroke-opacity:.7;stroke-width:~px}\n", 0.1 * em);
    SVG(text,
        ".name,.position{stroke:#f5f3e1;stroke-opacity:.75;stroke-width:~px;paint-order:stroke}\n",
        0.2 * em);
}

void draw_styles(Text *text, Length em) {
    text_add(text, "<style>\n");
    text_add(text, COLOURS);
    write_lines(text, em);
    text_add(text, "</style>\n");
}

typedef struct {
    const char *name;
    const char *solid, *lines; // Path data.
} Picture;

static const Picture SYMBOLS[SYMBOL_COUNT] = {
    [SYMBOL_BLIND] = {"blind", "M-1.8 6.2h3.6v3.6h-3.6z",
                      "M-5-4Q-5-9 0-9Q5-9 5-4.6Q5-2 2.4-.6Q0 .8 0 3.4"},
    [SYMBOL_HERO] = {"hero", "M-8 4L-9.5-6L-4.5-1.5L0-8.5L4.5-1.5L9.5-6L8 4zM-8 5.6H8V8.4H-8z", ""},
    [SYMBOL_WIZARD] = {"wizard",
                       "M-5.6 3.6Q-3-3 0-8Q3-11 7.4-7.6Q3.6-8 3.4-5L5.8 3.6Q0 5.2-5.6 3.6z"
                       "M-10 7.4Q-9 5.2-6.4 5.2Q0 7.2 6.6 5.2Q9 5.2 10 7.4Q0 11-10 7.4z",
                       ""},
    [SYMBOL_MONSTER] = {"monster",
                        "M-10-2L-9-4.6L-2-5.6L1-7L7-10L4.6-5.6L10-6.6L6.6-3L9.6 0L7.4 1L10 5L8 5.4"
                        "L9 9.6H0Q2 5 0 3.4L-7.6 6.4L-8.4 4.4L-1.6 .6L-3.6-.8L-4.8 1L-6-1.2L-7.6 "
                        ".6L-8.4-1.8zM-2-3.4l3.6 .8l-.6-2.2z",
                        ""},
    [SYMBOL_FOOT] = {"foot", "M-5-6.2h4.2v12.6Q-5 4-5-1zM5-6.2H.8v12.6Q5 4 5-1z",
                     "M-7.4-8.6H7.4V-1Q7.4 6 0 9.4Q-7.4 6-7.4-1z"},
    [SYMBOL_WARBAND] = {"warband",
                        "M2.5-5.5L5.5-2.5L6.5 2Q10.5 0 10-5L5-6zM-2.5-5.5L-5.5-2.5L-6.5 2Q-10.5 "
                        "0-10-5L-5-6z",
                        "M-7 9L5.5-8M7 9L-5.5-8"},
    [SYMBOL_LIGHT_FOOT] = {"light-foot", "M3-10L2-3.4L-2-5.8zM10-7L9-.4L5-2.8z",
                           "M-8 7L1-6M-1 9.4L8-3.4"},
    [SYMBOL_ARCHERS] = {"archers", "M10 0L5-3V3z", "M-4-9Q9 0-4 9zM-9 0H6"},
    [SYMBOL_HORSE] = {"horse",
                      "M-5 9Q-5 3 0-1Q-3 0-5 1.6Q-8 3-9-.4L-3.6-6.6L-3-10L-.4-7.6Q9-6 8 9z", ""},
    [SYMBOL_LIGHT_HORSE] =
        {"light-horse", "",
         "M-4.4 8.4Q-4 3 .6-1.4Q-3 0-5 1.2Q-7.6 2.4-8.4-.4L-3.4-6L-2.8-9L-.4-7Q8.4-5.6 "
         "7.4 8.4z"},
    [SYMBOL_CHARIOTS] = {"chariots", "",
                         "M-8.4 0a8.4 8.4 0 1 0 16.8 0a8.4 8.4 0 1 0-16.8 0H8.4M-4.2-7.2L4.2 "
                         "7.2M4.2-7.2L-4.2 7.2"},
    [SYMBOL_ELEPHANTS] = {"elephants",
                          "M-10 6V-2Q-10-8-4.6-8Q-2-8-1-6.4H4Q10-6.4 10 0V8H6V3H0V8H-4V1Q-6.6 "
                          "1-7.4-1V6z",
                          ""},
    [SYMBOL_GUNS] = {"guns", "M-10-8.4L7-3.6Q8.6-.4 5.4.8L-10.6-5.6z",
                     "M-5 3.6a5 5 0 1 0 10 0a5 5 0 1 0-10 0M0 3.6L9 8.6"},
    [SYMBOL_PIKES] = {"pikes", "M-6-10l2.2 6h-4.4zM0-10l2.2 6h-4.4zM6-10l2.2 6H3.8z",
                      "M-6-4V9.4M0-4V9.4M6-4V9.4"},
    [SYMBOL_RIFLES] = {"rifles", "M-10 7L-3.6 1L-1.8 2.6L-6.4 10zM10 7L3.6 1L1.8 2.6L6.4 10z",
                       "M-4 3.4L8-9M4 3.4L-8-9"},
    [SYMBOL_MACHINE_GUNS] = {"machine-guns", "M-10-4.6H-7V-6H1V-7H9V-1H1V-2H-7V-3.2H-10z",
                             "M-4 8L3-1L9 8M3-1V8"},
    [SYMBOL_MORTARS] = {"mortars", "M-7-7.6L-3.4-10L7 6H10V9H0V6H2z", "M-2-2L-7 9"},
    [SYMBOL_TANKS] = {"tanks", "M-10-5H-2V-6.6H5L6.6-1.4H-3V-3.4H-10z",
                      "M-6 .6H6a3.2 3.2 0 0 1 0 6.4H-6a3.2 3.2 0 0 1 0-6.4z"},
};

static const Picture FIGURES[] = {
    {"champion", "M0-9.6L2.6-3L9.6-2.6L4.2 2L6 8.8L0 5L-6 8.8L-4.2 2L-9.6-2.6L-2.6-3z", ""},
    {"standard", "M-6-9H9L5-4L9 1H-6z", "M-6-9V9"},
    {"musician", "M3 5A4.6 4 0 1 1 0 1.4V-9.6Q3-9 5-7T8-1Q6-4 3-4.4z", ""},
};

const char *symbol_picture(Symbol symbol) { return SYMBOLS[symbol].name; }

// An arrowhead has its point at the origin.
static const char MARKS[] =
    "<path id=\"head\" d=\"M0 0L8 18L0 14.5L-8 18z\" stroke-width=\"2\"/>\n"
    "<path id=\"clash\" d=\"M0-10L2-4.8L7-7L4.8-2L10 0L4.8 2L7 7L2 4.8L0 10L-2 4.8L-7 7L-4.8 "
    "2L-10 0L-4.8-2L-7-7L-2-4.8z\" fill=\"#fff\" stroke=\"#1c1a16\" stroke-width=\"1.3\"/>\n"
    "<g id=\"aim\"><circle r=\"8.6\" fill=\"#fff\" stroke-width=\"2.8\"/>"
    "<circle r=\"2\" stroke-width=\"3.4\"/></g>\n"
    "<path id=\"bolt\" d=\"M5-10L-7 2H-1L-4 10L7-3H1z\" fill=\"#fff\" stroke-width=\"1.5\"/>\n"
    "<g id=\"compass\" stroke=\"#4b463a\" stroke-width=\".5\">"
    "<circle r=\"5.6\" fill=\"none\"/><path d=\"M0-12L2-2L9 0L2 2L0 9L-2 2L-9 0L-2-2z\" "
    "fill=\"#fff\"/>"
    "<path d=\"M0-12L2-2L-2 2L0 9zM9 0L2 2L-2-2L-9 0z\" fill=\"#4b463a\"/></g>\n";

static void define_picture(Text *text, const Picture *picture) {
    text_format(text, "<g id=\"%s\" stroke-linecap=\"round\">", picture->name);
    if (*picture->solid)
        text_format(text, "<path d=\"%s\" fill=\"currentColor\" stroke=\"none\"/>", picture->solid);
    if (*picture->lines)
        text_format(text,
                    "<path d=\"%s\" fill=\"none\" stroke=\"currentColor\" stroke-width=\"1.7\"/>",
                    picture->lines);
    text_add(text, "</g>\n");
}

void draw_pictures(Text *text) {
    for (Symbol symbol = 0; symbol < SYMBOL_COUNT; symbol++) define_picture(text, &SYMBOLS[symbol]);
    for (size_t i = 0; i < sizeof FIGURES / sizeof *FIGURES; i++) define_picture(text, &FIGURES[i]);
    text_add(text, MARKS);
}
