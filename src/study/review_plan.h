// The positions that a review weighs, and what it counts of them.
#pragma once

#include "study/review.h"
#include "study/second_guess.h"
#include "study/study.h"

// A stretch as it was played.
typedef struct {
    Stretch stretch;
    const State *before, *after;
    const Order *orders;
    int order_count;
    bool has_dice; // Some were rolled in it, or the real table overruled the engine.
} PlayedStretch;

typedef struct {
    const State *before;
    Order order;
    int event;
} Decision;

typedef struct {
    const Record *record;
    PlayedStretch *played;
    int played_count;
    Decision *decisions; // Those that are second-guessed.
    int decision_count;
    Player players[SIDE_COUNT]; // As the playouts have them.
    Gauge gauge;
    uint64_t playouts;      // For each chance; or 0 if even the fewest would take too long.
    uint64_t decision_work; // For each decision.
} ReviewPlan;

// Before any die: with neither player known, with Red's alone, and with both.
enum { OPENING_EVEN, OPENING_RED_KNOWN, OPENING_KNOWN, OPENINGS };

// A worker's tallies: Red's shares of the points, in `SHARE_STEPS`ths.
enum { SHARE_STEPS = 1000000 };
typedef struct {
    uint64_t *openings;
    uint64_t *ordered, *after; // By stretch: with its orders on fresh dice, and as it ended.
    SecondGuess *guesses;      // By decision.
} Reviewed;

extern const Method REVIEW;

const Reviewed *review_counts(const Worker *worker);

// Whether a stretch's orders can be valued apart from its dice. A program's cannot, since playouts
// already assume those very orders. Nor can the orders of several joined turns.
static inline bool shows_skill(const PlayedStretch *played, const Player *players) {
    Side side = played->stretch.side;
    return side != NO_SIDE && played->stretch.turns_joined == 0 &&
           players[side].kind != PLAYER_PROGRAM && players[side].kind != PLAYER_RANDOM;
}

BetterOrder review_better_order(Worker *worker, int decision, Arena *arena);
