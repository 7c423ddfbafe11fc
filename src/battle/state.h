// All that changes in a battle: one block without pointers, so that `memcpy` copies it.
#pragma once

#include "geometry/box.h"
#include "model/order.h"

typedef enum { UNIT_WAITING, UNIT_ON_TABLE, UNIT_ELIMINATED } UnitStatus;

// What a unit has done in the current side's turn.
enum {
    DID_ORDER = 1 << 0, // It has had its order to move, or to hold.
    DID_MOVE = 1 << 1,
    DID_CHARGE = 1 << 2,
    DID_SHOOT = 1 << 3,
    DID_FIGHT = 1 << 4,  // It struck or was struck in melee.
    DID_CHOOSE = 1 << 5, // The player has said which of the reserves it is.
    DID_MARCH = 1 << 6,  // It moved, and by more than a turn on the spot.
};

typedef struct {
    Box box;
    uint8_t status; // A `UnitStatus`.
    uint8_t did;
    bool marching;  // It moved in its side's last turn, so routes do not expect it to stay put.
    uint8_t causes; // A bit for each `AttackKind` that hit it this turn.
    TypeId type;
    int16_t recruit;         // Its place in the army as written or rolled.
    int16_t bases;           // That are left.
    int16_t tests_due;       // Bases lost this turn, for which morale is yet to be tested.
    int32_t hits;            // Not yet paid for with a base.
    UnitId foes[FACE_COUNT]; // The enemy in melee with each face.
    Job job;
} Unit;

typedef enum {
    STAGE_MUSTER, // Nobody decides: `end` rolls the armies and sets out placed units.
    STAGE_DEPLOY, // `side` deploys.
    STAGE_FIGHT,  // `side` gives orders.
    STAGE_OVER,
} Stage;

typedef struct {
    uint8_t stage;  // A `Stage`.
    uint8_t side;   // The `Side` that decides next.
    uint8_t phase;  // An index into the rules' phases.
    uint8_t winner; // A `Side`, once it is over.
    int16_t turn;   // 0 until the first.
    int16_t unit_count;
    Unit units[];
} State;

static inline size_t state_size(int unit_count) {
    return sizeof(State) + (size_t)unit_count * sizeof(Unit);
}

static inline bool unit_in_melee(const Unit *unit) {
    return (unit->foes[0] & unit->foes[1] & unit->foes[2] & unit->foes[3]) != NO_UNIT;
}

// The face with which a unit is in melee with `foe`, or `FACE_COUNT` if it is not.
static inline Face unit_face_against(const Unit *unit, UnitId foe) {
    Face face = FACE_FRONT;
    while (face < FACE_COUNT && unit->foes[face] != foe) face++;
    return face;
}

// Of the fields, and not of the bytes, so that it is the same in every build.
uint64_t state_hash(const State *state);
