// Battles that a study chooses as it goes. It lists some, and is called back once they are fought.
// Each has a place of its own in the tally, so the study learns how every one of them went.
#pragma once

#include "study/holes.h"
#include "study/study.h"

// A player on one side. Workers know it by its serial number, as its memory may be used again.
typedef struct {
    Player player;
    Side side;
    uint64_t serial;
} Fighter;

// How closely a bout's first fighter is watched. Each costs more than the one before.
typedef enum { SEEK_NOTHING, SEEK_FAULTS, SEEK_HOLES, SEEK_BETTER_ORDER } Scrutiny;

// A hole that a battle showed, in few enough bits for a tally.
typedef struct {
    HoleKind kind; // `HOLE_KIND_COUNT` for none.
    int rule;      // An index, or `NO_RULE`.
    TypeId type, enemy_type;
    PlaceId place;
    Verb verb; // Of the general's better order.
} Clue;

enum { GREATEST_LEAD = 1000 };

// Rules past the 62nd share a bit. `NO_RULE` has one too.
static inline uint64_t rule_bit(int rule) { return UINT64_C(1) << fewer(rule + 1, 63); }

// For the first fighter.
typedef struct {
    int points;
    int lead;        // In strength left, from 0 up to `GREATEST_LEAD`. Half of that is level.
    uint64_t ending; // A hash of how every unit ended up.
    uint64_t holes[HOLE_UNUSED]; // By kind: the `rule_bit` of each rule that showed one.
    Clue clue;                   // A fault, if there was any.
} BoutResult;

typedef struct {
    const Fighter *own, *rival;
    uint64_t seed;
    Scrutiny scrutiny;
    BoutResult *result;
} Bout;

typedef struct Bouts Bouts;

// The two functions of such a study's `Method`.
void *bouts_open_worker(Worker *worker);
void bouts_fight(Worker *worker, uint64_t number);

// Does what `study_open` does, and then calls `start`.
void bouts_open(Study *study, void *design, void (*start)(void *design));

Fighter fighter_make(Study *study, Player player, Side side);

// The list is in `study->scratch`, which may be emptied whenever nothing is listed.
void bouts_add(Study *study, Bout bout);

// What to call once the listed bouts are fought, which may be none. If a call does not say, the
// study is finished.
void bouts_then(Study *study, void (*then)(void *design));
