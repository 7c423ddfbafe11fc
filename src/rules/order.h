// An order, whoever gives it. Every order has a text form: see language/orders/orders.h.
#pragma once

#include "base/bits.h"
#include "base/limits.h"
#include "geometry/vector.h"
#include "rules/ids.h"

typedef enum {
    STEP_WHEEL,        // `amount` degrees, to the right if positive, about the rules' pivot point.
    STEP_ADVANCE,      // `amount` millimetres, backwards if negative.
    STEP_SIDEWAYS,     // `amount` millimetres, to the right if positive.
    STEP_ABOUT_FACE,   // On the spot.
    STEP_QUARTER_TURN, // On the spot: `amount` is 90 or -90.
} StepKind;

typedef struct {
    StepKind kind;
    double amount;
} Step;

typedef enum {
    ORDER_END,       // `end`.
    ORDER_HOLD,      // `Red1 hold`: it does not move, and may still shoot.
    ORDER_CHOOSE,    // `Red3 is Cavalry`: which of the units yet to come this one will be.
    ORDER_MOVE,      // `Red1 move to D3, facing east`; before the first turn, `Red1 deploy at D3`.
    ORDER_MANOEUVRE, // `Red1 wheel left 30, advance 4cm`. With no steps, it comes straight on.
    ORDER_CHARGE,    // `Red1 charge Blue2`, after the steps if it has any.
    ORDER_FACE,      // `Red1 face Blue2`; with no target, `Red1 face east`.
    ORDER_SHOOT,     // `Red3 shoot Blue1`.
    ORDER_RUN,       // `Red1 run`: rolls, and its move is still to be given.
    ORDER_REFORM,    // `Red1 form 5 wide, facing north`; with `count` 0, `Red1 form loose`.
    ORDER_ACTION,    // One that the rules declare, as in `Red1 rally`: `action`.
    ORDER_FIGHT,     // `Red1 fight Blue2`: whom it strikes, and that it is picked before the rest.
    ORDER_LEAVE,     // `Red1 leave by the north edge`: `place`, or `NO_PLACE` for any exit.
    ORDER_PLAN,      // `adopt plan 2`: `count`. An opponent's secret, of which no event tells.

    // The table is the truth. These overrule the engine, for either side's units and at any time.
    ORDER_PLACE,  // `place Red1 at D3, facing east`: as a move's destination is given.
    ORDER_HITS,   // `hits Red1 7`, or with `relative`, `hits Red1 +2`: `count`.
    ORDER_REMOVE, // `remove Red1`; `remove 3 Red1` takes `count` bases or models.
    ORDER_SET,    // `set Red1 Javelins 2`: the attribute `action` to `count`. A side's goes by its
                  // first unit.
} OrderKind;

// What `ORDER_SET` sets in `set Red1 bases 4`.
enum { SETS_BASES = -1 };

// Why an opponent gave an order. The battle remembers each unit's last job, and nothing else.
typedef struct {
    int16_t rule;   // An index into the program's rules, or `NO_RULE`.
    int16_t number; // That rule's number as written, or `NO_RULE`.
    int16_t clause;
    UnitId enemy;     // The rule's `that enemy`, if it has one.
    PlaceId position; // The rule's `that position`, if it has one.
} Job;

#define NO_JOB ((Job){NO_RULE, NO_RULE, 0, NO_UNIT, NO_PLACE})

typedef struct {
    OrderKind kind;
    UnitId unit;
    UnitId target; // Of a charge, a shot or a turn; in a move, the unit to end facing.
    Job job;

    // `ORDER_MOVE`: a place to end wholly within, or `NO_PLACE` to end with its centre at `point`.
    PlaceId place;
    Vec point, facing;

    // `3" left` and `2" north`: added to the destination, which with `relative` is where the unit
    // stands. The first is east and north; the second is to the unit's own right and front.
    Vec offset, own_offset;

    Vec entry;       // An arriving unit's point on its edge.
    Bits companions; // The other units of a line that manoeuvres or charges as one.

    // `ORDER_CHOOSE`: the first unit still to come of this type, and of this name unless NULL.
    const char *name;
    TypeId type;

    bool has_facing; // Without this or a target, it faces the way it went.
    bool has_entry;  // Without this, it comes on at the point nearest to where it is going.
    bool relative;
    bool toward;  // `move toward D3`: as much of the way as it can, or of the way to `target`.
    bool running; // `run to D3`: it rolls, and then goes as much of the way as it can.
    bool gap;     // A hold by a unit for which its program had no rule.
    bool forced; // `force ...`: the tape measure has allowed it, so only what cannot be is refused.
    bool whole_turn;  // `end turn`, where `end` alone finishes only a phase.
    bool one_phase;   // `end phase`, where `end` alone finishes the turn.
    bool at_champion; // `Red1 fight Blue2's champion`.

    int count; // Files to form; or models to shoot (`Red1 shoot Blue1 with 5`), with 0 for all.
    int action;

    int step_count;
    Step steps[MAX_STEPS_A_MOVE];
} Order;

// Starts an order with nothing optional in it. The steps are left alone, because opponents start
// many orders and most have none.
static inline void order_start(Order *order, OrderKind kind, UnitId unit) {
    order->kind = kind;
    order->unit = unit;
    order->target = NO_UNIT;
    order->job = NO_JOB;
    order->gap = order->has_facing = order->has_entry = false;
    order->place = NO_PLACE;
    order->point = order->facing = order->entry = (Vec){0, 0};
    order->type = NO_TYPE;
    order->name = NULL;
    order->companions = (Bits){{0}};
    order->toward = order->whole_turn = order->running = order->relative = order->forced =
        order->at_champion = order->one_phase = false;
    order->offset = order->own_offset = (Vec){0, 0};
    order->count = order->action = order->step_count = 0;
}

static inline bool order_has_unit(const Order *order) {
    return order->kind != ORDER_END && order->kind != ORDER_PLAN;
}

static inline void order_add_step(Order *order, StepKind kind, double amount) {
    order->steps[order->step_count++] = (Step){kind, amount};
}
