// Judging moves. A judge changes nothing: it fills in what would happen, or says why not.
#pragma once

#include "table/movement/mover.h"

typedef struct {
    Step items[MAX_STEPS_A_MOVE];
    int count;
} Steps;

typedef struct {
    Box from, to;
    Length cost, allowance;
    Steps steps; // None in a free move.
} Move;

static inline void steps_add(Steps *steps, StepKind kind, double amount) {
    if (fabs(amount) > TOLERANCE || kind == STEP_ABOUT_FACE)
        steps->items[steps->count++] = (Step){kind, amount};
}

static inline bool steps_are_crabwise(const Step *steps, int count) {
    for (int i = 0; i < count; i++)
        if (steps[i].kind == STEP_SIDEWAYS ||
            (steps[i].kind == STEP_ADVANCE && steps[i].amount < 0))
            return true;
    return false;
}

// One straight line with a free pivot at each end. With no `facing` the unit ends facing the way
// it went, or as it stood if only that fits.
bool judge_free_move(const Mover *mover, Vec point, const Vec *facing, Move *move,
                     Refusal *refusal);

// The same for a planner who knows that the line is clear.
bool judge_free_end(const Mover *mover, Vec point, Vec facing, Move *move, Refusal *refusal);

// The steps in `move`, by a unit on its own or, with `line`, as a part of that wider block.
bool judge_steps(const Mover *mover, const Box *line, Move *move, Refusal *refusal);

// The same for the run-up to a charge, with no regard to where it ends.
bool judge_charge_steps(const Mover *mover, Move *move, Refusal *refusal);

// Whether nothing is in the way of one step from `box`. For planners, who try steps one by one.
bool step_is_clear(const Mover *mover, const Box *box, const Box *after, Step step,
                   Refusal *refusal);

// A box of no depth along the edge that leads when `box` slides in one of its own four directions.
Box leading_edge(const Box *box, Vec direction);

// To a point, by whatever means the unit's rules give it.
bool judge_move_to(const Mover *mover, Vec point, const Vec *facing, Move *move, Refusal *refusal);

// The same, and quicker, for whoever does not need the reason.
bool can_move_to(const Mover *mover, Vec point, const Vec *facing, Move *move);

// Turning to face a point, or along a direction, by whatever means the unit's rules give it.
bool judge_turn_along(const Mover *mover, Vec facing, Move *move, Refusal *refusal);
bool judge_turn_toward(const Mover *mover, Vec point, Move *move, Refusal *refusal);
