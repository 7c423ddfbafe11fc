// The few orders that are worth weighing for one decision. The first is the one to beat.
#pragma once

#include "opponent/general/intent.h"
#include "opponent/general/sandbox.h"

enum { MOST_CANDIDATES = 48 };

// What an order of some kind is expected to gain before it is tried, in points of winning chances.
// Most ideas are worse than the order to beat, and a few playouts cannot show which.
typedef enum { PROVEN = 0, PROMISING = -2, FAIR = -4, DOUBTFUL = -7, POOR = -11 } Promise;

typedef struct {
    Order order;   // Its job is an intent.
    Script script; // That plays the side on, for `ORDER_PLAN`.
    Box end;       // Where the unit would stand.
    Promise promise;
} Candidate;

typedef struct {
    Candidate items[MOST_CANDIDATES];
    int count, room;
    bool lasting;  // Intents may outlast the turn. Otherwise each candidate is one order alone.
    uint64_t whim; // Chooses among more ideas than there is room for.
} Candidates;

void candidates_start(Candidates *candidates, int room, bool lasting, uint64_t whim);

// Unless it is illegal or there already, or there is no room.
void candidates_add(Candidates *candidates, const Battle *battle, const Order *order,
                    Promise promise);

// From 0 up to, but not including, `count`.
int candidates_pick(Candidates *candidates, int count);

// Adds what could be done in the sandbox's position in place of an order, by the same unit.
void candidates_propose(Candidates *candidates, Sandbox *sandbox, const Order *order);

// Adds what other units could do, which the first candidate would cost them the chance of.
void candidates_propose_other_units(Candidates *candidates, Sandbox *sandbox);

// The part of that which is for a unit that is to move or to come on.
void candidates_propose_moves(Candidates *candidates, Sandbox *sandbox, UnitId unit);

static inline bool unit_may_retreat(const Battle *battle, UnitId unit) {
    return unit_in_melee(unit_of(battle, unit)) && type_of(battle, unit)->retreats;
}

static inline bool unit_is_to_deploy(const Battle *battle, UnitId unit) {
    return unit_is_due(battle, unit) && unit_entry(battle, unit)->kind == ENTRY_DEPLOY;
}

// Where the scenario itself would set a unit down, as an order.
bool usual_deployment(const Battle *battle, UnitId unit, Order *order);
