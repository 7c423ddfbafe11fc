#include "present/studies/review.h"

#include "present/columns.h"
#include "present/reports/report.h"
#include "present/reports/verdicts.h"
#include "present/studies/studies.h"
#include "study/review_plan.h"

enum { BAR_WIDTH = 40 };

static void write_heading(Text *text, const Review *review, const Record *record) {
    const StartEvent *start = &record->events[0].start;
    const Event *last = &record->events[record->event_count - 1];
    while (last->kind == EVENT_NOTE) last--;
    Text words = {0};
    text_format(&words, "%s: ", start->scenario);
    for (Side side = RED; side < SIDE_COUNT; side++) {
        words_side(&words, start, side);
        text_add(&words, ", played by ");
        words_player(&words, start, side);
        text_add(&words, side == RED ? ", against " : ". ");
    }
    if (last->kind == EVENT_END)
        words_result(&words, start, last->end.winner);
    else
        text_format(&words, "Unfinished, with Red's chances at %d%%",
                    chance_in_points(review->result));
    text_add_char(&words, '.');
    paragraph_write(text, "", &words);
}

// A turn's bar is for the last stretch of it.
static void write_chart(Text *text, const Review *review) {
    if (review->playouts > 0)
        text_format(text, "\nRed's winning chances, from %d playouts each, with a draw as a half\n",
                    review->playouts);
    else
        text_add(
            text,
            "\nRed's winning chances, by strength and ground, as playouts would take too long\n");
    for (int i = -1; i < review->stretch_count; i++) {
        int turn = i < 0 ? -1 : review->stretches[i].turn;
        if (i >= 0 && i + 1 < review->stretch_count && review->stretches[i + 1].turn == turn)
            continue;
        double chance = i < 0 ? review->start : review->stretches[i].chance;
        if (turn > 0)
            text_format(text, "  Turn %-4d", turn);
        else
            text_format(text, "  %-9s", turn < 0 ? "Start" : "Set-up");
        text_format(text, "%3d%%  |", chance_in_points(chance));
        for (int column = 0; column < BAR_WIDTH; column++)
            text_add_char(text, column + 0.5 < chance * BAR_WIDTH ? '#' : '.');
        text_add(text, "|\n");
    }
}

static void write_turning_point(Text *text, const Stretch *stretch, const Record *record) {
    text_add(text, "  ");
    stretch_write_name(text, stretch);
    text_add(text, ": ");
    stretch_write_swing(text, stretch);
    text_add_char(text, '\n');
    Text words = {0};
    stretch_write_story(&words, stretch, record->events);
    paragraph_write(text, "    ", &words);
}

static void write_mistake(Text *text, const Review *review, const Mistake *mistake,
                          const Record *record) {
    text_add(text, "  ");
    stretch_write_name(text, &(Stretch){.turn = mistake->turn, .side = mistake->side});
    words_format(text, ": cost %d points.\n    Given:  %s\n    Better: %s\n",
                 chance_in_points(mistake->cost), mistake->orders.given, mistake->orders.better);
    Text words = {0};
    mistake_write_advice(&words, review, mistake, record->events);
    paragraph_write(text, "    ", &words);
}

// Each line is the step between two rounded totals, so that they add up as printed.
static void write_account(Text *text, const Review *review) {
    bool is_joined = review->stretches[review->stretch_count - 1].turns_joined > 0;
    const struct {
        const char *name;
        double change;
    } lines[] = {{"Red's play", review->skill[RED]},
                 {"Blue's play", review->skill[BLUE]},
                 {is_joined ? "The dice and the orders" : "The dice", review->luck}};
    double total = review->even;
    Text cells = {0};
    text_format(&cells, "Between equal players\t%d\n", chance_in_points(total));
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        bool last = i + 1 == sizeof lines / sizeof *lines;
        int change = chance_in_points(last ? review->result : total + lines[i].change) -
                     chance_in_points(total);
        text_format(&cells, "%s\t%s%d\n", lines[i].name, change > 0 ? "+" : "", change);
        total += lines[i].change;
    }
    text_format(&cells, "Result\t%d\n", chance_in_points(review->result));
    text_add(text, "\nLuck and skill, in points of Red's winning chances\n");
    columns_write(text, &cells);
}

void review_write_text(Text *text, const Review *review, const Record *record) {
    write_heading(text, review, record);
    write_chart(text, review);
    text_add(text, "\nTurning points\n");
    if (review->turning_point_count == 0) text_add(text, "  No one turn changed much.\n");
    for (int i = 0; i < review->turning_point_count; i++)
        write_turning_point(text, &review->stretches[review->turning_points[i]], record);
    text_add(text, "\nCostliest decisions\n");
    if (review->orders_weighed == 0)
        text_add(text, "  No order was looked at.\n");
    else if (review->mistake_count == 0)
        text_format(text, "  No order was found to be clearly better, of %d that were looked at.\n",
                    review->orders_weighed);
    for (int i = 0; i < review->mistake_count; i++)
        write_mistake(text, review, &review->mistakes[i], record);
    write_account(text, review);
}

void review_write_article(Article *article, const Study *study) {
    const Record *record = ((const ReviewPlan *)study->design)->record;
    Arena arena = {0};
    Canvas canvas = canvas_close_up(record->events, record->event_count);
    report_add_masthead(article, &record->events[0].start);
    article_add_review(article, &canvas, review_conclude(study, &arena), record->events);
    arena_free(&arena);
}
