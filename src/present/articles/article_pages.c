// An article as printed pages, each an SVG file in millimetres.
#include "present/articles/galley.h"
#include "present/characters.h"
#include "present/diagrams/lettering.h"
#include "present/diagrams/svg.h"

#define FOOT_HEIGHT 5.0
#define RULER_HEIGHT 13.0

// Type that is any smaller than this share of its size is hard to read at a table.
enum { SMALLEST_PERCENT = 64, PERCENT_STEP = 4 };

static Length room_on_a_page(const Article *article) {
    return PAGE_HEIGHT - 2 * PAGE_MARGIN - (article->has_ruler ? RULER_HEIGHT : FOOT_HEIGHT);
}

// One past the last strip on the page that starts with `first`. What belongs together is parted
// only where keeping it whole would leave most of the page empty.
static int end_of_page(const Galley *galley, int first, Length room) {
    Length used = galley->strips[first].height;
    int clean_end = 0;
    for (int next = first + 1; next < galley->count; next++) {
        const Strip *strip = &galley->strips[next];
        if (strip->starts_page) return next;
        if (!strip[-1].keeps_with_next && used > 0.3 * room) clean_end = next;
        used += strip->above + strip->height;
        if (used > room) return clean_end ? clean_end : next;
    }
    return galley->count;
}

// Centimetres above the line, and inches below it.
static void draw_ruler(Text *text) {
    SVG(text, "<g transform=\"translate(~ ~)\">", PAGE_MARGIN, PAGE_HEIGHT - PAGE_MARGIN - 5.5);
    text_add(text, "<path d=\"M0 0H100\" stroke=\"#000\" stroke-width=\".3\"/>"
                   "<path stroke=\"#222\" stroke-width=\".2\" d=\"M100 0H101.6");
    for (int i = 0; i <= 20; i++) SVG(text, "M~ 0v~", 5.0 * i, i % 2 ? -1.5 : -3);
    for (int i = 0; i <= 16; i++) SVG(text, "M~ 0v~", 6.35 * i, i % 4 ? 1.5 : 3);
    text_add(text, "\"/>");
    lettering_write(text, "", 104, -0.8, 2.7, "10cm");
    lettering_write(text, "", 104, 2.8, 2.7, "4 inches");
    lettering_write(text, "", 120, 1, 2.7, "Print at actual size, and check this with a ruler.");
    text_add(text, "</g>\n");
}

static void draw_foot(Text *text, const Article *article) {
    Text foot = {0};
    text_format(&foot, "Sandtable · %d", article->page_count + 1);
    lettering_write(text, "text-anchor=\"end\" fill=\"#5c564a\"", PAGE_WIDTH - PAGE_MARGIN,
                    PAGE_HEIGHT - PAGE_MARGIN, 2.5, text_string(&foot));
    text_free(&foot);
    if (article->has_ruler) draw_ruler(text);
}

static void add_page(Article *article, const Strip *first, const Strip *end) {
    Text *page = &article->words;
    SVG(page, DIAGRAM_OPENING " width=\"~mm\" height=\"~mm\" viewBox=\"0 0 ~ ~\"", PAGE_WIDTH,
        PAGE_HEIGHT, PAGE_WIDTH, PAGE_HEIGHT);
    text_add(page, " font-family=\"Helvetica,Arial,sans-serif\"><title>");
    characters_add_markup(page, article->blocks[0].text);
    text_add(page, "</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n");
    bool needs_shared = false;
    Length y = PAGE_MARGIN - first->above;
    for (const Strip *strip = first; strip < end; strip++) {
        y += strip->above;
        SVG(page, "<g transform=\"translate(~ ~)\">", PAGE_MARGIN, y);
        text_format(page, "%s</g>\n", strip->drawing);
        y += strip->height;
        needs_shared |= strip->needs_shared;
    }
    draw_foot(page, article);
    text_format(page, "%s</svg>\n", needs_shared ? article->shared : "");
    const char *written = article_take(article);
    *ARENA_PUSH(&article->arena, article->pages, article->page_count) = written;
}

// Items keep a line each if smaller type is enough.
static Galley galley_for_one_page(const Article *article) {
    for (int is_packed = 0; is_packed <= 1; is_packed++)
        for (int percent = 100; percent >= SMALLEST_PERCENT; percent -= PERCENT_STEP) {
            const Galley empty = {.scale = percent / 100.0, .is_packed = is_packed};
            Galley galley = empty;
            galley_set(&galley, article);
            bool fits = end_of_page(&galley, 0, room_on_a_page(article)) == galley.count;
            arena_free(&galley.arena);
            if (fits) return empty;
        }
    return (Galley){.scale = 0.9};
}

void article_typeset(Article *article) {
    if (article->page_count > 0) return;
    Galley galley = article->one_page ? galley_for_one_page(article) : (Galley){.scale = 1};
    galley_set(&galley, article);
    for (int first = 0, end; first < galley.count; first = end) {
        end = end_of_page(&galley, first, room_on_a_page(article));
        add_page(article, &galley.strips[first], &galley.strips[end]);
    }
    arena_free(&galley.arena);
}
