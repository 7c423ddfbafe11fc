#include "present/reports/report.h"

#include "present/narration/narration.h"
#include "present/reports/verdicts.h"
#include "present/words.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    Article *article;
    const Event *events;
    int count;
    const StartEvent *start;
    Canvas canvas;
    Story story;
} Report;

void report_add_masthead(Article *article, const StartEvent *start) {
    Text *words = &article->words;
    (void)article_say(article, BLOCK_TITLE, start->scenario);
    text_format(words, "%s against %s", side_name(start, RED), side_name(start, BLUE));
    words_capitalise(words, 0);
    (void)article_add(article, BLOCK_SUBTITLE);
    words_rules(words, start);
    text_add(words, " · ");
    words_table(words, start);
    words_format(words, " · %s", as_count(start->turns, "turn").text);
    (void)article_add(article, BLOCK_FACTS);
    if (is_given(start->briefing)) (void)article_say(article, BLOCK_PARAGRAPH, start->briefing);
}

void report_add_side(Article *article, const StartEvent *start, Side side) {
    text_add(&article->words, side_name(start, side));
    words_capitalise(&article->words, 0);
    article_add(article, BLOCK_SUBHEADING)->side = side;
}

const char *report_icon(Article *article, const UnitView *unit) {
    Text icon = {0};
    diagram_write_badge(&icon, unit);
    return arena_take(&article->arena, &icon);
}

static void add_army(Report *report, Side side) {
    Article *article = report->article;
    Text *words = &article->words;
    ArmyEvent army = army_of(report->events, report->count, side);
    report_add_side(article, report->start, side);
    text_format(words, "The %s side", side_word(side));
    if (is_given(report->start->players[side])) {
        text_add(words, ", played by ");
        words_player(words, report->start, side);
    }
    if (army.hidden) words_format(words, ". Its blinds hide %s", army.hidden);
    if (army.points) text_format(words, ". It costs %d points", army.points);
    if (army.roll) text_format(words, ". The army roll was %d", army.roll);
    (void)article_say(article, BLOCK_FACTS, ".");
    const char **icons = NULL;
    int rows = 0;
    text_add(words, "Units\tTroops\n");
    for (int i = 0; i < army.unit_count; i++) {
        int size = units_like(army.units, army.unit_count, i);
        if (size == 0) continue;
        *ARENA_PUSH(&article->arena, icons, rows) = report_icon(article, &army.units[i]);
        text_format(words, "%d\t", size);
        words_troops(words, &army.units[i]);
        text_add_char(words, '\n');
    }
    article_add(article, BLOCK_TABLE)->icons = icons;
}

// One side's share of a turn, or the whole set-up.
static void add_deeds(Report *report, int first, int end) {
    Text lines = {0};
    const Event *last = &report->events[end - 1];
    narration_write_deeds(&lines, report->events, first, end);
    if (lines.length == 0) text_add(&lines, "No orders.\n");
    if (last->turn > 0 && last->side != NO_SIDE && !report->start->alternates)
        report_add_side(report->article, report->start, last->side);
    for (const char *line = text_string(&lines), *stop; (stop = strchr(line, '\n'));
         line = stop + 1) {
        line += strspn(line, " ");
        text_add_bytes(&report->article->words, line, (size_t)(stop - line));
        (void)article_add(report->article, BLOCK_ITEM);
    }
    text_free(&lines);
}

static void add_orders(Report *report, const Moment *moment) {
    const Event *events = report->events;
    int first = (int)(moment->events - events);
    int end = first + moment->event_count;
    while (first < end && (events[first].kind == EVENT_START || events[first].kind == EVENT_ARMY))
        first++;
    for (int i = first; i < end; i++) {
        if ((events[i].kind != EVENT_TABLE || report->start->alternates) && i < end - 1) continue;
        add_deeds(report, first, i + 1);
        first = i + 1;
    }
}

// A turn that is not told has no heading, so its notes are labelled with the turn.
static void add_notes(Article *article, const Episode *episode) {
    const Moment *moment = &episode->moment;
    for (int i = 0; i < moment->event_count; i++) {
        if (moment->events[i].kind != EVENT_NOTE) continue;
        const char *label = NULL;
        if (moment->turn > 0 && !episode->is_told) {
            text_format(&article->words, "Turn %d", moment->turn);
            label = article_take(article);
        }
        article_say(article, BLOCK_QUOTE, moment->events[i].note)->label = label;
    }
}

static void add_key(Report *report) {
    Vec shown = vec_between(report->canvas.view.low, report->canvas.view.high);
    ArmyEvent army = army_of(report->events, report->count, RED);
    if (army.unit_count == 0) return;
    Text key = {0};
    bool has_forced = false;
    for (int i = 0; i < report->count; i++) has_forced |= is_forced_move(&report->events[i]);
    Vec size = diagram_write_key(&key, army.units, has_forced);
    text_add(&report->article->words, "A key to the diagrams");
    (void)article_add_picture(report->article, &key, size);
    if (shown.x < report->start->width - 1 || shown.y < report->start->depth - 1)
        (void)article_say(report->article, BLOCK_FACTS,
                          "The diagrams show the part of the table where the battle was fought.");
}

static void add_episodes(Report *report, bool full) {
    Story *story = &report->story;
    const Episode *untold = story->episodes;
    const Episode *end = story->episodes + story->count;
    for (const Episode *episode = story->episodes; episode <= end; episode++) {
        if (episode < end && !episode->is_told && episode->moment.turn > 0) continue;
        story_bridge(story, report->article, untold, episode);
        for (; untold < episode; untold++) add_notes(report->article, untold);
        if (episode == end) return;
        untold++;
        story_tell(story, report->article, episode);
        article_add_moment(report->article, &report->canvas, &episode->moment);
        if (episode->moment.turn == 0) add_key(report);
        add_notes(report->article, episode);
        if (full) add_orders(report, &episode->moment);
    }
}

Article *report_make(const Event *events, int count, bool full, const Review *review) {
    Article *article = article_new();
    Report report = {article, events, count, &events[0].start,
                     .canvas = canvas_close_up(events, count)};
    story_plan(&report.story, events, count, full, review);
    report_add_masthead(article, report.start);
    (void)article_say(article, BLOCK_HEADING, "The forces");
    add_army(&report, RED);
    add_army(&report, BLUE);
    add_episodes(&report, full);
    if (review && events[count - 1].turn > 0)
        article_add_review(article, &report.canvas, review, events);
    report_add_result(article, &report.story, events, count);
    text_format(&article->words, "Fought and written up by Sandtable, with seed %" PRIu64 ".",
                report.start->seed);
    (void)article_add(article, BLOCK_FACTS);
    arena_free(&report.story.arena);
    return article;
}
