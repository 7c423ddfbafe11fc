#include "present/reports/caption.h"

#include "present/words.h"

static bool is_picked(const Picks *picks, int index) {
    for (int i = 0; i < picks->count; i++)
        if (picks->indices[i] == index) return true;
    return false;
}

// Marching is told only for want of anything else, and a list of blows would be dull.
static bool would_bore(const Picks *picks, Beats beats, const Beat *beat) {
    int alike = 0;
    int weighty = 0;
    for (int i = 0; i < picks->count; i++) {
        const Beat *picked = &beats.items[picks->indices[i]];
        alike += picked->kind == beat->kind || (beat_is_harm(picked) && beat_is_harm(beat));
        weighty += picked->kind > BEAT_GROUND;
    }
    if (beat->kind == BEAT_ADVANCE) return weighty > 0;
    if (beat_is_harm(beat)) return alike >= (weighty > alike ? 1 : 2) || weighty >= 3;
    return alike >= 2 && !beat_eliminates(beat);
}

Picks caption_pick(Beats beats) {
    Picks picks = {{0}, 0};
    while (picks.count < MOST_SENTENCES) {
        const Beat *best = NULL;
        for (int i = 0; i < beats.count; i++)
            if (beats.items[i].weight > (best ? best->weight : 0) && !is_picked(&picks, i) &&
                !would_bore(&picks, beats, &beats.items[i]))
                best = &beats.items[i];
        if (!best) break;
        picks.indices[picks.count++] = (int)(best - beats.items);
    }
    return picks;
}

void caption_tell_toll(Text *text, const StartEvent *start, const int lost[SIDE_COUNT]) {
    for (Side side = RED; side < SIDE_COUNT; side++) {
        if (lost[side] == 0) continue;
        if (text->length > 0) text_add_char(text, ' ');
        size_t opening = text->length;
        words_format(text, "%s also lost %s.", side_name(start, side),
                     as_spelled(lost[side], "unit").text);
        words_capitalise(text, opening);
    }
}

void caption_tell(Text *text, Narrator *narrator, Beats beats) {
    Picks picks = caption_pick(beats);
    int lost[SIDE_COUNT] = {0};
    narrator->introduced = (Bits){0};
    for (int i = 0; i < beats.count; i++) {
        const Beat *beat = &beats.items[i];
        if (is_picked(&picks, i))
            beat_tell(text, narrator, beat, false);
        else if (beat_eliminates(beat))
            lost[beat->target->side]++;
    }
    caption_tell_toll(text, narrator->start, lost);
}

bool caption_write(Text *text, const StartEvent *start, const Moment *moment) {
    Arena arena = {0};
    Text sentences = {0};
    BeatFinder finder = {.arena = &arena, .start = start, .has_charged = true, .has_lost = true};
    caption_tell(&sentences, &(Narrator){.start = start}, beats_in(&finder, moment));
    bool is_told = sentences.length > 0;
    text_add(text, text_string(&sentences));
    text_free(&sentences);
    arena_free(&arena);
    return is_told;
}
