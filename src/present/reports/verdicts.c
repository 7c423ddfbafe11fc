#include "present/reports/verdicts.h"

#include "engine/door.h"
#include "engine/setup.h"
#include "present/articles/charts.h"
#include "present/diagrams/overlays.h"
#include "present/narration/narration.h"
#include "present/reports/caption.h"
#include "present/words.h"
#include "table/footprints/restore.h"

#include <string.h>

void stretch_write_name(Text *text, const Stretch *stretch) {
    if (stretch->turns_joined > 1)
        text_format(text, "Turns %d to %d", stretch->turn - stretch->turns_joined + 1,
                    stretch->turn);
    else if (stretch->turns_joined == 1)
        text_format(text, "Turn %d", stretch->turn);
    else if (stretch->side == NO_SIDE)
        text_add(text, "Muster");
    else if (stretch->turn == 0)
        text_format(text, "Set-up, %s", side_word(stretch->side));
    else
        text_format(text, "Turn %d, %s", stretch->turn, side_word(stretch->side));
}

void stretch_write_swing(Text *text, const Stretch *stretch) {
    text_format(text, "from %d%% to %d%%",
                chance_in_points(stretch->chance - stretch_swing(stretch)),
                chance_in_points(stretch->chance));
    if (stretch->turns_joined > 0)
        text_add(text, ".");
    else if (fabs(stretch->skill) > fabs(stretch->luck))
        text_format(text, ", mostly by %s's orders.", side_word(stretch->side));
    else
        text_add(text, stretch->skill == 0 ? ", by the dice." : ", mostly by the dice.");
}

// The first line that tells of some events, if there is one.
static void write_first_deed(Text *text, const Event *events, int first, int end) {
    Text lines = {0};
    narration_write_deeds(&lines, events, first, end);
    const char *line = text_string(&lines) + strspn(text_string(&lines), " ");
    text_add_bytes(text, line, strcspn(line, "\n"));
    text_free(&lines);
}

// With the units as they stood when it ended, which its last table shows.
void stretch_write_story(Text *text, const Stretch *stretch, const Event *events) {
    Moment moment = {stretch->turn, .events = events + stretch->first_event,
                     .event_count = stretch->end_event - stretch->first_event};
    for (int i = 0; i < stretch->end_event; i++) {
        if (events[i].kind != EVENT_TABLE) continue;
        moment.units = events[i].table.units;
        moment.unit_count = events[i].table.unit_count;
    }
    if (stretch->side == NO_SIDE) {
        text_add(text, "The armies were mustered.");
        return;
    }
    if (stretch->turn == 0) {
        text_format(text, "%s chose where to deploy.", side_word(stretch->side));
        return;
    }
    if (caption_write(text, &events[0].start, &moment)) return;
    for (int i = stretch->first_event; i < stretch->end_event; i++) {
        if (!is_ordered_move(&events[i])) continue;
        text_format(text, "%s only shifted its ground.", side_word(events[i].unit.side));
        return;
    }
    text_format(text, "%s stood still.", side_word(stretch->side));
}

// The order is given on a copy of the table, and told as if it had come next in the battle. One
// that needs dice leads to no events, and is told as it would be typed.
static void write_as_carried_out(Text *text, const Review *review, const Mistake *mistake,
                                 bool is_better, const Event *events) {
    const BetterOrder *orders = &mistake->orders;
    Record copy = {0};
    Battle *battle = battle_new(review->scenario, &copy.arena);
    battle_restore(battle, mistake->before);
    battle->dice.given = true;
    battle->listener = record_listener(&copy);
    const Order *order = is_better ? &orders->better_sketch.order : &orders->given_sketch.order;
    if (order_has_unit(order)) (void)battle_apply_alone(battle, order, &(Refusal){0});
    Event *all = ARENA_NEW(&copy.arena, Event, mistake->event + copy.event_count);
    int count = 0;
    for (; count < mistake->event; count++) all[count] = events[count];
    for (int i = 0; i < copy.event_count; i++) {
        if (!is_ordered_move(&copy.events[i])) continue;
        all[count] = copy.events[i];
        all[count++].rule = NO_RULE;
    }
    if (count > mistake->event)
        write_first_deed(text, all, mistake->event, count);
    else
        words_format(text, "%s.", is_better ? orders->better : orders->given);
    record_free(&copy);
}

void mistake_write_advice(Text *text, const Review *review, const Mistake *mistake,
                          const Event *events) {
    write_as_carried_out(text, review, mistake, true, events);
    text_add(text, " That ");
    if (mistake->orders.has_purpose) text_format(text, "is %s, and ", mistake->orders.purpose);
    int chance = chance_in_points(mistake->chance);
    text_format(text, "makes %s's chances %d%% in place of %d%%.", side_word(mistake->side),
                chance + chance_in_points(mistake->cost), chance);
}

static void add_turning_point(Article *article, const Stretch *stretch, const Event *events) {
    stretch_write_name(&article->words, stretch);
    const char *label = article_take(article);
    stretch_write_story(&article->words, stretch, events);
    text_add(&article->words, " Red’s chances went ");
    stretch_write_swing(&article->words, stretch);
    article_add(article, BLOCK_ITEM)->label = label;
}

static void add_mistake(Article *article, const Canvas *canvas, const Review *review,
                        const Mistake *mistake, const Event *events) {
    stretch_write_name(&article->words, &(Stretch){.turn = mistake->turn, .side = mistake->side});
    article_add(article, BLOCK_SUBHEADING)->side = mistake->side;
    text_add(&article->words, "As played, in grey: ");
    write_as_carried_out(&article->words, review, mistake, false, events);
    text_add(&article->words, " Better, in purple: ");
    mistake_write_advice(&article->words, review, mistake, events);
    (void)article_add(article, BLOCK_PARAGRAPH);
    if (!mistake->orders.better_sketch.is_drawn) return;
    Arena arena = {0};
    Moment moment =
        chronicle_seek(ARENA_NEW(&arena, Chronicle, 1), events, mistake->event, INT16_MAX);
    moment.event_count = 0;
    Text drawing = {0};
    diagram_write_layers(&drawing, canvas, &moment);
    overlay_write_orders(&drawing, canvas, &mistake->orders);
    text_add(&article->words, "The table before that order, with the better one in purple");
    (void)article_add_diagram(article, &drawing, canvas);
    arena_free(&arena);
}

void article_add_review(Article *article, const Canvas *canvas, const Review *review,
                        const Event *events) {
    (void)article_say(article, BLOCK_HEADING, "The fortunes of the day");
    text_add(&article->words, "Red’s winning chances as the battle went on, ");
    if (review->playouts > 0)
        text_format(&article->words, "estimated by fighting on %d times from each point",
                    review->playouts);
    else
        text_add(&article->words, "judged by the strength and the ground that each side had");
    (void)article_say(article, BLOCK_FACTS, ". A draw counts as a half.");
    if (review->stretch_count > 1)
        chart_add_chances(article, &events[0].start, review->stretches, review->stretch_count);
    for (int i = 0; i < review->turning_point_count; i++)
        add_turning_point(article, &review->stretches[review->turning_points[i]], events);
    if (review->mistake_count == 0) return;
    (void)article_say(article, BLOCK_HEADING, "What might have been");
    for (int i = 0; i < review->mistake_count; i++)
        add_mistake(article, canvas, review, &review->mistakes[i], events);
}
