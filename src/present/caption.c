// Captions are in the past tense, whose verbs suit `Rome` and `the Britons` alike. A few deeds of
// one kind are told one by one, and more are counted.
#include "present/caption.h"

#include "present/characters.h"
#include "present/words.h"

#include <string.h>

enum { MOST_NAMED = 3 };

typedef struct {
    Text *text;
    const StartEvent *start;
    const Moment *moment;
} Caption;

// The events of one kind in which one side's units are the subject.
typedef struct {
    const Event *items[MAX_UNITS_A_SIDE];
    int count;
} Deeds;

static void gather(const Caption *caption, Side side, bool (*fits)(const Event *), Deeds *deeds) {
    deeds->count = 0;
    for (int i = 0; i < caption->moment->event_count && deeds->count < MAX_UNITS_A_SIDE; i++) {
        const Event *event = &caption->moment->events[i];
        if (fits(event) && event->unit.side == side) deeds->items[deeds->count++] = event;
    }
}

static bool is_move_of(const Event *event, MoveKind kind) {
    return event->kind == EVENT_MOVE && event->move.kind == kind;
}

static bool is_deployment(const Event *event) { return is_move_of(event, MOVE_DEPLOY); }
static bool is_arrival(const Event *event) { return is_move_of(event, MOVE_ARRIVE); }
static bool is_march(const Event *event) { return is_move_of(event, MOVE_MARCH); }
static bool is_charge(const Event *event) { return is_move_of(event, MOVE_CHARGE); }
static bool is_turn_to_face(const Event *event) { return is_move_of(event, MOVE_TURN_TO_FACE); }

static void start_sentence(const Caption *caption) {
    if (caption->text->length > 0) text_add_char(caption->text, ' ');
}

static void add_side(const Caption *caption, Side side) {
    characters_add_plain(caption->text, side_name(caption->start, side));
}

static void start_with_side(const Caption *caption, Side side, const char *verb) {
    start_sentence(caption);
    size_t offset = caption->text->length;
    add_side(caption, side);
    words_capitalise(caption->text, offset);
    text_format(caption->text, " %s ", verb);
}

// A unit with a name of its own goes by it: `King Arthur (Red6)`.
static void add_unit(Text *text, const UnitView *unit) {
    if (!unit->name) {
        words_unit(text, unit);
        return;
    }
    characters_add_plain(text, unit->name);
    text_add(text, " (");
    words_id(text, unit);
    text_add_char(text, ')');
}

static void start_with_unit(const Caption *caption, const UnitView *unit) {
    start_sentence(caption);
    size_t offset = caption->text->length;
    add_unit(caption->text, unit);
    words_capitalise(caption->text, offset);
}

// The terrain that holds a box, other than a road, which is no landmark.
static const PlaceView *landmark_at(const StartEvent *start, const Box *box) {
    for (int i = start->place_count - 1; i >= 0; i--) {
        const PlaceView *place = &start->places[i];
        if (place->kind && place->look != LOOK_ROAD && place_holds_box(place, box)) return place;
    }
    return NULL;
}

static void add_landmark(const Caption *caption, const PlaceView *place) {
    if (!place) return;
    text_add_char(caption->text, ' ');
    words_whereabouts(caption->text, place);
}

static void add_troops(Text *text, const Deeds *deeds) {
    UnitView units[MAX_UNITS_A_SIDE];
    for (int i = 0; i < deeds->count; i++) units[i] = deeds->items[i]->unit;
    if (deeds->count > 0) words_army(text, units, deeds->count);
}

static void tell_deployment(const Caption *caption, Side side) {
    Deeds deeds;
    gather(caption, side, is_deployment, &deeds);
    start_with_side(caption, side, deeds.count > 0 ? "deployed" : "had no units on the table");
    if (deeds.count == 0) {
        text_add(caption->text, "yet.");
        return;
    }
    add_troops(caption->text, &deeds);
    const PlaceView *place = landmark_at(caption->start, &deeds.items[0]->unit.box);
    for (int i = 1; place && i < deeds.count; i++)
        if (!place_holds_box(place, &deeds.items[i]->unit.box)) place = NULL;
    add_landmark(caption, place);
    text_add_char(caption->text, '.');
}

static void tell_arrivals(const Caption *caption, Side side) {
    Deeds deeds;
    gather(caption, side, is_arrival, &deeds);
    if (deeds.count == 0) return;
    start_with_side(caption, side, "brought on");
    add_troops(caption->text, &deeds);
    const char *edge = edge_behind(deeds.items[0]->move.from.facing);
    for (int i = 1; edge && i < deeds.count; i++)
        if (strcmp(edge, edge_behind(deeds.items[i]->move.from.facing)) != 0) edge = NULL;
    if (edge) text_format(caption->text, " from the %s", edge);
    text_add_char(caption->text, '.');
}

// The position or landmark that a move took a unit into, or NULL.
static const PlaceView *place_gained(const StartEvent *start, const Event *event) {
    const PlaceView *place = place_called(start, event->move.place);
    if (!place || (place->kind && place->look == LOOK_ROAD)) return NULL;
    return place_holds_box(place, &event->move.from) ? NULL : place;
}

static void tell_places_gained(const Caption *caption, const Deeds *marches) {
    int told = 0;
    for (int i = 0; i < marches->count && told < 2; i++) {
        const PlaceView *place = place_gained(caption->start, marches->items[i]);
        if (!place) continue;
        start_with_unit(caption, &marches->items[i]->unit);
        text_add(caption->text, place->kind ? " reached " : " moved into ");
        characters_add_plain(caption->text, place_name(place));
        text_add_char(caption->text, '.');
        told++;
    }
}

// The quarter of the compass that every move tends to, or NULL.
static const char *common_way(const Deeds *marches) {
    const char *common = NULL;
    for (int i = 0; i < marches->count; i++) {
        Vec back =
            vec_between(marches->items[i]->unit.box.centre, marches->items[i]->move.from.centre);
        if (vec_length(back) < 1 || (common && strcmp(common, edge_behind(back)) != 0)) return NULL;
        common = edge_behind(back);
    }
    return common;
}

static void tell_marches(const Caption *caption, Side side, const Deeds *marches) {
    const Event *first = marches->items[0];
    if (marches->count == 1) {
        start_with_unit(caption, &first->unit);
        bool stayed = vec_within(first->move.from.centre, first->unit.box.centre, 1);
        text_add(caption->text, stayed ? " turned where it stood" : " moved");
    } else {
        start_with_side(caption, side, "moved");
        words_count_spelled(caption->text, marches->count, "unit");
    }
    const char *way = common_way(marches);
    if (way) text_format(caption->text, " %s", way);
    text_add_char(caption->text, '.');
}

static void tell_each_charge(const Caption *caption, const Deeds *charges) {
    for (int i = 0; i < charges->count; i++) {
        const Event *event = charges->items[i];
        start_with_unit(caption, &event->unit);
        text_add(caption->text, " charged ");
        add_unit(caption->text, &event->target);
        if (event->move.face != FACE_FRONT)
            text_format(caption->text, " in the %s", face_word(event->move.face));
        add_landmark(caption, landmark_at(caption->start, &event->target.box));
        text_add_char(caption->text, '.');
    }
}

static void tell_charges(const Caption *caption, Side side, const Deeds *charges) {
    if (charges->count < MOST_NAMED) {
        tell_each_charge(caption, charges);
        return;
    }
    int turning = 0;
    for (int i = 0; i < charges->count; i++) turning += charges->items[i]->move.face != FACE_FRONT;
    start_with_side(caption, side, "charged with");
    words_count_spelled(caption->text, charges->count, "unit");
    if (turning > 0) {
        text_add(caption->text, ", ");
        words_count_spelled(caption->text, turning, NULL);
        text_add(caption->text, " of them against a flank or rear");
    }
    text_add_char(caption->text, '.');
}

// Plain marches are told only for a side with nothing else to its name.
static void tell_movement(const Caption *caption, Side side) {
    size_t before = caption->text->length;
    Deeds marches;
    Deeds deeds;
    tell_arrivals(caption, side);
    gather(caption, side, is_march, &marches);
    tell_places_gained(caption, &marches);
    gather(caption, side, is_charge, &deeds);
    tell_charges(caption, side, &deeds);
    gather(caption, side, is_turn_to_face, &deeds);
    for (int i = 0; i < deeds.count && i < 2; i++) {
        start_with_unit(caption, &deeds.items[i]->unit);
        text_add(caption->text, " turned on its attacker.");
    }
    if (caption->text->length == before && marches.count > 0) tell_marches(caption, side, &marches);
}

// The hits on each side from one kind of attack.
static void tell_hits(const Caption *caption, AttackKind kind) {
    int64_t taken[SIDE_COUNT] = {0};
    bool any = false;
    for (int i = 0; i < caption->moment->event_count; i++) {
        const Event *event = &caption->moment->events[i];
        if (event->kind != EVENT_ATTACK || event->attack.kind != kind) continue;
        taken[event->target.side == BLUE] += event->attack.hits;
        any = true;
    }
    if (!any) return;
    start_sentence(caption);
    text_add(caption->text, kind == ATTACK_MELEE ? "Melee " : "Shooting ");
    text_add(caption->text, taken[RED] + taken[BLUE] == 0 ? "did no harm" : "put ");
    for (Side side = RED; side < SIDE_COUNT; side++) {
        if (taken[side] == 0) continue;
        bool second = side == BLUE && taken[RED] > 0;
        if (second) text_add(caption->text, " and ");
        words_count(caption->text, (int)least((double)taken[side], INT32_MAX),
                    second ? NULL : "hit");
        text_add(caption->text, " on ");
        add_side(caption, side);
    }
    text_add_char(caption->text, '.');
}

// From units that are still there at the end of the turn.
static int bases_lost(const Caption *caption, Side side, const Deeds *fallen) {
    Bits gone = {0};
    int lost = 0;
    for (int i = 0; i < fallen->count; i++) bits_add(&gone, unit_slot(&fallen->items[i]->unit));
    for (int i = 0; i < caption->moment->event_count; i++) {
        const Event *event = &caption->moment->events[i];
        if (event->kind == EVENT_LOSS && event->unit.side == side &&
            !bits_has(&gone, unit_slot(&event->unit)))
            lost += event->lost;
    }
    return lost;
}

static void tell_losses(const Caption *caption, Side side) {
    Deeds fallen;
    gather(caption, side, is_elimination, &fallen);
    int bases = bases_lost(caption, side, &fallen);
    if (fallen.count + bases == 0) return;
    start_with_side(caption, side, "lost");
    if (fallen.count > MOST_NAMED) words_count_spelled(caption->text, fallen.count, "unit");
    for (int i = 0; fallen.count <= MOST_NAMED && i < fallen.count; i++) {
        words_join(caption->text, i, fallen.count);
        add_unit(caption->text, &fallen.items[i]->unit);
    }
    if (bases > 0) {
        if (fallen.count > 0) text_add(caption->text, ", and ");
        words_count_spelled(caption->text, bases, "base");
        if (fallen.count > 0) text_add(caption->text, " besides");
    }
    text_add_char(caption->text, '.');
}

static void tell_turn(const Caption *caption) {
    Side first =
        caption->moment->event_count > 0 && caption->moment->events[0].side == BLUE ? BLUE : RED;
    tell_movement(caption, first);
    tell_movement(caption, other_side(first));
    tell_hits(caption, ATTACK_SHOOTING);
    tell_hits(caption, ATTACK_MELEE);
    tell_losses(caption, RED);
    tell_losses(caption, BLUE);
    if (caption->text->length == 0) text_add(caption->text, "Neither side moved or fought.");
}

void caption_write(Text *text, const StartEvent *start, const Moment *moment) {
    Text sentences = {0};
    Caption caption = {&sentences, start, moment};
    if (moment->turn > 0) tell_turn(&caption);
    for (Side side = RED; moment->turn == 0 && side < SIDE_COUNT; side++)
        tell_deployment(&caption, side);
    text_add(text, text_string(&sentences));
    text_free(&sentences);
}
