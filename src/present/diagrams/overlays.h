// Diagrams that show something other than a moment of a battle. Each function writes the inside of
// an `<svg>`, and needs `diagram_write_definitions` on the same page.
#pragma once

#include "present/diagrams/diagram.h"
#include "rules/scenario.h"
#include "study/better_order.h"

// Where each side deploys, comes on and leaves, with the units of `placed`.
void overlay_write_plan(Text *text, const Canvas *canvas, const Scenario *scenario,
                        const Moment *placed);

// What happened in each square of a grid over the table, in many battles.
enum {
    HEAT_SQUARES = 18,
    HEAT_AREA = HEAT_SQUARES * HEAT_SQUARES
}; // Along the longer side; in all.

typedef struct {
    uint32_t attacks[HEAT_AREA]; // By where the target stood.
    uint32_t losses[SIDE_COUNT][HEAT_AREA];
} Heat;

void heat_add(Heat *heat, const StartEvent *start, const Event *event);

void overlay_write_heat(Text *text, const Canvas *canvas, const Heat *heat);

// A ring round a unit, to go over a diagram.
void overlay_write_ring(Text *text, const Canvas *canvas, const UnitView *unit);

// An order that was given, in grey, and a better one, to go over a diagram. It needs no styles.
void overlay_write_orders(Text *text, const Canvas *canvas, const BetterOrder *orders);
