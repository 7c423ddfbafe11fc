#include "present/narration/narration.h"

#include "present/characters.h"
#include "present/chronicle.h"
#include "present/course.h"
#include "present/narration/telling.h"
#include "present/words.h"

#include <inttypes.h>
#include <string.h>

static void tell_start(Text *text, const StartEvent *start) {
    characters_add_plain(text, start->scenario);
    if (is_given(start->briefing)) {
        text_add_char(text, '\n');
        words_sentence(text, start->briefing);
    }
    text_add(text, "\nRules: ");
    words_rules(text, start);
    text_add(text, ".\nTable: ");
    words_table(text, start);
    words_format(text, ". %s. Seed %" PRIu64 ".\n", as_count(start->turns, "turn").text,
                 start->seed);
    text_add(text, "A point is (east, north) from the south-west corner, to a unit's centre.\n\n");
}

static void tell_army(Text *text, const StartEvent *start, const Event *event) {
    words_side(text, start, event->side);
    if (is_given(start->players[event->side])) {
        text_add(text, ", played by ");
        words_player(text, start, event->side);
    }
    text_add(text, ": ");
    words_army(text, event->army.units, event->army.unit_count);
    if (event->army.hidden) words_format(text, ", which hide %s", event->army.hidden);
    if (event->army.points) words_format(text, "; %s", as_count(event->army.points, "point").text);
    if (event->army.roll) text_format(text, " (army roll %d)", event->army.roll);
    text_add(text, ".\n");
}

static void tell_end(Text *text, const StartEvent *start, const Event *event) {
    text_add_char(text, '\n');
    words_result(text, start, event->end.winner);
    words_format(text, " after %s.", as_count(event->turn, "turn").text);
    if (is_given(event->end.why)) {
        text_add_char(text, ' ');
        words_sentence(text, event->end.why);
    }
    text_add_char(text, '\n');
}

static const char *reason_of(const Event *event) { return event->reason ? event->reason : ""; }

// A run or a charge that is rolled for has its reason with the move.
static bool awaits_its_move(const Event *event) {
    return is_roll_for(event, ROLL_RUN) ||
           (is_roll_for(event, ROLL_CHARGE) && event->roll.succeeds);
}

// One rule may have a unit move, shoot and charge, and its reason is given once in a turn.
static bool is_explained(const Event *events, const Event *event) {
    for (const Event *before = event - 1; before > events && before->kind != EVENT_TABLE; before--)
        if (before->rule == event->rule && !awaits_its_move(before) &&
            unit_slot(&before->unit) == unit_slot(&event->unit) &&
            strcmp(reason_of(before), reason_of(event)) == 0)
            return true;
    return false;
}

static void end_with_reason(Text *text, const Event *event) {
    bool has_rule = event->rule != NO_RULE;
    if (event->overruled) text_add(text, " (By the player's ruling.)");
    if (has_rule) text_format(text, " Rule %d%c", event->rule, is_given(event->reason) ? ':' : '.');
    if (is_given(event->reason)) {
        text_add_char(text, ' ');
        size_t offset = text->length;
        words_sentence(text, event->reason);
        if (!has_rule) words_capitalise(text, offset);
    }
    text_add_char(text, '\n');
}

static void end_deed(Text *text, const Event *events, const Event *event) {
    Event told = *event;
    if (awaits_its_move(event)) told.rule = NO_RULE;
    if (awaits_its_move(event) || (event->reason && is_explained(events, event)))
        told.reason = NULL;
    end_with_reason(text, &told);
}

// Those to whom an order is given. Several go by their numbers alone.
static void address(Text *text, const Event *events, int count) {
    for (int i = 0; i < count; i++) {
        words_join(text, i, count);
        (count == 1 ? words_unit : words_id)(text, &events[i].unit);
    }
    text_add(text, ": ");
}

static void tell_order(Text *text, const Event *events, int index) {
    int count = move_ending_at(events, index);
    if (count == 0 || events[index].move.kind == MOVE_SHRINK) return;
    const Event *movers = &events[index + 1 - count];
    address(text, movers, count);
    tell_move(text, events, movers, count);
    text_add_char(text, '.');
    end_deed(text, events, movers);
}

static void tell_holds(Text *text, const Event *holds, int count) {
    address(text, holds, count);
    text_add(text, holds->unit.in_melee ? "fight on." : "hold.");
    if (holds->gap)
        text_add(text, " No rule applies.\n");
    else
        end_with_reason(text, holds);
}

// An opponent's holds wait for the next event, so that those with one reason can share a line.
static bool is_put_off(const Event *event) {
    return event->kind == EVENT_HOLD && (event->gap || event->rule != NO_RULE);
}

static bool hold_alike(const Event *a, const Event *b) {
    return is_put_off(a) && is_put_off(b) && a->rule == b->rule && a->gap == b->gap &&
           a->unit.in_melee == b->unit.in_melee && strcmp(reason_of(a), reason_of(b)) == 0;
}

static void tell_holds_before(Text *text, const Event *events, int index) {
    if (index == 0) return;
    const Event *last = &events[index - 1];
    if (!is_put_off(last) || hold_alike(last, &events[index])) return;
    int first = index - 1;
    while (hold_alike(&events[first - 1], last)) first--;
    tell_holds(text, &events[first], index - first);
}

// The rolls come in pairs, and share a line.
static bool ends_initiative(const Event *events, int index) {
    int run = 0;
    while (is_roll_for(&events[index - run], ROLL_INITIATIVE)) run++;
    return run % SIDE_COUNT == 0;
}

static void tell_event(Text *text, const Event *events, int index) {
    const Event *event = &events[index];
    tell_holds_before(text, events, index);
    if (tells_of_effect(event)) {
        size_t before = text->length;
        tell_effect(text, events, event);
        if (text->length > before) text_add_char(text, '\n');
        return;
    }
    switch (event->kind) {
    case EVENT_START: tell_start(text, &event->start); return;
    case EVENT_ARMY: tell_army(text, &events[0].start, event); return;
    case EVENT_EFFECT:
    case EVENT_TABLE: return;
    case EVENT_MOVE: tell_order(text, events, index); return;
    case EVENT_END: tell_end(text, &events[0].start, event); return;
    case EVENT_HOLD:
        if (!is_put_off(event)) tell_holds(text, event, 1);
        return;
    case EVENT_ATTACK: tell_attack(text, event); break;
    case EVENT_MORALE: tell_morale(text, event); break;
    case EVENT_LOSS: tell_loss(text, event); break;
    case EVENT_HITS: tell_hits_set(text, event); break;
    case EVENT_CARD:
        words_format(text, "%s draws %s from %s. (%s)", side_word(event->side), event->card.name,
                     event->card.deck, event->card.text);
        break;
    case EVENT_BOON: tell_boon(text, event); break;
    case EVENT_SPECIAL: tell_special(text, event); break;
    case EVENT_NOTE: words_format(text, "Note: %s\n", event->note); return;
    case EVENT_ROLL:
        if (event->roll.purpose != ROLL_INITIATIVE)
            tell_roll(text, event);
        else if (ends_initiative(events, index))
            tell_initiative(text, event - 1);
        else
            return;
    }
    end_deed(text, events, event);
}

// What comes between turns without opening one.
static bool is_aside(const Event *event) {
    return event->kind == EVENT_NOTE || is_roll_for(event, ROLL_INITIATIVE);
}

static void tell_heading(Text *text, const Event *events, int index) {
    const Event *event = &events[index];
    if (index == 0 || event->kind == EVENT_END) return;
    if (is_aside(event)) {
        if (events[index - 1].kind == EVENT_TABLE) text_add_char(text, '\n');
        return;
    }
    while (is_aside(&events[index - 1])) index--;
    EventKind before = events[index - 1].kind;
    if (event->kind == EVENT_MOVE && before == EVENT_ARMY) text_add(text, "\nSet-up\n");
    if (event->turn == 0 || event->side == NO_SIDE || before != EVENT_TABLE) return;
    if (events[0].start.alternates) {
        if (events[index - 1].turn != event->turn) text_format(text, "\nTurn %d\n", event->turn);
        return;
    }
    text_format(text, "\nTurn %d, ", event->turn);
    words_side(text, &events[0].start, event->side);
    text_add(text, event->kind == EVENT_TABLE ? ": no orders.\n" : "\n");
}

void narration_write(Text *text, const Event *events, int first, int count) {
    for (int i = first; i < count; i++) {
        tell_heading(text, events, i);
        tell_event(text, events, i);
    }
}

void narration_write_deeds(Text *text, const Event *events, int first, int count) {
    for (int i = first; i < count; i++) tell_event(text, events, i);
}
