// A private copy of a battle, on which a position is played out to the end again and again by the
// real rules. It has dice of its own, and never sees the real battle's.
#pragma once

#include "opponent/general/cost.h"
#include "opponent/general/doctrines.h"
#include "opponent/program/interpreter.h"

// Who plays a side out: a doctrine, by its number, or one of these. Whichever it is, a unit with an
// intent follows that instead.
typedef int Script;
enum {
    SCRIPT_OWN = DOCTRINES, // The side's real player, which only a review or an audit may use.
    SCRIPT_UNKNOWN,         // Each doctrine by turns.
};

// A general keeps its doctrine as its plan, counting from 1.
static inline Script doctrine_in(const State *state, Side side) {
    return state->plans[side] > 0 ? (state->plans[side] - 1) % DOCTRINES : 0;
}

// Who plays each side, and whose intents are known.
typedef struct {
    Script scripts[SIDE_COUNT];
    bool shows_intents[SIDE_COUNT];
    // Now and then a unit stands when its script would move it. Scripts that never do so repeat
    // themselves, and a tenth of an inch can then seem to decide the battle.
    bool hesitates[SIDE_COUNT];
    // For telling orders apart, and not for chances: dice are steady, standings are kept, and a
    // long battle is judged as it stands after some turns.
    bool searches;
} Cast;

// A side of which nothing is known but where it stands.
static inline void cast_unknown(Cast *cast, Side side) {
    cast->scripts[side] = SCRIPT_UNKNOWN;
    cast->shows_intents[side] = false;
    cast->hesitates[side] = true;
}

// For one who looks back on a battle, and may know all. A program that is not given is unknown.
Cast cast_of_players(const Player *players, const State *state);

// What some playouts came to for the side that was to play. Whole numbers add up in any order.
typedef struct {
    uint64_t playouts;
    uint64_t points; // Two for a win and one for a draw.
    // Its mean standing along the way, in `STANDING_STEPS`ths, counted up from the worst.
    uint64_t standing;
    uint64_t work;
} Score;

enum { STANDING_STEPS = 10000 };

static inline void score_add(Score *score, Score more) {
    *score = (Score){score->playouts + more.playouts, score->points + more.points,
                     score->standing + more.standing, score->work + more.work};
}

typedef struct Sandbox Sandbox;

// Takes all the memory that it will need. `players` is NULL, or by side for `SCRIPT_OWN`.
Sandbox *sandbox_new(const Scenario *scenario, const Player *players, Arena *arena);

// Copies a position, less the jobs and the secret plans that the cast is not to know.
void sandbox_set(Sandbox *sandbox, const State *state, Cast cast);
void sandbox_recast(Sandbox *sandbox, Side side, Script script);
void sandbox_set_searching(Sandbox *sandbox, bool searches);

// That of the side to play.
Script sandbox_script(const Sandbox *sandbox);
const Where *sandbox_objectives(const Sandbox *sandbox);

// The battle, put back to that position.
Battle *sandbox_position(Sandbox *sandbox);

// The next order of the side to play, which must have one script. Its job is an intent.
void sandbox_next_order(Sandbox *sandbox, Order *order);

// What a script would tell a unit in this turn if it had no intent, though perhaps only after
// other units had moved. False if it would tell it nothing.
bool sandbox_order_for(Sandbox *sandbox, Script script, UnitId unit, Order *order);

// Gives those of some orders that are legal, and plays on. One number always gives the same dice.
Score sandbox_play(Sandbox *sandbox, const Order *orders, int count, uint64_t number);

// The standing of the side to play, with no playout.
double sandbox_standing(Sandbox *sandbox);

// Adds trial playouts from the position to a gauge, until it has had enough of them or has spent
// `work` more. See `Gauge` for when that is repeatable.
void sandbox_try(Sandbox *sandbox, uint64_t work, Gauge *gauge);

// A sandbox that is to count work needs one of these first. With the first, it makes its own trials
// from the start of a battle.
void sandbox_gauge(Sandbox *sandbox, const Player *players);
void sandbox_use_gauge(Sandbox *sandbox, const Gauge *gauge);

// About how much work a playout from the position takes.
uint64_t sandbox_work(Sandbox *sandbox);
