#include "record/rewind.h"

#include "language/orders.h"
#include "record/saved_state.h"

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
    if (!sound) {
        battle_restore(game->battle, before);
        game->battle->dice = dice;
    }
    arena_free(&arena);
    return sound;
}

bool game_resume(Game *game, Text *problem) {
    Record *record = &game->record;
    int last = record_last(record, ITEM_ORDER, record->count);
    bool unfinished_order = record->cut_short && last >= 0;
    if (!go_to(game, unfinished_order ? last : record->count, problem)) return false;
    record->cut_short = false;
    if (!unfinished_order) return true;
    // Some of its events may be missing, so it is given afresh.
    record_truncate(record, last);
    return game_give_again(game, record, record->items[last], problem);
}

// The order that waits for dice has no item yet, and would be the next.
static int last_human_order(const Game *game) {
    const Record *record = &game->record;
    if (game->waiting && game_side_is_human(game, game_side(game))) return record->count;
    int index = record_last(record, ITEM_ORDER, record->count);
    while (index >= 0 && !game_side_is_human(game, record->items[index].order.side))
        index = record_last(record, ITEM_ORDER, index);
    return index;
}

static void set_dice_aside(const RealDice *real, int first_item, bool reroll) {
    for (int i = 0; i < real->count; i++) {
        Handful *handful = &real->handfuls[i];
        if (handful->item < first_item) continue;
        handful->item = first_item;
        handful->rerolled |= reroll;
    }
}

bool game_undo(Game *game, bool reroll, Text *problem) {
    int index = last_human_order(game);
    if (index < 0) {
        text_add(problem, "There is no order to take back.");
        return false;
    }
    if (!go_to(game, index, problem)) return false;
    text_truncate(&game->undone, 0);
    if (index < game->record.count)
        text_add(&game->undone, game->record.items[index].order.text);
    else
        order_write(&game->undone, game->setup->scenario, &game->order);
    record_truncate(&game->record, index);
    set_dice_aside(&game->record.real_dice, index, reroll);
    game->waiting = false;
    return true;
}
