#include "record/game.h"

#include "language/orders.h"
#include "record/saved_state.h"

static bool carries_out_order(const Game *game, const Event *event) {
    if (event->kind != EVENT_MOVE && event->kind != EVENT_HOLD && event->kind != EVENT_ATTACK)
        return false;
    int unit = first_unit(game->setup->scenario, event->unit.side) + event->unit.number - 1;
    return unit == game->order.unit || bits_has(&game->order.companions, (unsigned)unit);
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

bool game_read_order(const Game *game, const char *line, Order *order, Text *problem) {
    return order_read(game->setup->scenario, (UnitNames){name_of, game->battle}, line, order,
                      problem);
}

// The door is always handed its dice, even generated ones, so that the record has exactly those
// that were used.
static Verdict apply(Game *game, const Order *order, const uint8_t *dice, int count,
                     Listener listener, Text *problem) {
    Battle *battle = game->battle;
    battle->dice.given = true;
    battle->dice.answers = dice;
    battle->dice.answer_count = count;
    battle->listener = listener;
    Refusal refusal;
    Verdict verdict = battle_apply(battle, order, &refusal);
    if (verdict == ORDER_REFUSED && problem) refusal_write(problem, battle, order, &refusal);
    return verdict;
}

static bool is_same_roll(const DiceRequest *a, const DiceRequest *b) {
    return a->turn == b->turn && a->side == b->side && a->phase == b->phase && a->unit == b->unit &&
           a->purpose == b->purpose && a->die.sides == b->die.sides &&
           a->die.average == b->die.average;
}

// Real dice that were rolled for this very purpose, before an undo, are used again.
static bool recall_dice(Game *game, const DiceRequest *wanted) {
    const RealDice *real = &game->record.real_dice;
    for (int i = real->count - 1; i >= 0; i--) {
        Handful *handful = &real->handfuls[i];
        if (handful->rerolled || !is_same_roll(&handful->request, wanted)) continue;
        if (handful->request.count < wanted->count) return false;
        for (int j = 0; j < wanted->count; j++)
            if (!die_has_face(wanted->die, handful->faces[j])) return false;
        handful->item = game->record.count;
        text_add_bytes(&game->dice, (const char *)handful->faces, (size_t)wanted->count);
        return true;
    }
    return false;
}

static bool find_dice(Game *game, const DiceRequest *wanted) {
    if (game->record.real_dice.asked) return recall_dice(game, wanted);
    size_t before = game->dice.length;
    for (int i = 0; i < wanted->count; i++) text_add_char(&game->dice, 0);
    Dice generator = {.seed = game->battle->dice.seed};
    dice_roll(&generator, wanted, (uint8_t *)game->dice.characters + before);
    return true;
}

static void note_order(Game *game, int index, Side side, const char *written) {
    Text text = {0};
    if (!written) order_write(&text, game->setup->scenario, &game->order);
    int used = game->battle->dice.used;
    GivenOrder order = {
        .side = side,
        .text = written ? written : text_string(&text),
        .job = game->order.job,
        .gap = game->order.gap,
        .reason = game->reason.length ? text_string(&game->reason) : NULL,
        .dice = (const uint8_t *)text_string(&game->dice),
        .dice_count = used,
        .real_dice = game->record.real_dice.asked && used > 0,
    };
    record_replace(&game->record, index, &(Item){.kind = ITEM_ORDER, .order = order});
    text_free(&text);
}

// An order stands before its events, but its dice are known only after them.
static Verdict attempt(Game *game, const char *written, Text *problem) {
    int index = game->record.count;
    Side side = game_side(game);
    record_push(&game->record, &(Item){.kind = ITEM_ORDER});
    Verdict verdict = apply(game, &game->order, (const uint8_t *)text_string(&game->dice),
                            (int)game->dice.length, (Listener){hear, game}, problem);
    if (verdict != ORDER_APPLIED) {
        record_truncate(&game->record, index);
        return verdict;
    }
    note_order(game, index, side, written);
    if (game->order.kind == ORDER_END) saved_state_add(&game->record, game->battle);
    return verdict;
}

static Verdict carry_out(Game *game, const char *written, Text *problem) {
    Verdict verdict = attempt(game, written, problem);
    while (verdict == ORDER_NEEDS_DICE && find_dice(game, &game->battle->dice.wanted))
        verdict = attempt(game, written, problem);
    game->waiting = verdict == ORDER_NEEDS_DICE;
    return verdict;
}

static void take_in_hand(Game *game, const Order *order, const char *reason) {
    game->order = *order;
    text_truncate(&game->dice, 0);
    text_truncate(&game->reason, 0);
    if (reason) text_add(&game->reason, reason);
}

Verdict game_give(Game *game, const Order *order, const char *reason, Text *problem) {
    take_in_hand(game, order, reason);
    return carry_out(game, NULL, problem);
}

void game_roll(Game *game, const uint8_t *faces) {
    Record *record = &game->record;
    const DiceRequest *wanted = &game->battle->dice.wanted;
    size_t count = (size_t)wanted->count;
    *ARENA_PUSH(&record->arena, record->real_dice.handfuls, record->real_dice.count) =
        (Handful){*wanted, arena_copy(&record->arena, faces, count, 1), record->count, false};
    text_add_bytes(&game->dice, (const char *)faces, count);
    (void)carry_out(game, NULL, NULL);
}

static bool read_recorded(const Game *game, const GivenOrder *given, Order *order, Text *why) {
    if (!game_read_order(game, given->text, order, why)) return false;
    order->job = given->job;
    order->gap = given->gap;
    if (setup_allows_job(game->setup, game_side(game), order->job)) return true;
    text_add(why, "Its player has no such rule.");
    return false;
}

static bool was_applied(Verdict verdict, const Record *from, int line, Text *why, Text *problem) {
    if (verdict == ORDER_NEEDS_DICE) text_add(why, "Its dice are too few, or are not on the die.");
    if (verdict != ORDER_APPLIED)
        (void)record_fail(from, line, problem, "this order cannot be carried out. %s",
                          text_string(why));
    text_free(why);
    return verdict == ORDER_APPLIED;
}

bool game_give_again(Game *game, const Record *from, Item item, Text *problem) {
    const GivenOrder *given = &item.order;
    Order order;
    Text why = {0};
    Verdict verdict = ORDER_REFUSED;
    if (read_recorded(game, given, &order, &why)) {
        take_in_hand(game, &order, given->reason);
        game->record.real_dice.asked = given->real_dice;
        if (given->real_dice)
            text_add_bytes(&game->dice, (const char *)given->dice, (size_t)given->dice_count);
        verdict = carry_out(game, given->text, &why);
    }
    return was_applied(verdict, from, item.line, &why, problem);
}

bool game_reapply(Game *game, const Item *item, Text *problem) {
    const GivenOrder *given = &item->order;
    Order order;
    Text why = {0};
    Verdict verdict = ORDER_REFUSED;
    if (read_recorded(game, given, &order, &why))
        verdict = apply(game, &order, given->dice, given->dice_count, (Listener){0}, &why);
    return was_applied(verdict, &game->record, item->line, &why, problem);
}
