// How a battle was won: the winning chances through it, and what moved them. Every chance is Red's
// unless it says otherwise, from 0 to 1, with a draw as a half. docs/general.md has the method.
#pragma once

#include "record/record.h"
#include "state/state.h"
#include "study/better_order.h"

// One side's turn or its deployment; or the muster, which is the first. In a battle too long or
// large to weigh them all, whole turns are joined: `turn` and `side` are then the last one's, and
// `luck` is the whole change.
typedef struct {
    int turn;                   // 0 before the first.
    Side side;                  // `NO_SIDE` for the muster.
    int turns_joined;           // Or 0.
    int first_event, end_event; // Its events in the record: from the first, up to the other.
    double chance;              // After it.
    double skill; // How much of the change since the last came from the side's orders,
    double luck;  // and how much from the dice.
} Stretch;

static inline double stretch_swing(const Stretch *stretch) {
    return stretch->skill + stretch->luck;
}

typedef struct {
    Side side;
    int turn;
    int event; // The first that the order led to.
    const State *before;
    BetterOrder orders;
    double chance; // The side's own, with the order given.
    double cost;   // What the better one would have added to that.
} Mistake;

enum { MOST_TURNING_POINTS = 5, MOST_MISTAKES_A_SIDE = 3 };

// even + skill[RED] + skill[BLUE] + luck = result
typedef struct {
    const Scenario *scenario;
    double even;              // Before any die is rolled, if both sides were led alike.
    double start;             // The same with the players that they had.
    double skill[SIDE_COUNT]; // From each player's way of playing, and from its orders.
    double luck;
    double result; // 1, 0.5 or 0; or where an unfinished battle stands.
    int playouts;  // For each chance; or 0 if they are judged by how the sides stand.

    const Stretch *stretches; // In order, and at least one.
    int stretch_count;
    int turning_points[MOST_TURNING_POINTS]; // The stretches that swung most, in order.
    int turning_point_count;
    Mistake mistakes[SIDE_COUNT * MOST_MISTAKES_A_SIDE]; // The costliest first.
    int mistake_count;
    int orders_weighed; // In looking for those.
} Review;

typedef enum {
    REVIEW_FOR_REPORT, // Enough for a chart, and a quick look at the orders that people gave.
    REVIEW_QUICK,      // A chance is good to about 7 points. No mistakes.
    REVIEW_WHOLE,      // Good to about 4.
} ReviewDepth;

// A review is a study, which the record must outlive, and which must outlive what is concluded.
typedef struct StStudy Study;
Study *review_plan_study(const Record *record, ReviewDepth depth, Text *problem);
const Review *review_conclude(const Study *study, Arena *arena);

// One for a report, already run on this thread. NULL if the record's game does not load, has not
// begun, or is too large to play out.
Study *review_for_report(const Record *record);
