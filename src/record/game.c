#include "record/game.h"

#include "engine/orders/overrule.h"
#include "engine/procedures/choices.h"
#include "engine/setup.h"
#include "record/forms.h"
#include "record/real_dice.h"
#include "record/saved_state.h"
#include "state/announce.h"
#include "table/footprints/restore.h"

static bool carries_out_order(const Game *game, const Event *event) {
    if (event->unit.number == 0 || event->kind == EVENT_LOSS || event->kind == EVENT_MORALE ||
        (event->kind == EVENT_SPECIAL && event->special.kind >= UNIT_IS_REVEALED))
        return false;
    int unit = first_unit(game->setup->scenario, event->unit.side) + event->unit.number - 1;
    // The rest of a group that charges meet enemies of their own, which the reason does not name.
    return unit == game->order.unit ||
           (game->order.kind != ORDER_CHARGE && bits_has(&game->order.companions, (unsigned)unit));
}

static void hear(void *context, const Event *event) {
    Game *game = context;
    Item item = {.kind = ITEM_EVENT, .event = *event};
    if (event->kind == EVENT_START)
        for (Side side = RED; side < SIDE_COUNT; side++)
            item.event.start.players[side] = game->setup->players[side].name;
    if (game->reason.length && carries_out_order(game, event))
        item.event.reason = text_string(&game->reason);
    record_add(&game->record, &item);
}

void game_open(Game *game, const Setup *setup, uint64_t seed) {
    game->setup = setup;
    game->battle = battle_new(setup->scenario, &game->arena);
    battle_restart(game->battle, seed);
    game->before = arena_allocate(&game->arena, 1, size_of_state(game->battle->state));
}

void game_begin(Game *game, const Setup *setup, uint64_t seed) {
    game_open(game, setup, seed);
    Item item = {.kind = ITEM_OPENING, .opening = setup->opening};
    item.opening.seed = seed;
    record_add(&game->record, &item);
}

void game_free(Game *game) {
    record_free(&game->record);
    text_free(&game->reason);
    text_free(&game->dice);
    text_free(&game->undone);
    arena_free(&game->arena);
}

Side game_side(const Game *game) {
    const State *state = game->battle->state;
    return state->stage == STAGE_MUSTER || state->stage == STAGE_OVER ? NO_SIDE : state->side;
}

bool game_side_is_human(const Game *game, Side side) {
    return side != NO_SIDE && game->setup->players[side].kind == PLAYER_HUMAN;
}

static const char *name_of(const void *battle, UnitId unit) { return unit_name(battle, unit); }

UnitNames game_unit_names(const Game *game) { return (UnitNames){name_of, game->battle}; }

bool game_read_order(const Game *game, const char *line, Order *order, Text *problem) {
    return order_read(game->setup->scenario, game_unit_names(game), line, order, problem);
}

bool order_is_overruling(const Order *order) { return order->forced || is_a_correction(order); }

// What an order has to go on with.
typedef struct {
    const uint8_t *dice; // NULL if they come from the seed.
    int dice_count;
    const char *const *answers;
    int answer_count;
    bool passes_the_rest;
} Supplies;

static Verdict apply(Game *game, const Order *order, Supplies supplies, Listener listener,
                     Text *problem) {
    Battle *battle = game->battle;
    Choices *choices = &battle->choices;
    battle->dice.given = supplies.dice != NULL;
    battle->dice.answers = supplies.dice;
    battle->dice.answer_count = supplies.dice_count;
    battle->dice.log = supplies.dice ? NULL : &game->dice;
    choices->answers = supplies.answers;
    choices->answer_count = supplies.answer_count;
    choices->passes_the_rest = supplies.passes_the_rest;
    for (Side side = RED; side < SIDE_COUNT; side++)
        choices->asks[side] = game_side_is_human(game, side);
    battle->listener = listener;
    Refusal refusal;
    Verdict verdict = battle_apply(battle, order, &refusal);
    battle->dice.log = NULL;
    battle->listener = (Listener){0};
    choices->asks[RED] = choices->asks[BLUE] = false;
    if (verdict == ORDER_REFUSED && problem) refusal_write(problem, battle, order, &refusal);
    return verdict;
}

static Supplies supplies_in_hand(const Game *game) {
    return (Supplies){
        .dice = game->record.real_dice.asked ? (const uint8_t *)text_string(&game->dice) : NULL,
        .dice_count = (int)game->dice.length,
        .answers = game->answers,
        .answer_count = game->answer_count,
    };
}

static bool recall_dice(Game *game) {
    const DiceRequest *wanted = &game->battle->dice.wanted;
    const uint8_t *faces = real_dice_recall(&game->record, wanted);
    if (faces) text_add_bytes(&game->dice, (const char *)faces, (size_t)wanted->count);
    game->dice_to_recall--;
    return faces != NULL;
}

// How many answers there are, up to the last that a person really gave.
static int count_own_answers(const Game *game) {
    int count = game->answer_count;
    while (count > 0 && strcmp(game->answers[count - 1], PASS) == 0) count--;
    return count;
}

// It points into `text`, and into the game.
static GivenOrder order_in_hand(const Game *game, Side side, Text *text) {
    if (text->length == 0) order_write(text, game->setup->scenario, &game->order);
    return (GivenOrder){
        .side = side,
        .text = text_string(text),
        .overrules = order_is_overruling(&game->order),
        .job = game->order.job,
        .gap = game->order.gap,
        .reason = game->reason.length ? text_string(&game->reason) : NULL,
        .answers = game->answers,
        .answer_count = game->answer_count,
    };
}

static void write_down(Game *game, int index, Side side, const char *written) {
    Text text = {0};
    if (written) text_add(&text, written);
    bool real = game->record.real_dice.asked;
    GivenOrder order = order_in_hand(game, side, &text);
    order.dice = (const uint8_t *)text_string(&game->dice);
    order.dice_count = real ? game->battle->dice.used : (int)game->dice.length;
    order.real_dice = real && order.dice_count > 0;
    order.answer_count = count_own_answers(game);
    record_replace(&game->record, index, &(Item){.kind = ITEM_ORDER, .order = order});
    text_free(&text);
}

// Whether a turn, or the deployment, has ended since event number `first`.
static bool sides_changed(const Record *record, int first) {
    for (int i = first; i < record->event_count; i++)
        if (record->events[i].kind == EVENT_TABLE) return true;
    return false;
}

// An order stands before its events, but its dice are known only after them. One that is already
// `written` in a record has all the answers that it was ever given.
static Verdict attempt(Game *game, const char *written, Text *problem) {
    Record *record = &game->record;
    int index = record->count;
    int first_event = record->event_count;
    Side side = game_side(game);
    Supplies supplies = supplies_in_hand(game);
    supplies.passes_the_rest = written != NULL;
    record_push(record, &(Item){.kind = ITEM_ORDER});
    Verdict verdict = apply(game, &game->order, supplies, (Listener){hear, game}, problem);
    if (verdict != ORDER_APPLIED) {
        record_truncate(record, index);
        return verdict;
    }
    game->answer_count = game->battle->choices.used;
    write_down(game, index, side, written);
    if (sides_changed(record, first_event)) saved_state_add(record, game->battle);
    return verdict;
}

// Past the first die or answer that is missing, nothing that the order does is real.
static void hear_so_far(void *context, const Event *event) {
    Game *game = context;
    const Battle *battle = game->battle;
    if (battle->dice.wanting || battle->choices.wanting) return;
    hear(context, event);
    game->events_so_far++;
    if (game->paused || battle->choices.used < count_own_answers(game))
        game->record.held_events = game->events_so_far;
}

static void hold_events_so_far(Game *game) {
    Record *record = &game->record;
    int first = record->count;
    game->events_so_far = 0;
    game->battle->rehearsal = (Listener){hear_so_far, game};
    (void)apply(game, &game->order, supplies_in_hand(game), (Listener){0}, NULL);
    game->battle->rehearsal = (Listener){0};
    int held = record->held_events;
    record->held_events = 0;
    record_hold_events(record, first, held);
}

static void hold_order(Game *game, Verdict verdict) {
    Battle *battle = game->battle;
    game->waiting = true;
    game->paused = verdict == ORDER_NEEDS_CHOICE;
    game->answer_count = battle->choices.used;
    Text text = {0};
    Item held = {.kind = ITEM_HELD, .order = order_in_hand(game, game_side(game), &text)};
    held.order.real_dice = !game->paused;
    fields_keep(form_of(&held)->fields, &held, &game->record.arena);
    game->record.held = held.order;
    text_free(&text);
    hold_events_so_far(game);
    if (!game->paused) return;
    memcpy(game->before, battle->state, size_of_state(battle->state));
    battle_restore(battle, battle->choices.paused);
}

// Puts the battle and the record back as they were before the order that waits.
static void stop_waiting(Game *game) {
    if (game->paused) battle_restore(game->battle, game->before);
    game->waiting = game->paused = false;
    game->record.held = (GivenOrder){0};
    record_truncate(&game->record, game->record.count);
}

static void add_answer(Game *game, const char *answer) {
    *ARENA_PUSH(&game->arena, game->answers, game->answer_count) = answer;
}

// A choice is not offered if dice were already rolled for what comes after it, as the first release
// asked for them without it.
static bool pass_unoffered(Game *game) {
    if (game->offers_choices && game->dice_to_recall <= 0) return false;
    game->answer_count = game->battle->choices.used;
    add_answer(game, PASS);
    return true;
}

static Verdict carry_out(Game *game, Text *problem) {
    stop_waiting(game);
    Verdict verdict = attempt(game, NULL, problem);
    while (verdict == ORDER_NEEDS_DICE ? recall_dice(game)
                                       : verdict == ORDER_NEEDS_CHOICE && pass_unoffered(game))
        verdict = attempt(game, NULL, problem);
    game->dice_to_recall = 0;
    if (verdict == ORDER_NEEDS_DICE || verdict == ORDER_NEEDS_CHOICE) hold_order(game, verdict);
    return verdict;
}

// `given` has its reason and its answers.
static void take_in_hand(Game *game, const Order *order, const GivenOrder *given) {
    game->order = *order;
    text_truncate(&game->dice, 0);
    text_truncate(&game->reason, 0);
    if (given->reason) text_add(&game->reason, given->reason);
    game->answers = NULL;
    game->answer_count = 0;
    for (int i = 0; i < given->answer_count; i++) add_answer(game, given->answers[i]);
}

Verdict game_give(Game *game, const Order *order, const char *reason, Text *problem) {
    take_in_hand(game, order, &(GivenOrder){.reason = reason});
    return carry_out(game, problem);
}

void game_drop_order(Game *game) {
    real_dice_release(&game->record, game->record.count);
    stop_waiting(game);
}

void game_retry_order(Game *game) {
    game_drop_order(game);
    text_truncate(&game->dice, 0);
    (void)carry_out(game, NULL);
}

bool game_person_gave(const Game *game, const GivenOrder *given) {
    return given->overrules || game_side_is_human(game, given->side);
}

Verdict game_overrule(Game *game, const Order *order, Text *problem) {
    GivenOrder held = game->record.held;
    if (!game->waiting) return game_give(game, order, NULL, problem);
    Refusal refusal = battle_preview(game->battle, order).refusal;
    if (refusal.kind != REFUSED_NOTHING) {
        refusal_write(problem, game->battle, order, &refusal);
        return ORDER_REFUSED;
    }
    game_drop_order(game);
    Verdict verdict = game_give(game, order, NULL, problem);
    if (game_person_gave(game, &held) && !game->waiting && game_side(game) == held.side)
        game_take_up(game, held);
    return verdict;
}

// The note goes before an order that waits, whose handfuls must follow it.
void game_note(Game *game, const char *note) {
    bool waiting = game->waiting;
    game_drop_order(game);
    Item item = {.kind = ITEM_EVENT};
    item.event = event_about(game->battle, EVENT_NOTE, NO_UNIT, NO_UNIT);
    item.event.note = note;
    record_add(&game->record, &item);
    if (waiting) game_retry_order(game);
}

void game_roll(Game *game, const uint8_t *faces) {
    const DiceRequest *wanted = &game->battle->dice.wanted;
    real_dice_keep(&game->record, wanted, faces);
    text_add_bytes(&game->dice, (const char *)faces, (size_t)wanted->count);
    (void)carry_out(game, NULL);
}

void game_answer(Game *game, const char *answer) {
    add_answer(game, arena_keep(&game->arena, answer));
    (void)carry_out(game, NULL);
}

static bool read_recorded(const Game *game, const GivenOrder *given, Order *order, Text *why) {
    if (!game_read_order(game, given->text, order, why)) return false;
    order->job = given->job;
    order->gap = given->gap;
    if (setup_allows_job(game->setup, game_side(game), order->job)) return true;
    text_add(why, "Its player has no such rule.");
    return false;
}

void game_take_up(Game *game, GivenOrder given) {
    Order order;
    Text ignored = {0};
    if (read_recorded(game, &given, &order, &ignored)) {
        take_in_hand(game, &order, &given);
        (void)carry_out(game, NULL);
    }
    text_free(&ignored);
}

static bool was_applied(Verdict verdict, const Record *from, int line, Text *why, Text *problem) {
    if (verdict == ORDER_NEEDS_DICE) text_add(why, "Its dice are too few, or are not on the die.");
    if (verdict == ORDER_NEEDS_CHOICE) text_add(why, "One of its answers was not on offer.");
    if (verdict != ORDER_APPLIED)
        (void)record_fail(from, line, problem, "this order cannot be carried out. %s",
                          text_string(why));
    text_free(why);
    return verdict == ORDER_APPLIED;
}

bool game_give_again(Game *game, const Record *from, Item item, Text *problem) {
    if (item.kind == ITEM_EVENT) {
        game_note(game, item.event.note);
        return true;
    }
    const GivenOrder *given = &item.order;
    Order order;
    Text why = {0};
    Verdict verdict = ORDER_REFUSED;
    if (read_recorded(game, given, &order, &why)) {
        take_in_hand(game, &order, given);
        game->record.real_dice.asked = given->real_dice;
        if (given->real_dice)
            text_add_bytes(&game->dice, (const char *)given->dice, (size_t)given->dice_count);
        verdict = attempt(game, given->text, &why);
    }
    return was_applied(verdict, from, item.line, &why, problem);
}

bool game_reapply(Game *game, const Item *item, Text *problem) {
    static const uint8_t NO_DICE[1];
    const GivenOrder *given = &item->order;
    Order order;
    Text why = {0};
    Verdict verdict = ORDER_REFUSED;
    Supplies supplies = {given->dice ? given->dice : NO_DICE, given->dice_count, given->answers,
                         given->answer_count, .passes_the_rest = true};
    if (read_recorded(game, given, &order, &why))
        verdict = apply(game, &order, supplies, (Listener){0}, &why);
    return was_applied(verdict, &game->record, item->line, &why, problem);
}
