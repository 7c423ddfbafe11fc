// A battle as beats: the pieces in which a screen plays it, and by which a player steps through it.
#include "base/arena.h"
#include "present/narration/narration.h"
#include "present/narration/telling.h"
#include "present/screen/screen.h"
#include "present/words.h"

#include <string.h>

// Narration holds some lines back until it sees what follows, so a table event closes the run.
void screen_tell(Screen *screen, const Event *events, int count) {
    Arena arena = {0};
    Event *run = ARENA_NEW(&arena, Event, count + 2);
    run[0] = (Event){.kind = EVENT_START, .start = *screen->canvas.start};
    memcpy(run + 1, events, (size_t)count * sizeof *events);
    run[count + 1] = (Event){.kind = EVENT_TABLE};
    narration_write_deeds(&screen->words, run, 1, count + 2);
    arena_free(&arena);
}

static bool is_silent(const Event *event) {
    return event->kind == EVENT_TABLE || only_leads_on(event) ||
           (event->kind == EVENT_MOVE && event->move.kind == MOVE_SHRINK);
}

static bool belong_together(const Event *first, const Event *next) {
    if (first->kind == EVENT_HOLD && next->kind == EVENT_HOLD)
        return (first->gap || first->rule != NO_RULE) && first->gap == next->gap &&
               first->rule == next->rule;
    return is_silent(next) ||
           (is_roll_for(first, ROLL_INITIATIVE) && is_roll_for(next, ROLL_INITIATIVE));
}

static int movers_in(const Event *events, int count) {
    int size = events->kind == EVENT_MOVE ? events->move.line_size : 0;
    int movers = 0;
    while (movers < size && movers < count && events[movers].kind == EVENT_MOVE) movers++;
    return movers;
}

static int beat_length(const Event *events, int count) {
    int length = movers_in(events, count) ? movers_in(events, count) : 1;
    while (length < count && belong_together(events, &events[length])) length++;
    return length;
}

static const char *kind_of(const Event *event) {
    switch (event->kind) {
    case EVENT_MOVE:
        return event->move.kind == MOVE_CHARGE   ? "charge"
               : event->move.kind == MOVE_FORCED ? "forced"
                                                 : "move";
    case EVENT_CARD: return "card";
    case EVENT_EFFECT: return "effect";
    case EVENT_ATTACK: return event->attack.kind == ATTACK_MELEE ? "melee" : "shot";
    case EVENT_HOLD: return "hold";
    case EVENT_NOTE: return "note";
    case EVENT_END: return "end";
    default: return "other";
    }
}

// `needs` is what each die must show, or 0 for dice that are added up.
static void write_handful(Screen *screen, const char *label, const uint8_t *dice, int count,
                          int needs) {
    if (count == 0) return;
    Json *json = &screen->json;
    json_open_object(json, NULL);
    json_string(json, "label", label);
    json_integer(json, "needs", needs);
    json_open_array(json, "faces");
    for (int i = 0; i < count; i++) json_integer(json, NULL, dice[i]);
    json_close_array(json);
    json_close_object(json);
}

// `unnamed` is the label of dice that the rules give no name or purpose.
static void write_steps(Screen *screen, const AttackStep *steps, int count, const char *unnamed) {
    for (const AttackStep *step = steps; count-- > 0; step++) {
        const char *purpose = step->purpose == ROLL_RULE ? unnamed : purpose_word(step->purpose);
        write_handful(screen, step->name ? step->name : purpose, step->dice, step->dice_count,
                      step->needs);
    }
}

static void write_attack_dice(Screen *screen, const AttackEvent *attack) {
    write_steps(screen, attack->steps, attack->step_count, "rolled");
    if (attack->step_count > 0) return;
    write_handful(screen, attack->hits_on ? "to hit" : "hits", attack->dice, attack->dice_count,
                  attack->hits_on);
    write_handful(screen, "to save", attack->saves, attack->save_count, attack->saves_on);
}

// Dice that set a counter, such as a side's orders, go by its name.
static const char *label_of(const EffectEvent *effect) {
    const CounterView *change = effect->changes;
    bool counts = effect->change_count == 1 && change->kind == CHANGED_READING && !change->is_state;
    return counts ? change->name : "rolled";
}

static void write_dice(Screen *screen, const Event *event, int count) {
    json_open_array(&screen->json, "dice");
    if (event->kind == EVENT_ATTACK) write_attack_dice(screen, &event->attack);
    if (event->kind == EVENT_EFFECT)
        write_steps(screen, event->effect.steps, event->effect.step_count,
                    label_of(&event->effect));
    if (event->kind == EVENT_MORALE)
        write_handful(screen, "morale", event->morale.dice, event->morale.dice_count,
                      event->morale.is_summed ? 0 : event->morale.needs);
    for (const Event *roll = event; roll < event + count && roll->kind == EVENT_ROLL; roll++)
        write_handful(screen,
                      is_roll_for(roll, ROLL_INITIATIVE) ? side_word(roll->side)
                                                         : purpose_word(roll->roll.purpose),
                      roll->roll.dice, roll->roll.dice_count, 0);
    if (event->kind == EVENT_ARMY && event->army.roll)
        write_handful(screen, "army", &(uint8_t){(uint8_t)event->army.roll}, 1, 0);
    json_close_array(&screen->json);
}

static void write_beat(Screen *screen, const Event *events, int first, int length) {
    const Event *event = &events[first];
    Json *json = &screen->json;
    json_open_object(json, NULL);
    json_integer(json, "end", first + length);
    json_integer(json, "turn", event->turn);
    json_side(&screen->json, "side", is_roll_for(event, ROLL_INITIATIVE) ? NO_SIDE : event->side);
    json_string(json, "kind", kind_of(event));
    if (tells_of_effect(event))
        tell_effect(&screen->words, events, event);
    else if (event->kind != EVENT_START)
        screen_tell(screen, event, length);
    screen_words(screen, "text");
    if (event->rule != NO_RULE) json_integer(json, "rule", event->rule);
    if (event->kind == EVENT_ATTACK) json_integer(json, "hits", event->attack.hits);
    screen_id(screen, "unit", &event->unit);
    screen_id(screen, "target", &event->target);
    screen_courses(screen, event, movers_in(event, length));
    write_dice(screen, event, length);
    json_close_object(json);
}

void screen_beats(Screen *screen, const Event *events, int first, int count) {
    json_open_array(&screen->json, "beats");
    while (first < count) {
        int length = beat_length(&events[first], count - first);
        write_beat(screen, events, first, length);
        first += length;
    }
    json_close_array(&screen->json);
}
