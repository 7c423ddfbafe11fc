#include "api/rehearsal.h"

static void hear(void *context, const Event *event) {
    Rehearsal *rehearsal = context;
    Record *record = &rehearsal->record;
    record_add(record, &(Item){.kind = ITEM_EVENT, .event = *event});
    *ARENA_PUSH(&record->arena, rehearsal->events, rehearsal->event_count) =
        record->items[record->count - 1].event;
}

void rehearse(Rehearsal *rehearsal, const Battle *battle, const Order *order) {
    *rehearsal = (Rehearsal){0};
    Battle *copy = rehearsal->battle = battle_new(battle->scenario, &rehearsal->record.arena);
    battle_restore(copy, battle->state);
    copy->dice.given = true;
    copy->listener = (Listener){hear, rehearsal};
    (void)battle_apply(copy, order, &(Refusal){0});
    copy->listener = (Listener){0};
}

void rehearsal_free(Rehearsal *rehearsal) { record_free(&rehearsal->record); }
