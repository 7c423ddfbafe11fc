// All that changes in a battle: one block without pointers, so that `memcpy` copies it.
#pragma once

#include "geometry/box.h"
#include "rules/order.h"

#include <string.h>

typedef enum {
    UNIT_WAITING,
    UNIT_ON_TABLE,
    UNIT_ELIMINATED,
    UNIT_LEFT,
    UNIT_DUMMY, // A blind that proved to be nothing. It is no loss.
} UnitStatus;

typedef enum {
    FORMATION_BLOCK,  // One rectangle of bases.
    FORMATION_RANKED, // Models base to base, which occupy their whole rectangle.
    FORMATION_LOOSE,  // Models, each in its own place. `box` is only the least that holds them.
} Formation;

// One model of a unit of models. It faces the way that its unit does.
typedef struct {
    Vec centre;
    bool has_shot; // This turn.
} Model;

enum { NO_MODEL = -1 };

typedef struct {
    Box box;
    // The way that it marched, this turn or in its side's last; or zero. Routes do not expect such
    // a unit to stay put, and it is loath to turn back.
    Vec course;
    uint8_t status;       // A `UnitStatus`.
    uint8_t arrival_roll; // The face that called it on, or 0.
    uint16_t did;
    TypeId type;
    int16_t recruit; // Its place in the army as written or rolled.
    uint8_t causes;  // A bit for each `AttackKind` that hit it this turn.
    bool has_own_move;
    int16_t bases;           // That are left.
    int16_t losses;          // Bases lost to hits this turn, and not yet tested for.
    int32_t hits;            // Not yet paid for with a base.
    UnitId foes[FACE_COUNT]; // The enemy in melee with each face.
    Job job;

    // The rest is for units of models, of which `bases` are left.
    uint8_t formation; // A `Formation`.
    bool engaged;      // It is within the zone of an enemy, and so in melee.
    int16_t run;       // What it rolled to run this turn.
    int16_t files;
    int16_t first_model; // Its models are `bases` in a row from here. Ranked: rank by rank from the
                         // front left.
    int16_t champion;    // Which of them he is, or `NO_MODEL`.
    int16_t champion_hits;
    UnitId quarry; // The enemy that it was told to fight, or that it charged.

    // The rest is for a scenario's special rules. The sets have a bit a rule.
    uint8_t returns_by;  // The rule that last brought it back, counting from 1; or 0.
    int16_t returns;     // How often it has been eliminated and brought back.
    uint32_t bound_by;   // The rules that apply to it in this turn of its side's.
    uint32_t freed_from; // Those whose `until` has come.

    // The rest is for what the rules declare.
    int16_t counters[MAX_UNIT_COUNTERS]; // And states, by their slots.
    uint16_t renewed;   // A bit for each that was set in this turn of its own side's.
    uint16_t runs;      // Procedures that have rolled dice for it in this phase.
    uint32_t actions;   // The bits of the declared actions that it has tried this turn,
    uint32_t announced; // and of any that it has been about to do.
    int32_t hits_this_turn, hits_this_phase, inflicted;
    Length extra_charge; // What they add to its longest charge.
    Length extra_range;  // And to its range.
    Length own_move;     // What the modifiers leave of its move, if `has_own_move`.
} Unit;

static inline Unit unit_to_come(void) {
    return (Unit){.box.facing = {0, 1},
                  .foes = {NO_UNIT, NO_UNIT, NO_UNIT, NO_UNIT},
                  .job = NO_JOB,
                  .champion = NO_MODEL,
                  .quarry = NO_UNIT};
}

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
    int16_t model_count;
    uint8_t first;             // The `Side` that goes first in this round.
    uint8_t plans[SIDE_COUNT]; // The secret plan that each side's opponent follows, from 1; or 0.
    UnitId acting;      // Where the sides alternate: the unit whose go it is, or `NO_UNIT` as yet.
    int16_t activation; // How many have had their go in this round.
    int16_t budgets[SIDE_COUNT]; // The units that may act this turn, where that is rolled for.
    int16_t counters[SIDE_COUNT + 1][MAX_SIDE_COUNTERS]; // Each side's, and the game's.
    uint16_t claims[SIDE_COUNT];   // A bit for each place that can be claimed, in their order.
    uint8_t drawn[MAX_CARD_KINDS]; // Of each card, since its deck was shuffled.
    Unit units[];                  // And after them, the models.
} State;

static inline size_t state_size(int unit_count, int model_count) {
    return sizeof(State) + (size_t)unit_count * sizeof(Unit) + (size_t)model_count * sizeof(Model);
}

static inline size_t size_of_state(const State *state) {
    return state_size(state->unit_count, state->model_count);
}

static inline Model *state_models(const State *state) {
    return (Model *)(void *)(state->units + state->unit_count);
}

static inline bool unit_has_course(const Unit *unit) {
    return fabs(unit->course.x) + fabs(unit->course.y) > 0;
}

static inline bool unit_in_melee(const Unit *unit) {
    return unit->engaged |
           ((unit->foes[0] & unit->foes[1] & unit->foes[2] & unit->foes[3]) != NO_UNIT);
}

// For hashing.
static inline uint64_t unit_foes_as_word(const Unit *unit) {
    uint64_t foes = 0;
    memcpy(&foes, unit->foes, sizeof foes);
    return foes;
}

// The face with which a unit is in melee with `foe`, or `FACE_COUNT` if it is not.
static inline Face unit_face_against(const Unit *unit, UnitId foe) {
    Face face = FACE_FRONT;
    while (face < FACE_COUNT && unit->foes[face] != foe) face++;
    return face;
}

// Of the fields, and not of the bytes, so that it is the same in every build.
uint64_t state_hash(const State *state);

// For a cache's key: of all that conditions can read about the sides and the game as a whole.
uint64_t state_sides_hash(const State *state);
