// Captions are in the past tense, whose verbs suit `Rome` and `the Britons` alike. A few deeds of
// one kind are told one by one, and more are counted.
#include "present/captioning.h"

#include "present/characters.h"
#include "present/words.h"

void caption_gather(const Caption *caption, Side side, bool (*fits)(const Event *), Deeds *deeds) {
    deeds->count = 0;
    for (int i = 0; i < caption->moment->event_count && deeds->count < MAX_UNITS_A_SIDE; i++) {
        const Event *event = &caption->moment->events[i];
        if (fits(event) && event->unit.side == side) deeds->items[deeds->count++] = event;
    }
}

void caption_start(const Caption *caption) {
    if (caption->text->length > 0) text_add_char(caption->text, ' ');
}

void caption_add_side(const Caption *caption, Side side) {
    characters_add_plain(caption->text, side_name(caption->start, side));
}

void caption_start_with_side(const Caption *caption, Side side, const char *verb) {
    caption_start(caption);
    size_t offset = caption->text->length;
    caption_add_side(caption, side);
    words_capitalise(caption->text, offset);
    text_format(caption->text, " %s ", verb);
}

void caption_add_unit(const Caption *caption, const UnitView *unit) {
    Text *text = caption->text;
    if (!unit->name) {
        words_unit(text, unit);
        return;
    }
    characters_add_plain(text, unit->name);
    text_add(text, " (");
    words_id(text, unit);
    text_add_char(text, ')');
}

void caption_start_with_unit(const Caption *caption, const UnitView *unit) {
    caption_start(caption);
    size_t offset = caption->text->length;
    caption_add_unit(caption, unit);
    words_capitalise(caption->text, offset);
}

static Side first_to_play(const Moment *moment) {
    for (int i = 0; i < moment->event_count; i++)
        if (moment->events[i].kind != EVENT_ROLL)
            return moment->events[i].side == BLUE ? BLUE : RED;
    return RED;
}

static void tell_turn(const Caption *caption) {
    Side side = first_to_play(caption->moment);
    for (int i = 0; i < SIDE_COUNT; i++, side = other_side(side)) {
        caption_tell_spells(caption, side);
        caption_tell_movement(caption, side);
    }
    caption_tell_hits(caption, ATTACK_MAGIC);
    caption_tell_hits(caption, ATTACK_SHOOTING);
    caption_tell_hits(caption, ATTACK_MELEE);
    caption_tell_losses(caption, RED);
    caption_tell_losses(caption, BLUE);
    if (caption->text->length == 0) text_add(caption->text, "Neither side moved or fought.");
}

void caption_write(Text *text, const StartEvent *start, const Moment *moment) {
    Text sentences = {0};
    Caption caption = {&sentences, start, moment};
    if (moment->turn > 0) tell_turn(&caption);
    for (Side side = RED; moment->turn == 0 && side < SIDE_COUNT; side++)
        caption_tell_deployment(&caption, side);
    text_add(text, text_string(&sentences));
    text_free(&sentences);
}
