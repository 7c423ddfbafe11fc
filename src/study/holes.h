// The holes that one battle can show in an opponent, and the `Watch` that follows a battle to find
// them.
#pragma once

#include "opponent/program/rulebook.h"
#include "study/contest.h"

typedef enum {
    HOLE_GAP,
    HOLE_SHUTTLE,
    HOLE_STUCK,
    HOLE_UNGUARDED,
    HOLE_MANOEUVRE,
    HOLE_EXPOSED,
    HOLE_RESTRAINED,
    HOLE_UNUSED,    // One battle shows only what kept a rule from firing in it.
    HOLE_ARMY,      // Only many battles show this.
    HOLE_OUTPLAYED, // Only the general shows this, in a deep audit.
    HOLE_KIND_COUNT,
} HoleKind;

// The other kinds are matters of judgement.
enum { FAULTS = 1U << HOLE_GAP | 1U << HOLE_SHUTTLE | 1U << HOLE_STUCK };

static inline bool is_fault(HoleKind kind) { return FAULTS >> kind & 1; }

// The opponent that is being audited.
typedef struct {
    const Scenario *scenario;
    Side side;
    const Player *player;
    const Program *program; // With no rules, for a player that has no program.
    const Program *without; // By rule: the program with that one left out.
    const Program *unrestrained;
} Auditee;

Auditee auditee_make(const Scenario *scenario, Side side, const Player *player, Arena *arena);

// Each kind of hole has a slot for every rule, and one for no rule.
static inline int slot_of(const Auditee *auditee, HoleKind kind, int rule) {
    return (int)kind * (auditee->program->rule_count + 1) + rule + 1;
}

static inline int slot_count(const Auditee *auditee) {
    return slot_of(auditee, HOLE_ARMY, NO_RULE);
}

// A moment at which a hole showed.
typedef struct {
    HoleKind kind;
    int rule; // An index, or `NO_RULE`.
    int turn;
    UnitId unit, enemy;
    TypeId type, enemy_type;
    PlaceId place;
    int other_rule; // That the unit followed as well, or instead; or `NO_RULE`.
    bool telling;   // The harm was plain to see, which makes it a better example.
} Sighting;

// How near a rule has come to firing.
typedef enum { RULE_HAD_NO_UNIT, RULE_NEVER_HELD, RULE_COULD_NOT_BE_DONE } RuleStage;

typedef struct Tracker Tracker;

// Once the enemy has replied to a turn of the opponent's, the watch looks that turn over. It has
// the table as it was before the opponent's moves, after them, and now.
typedef struct {
    const Auditee *auditee;
    Battle *before, *after;
    const Battle *now;
    Tracker *tracker;

    Contest trial; // To try things on: the battle never ends, and the enemy gives no orders.
    Tracker *trial_tracker;
    MatchList matches;
    bool only_faults; // It looks for nothing but gaps, and units that shuttle or are stuck.
    bool has_moved;
    Bits ordered; // The units that a rule has given an order in this turn.

    // In this battle.
    Sighting *sightings; // By slot: the first, or the first that was telling.
    Bits *types;         // By slot: of the units that showed it.
    int *orders;         // By rule.
    RuleStage *stages;
} Watch;

Watch *watch_new(const Auditee *auditee, Arena *arena);

// Give the observer to a battle from its start, and finish the watch once that is over.
Observer watch_start(Watch *watch);
void watch_finish(Watch *watch, const Battle *battle);

static inline bool watch_saw(const Watch *watch, int slot) { return bits_any(&watch->types[slot]); }
