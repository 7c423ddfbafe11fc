// Judging a whole order: who may give it, and which of the particular judges it goes to.
#pragma once

#include "battle/charge.h"
#include "battle/line.h"

typedef enum {
    DEED_END,
    DEED_PLAN,
    DEED_HOLD,
    DEED_CHOOSE,
    DEED_MOVE,
    DEED_LINE_MOVE,
    DEED_CHARGE,
    DEED_TURN_TO_FACE,
    DEED_SHOT,
} DeedKind;

// What a legal order comes to.
typedef struct {
    DeedKind kind;
    MoveKind move_kind;      // For `DEED_MOVE`.
    Charge charge;           // Any move is `charge.move`; in a line, that of the unit named first.
    UnitId recruit;          // For `DEED_CHOOSE`.
    Line line;               // For `DEED_LINE_MOVE`.
    const SpecialRule *exit; // For `ORDER_LEAVE`.
} Deed;

bool judge_order(const Battle *battle, const Order *order, Deed *deed, Refusal *refusal);

void steps_of_order(const Order *order, Steps *steps);
