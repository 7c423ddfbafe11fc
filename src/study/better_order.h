// An order that was given and a better one, as they are shown.
#pragma once

#include "geometry/box.h"
#include "rules/order.h"

typedef struct {
    Order order;
    bool is_drawn; // It is for a unit that is, or then would be, on the table.
    Box from, to;
    bool has_aim;
    Vec aim; // The enemy or the place that it is directed at.
} OrderSketch;

typedef struct {
    const char *given, *better; // As they would be typed.
    const char *purpose;        // Of the better one: `to take Blue2 in the flank`.
    bool has_purpose;           // That says more than the order does.
    OrderSketch given_sketch, better_sketch;
} BetterOrder;
