#include "record/rewind.h"

#include "engine/procedures/choices.h"
#include "record/real_dice.h"
#include "record/saved_state.h"
#include "table/footprints/restore.h"

#include <string.h>

static bool load_state(Game *game, int index, State *scratch, Text *problem) {
    if (index < 0) {
        battle_restart(game->battle, record_opening(&game->record)->seed);
        return true;
    }
    const Item *item = &game->record.items[index];
    if (!saved_state_load(&item->state, game->setup, scratch))
        return record_fail(&game->record, item->line, problem,
                           "the record is damaged: its battle cannot be in this state.");
    battle_restore(game->battle, scratch);
    return true;
}

// Leaves the battle as it was after the first `count` items, or on failure as it is.
static bool go_to(Game *game, int count, Text *problem) {
    Arena arena = {0};
    size_t size = size_of_state(game->battle->state);
    State *before = arena_copy(&arena, game->battle->state, 1, size);
    Dice dice = game->battle->dice;
    int index = record_last(&game->record, ITEM_STATE, count);
    bool sound = load_state(game, index, arena_allocate(&arena, 1, size), problem);
    while (sound && ++index < count) {
        const Item *item = &game->record.items[index];
        if (item->kind == ITEM_ORDER) sound = game_reapply(game, item, problem);
    }
    if (sound) {
        game->paused = false;
    } else {
        battle_restore(game->battle, before);
        game->battle->dice = dice;
    }
    arena_free(&arena);
    return sound;
}

bool game_look_back(const Game *game, int count, Game *past, Text *problem) {
    game_open(past, game->setup, record_opening(&game->record)->seed);
    past->record = game->record;
    bool sound = go_to(past, count, problem);
    past->record = (Record){0};
    return sound;
}

static bool last_dice_were_real(const Record *record) {
    for (int i = record->count - 1; i >= 0; i--)
        if (record->items[i].kind == ITEM_ORDER && record->items[i].order.dice_count)
            return record->items[i].order.real_dice;
    return false;
}

// Some of the last order's events may be missing, so it is given afresh.
static bool resume_cut_short(Game *game, Text *problem) {
    Record *record = &game->record;
    int last = record_last_given(record, record->count);
    record->cut_short = false;
    if (!go_to(game, last < 0 ? record->count : last, problem)) return false;
    if (last < 0) return true;
    bool asked = last_dice_were_real(record);
    record_truncate(record, last);
    bool given = game_give_again(game, record, record->items[last], problem);
    record->real_dice.asked = asked;
    return given;
}

bool game_resume(Game *game, Text *problem) {
    Record *record = &game->record;
    if (record->cut_short) return resume_cut_short(game, problem);
    if (!go_to(game, record->count, problem)) return false;
    GivenOrder held = record->held;
    for (int i = 0; i < record->real_dice.count; i++) {
        const Handful *handful = &record->real_dice.handfuls[i];
        game->dice_to_recall += handful->item == record->count && !handful->undone;
    }
    game_drop_order(game);
    game->offers_choices = held.text && !held.real_dice;
    if (held.text) game_take_up(game, held);
    return true;
}

// An order that waits has no item yet, and is numbered as the next would be.
static const GivenOrder *order_at(const Record *record, int index) {
    if (index == record->count) return record->held.text ? &record->held : NULL;
    return record->items[index].kind == ITEM_ORDER ? &record->items[index].order : NULL;
}

// The last of an order's answers before `end` that a person really gave, or -1.
static int last_answer(const GivenOrder *order, int end) {
    int index = end - 1;
    while (index >= 0 && strcmp(order->answers[index], PASS) == 0) index--;
    return index;
}

static bool has_a_persons_part(const Game *game, int index) {
    const GivenOrder *order = order_at(&game->record, index);
    if (!order) return index < game->record.count && item_is_given(&game->record.items[index]);
    return game_person_gave(game, order) || last_answer(order, order->answer_count) >= 0;
}

static int last_of_a_person(const Game *game) {
    int index = game->record.count;
    while (index >= 0 && !has_a_persons_part(game, index)) index--;
    return index;
}

static void keep_for_redo(Game *game, const char *words, bool is_note) {
    *ARENA_PUSH(&game->arena, game->to_redo, game->redo_count) = (Redo){words, is_note};
    text_truncate(&game->undone, 0);
    text_format(&game->undone, "%s%s", is_note ? "note " : "", words);
}

static void keep_item_for_redo(Game *game, int index) {
    const GivenOrder *order = order_at(&game->record, index);
    if (!order) {
        keep_for_redo(game, game->record.items[index].event.note, true);
        return;
    }
    for (int i = order->answer_count; (i = last_answer(order, i)) >= 0;)
        keep_for_redo(game, order->answers[i], false);
    if (game_person_gave(game, order)) keep_for_redo(game, order->text, false);
}

// Takes back item `first` and all after it.
static bool take_back(Game *game, int first, Text *problem) {
    Record *record = &game->record;
    if (!go_to(game, first, problem)) return false;
    text_truncate(&game->undone, 0);
    for (int i = record->count; i >= first; i--)
        if (has_a_persons_part(game, i)) keep_item_for_redo(game, i);
    record_truncate(record, first);
    game_drop_order(game);
    return true;
}

// The same, but leaves nothing more to redo.
static bool take_back_quietly(Game *game, int first, Text *problem) {
    int redo_count = game->redo_count;
    if (!take_back(game, first, problem)) return false;
    game->redo_count = redo_count;
    text_truncate(&game->undone, 0);
    return true;
}

static bool fail(Text *problem, const char *why) {
    text_add(problem, why);
    return false;
}

bool game_can_undo(const Game *game) { return last_of_a_person(game) >= 0; }

bool game_undo(Game *game, Text *problem) {
    int index = last_of_a_person(game);
    if (index < 0) return fail(problem, "There is no order to take back.");
    const GivenOrder *last = order_at(&game->record, index);
    GivenOrder order = last ? *last : (GivenOrder){0};
    order.answer_count = last_answer(&order, order.answer_count);
    if (!last || order.answer_count < 0) return take_back(game, index, problem);
    if (!take_back_quietly(game, index, problem)) return false;
    keep_for_redo(game, order.answers[order.answer_count], false);
    game_take_up(game, order);
    return true;
}

bool game_rewind(Game *game, int event, Text *problem) {
    const Record *record = &game->record;
    if (event < 0 || event > record->event_count)
        return fail(problem, "The battle has not come so far.");
    int first = 0;
    for (int seen = 0; first < record->count && seen <= event; first++)
        seen += record->items[first].kind == ITEM_EVENT;
    if (event < record->event_count - record->held_events) first = record_last_given(record, first);
    if (first < 0) return fail(problem, "No order leads to that.");
    // Orders that led to no event, such as the end of an empty phase, go too.
    while (record->items[first - 1].kind == ITEM_ORDER) first--;
    return take_back(game, first, problem);
}

bool game_reroll(Game *game, Text *problem) {
    Record *record = &game->record;
    Handful *handful = real_dice_latest(record);
    if (!handful || !record->real_dice.asked || handful->item < 1 || handful->item > record->count)
        return fail(problem, "Only dice that you rolled yourself can be rolled again.");
    int person = last_of_a_person(game);
    if (person > handful->item)
        return fail(problem, "You have given an order since the last roll. `undo` that first.");
    const GivenOrder *rolled_for = order_at(record, handful->item);
    GivenOrder order = rolled_for ? *rolled_for : (GivenOrder){0};
    if (!take_back_quietly(game, handful->item, problem)) return false;
    handful->rerolled = true;
    if (order.text) game_take_up(game, order);
    return true;
}

static int events_before_the_dice(const Game *game) {
    const Record *record = &game->record;
    return record->event_count - record->held_events + (game->waiting ? game->events_so_far : 0);
}

// Later handfuls are taken back on the way, and then left to be recalled when they are next wanted.
bool game_reroll_before(Game *game, int event, Text *problem) {
    Record *record = &game->record;
    const Handful *latest = real_dice_latest(record);
    const uint8_t *faces = latest ? latest->faces : NULL;
    if (!game_reroll(game, problem)) return false;
    if (events_before_the_dice(game) < event) return true;
    bool done = game_reroll_before(game, event, problem);
    for (int i = 0; i < record->real_dice.count; i++)
        if (record->real_dice.handfuls[i].faces == faces)
            record->real_dice.handfuls[i].rerolled = false;
    if (!done && game->waiting) game_retry_order(game);
    return done;
}

const Redo *game_next_redo(const Game *game) {
    return game->redo_count ? &game->to_redo[game->redo_count - 1] : NULL;
}

void game_pass_redo(Game *game, const char *text, bool is_note) {
    const Redo *next = game_next_redo(game);
    if (next && next->is_note == is_note && strcmp(next->text, text) == 0)
        game->redo_count--;
    else if (!is_note)
        game->redo_count = 0;
}
