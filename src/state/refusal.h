// Why an order cannot be carried out. It is numbers until someone asks for words, because
// opponents try many orders that they never give.
#pragma once

#include "state/battle.h"

typedef enum {
    REFUSED_NOTHING,
    REFUSED_GAME_OVER,
    REFUSED_NOT_YOURS,
    REFUSED_ELIMINATED,
    REFUSED_NOT_ARRIVED,
    REFUSED_ALREADY_ARRIVED,
    REFUSED_NO_SUCH_RECRUIT,
    REFUSED_STILL_DEPLOYING,
    REFUSED_OUTSIDE_ZONE,
    REFUSED_FIXED_FACING,
    REFUSED_WRONG_ENTRY,
    REFUSED_MUST_COME_ON,
    REFUSED_MOVEMENT_OVER,
    REFUSED_ALREADY_MOVED,
    REFUSED_IN_MELEE,
    REFUSED_TARGET_ABSENT,
    REFUSED_TARGET_FRIEND,

    REFUSED_TOO_FAR,
    REFUSED_OFF_TABLE,
    REFUSED_WAY_BLOCKED,
    REFUSED_NO_ROOM,
    REFUSED_TOUCHES_ENEMY,
    REFUSED_TOO_BIG_FOR_PLACE,
    REFUSED_ONE_STRAIGHT_LINE,
    REFUSED_NO_SUCH_MANOEUVRE,
    REFUSED_TOO_MANY_TURNS,
    REFUSED_TURN_TOO_WIDE,
    REFUSED_WHEEL_TOO_LONG,
    REFUSED_TURN_AFTER_ADVANCE,
    REFUSED_TURN_AND_ADVANCE,
    REFUSED_STEP_FORBIDDEN,
    REFUSED_STEP_REPEATED,
    REFUSED_STEP_IN_CHARGE,
    REFUSED_NOT_A_LINE,
    REFUSED_STEP_IN_LINE,

    REFUSED_CANNOT_CHARGE,
    REFUSED_CHARGE_ON_ARRIVAL,
    REFUSED_CHARGE_MISSES,
    REFUSED_FACE_TAKEN,
    REFUSED_CANNOT_LINE_UP,
    REFUSED_CANNOT_TURN_TO_FACE,

    REFUSED_CANNOT_SHOOT,
    REFUSED_ALREADY_SHOT,
    REFUSED_MOVED_BEFORE_SHOT,
    REFUSED_TARGET_IN_MELEE,
    REFUSED_OUT_OF_RANGE,
    REFUSED_OUT_OF_ARC,
    REFUSED_OUT_OF_SIGHT,
    REFUSED_UNSPOTTED, // `needs` is how near a spotter must be.
    REFUSED_TOO_CLOSE,
    REFUSED_SPLIT_FIRE,
    REFUSED_TOO_FEW_MODELS,

    REFUSED_PHASE_OVER,
    REFUSED_NOT_IN_THESE_RULES,
    REFUSED_RAN,
    REFUSED_ALREADY_RAN,
    REFUSED_RUN_CRABWISE,
    REFUSED_IN_ZONE,
    REFUSED_ENGAGED,
    REFUSED_NO_HEADWAY,
    REFUSED_MUST_WHEEL,
    REFUSED_ALREADY_CHARGED,
    REFUSED_CHARGE_TOO_FAR,
    REFUSED_CHARGE_OUT_OF_ARC,
    REFUSED_NOT_IN_COMBAT,
    REFUSED_CANNOT_RANK,
    REFUSED_TOO_FEW_FILES,
    REFUSED_CONGA_LINE,
    REFUSED_ALREADY_LOOSE,

    REFUSED_BY_REQUIREMENT, // `needs` is which.
    REFUSED_ALREADY_TRIED,
    REFUSED_SHOT_BEFORE_MOVE,
    REFUSED_ANOTHER_ACTS,
    REFUSED_HAD_ITS_GO,
    REFUSED_TARGET_ENEMY,

    REFUSED_HAS_LEFT,
    REFUSED_AWAITS_ROLL,
    REFUSED_AWAITS_SIGNAL,
    REFUSED_NOT_IN_COLUMN,
    REFUSED_BY_SPECIAL_RULE, // `needs` is which.
    REFUSED_PLACE_FULL,
    REFUSED_NO_EXIT,

    REFUSED_NOT_ON_TABLE,
    REFUSED_COUNT_OUT_OF_RANGE,
    REFUSED_NO_ROOM_TO_GROW,
    REFUSED_HITS_OUT_OF_RANGE,
} RefusalKind;

// A unit or a piece of terrain, or with neither the edge of the table.
typedef struct {
    UnitId unit;
    PlaceId place;
} Obstacle;

#define NO_OBSTACLE ((Obstacle){NO_UNIT, NO_PLACE})

typedef struct {
    RefusalKind kind;
    Obstacle obstacle;
    double needs, has; // Lengths, angles or counts, as the kind has it. For a step, its kind.
                       // A wheel that is blocked `has` its angle.
} Refusal;

// These three record a refusal and return false, for a judge to return in turn.
static inline bool refuse(Refusal *refusal, RefusalKind kind) {
    *refusal = (Refusal){kind, NO_OBSTACLE, 0, 0};
    return false;
}

static inline bool refuse_for(Refusal *refusal, RefusalKind kind, Obstacle obstacle) {
    *refusal = (Refusal){kind, obstacle, 0, 0};
    return false;
}

static inline bool refuse_by(Refusal *refusal, RefusalKind kind, double needs, double has) {
    *refusal = (Refusal){kind, NO_OBSTACLE, needs, has};
    return false;
}

// A sentence with the rule and the numbers: `Red1 cannot charge Blue2: it needs 9.3cm, has 8cm.`
void refusal_write(Text *text, const Battle *battle, const Order *order, const Refusal *refusal);

static inline bool refuse_unit(Refusal *refusal, RefusalKind kind, UnitId unit) {
    return refuse_for(refusal, kind, (Obstacle){unit, NO_PLACE});
}
