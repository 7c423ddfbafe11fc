// What a screen shows when a player points from one unit at another.
#include "api/answer.h"
#include "api/rehearsal.h"
#include "base/number.h"
#include "engine/previews/offers.h"
#include "engine/procedures/distance_roll.h"
#include "engine/procedures/forecast.h"
#include "engine/procedures/paths.h"
#include "language/orders/orders.h"
#include "odds/odds.h"
#include "present/words.h"
#include "state/announce.h"
#include "state/counters.h"
#include "table/footprints/restore.h"

// Only a certainty is 100%, and only what cannot happen is 0%.
static void write_percent(Text *text, double chance) {
    if ((chance > 0 && chance < 0.005) || (chance >= 0.995 && chance < 1 - 1e-9))
        text_add(text, chance < 0.5 ? "under 1%" : "over 99%");
    else
        text_format(text, "%d%%", (int)round(100 * chance));
}

static void write_summary(Text *text, const Distribution *hits, int strength, bool damage) {
    double fatal = 0;
    for (int i = strength > 0 ? strength : 0; i < hits->count; i++) fatal += hits->chances[i];
    number_write_fixed(text, distribution_mean(hits), 1);
    text_add(text, damage ? " damage on average" : " hits on average");
    if (fatal > 0) {
        text_add(text, ", and ");
        write_percent(text, fatal);
        text_add(text, " to eliminate it");
    }
    text_add_char(text, '.');
}

static void write_odds(Answer *answer, const Battle *battle, const Order *order) {
    Screen *screen = &answer->screen;
    Attack attack = attack_at_best(battle, order->unit, order->target,
                                   order->kind == ORDER_SHOOT ? ATTACK_SHOOTING : ATTACK_MELEE);
    Reasons reasons = reasons_for(battle, &attack, &answer->arena);
    Distribution hits = attack_odds(battle, &attack, A_SECOND_OF_WORK / 4, NULL, &answer->arena);
    if (hits.count == 0) return;
    json_open_object(&screen->json, "odds");
    write_summary(&screen->words, &hits, unit_strength(battle, order->target),
                  !is_block(battle, order->target));
    screen_words(screen, "summary");
    json_open_array(&screen->json, "chances");
    for (int i = 0; i < hits.count; i++) json_number(&screen->json, NULL, hits.chances[i]);
    json_close_array(&screen->json);
    json_open_array(&screen->json, "modifiers");
    for (int i = 0; i < reasons.count; i++) {
        words_sentence(&screen->words, reasons.sentences[i]);
        screen_words(screen, NULL);
    }
    json_close_array(&screen->json);
    json_close_object(&screen->json);
}

// What else hangs on a charge: the roll to get there, or the fight that follows.
static void write_prospect(Screen *screen, const Battle *battle, const Battle *after,
                           const Order *order) {
    Text *words = &screen->words;
    if (rules_roll_to_charge(battle->rules)) {
        Length needs = battle_preview(battle, order).cost;
        write_percent(words, chance_of_charging(battle, order->unit, needs));
        text_add(words, " to roll the ");
        Length pip = battle->rules->models.pip;
        length_write(words, pip * ceil((needs - TOLERANCE) / pip), battle->scenario->measure);
        text_add(words, " that it needs.");
    } else {
        int tenths = (int)round(10 * forecast_melee(after, order->unit, order->target).chance);
        text_format(words, "Its chance of winning the melee alone is %s %d in 10.",
                    tenths == 0    ? "under"
                    : tenths == 10 ? "over"
                                   : "roughly",
                    (int)clamp(tenths, 1, 9));
    }
    screen_words(screen, "prospect");
}

static bool readings_differ(const Battle *one, const Battle *other, UnitId unit) {
    CounterView before[MAX_UNIT_COUNTERS];
    CounterView after[MAX_UNIT_COUNTERS];
    int count = counters_read(one, unit, before);
    bool differ = counters_read(other, unit, after) != count;
    for (int i = 0; i < count && !differ; i++)
        differ = before[i].name != after[i].name || before[i].value != after[i].value;
    return differ;
}

// What an action needs, and how often it does anything to its target. As the rules may make it any
// procedure at all, it is tried on a copy of the table, with dice that are not the game's.
static void write_trials(Screen *screen, const Battle *battle, const Order *order) {
    enum { TRIALS = 1000 };
    Rehearsal rehearsal;
    (void)rehearse(&rehearsal, battle, order);
    Battle *copy = rehearsal.battle;
    const Unit *target = unit_of(battle, order->target);
    int changed = 0;
    for (int i = 0; i < TRIALS; i++) {
        battle_restore(copy, battle->state);
        copy->dice = (Dice){.seed = (uint64_t)i};
        copy->listener = i == 0 ? record_listener(&rehearsal.record) : (Listener){0};
        (void)battle_apply(copy, order, &(Refusal){0});
        const Unit *after = unit_of(copy, order->target);
        changed += after->hits != target->hits || after->bases != target->bases ||
                   after->status != target->status || after->box.centre.x != target->box.centre.x ||
                   after->box.centre.y != target->box.centre.y ||
                   readings_differ(battle, copy, order->target);
    }
    const Event *event = rehearsal.record.events;
    const Event *end = event + rehearsal.record.event_count;
    while (event < end && !(event->kind == EVENT_ROLL && event->roll.action)) event++;
    if (event < end && event->roll.needs > 0)
        words_format(&screen->words, "It needs %d on %s. ", event->roll.needs,
                     event->roll.dice_count == 1
                         ? "one die"
                         : short_text("%d dice", event->roll.dice_count).text);
    if (changed > 0 && changed < TRIALS)
        text_format(&screen->words, "It takes effect roughly %d times in 10.",
                    (int)clamp(round(10.0 * changed / TRIALS), 1, 9));
    screen_words(screen, "prospect");
    rehearsal_free(&rehearsal);
}

// The odds are those after the order's own move, from where the unit would then stand.
static void write_choice(Answer *answer, const Battle *battle, const Order *order) {
    json_open_object(&answer->screen.json, NULL);
    answer_order(answer, battle, order);
    answer_caution(answer, battle, order);
    if (order->kind == ORDER_ACTION) write_trials(&answer->screen, battle, order);
    if (order->kind == ORDER_SHOOT || order->kind == ORDER_CHARGE || order->kind == ORDER_FIGHT) {
        Rehearsal rehearsal;
        bool charges = rehearse(&rehearsal, battle, order) && order->kind == ORDER_CHARGE;
        write_odds(answer, charges ? rehearsal.battle : battle, order);
        if (charges) write_prospect(&answer->screen, battle, rehearsal.battle, order);
        rehearsal_free(&rehearsal);
    }
    json_close_object(&answer->screen.json);
}

static void write_refusal(Screen *screen, const Battle *battle, const Order *order) {
    Refusal refusal = battle_preview(battle, order).refusal;
    if (refusal.kind == REFUSED_NOTHING) return;
    json_open_object(&screen->json, NULL);
    refusal_write(&screen->words, battle, order, &refusal);
    screen_words(screen, "why");
    order_write(&screen->words, battle->scenario, order);
    screen_words(screen, "order");
    json_close_object(&screen->json);
}

// Only of what such a unit could ever do.
static void write_refusals(Screen *screen, const Battle *battle, UnitId unit, UnitId target) {
    Order order;
    order_start(&order, ORDER_SHOOT, unit);
    order.target = target;
    if (type_of(battle, unit)->range > 0) write_refusal(screen, battle, &order);
    order.kind = ORDER_CHARGE;
    if (type_of(battle, unit)->fights) write_refusal(screen, battle, &order);
}

static bool are_fighting(const Battle *battle, UnitId unit, UnitId target) {
    return unit_face_against(unit_of(battle, unit), target) != FACE_COUNT &&
           type_of(battle, unit)->fights;
}

static void write_aim(Answer *answer, const Battle *battle, UnitId unit, UnitId target) {
    Screen *screen = &answer->screen;
    Offers offers = offers_against(battle, unit, target, &answer->arena);
    json_open_array(&screen->json, "choices");
    for (int i = 0; i < offers.count; i++) write_choice(answer, battle, &offers.orders[i]);
    json_close_array(&screen->json);
    bool fighting = are_fighting(battle, unit, target);
    if (fighting && unit_of(battle, unit)->foes[FACE_FRONT] == target)
        write_odds(answer, battle, &(Order){.kind = ORDER_FIGHT, .unit = unit, .target = target});
    json_open_array(&screen->json, "refusals");
    if (!fighting && side_of(battle, unit) != side_of(battle, target))
        write_refusals(screen, battle, unit, target);
    json_close_array(&screen->json);
    if (unit_of(battle, unit)->status != UNIT_ON_TABLE) return;
    UnitView from = unit_view(battle, unit);
    UnitView to = unit_view(battle, target);
    json_open_object(&screen->json, "tape");
    screen_tape(screen, (TapeEnd){from.box.centre, &from}, (TapeEnd){to.box.centre, &to});
    json_close_object(&screen->json);
}

char *st_game_aim(const StGame *game, const char *unit, const char *target) {
    const Battle *battle = game->game.battle;
    UnitId from = units_called(battle, unit, NULL);
    UnitId to = units_called(battle, target, NULL);
    Answer answer;
    if (from == NO_UNIT || to == NO_UNIT || unit_of(battle, to)->status != UNIT_ON_TABLE ||
        st_game_status(game) != ST_WAITS_FOR_ORDER || !answer_open(&answer, &game->game.record))
        return answer_null();
    write_aim(&answer, battle, from, to);
    return answer_close(&answer);
}
