// Judging a whole order: who may give it and when, and which of the particular judges it goes to.
#pragma once

#include "engine/moves/permissions.h"
#include "engine/orders/rolled_charge.h"
#include "table/footprints/loose_layout.h"
#include "table/movement/charge.h"
#include "table/movement/line.h"

typedef enum {
    DEED_END,
    DEED_PLAN,
    DEED_HOLD,
    DEED_CHOOSE,
    DEED_MOVE,
    DEED_LINE_MOVE,
    DEED_CHARGE,
    DEED_GROUP_CHARGE,
    DEED_TURN_TO_FACE,
    DEED_SHOT,

    DEED_RUN, // The roll; and for `run to`, then as much of the move as it allows.
    DEED_REFORM,
    DEED_ROLLED_CHARGE,
    DEED_ACTION,
    DEED_PICK,

    DEED_PLACE,
    DEED_HITS,
    DEED_REMOVE,
    DEED_SET,
} DeedKind;

// What a legal order comes to.
typedef struct Deed {
    DeedKind kind;
    MoveKind move_kind;      // For `DEED_MOVE`.
    Charge charge;           // Any move is `charge.move`; in a line, that of the unit named first.
    UnitId recruit;          // For `DEED_CHOOSE`.
    const SpecialRule *exit; // For `ORDER_LEAVE`.
    Onset onset;             // For `DEED_ROLLED_CHARGE`.
    Line line;               // For `DEED_LINE_MOVE` and `DEED_GROUP_CHARGE`.
    LooseLayout layout;      // For `DEED_MOVE`: where loose models end, if each went its own way.
} Deed;

bool judge_order(const Battle *battle, const Order *order, Deed *deed, Refusal *refusal);

// The place in the sequence that an order belongs to, or -1. Giving it ends the phases before.
int phase_of_order(const Battle *battle, const Order *order);

void steps_of_order(const Order *order, Steps *steps);

static inline bool order_is_legal(const Battle *battle, const Order *order) {
    Deed deed;
    return judge_order(battle, order, &deed, &(Refusal){0});
}
