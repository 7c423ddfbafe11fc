// What harm was done, and to whom.
#include "present/captioning.h"

#include "present/characters.h"
#include "present/words.h"

// A spell that is cast may yet be unbound, so it is known by the harm that it does.
static bool is_blast(const Event *event) {
    return event->kind == EVENT_ATTACK && event->attack.kind == ATTACK_MAGIC &&
           event->attack.weapon;
}

void caption_tell_spells(const Caption *caption, Side side) {
    Deeds deeds;
    caption_gather(caption, side, is_blast, &deeds);
    for (int i = 0; i < deeds.count && i < MOST_NAMED; i++) {
        const Event *event = deeds.items[i];
        caption_start_with_unit(caption, &event->unit);
        text_add(caption->text, " cast ");
        characters_add_plain(caption->text, event->attack.weapon);
        text_add(caption->text, " at ");
        caption_add_unit(caption, &event->target);
        text_add_char(caption->text, '.');
    }
}

// The hits on each side from one kind of attack.
void caption_tell_hits(const Caption *caption, AttackKind kind) {
    static const char *const KINDS[] = {
        [ATTACK_MELEE] = "Melee ", [ATTACK_SHOOTING] = "Shooting ", [ATTACK_MAGIC] = "Magic "};
    int64_t taken[SIDE_COUNT] = {0};
    const char *noun = NULL;
    for (int i = 0; i < caption->moment->event_count; i++) {
        const Event *event = &caption->moment->events[i];
        if (event->kind != EVENT_ATTACK || event->attack.kind != kind) continue;
        taken[event->target.side == BLUE] += event->attack.hits;
        noun = hit_word(&event->target);
    }
    if (!noun) return;
    caption_start(caption);
    text_add(caption->text, KINDS[kind]);
    text_add(caption->text, taken[RED] + taken[BLUE] == 0 ? "did no harm" : "put ");
    for (Side side = RED; side < SIDE_COUNT; side++) {
        if (taken[side] == 0) continue;
        bool second = side == BLUE && taken[RED] > 0;
        if (second) text_add(caption->text, " and ");
        words_count(caption->text, (int)least((double)taken[side], INT32_MAX),
                    second ? NULL : noun);
        text_add(caption->text, " on ");
        caption_add_side(caption, side);
    }
    text_add_char(caption->text, '.');
}

// From units that are still there at the end of the turn.
static int bases_lost(const Caption *caption, Side side, const Deeds *fallen, const char **noun) {
    Bits gone = {0};
    int lost = 0;
    for (int i = 0; i < fallen->count; i++) bits_add(&gone, unit_slot(&fallen->items[i]->unit));
    for (int i = 0; i < caption->moment->event_count; i++) {
        const Event *event = &caption->moment->events[i];
        if (event->kind == EVENT_LOSS && event->unit.side == side &&
            !bits_has(&gone, unit_slot(&event->unit))) {
            lost += event->lost;
            *noun = base_word(&event->unit);
        }
    }
    return lost;
}

void caption_tell_losses(const Caption *caption, Side side) {
    Deeds fallen;
    caption_gather(caption, side, is_elimination, &fallen);
    const char *noun = NULL;
    int bases = bases_lost(caption, side, &fallen, &noun);
    if (fallen.count + bases == 0) return;
    caption_start_with_side(caption, side, "lost");
    if (fallen.count > MOST_NAMED) words_count_spelled(caption->text, fallen.count, "unit");
    for (int i = 0; fallen.count <= MOST_NAMED && i < fallen.count; i++) {
        words_join(caption->text, i, fallen.count);
        caption_add_unit(caption, &fallen.items[i]->unit);
    }
    if (bases > 0) {
        if (fallen.count > 0) text_add(caption->text, ", and ");
        words_count_spelled(caption->text, bases, noun);
        if (fallen.count > 0) text_add(caption->text, " besides");
    }
    text_add_char(caption->text, '.');
}
