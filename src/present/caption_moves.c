// Who came on, marched and charged.
#include "present/captioning.h"

#include "present/characters.h"
#include "present/words.h"

#include <string.h>

static bool is_move_of(const Event *event, MoveKind kind) {
    return event->kind == EVENT_MOVE && event->move.kind == kind;
}

static bool is_deployment(const Event *event) { return is_move_of(event, MOVE_DEPLOY); }
static bool is_arrival(const Event *event) { return is_move_of(event, MOVE_ARRIVE); }
static bool is_retreat(const Event *event) { return is_move_of(event, MOVE_RETREAT); }
static bool is_reform(const Event *event) { return is_move_of(event, MOVE_REFORM); }
static bool is_placing(const Event *event) { return is_move_of(event, MOVE_PLACE); }
static bool is_charge(const Event *event) { return is_move_of(event, MOVE_CHARGE); }
static bool is_turn_to_face(const Event *event) { return is_move_of(event, MOVE_TURN_TO_FACE); }

static bool is_travel(const Event *event) {
    return is_move_of(event, MOVE_MARCH) || is_move_of(event, MOVE_RUN);
}

static bool is_march(const Event *event) {
    return is_travel(event) && !vec_within(event->move.from.centre, event->unit.box.centre, 1);
}

static bool is_pivot(const Event *event) { return is_travel(event) && !is_march(event); }

static bool is_leaving(const Event *event) { return is_special(event, UNIT_LEAVES); }
static bool is_rally(const Event *event) { return is_special(event, UNIT_RETURNS); }

static bool is_failed_charge(const Event *event) {
    return is_roll_for(event, ROLL_CHARGE) && !event->roll.succeeds;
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

void caption_tell_deployment(const Caption *caption, Side side) {
    Deeds deeds;
    caption_gather(caption, side, is_deployment, &deeds);
    caption_start_with_side(caption, side,
                            deeds.count > 0 ? "deployed" : "had no units on the table");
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
    caption_gather(caption, side, is_arrival, &deeds);
    if (deeds.count == 0) return;
    caption_start_with_side(caption, side, "brought on");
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
        caption_start_with_unit(caption, &marches->items[i]->unit);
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
        caption_start_with_unit(caption, &first->unit);
        text_add(caption->text, first->move.kind == MOVE_RUN ? " ran" : " moved");
    } else {
        caption_start_with_side(caption, side, "moved");
        words_count_spelled(caption->text, marches->count, "unit");
    }
    const char *way = common_way(marches);
    if (way) text_format(caption->text, " %s", way);
    text_add_char(caption->text, '.');
}

// Loose models have no flank.
static bool is_turning(const Event *charge) {
    return charge->move.face != FACE_FRONT && !charge->target.loose;
}

static void tell_each_charge(const Caption *caption, const Deeds *charges) {
    for (int i = 0; i < charges->count; i++) {
        const Event *event = charges->items[i];
        caption_start_with_unit(caption, &event->unit);
        text_add(caption->text, " charged ");
        caption_add_unit(caption, &event->target);
        if (is_turning(event))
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
    for (int i = 0; i < charges->count; i++) turning += is_turning(charges->items[i]);
    caption_start_with_side(caption, side, "charged with");
    words_count_spelled(caption->text, charges->count, "unit");
    if (turning > 0) {
        text_add(caption->text, ", ");
        words_count_spelled(caption->text, turning, NULL);
        text_add(caption->text, " of them against a flank or rear");
    }
    text_add_char(caption->text, '.');
}

// `Red1 (Guard) retreated.`, or `Three Red units retreated.`
static void tell_all(const Caption *caption, Side side, bool (*fits)(const Event *),
                     const char *what) {
    Deeds deeds;
    caption_gather(caption, side, fits, &deeds);
    if (deeds.count == 0) return;
    if (deeds.count < MOST_NAMED) {
        caption_start_with_unit(caption, &deeds.items[0]->unit);
        for (int i = 1; i < deeds.count; i++) {
            words_join(caption->text, i, deeds.count);
            caption_add_unit(caption, &deeds.items[i]->unit);
        }
    } else {
        caption_start(caption);
        size_t offset = caption->text->length;
        words_count_spelled(caption->text, deeds.count, NULL);
        words_capitalise(caption->text, offset);
        text_format(caption->text, " %s units", side_word(side));
    }
    text_format(caption->text, " %s.", what);
}

// Plain marches are told only for a side with nothing else to its name.
void caption_tell_movement(const Caption *caption, Side side) {
    size_t before = caption->text->length;
    Deeds marches;
    Deeds deeds;
    tell_arrivals(caption, side);
    caption_gather(caption, side, is_march, &marches);
    tell_places_gained(caption, &marches);
    tell_all(caption, side, is_deployment, "appeared");
    tell_all(caption, side, is_leaving, "marched off the table");
    tell_all(caption, side, is_rally, "rallied behind the lines");
    tell_all(caption, side, is_reform, "changed formation");
    tell_all(caption, side, is_retreat, "retreated");
    caption_gather(caption, side, is_charge, &deeds);
    tell_charges(caption, side, &deeds);
    tell_all(caption, side, is_failed_charge, "tried to charge, and fell short");
    tell_all(caption, side, is_turn_to_face, "turned to meet the attack");
    if (caption->text->length == before && marches.count > 0) tell_marches(caption, side, &marches);
    if (caption->text->length == before) tell_all(caption, side, is_pivot, "turned on the spot");
    tell_all(caption, side, is_placing, "moved by the player's ruling");
}
