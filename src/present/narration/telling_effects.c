// What triggers, tests and actions do, whatever the rules have declared.
#include "present/narration/telling.h"

#include "present/words.h"

#include <string.h>

// The change that the event after this one completes, or NULL.
static const CounterView *change_to_come(const Event *event) {
    if (event->kind != EVENT_EFFECT || event->effect.change_count == 0) return NULL;
    const CounterView *last = &event->effect.changes[event->effect.change_count - 1];
    return last->kind >= CHANGED_PLACE ? last : NULL;
}

bool tells_of_effect(const Event *event) {
    return event->kind == EVENT_EFFECT ||
           ((event->kind == EVENT_LOSS || event->kind == EVENT_MOVE) && change_to_come(event - 1));
}

bool only_leads_on(const Event *event) {
    return change_to_come(event) && event->effect.change_count == 1 &&
           event->effect.dice_count == 0;
}

void tell_rule(Text *text, const char *sentence) {
    text_add(text, " (");
    words_sentence(text, sentence);
    text_add_char(text, ')');
}

static bool speaks_for_itself(const EffectEvent *effect) {
    return effect->change_count > 0 || effect->stake.name ||
           (effect->step_count > 0 && effect->steps[0].name);
}

static void quote_if_new(Text *text, const Event *events, const Event *event) {
    for (const Event *before = event - 1; before > events; before--)
        if (before->kind == EVENT_EFFECT && strcmp(before->effect.rule, event->effect.rule) == 0 &&
            (speaks_for_itself(&event->effect) || before->turn == event->turn))
            return;
    tell_rule(text, event->effect.rule);
}

static const char *verb_of_state(const CounterView *change) {
    if (change->kind == CHANGED_CLAIM) return change->value ? "claims " : "loses ";
    if (change->kind == CHANGED_ORDERS) return "";
    if (change->value == change->was) return change->value ? "is still " : "is not ";
    return change->value ? "is " : "is no longer ";
}

static void tell_change(Text *text, const CounterView *change) {
    int more = change->value - change->was;
    if (change->kind == CHANGED_HITS) {
        words_format(text, "%s %s", more > 0 ? "takes" : "removes",
                     as_count(more > 0 ? more : -more, "hit").text);
    } else if (change->is_state) {
        words_format(text, "%s%s", verb_of_state(change), change->name);
    } else {
        text_add(text, more < 0 ? "has " : "now has ");
        words_amount(text, change->value, change->name);
        if (more < 0) text_add(text, " left");
    }
}

static void tell_stake(Text *text, const UnitView *unit, CounterView stake) {
    const char *denial = strstr(stake.name, " not ");
    if (stake.kind == CHANGED_ORDERS) {
        words_format(text, "may %s", denial ? denial + strlen(" not ") : "act");
        return;
    }
    stake.is_state = true;
    for (int i = 0; i < unit->reading_count; i++)
        if (strcmp(unit->readings[i].name, stake.name) == 0) stake.value = stake.was = 1;
    tell_change(text, &stake);
}

static void tell_outcome(Text *text, const Event *event, int count) {
    const EffectEvent *effect = &event->effect;
    bool is_hit = false;
    if (effect->dice_count > 0) tell_handfuls(text, effect->steps, effect->step_count);
    if (effect->dice_count > 0 && (count > 0 || effect->stake.name)) text_add(text, ", and ");
    if (effect->stake.name) tell_stake(text, &event->unit, effect->stake);
    for (int i = 0; i < count; i++) {
        words_join(text, i, count);
        tell_change(text, &effect->changes[i]);
        is_hit |= effect->changes[i].kind == CHANGED_HITS;
    }
    text_add_char(text, '.');
    if (is_hit) tell_hits_taken(text, &event->unit);
}

void tell_effect(Text *text, const Event *events, const Event *event) {
    if (event->kind == EVENT_LOSS) tell_loss(text, event);
    if (event->kind == EVENT_MOVE) {
        words_unit(text, &event->unit);
        words_format(text, " %s ", change_to_come(event - 1)->name);
        tell_move(text, events, event, 1);
        text_add_char(text, '.');
    }
    if (event->kind != EVENT_EFFECT) {
        quote_if_new(text, events, event - 1);
        return;
    }
    const EffectEvent *effect = &event->effect;
    int count = effect->change_count - (change_to_come(event) != NULL);
    if (count == 0 && effect->dice_count == 0) {
        if (effect->change_count == 0) words_sentence(text, effect->rule);
        return;
    }
    if (event->unit.number == 0 && event->side == NO_SIDE && effect->dice_count == 0 &&
        count == 1 && !effect->changes->is_state) {
        words_format(text, "The %s is now %d.", effect->changes->name, effect->changes->value);
        quote_if_new(text, events, event);
        return;
    }
    if (event->unit.number > 0)
        words_unit(text, &event->unit);
    else
        text_add(text, event->side == NO_SIDE ? "The game" : side_word(event->side));
    text_add_char(text, ' ');
    tell_outcome(text, event, count);
    if (count == effect->change_count) quote_if_new(text, events, event);
}
