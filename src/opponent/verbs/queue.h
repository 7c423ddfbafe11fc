// Units in order of some measure that is dear to work out. Each goes in with a cheap figure that
// is never too high, and the true one is asked for only when it comes to the front.
#pragma once

#include "base/length.h"
#include "base/limits.h"
#include "rules/ids.h"

#include <stdbool.h>

typedef struct {
    double key;
    UnitId unit;
    bool exact;
} Waiting;

typedef struct {
    int count;
    Waiting items[MAX_UNITS];
} Queue;

static inline void queue_add(Queue *queue, UnitId unit, double key, bool exact) {
    queue->items[queue->count++] = (Waiting){key, unit, exact};
}

// Takes out the least; of equals, the lowest number. The queue must not be empty.
static inline Waiting queue_take(Queue *queue) {
    int best = 0;
    double lowest = queue->items[0].key;
    for (int i = 1; i < queue->count; i++) {
        double key = queue->items[i].key;
        // Ties are rare, so the choice itself needs no branch.
        if (key == lowest && queue->items[i].unit < queue->items[best].unit) best = i;
        best = key < lowest ? i : best;
        lowest = least(key, lowest);
    }
    Waiting taken = queue->items[best];
    queue->items[best] = queue->items[--queue->count];
    return taken;
}

// Takes out one unit. False if it is not there.
static inline bool queue_drop(Queue *queue, UnitId unit) {
    for (int i = 0; i < queue->count && unit != NO_UNIT; i++) {
        if (queue->items[i].unit != unit) continue;
        queue->items[i] = queue->items[--queue->count];
        return true;
    }
    return false;
}
