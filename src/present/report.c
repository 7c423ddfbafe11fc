#include "present/report.h"

#include "present/caption.h"
#include "present/characters.h"
#include "present/diagram.h"
#include "present/narration.h"
#include "present/report_style.h"
#include "present/words.h"

#include <inttypes.h>
#include <string.h>

// Nothing but markup and numbers is written straight to `page`. All else is put into `words`, and
// reaches the page through `say`.
typedef struct {
    Text *page;
    Text words;
    const Event *events;
    int count;
    const StartEvent *start;
    Sheet sheet;
    Chronicle chronicle;
} Report;

static void say(Report *report, const char *before, const char *after) {
    text_add(report->page, before);
    characters_add_markup(report->page, text_string(&report->words));
    text_add(report->page, after);
    text_truncate(&report->words, 0);
}

static void say_side(Report *report, const char *element, Side side, bool capital) {
    text_format(report->page, "<%s class=\"%s\">", element, side_word(side));
    text_add(&report->words, side_name(report->start, side));
    if (capital) words_capitalise(&report->words, 0);
    say(report, "", "");
    text_format(report->page, "</%s>", element);
}

static void write_head(Report *report) {
    text_add(report->page, REPORT_OPENING
             "<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
             "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n");
    text_add(&report->words, report->start->scenario);
    say(report, "<title>", ": a battle report</title>\n");
    report_write_style(report->page);
    text_add(report->page, "</head>\n<body>\n");
    diagram_write_shared(report->page, &report->sheet);
}

static void write_contents(Report *report) {
    enum { MOST_LINKS = 20 };
    int turns = report->events[report->count - 1].turn;
    int step = 1 + (turns - 1) / MOST_LINKS;
    text_add(report->page, "<nav aria-label=\"Turns\"><a href=\"#turn-0\">Set-up</a>");
    for (int i = 1; i <= turns / step; i++)
        text_format(report->page, " <a href=\"#turn-%d\">%d</a>", i * step, i * step);
    text_add(report->page, " <a href=\"#result\">Result</a></nav>\n");
}

static void write_header(Report *report) {
    const StartEvent *start = report->start;
    text_add(&report->words, start->scenario);
    say(report, "<header>\n<p class=\"kicker\">Battle report</p>\n<h1>",
        "</h1>\n<p class=\"versus\">");
    say_side(report, "span", RED, true);
    text_add(report->page, " against ");
    say_side(report, "span", BLUE, false);
    words_rules(&report->words, start);
    text_add(&report->words, " · ");
    words_table(&report->words, start);
    text_add(&report->words, " · ");
    words_count(&report->words, start->turns, "turn");
    say(report, "</p>\n<p class=\"facts\">", "</p>\n");
    if (is_given(start->briefing)) {
        text_add(&report->words, start->briefing);
        say(report, "<p class=\"briefing\">", "</p>\n");
    }
    write_contents(report);
    text_add(report->page, "</header>\n");
}

static void open_army(Report *report, Side side) {
    text_add(report->page, "<div class=\"army\">");
    say_side(report, "h3", side, true);
}

static void write_army(Report *report, Side side) {
    ArmyEvent army = army_of(report->events, report->count, side);
    open_army(report, side);
    text_add(&report->words, side_word(side));
    if (is_given(report->start->players[side])) {
        text_add(&report->words, ", played by ");
        words_player(&report->words, report->start, side);
    }
    if (army.roll) text_format(&report->words, ". The army roll was %d", army.roll);
    say(report, "<p>", ".</p>\n<ul>\n");
    for (int i = 0; i < army.unit_count; i++) {
        const UnitView *unit = &army.units[i];
        int size = units_like(army.units, army.unit_count, i);
        if (size == 0) continue;
        text_add(report->page, "<li>");
        diagram_write_icon(report->page, unit);
        if (size > 1 || !(unit->name || is_of_models(unit)))
            text_format(&report->words, "%d × ", size);
        words_troops(&report->words, unit);
        say(report, "", "</li>\n");
    }
    text_add(report->page, "</ul></div>\n");
}

static void write_forces(Report *report) {
    text_add(report->page, "<section>\n<h2>The forces</h2>\n<div class=\"armies\">\n");
    write_army(report, RED);
    write_army(report, BLUE);
    text_add(report->page, "</div>\n</section>\n");
}

static void write_lines(Report *report, const char *lines) {
    for (const char *end; (end = strchr(lines, '\n')); lines = end + 1) {
        text_add_bytes(&report->words, lines, (size_t)(end - lines));
        say(report, "<li>", "</li>\n");
    }
}

// One side's share of a turn, or the whole set-up.
static void write_deeds(Report *report, int first, int end) {
    Text lines = {0};
    const Event *last = &report->events[end - 1];
    narration_write_deeds(&lines, report->events, first, end);
    if (last->turn > 0 && last->side != NO_SIDE) say_side(report, "h3", last->side, true);
    text_add(report->page, "<ul>\n");
    write_lines(report, lines.length > 0 ? text_string(&lines) : "No orders.\n");
    text_add(report->page, "</ul>\n");
    text_free(&lines);
}

static void write_orders(Report *report, const Moment *moment) {
    const Event *events = report->events;
    int first = (int)(moment->events - events);
    int end = first + moment->event_count;
    while (first < end && (events[first].kind == EVENT_START || events[first].kind == EVENT_ARMY))
        first++;
    text_format(report->page, "<details><summary>%s</summary>\n",
                moment->turn > 0 ? "Orders and dice" : "Where each unit stood");
    for (int i = first; i < end; i++) {
        if (events[i].kind != EVENT_TABLE && i < end - 1) continue;
        write_deeds(report, first, i + 1);
        first = i + 1;
    }
    text_add(report->page, "</details>\n");
}

static void write_heading(Report *report, const Moment *moment) {
    int standing[SIDE_COUNT] = {0};
    for (int i = 0; i < moment->unit_count; i++) standing[moment->units[i].side == BLUE]++;
    text_format(report->page, "<section id=\"turn-%d\">\n<h2>", moment->turn);
    if (moment->turn == 0) text_add(report->page, "The set-up");
    if (moment->turn > 0) text_format(report->page, "Turn %d", moment->turn);
    text_format(report->page,
                " <small>On the table: <span class=\"Red\">%d Red</span>, "
                "<span class=\"Blue\">%d Blue</span></small></h2>\n",
                standing[RED], standing[BLUE]);
}

static void write_notes(Report *report, const Moment *moment) {
    for (int i = 0; i < moment->event_count; i++) {
        if (moment->events[i].kind != EVENT_NOTE) continue;
        text_add(&report->words, moment->events[i].note);
        say(report, "<blockquote>", "</blockquote>\n");
    }
}

static void write_key(Report *report) {
    Vec shown = vec_between(report->sheet.view.low, report->sheet.view.high);
    if (shown.x < report->start->width - 1 || shown.y < report->start->depth - 1)
        text_add(report->page, "<p class=\"facts\">The diagrams show the part of the table where "
                               "the battle was fought.</p>\n");
    ArmyEvent army = army_of(report->events, report->count, RED);
    if (army.unit_count > 0) diagram_write_key(report->page, army.units);
}

static void write_turn(Report *report, const Moment *moment) {
    write_heading(report, moment);
    caption_write(&report->words, report->start, moment);
    say(report, "<figure>\n<figcaption>", "</figcaption>\n");
    text_add(&report->words, "The table after ");
    if (moment->turn == 0) text_add(&report->words, "the set-up");
    if (moment->turn > 0) text_format(&report->words, "turn %d", moment->turn);
    diagram_write_in_page(report->page, &report->sheet, moment, text_string(&report->words));
    text_truncate(&report->words, 0);
    text_add(report->page, "</figure>\n");
    write_notes(report, moment);
    if (moment->turn == 0) write_key(report);
    write_orders(report, moment);
    text_add(report->page, "</section>\n");
}

static void write_career(Report *report, const Career *career) {
    text_add(report->page, career->on_table ? "<tr><td>" : "<tr class=\"gone\"><td>");
    diagram_write_icon(report->page, &career->unit);
    words_unit(&report->words, &career->unit);
    say(report, "</td><td>", "</td>");
    if (career->on_table)
        words_condition(&report->words, &career->unit);
    else
        text_format(&report->words, career->left ? "marched off on turn %d" : "lost on turn %d",
                    career->fell);
    say(report, "<td>", "</td>");
    text_format(report->page, "<td>%" PRId64 "</td></tr>\n", career->hits_dealt);
}

static void write_roll_call(Report *report, Side side) {
    int absent = army_of(report->events, report->count, side).unit_count;
    open_army(report, side);
    text_add(report->page, "<table>\n<tr><th colspan=\"2\">Unit</th><th>State</th>"
                           "<th>Hits dealt</th></tr>\n");
    for (int slot = 0; slot < MAX_UNITS; slot++) {
        const Career *career = &report->chronicle.careers[slot];
        if (career->unit.number == 0 || career->unit.side != side) continue;
        write_career(report, career);
        absent--;
    }
    text_add(report->page, "</table>");
    if (absent > 0) {
        words_count_spelled(&report->words, absent, "unit");
        words_capitalise(&report->words, 0);
        say(report, "<p>", " had not come on.</p>");
    }
    text_add(report->page, "</div>\n");
}

static void write_result(Report *report) {
    const Event *last = &report->events[report->count - 1];
    bool over = last->kind == EVENT_END;
    text_add(report->page, "<section id=\"result\" class=\"result\">\n<h2>The result</h2>\n");
    if (over) words_result(&report->words, report->start, last->end.winner);
    if (!over) text_add(&report->words, "Not yet decided");
    say(report, "<p class=\"verdict\">", "</p>\n");
    if (over || last->turn > 0)
        text_format(&report->words,
                    over ? "The battle ended on turn %d. " : "Play stopped in turn %d.",
                    last->turn);
    if (over && is_given(last->end.why)) words_sentence(&report->words, last->end.why);
    say(report, "<p>", "</p>\n<div class=\"armies\">\n");
    write_roll_call(report, RED);
    write_roll_call(report, BLUE);
    text_add(report->page, "</div>\n</section>\n");
}

void report_write(Text *text, const Event *events, int count) {
    Report report = {.page = text, .events = events, .count = count, .start = &events[0].start};
    report.sheet = sheet_close_up(events, count);
    chronicle_open(&report.chronicle, events, count);
    write_head(&report);
    text_add(text, "<main>\n");
    write_header(&report);
    write_forces(&report);
    for (Moment moment; chronicle_next(&report.chronicle, &moment);) write_turn(&report, &moment);
    write_result(&report);
    text_format(text,
                "<footer>Fought and written up by Sandtable, with seed %" PRIu64 ".</footer>\n",
                report.start->seed);
    text_add(text, "</main>\n</body>\n</html>\n");
    text_free(&report.words);
}
