// An order tried on a copy of the table, to see all that would follow from it.
#pragma once

#include "battle/door.h"
#include "record/record.h"

typedef struct {
    Record record;  // Owns the events and the copy.
    Battle *battle; // After the order.
    Event *events;
    int event_count;
} Rehearsal;

// No die is ever rolled, so an order that needs one leaves the copy as it was, and has no events.
void rehearse(Rehearsal *rehearsal, const Battle *battle, const Order *order);
void rehearsal_free(Rehearsal *rehearsal);
