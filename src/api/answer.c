#include "api/answer.h"

#include "engine/door.h"
#include "engine/orders/judge.h"
#include "engine/previews/offers.h"
#include "engine/procedures/distance_roll.h"
#include "language/orders/orders.h"
#include "present/words.h"
#include "state/counters.h"

#include <string.h>

bool answer_open(Answer *answer, const Record *record) {
    if (record->event_count == 0) return false;
    *answer = (Answer){0};
    answer->screen = screen_open(&answer->text, record->events, record->event_count);
    return true;
}

char *answer_close(Answer *answer) {
    screen_close(&answer->screen);
    arena_free(&answer->arena);
    return hand_over(&answer->text);
}

char *answer_null(void) {
    Text text = {0};
    text_add(&text, "null\n");
    return hand_over(&text);
}

static UnitId unit_called(const Battle *battle, const char *id, size_t length) {
    Text text = {0};
    UnitId found = NO_UNIT;
    for (UnitId unit = 0; unit < battle->state->unit_count && found == NO_UNIT; unit++) {
        text_truncate(&text, 0);
        unit_write_id(&text, battle->scenario, unit);
        if (text.length == length && memcmp(text.characters, id, length) == 0) found = unit;
    }
    text_free(&text);
    return found;
}

UnitId units_called(const Battle *battle, const char *ids, Bits *others) {
    UnitId first = unit_called(battle, ids, strcspn(ids, " "));
    for (ids = strchr(ids, ' '); ids && others; ids = strchr(ids, ' ')) {
        ids++;
        UnitId other = unit_called(battle, ids, strcspn(ids, " "));
        if (other != NO_UNIT && other != first) bits_add(others, (unsigned)other);
    }
    return first;
}

// Most orders make their own label, once their unit is left out.
static void write_label(Text *text, const Battle *battle, const Order *order, const char *line) {
    if (order->kind == ORDER_CHOOSE) {
        text_format(text, "Swap for %s",
                    order->name ? order->name : battle->rules->types[order->type].name);
    } else if (order->kind == ORDER_MANOEUVRE && order->step_count == 0) {
        bool deploys = unit_entry(battle, order->unit)->kind == ENTRY_DEPLOY;
        text_add(text, deploys ? "Deploy it there" : "Come straight on");
    } else if (order->kind == ORDER_MOVE && unit_in_melee(unit_of(battle, order->unit))) {
        text_add(text, "Retreat");
    } else if (order->kind == ORDER_ACTION && order->target == NO_UNIT) {
        text_add(text, battle->rules->actions[order->action].name);
        words_capitalise(text, 0);
    } else {
        text_add(text, line + strcspn(line, " ") + 1);
        words_capitalise(text, 0);
    }
}

// One sentence may make several steps in a row.
static void write_steps(Text *text, const Action *action) {
    const char *last = NULL;
    for (const RuleStep *step = action->steps; step; step = step->next) {
        if (!step->sentence || (last && strcmp(step->sentence, last) == 0)) continue;
        if (last) text_add_char(text, ' ');
        last = step->sentence;
        words_sentence(text, last);
    }
}

// Out of melee, a unit may turn to face almost anyone, and it may try a charge that no roll can
// bring home. Neither is worth pointing out.
static bool is_minor(const Battle *battle, const Order *order) {
    if (order->kind == ORDER_CHARGE && rules_roll_to_charge(battle->rules))
        return chance_of_charging(battle, order->unit, battle_preview(battle, order).cost) == 0;
    return order->kind == ORDER_FACE && !unit_in_melee(unit_of(battle, order->unit));
}

void answer_order(Answer *answer, const Battle *battle, const Order *order) {
    Screen *screen = &answer->screen;
    Text line = {0};
    order_write(&line, battle->scenario, order);
    json_string(&screen->json, "order", text_string(&line));
    write_label(&screen->words, battle, order, text_string(&line));
    screen_words(screen, "label");
    text_free(&line);
    if (order->kind == ORDER_ACTION) {
        write_steps(&screen->words, &battle->rules->actions[order->action]);
        screen_words(screen, "does");
    }
    if (order->target == NO_UNIT) return;
    unit_write_id(&screen->words, battle->scenario, order->target);
    screen_words(screen, "target");
    json_boolean(&screen->json, "charge", order->kind == ORDER_CHARGE);
    json_boolean(&screen->json, "minor", is_minor(battle, order));
}

static void write_setting(Screen *screen, const char *name, const Battle *battle, Order order,
                          int count) {
    order.count = count;
    if (battle_preview(battle, &order).refusal.kind == REFUSED_NOTHING)
        order_write(&screen->words, battle->scenario, &order);
    screen_words(screen, name);
}

void answer_readings(Answer *answer, const Battle *battle, Holder holder, UnitId unit) {
    Screen *screen = &answer->screen;
    Order order;
    order_start(&order, ORDER_SET, unit);
    json_open_array(&screen->json, "readings");
    for (order.action = 0; order.action < battle->rules->attribute_count; order.action++) {
        const Attribute *it = &battle->rules->attributes[order.action];
        if (it->hidden || it->holder != holder) continue;
        int value = *counter_of(battle, it, unit, side_of(battle, unit));
        json_open_object(&screen->json, NULL);
        json_string(&screen->json, "name", it->name);
        json_boolean(&screen->json, "isState", it->is_state);
        json_integer(&screen->json, "value", value);
        write_setting(screen, "less", battle, order, value - 1);
        write_setting(screen, "more", battle, order, value + 1);
        json_close_object(&screen->json);
    }
    json_close_array(&screen->json);
}

// A unit that attacks has chosen not to move. Where the sides alternate, the others have goes of
// their own.
static int left_out(const Battle *battle, UnitId unit, int phase) {
    bool is_move = phase == battle->rules->phase_at[PHASE_MOVE];
    Side side = side_of(battle, unit);
    int count = 0;
    for (int i = 0; i < battle->on_table[side].count; i++) {
        UnitId id = battle->on_table[side].ids[i];
        if (id == unit ? !is_move : !battle->rules->alternates)
            count += unit_may_act_in(battle, id, phase);
    }
    return count;
}

void answer_caution(Answer *answer, const Battle *battle, const Order *order) {
    Text *words = &answer->screen.words;
    if (battle->state->stage != STAGE_FIGHT || order->kind == ORDER_FIGHT ||
        order_is_overruling(order))
        return;
    for (int phase = battle->state->phase; phase < phase_of_order(battle, order); phase++) {
        int count = left_out(battle, order->unit, phase);
        if (count == 0) continue;
        text_add(words, words->length ? " It also ends " : "This ends ");
        if (phase == battle->rules->phase_at[PHASE_MOVE])
            words_format(words, "movement, with %s yet to move.",
                         as_spelled(count, "other unit").text);
        else
            words_format(words, "the %s phase, with %s yet to act.",
                         battle->rules->phases[phase].name, as_spelled(count, "unit").text);
    }
    if (words->length) screen_words(&answer->screen, "caution");
}
