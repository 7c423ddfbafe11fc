// A review as JSON.
#include "present/diagrams/overlays.h"
#include "present/json/json.h"
#include "present/reports/verdicts.h"
#include "present/studies/review.h"

static Json start_line(Text *text, const char *kind, int turn, Side side, int event) {
    Json json = json_start_line(text);
    json_string(&json, "kind", kind);
    json_integer(&json, "turn", turn);
    json_side(&json, "side", side);
    json_integer(&json, "events", event);
    return json;
}

// With `events`, it says what happened.
static void write_stretch(Text *text, const char *kind, const Stretch *stretch,
                          const Event *events) {
    Json json = start_line(text, kind, stretch->turn, stretch->side, stretch->end_event);
    json_integer(&json, "turns_joined", stretch->turns_joined);
    json_number(&json, "red_chance", stretch->chance);
    json_number(&json, "skill", stretch->skill);
    json_number(&json, "luck", stretch->luck);
    if (events) {
        Text words = {0};
        stretch_write_story(&words, stretch, events);
        json_take(&json, "words", &words);
    }
    json_end_line(&json);
}

static void write_mistake(Text *text, const Review *review, const Mistake *mistake,
                          const Record *record) {
    Json json = start_line(text, "mistake", mistake->turn, mistake->side, mistake->event);
    json_string(&json, "order", mistake->orders.given);
    json_string(&json, "better", mistake->orders.better);
    json_string(&json, "purpose", mistake->orders.purpose);
    json_number(&json, "chance", mistake->chance);
    json_number(&json, "cost", mistake->cost);
    Text words = {0};
    mistake_write_advice(&words, review, mistake, record->events);
    json_take(&json, "words", &words);
    Canvas canvas = canvas_of(record->events, record->event_count);
    overlay_write_orders(&words, &canvas, &mistake->orders);
    json_take(&json, "art", &words);
    json_end_line(&json);
}

static void write_summary(Text *text, const Review *review) {
    Json json = json_start_line(text);
    json_string(&json, "kind", "summary");
    json_integer(&json, "playouts", review->playouts);
    json_number(&json, "even", review->even);
    json_number(&json, "start", review->start);
    json_number(&json, "red_skill", review->skill[RED]);
    json_number(&json, "blue_skill", review->skill[BLUE]);
    json_number(&json, "luck", review->luck);
    json_number(&json, "result", review->result);
    json_end_line(&json);
}

void review_write_json(Text *text, const Review *review, const Record *record) {
    for (int i = 0; i < review->stretch_count; i++)
        write_stretch(text, "position", &review->stretches[i], NULL);
    for (int i = 0; i < review->turning_point_count; i++)
        write_stretch(text, "turning_point", &review->stretches[review->turning_points[i]],
                      record->events);
    for (int i = 0; i < review->mistake_count; i++)
        write_mistake(text, review, &review->mistakes[i], record);
    write_summary(text, review);
}
