// Beats are the things in a battle that deserve a sentence in its report, such as a charge or a
// loss. Each has a weight, and the heaviest are told.
#pragma once

#include "base/arena.h"
#include "base/text.h"
#include "present/chronicle.h"

typedef enum {
    BEAT_DEPLOYMENT, // These three are a side's, with `troops` or `count` units.
    BEAT_ARRIVAL,
    BEAT_ADVANCE,
    BEAT_GROUND, // `unit` moved into `place`.
    BEAT_REVEALED,
    BEAT_DUMMY,
    BEAT_CHARGE,
    BEAT_OUTFLANKING,
    BEAT_SHORT_CHARGE,
    BEAT_RETREAT,
    BEAT_MELEE, // In these three, `unit` did `count` hits to `target`.
    BEAT_SHOOTING,
    BEAT_MAGIC,
    BEAT_PANIC,         // `unit` took `count` hits by a rule, as its friend `target` fell.
    BEAT_SUFFERING,     // The same for any other reason.
    BEAT_WAVERING,      // `unit` failed its morale, and lost `count` bases.
    BEAT_GIVING_GROUND, // In these three, a rule moved `unit`.
    BEAT_FLIGHT,
    BEAT_PURSUIT,
    BEAT_STATE, // In these two, `way` is its name.
    BEAT_STATE_ENDS,
    BEAT_RECOVERY, // `unit` shed `count` hits.
    BEAT_CLAIM,    // `side` won the place that `way` names.
    BEAT_EXIT,
    BEAT_RALLY,
    BEAT_CARD,     // `way` is its name.
    BEAT_CUT_DOWN, // From here on, `target` is eliminated: in these three by `unit`.
    BEAT_SHOT_DOWN,
    BEAT_BLASTED,
    BEAT_ROUT,
    BEAT_LOSS, // By a rule of the scenario or of the game, or by the player's ruling.
    BEAT_KIND_COUNT,
} BeatKind;

typedef struct {
    BeatKind kind;
    const Event *event; // The first that it tells of, which dates it.
    Side side;
    const UnitView *unit, *target;
    const PlaceView *place;
    const char *troops; // `two units of Warband`
    const char *way;    // `south`, `flank`, or an action.
    int count;
    bool overran;  // A charge that eliminated its target in the same turn.
    bool is_first; // The battle's first charge, or first elimination.
    int weight;
} Beat;

static inline bool beat_is_harm(const Beat *beat) {
    return beat->kind >= BEAT_MELEE && beat->kind <= BEAT_WAVERING;
}

static inline bool beat_eliminates(const Beat *beat) {
    return beat->kind >= BEAT_CUT_DOWN || beat->overran;
}

typedef struct {
    Beat *items;
    int count;
} Beats;

// What the search for beats remembers from one moment to the next.
typedef struct {
    Arena *arena;
    const StartEvent *start;
    bool has_charged, has_lost;
    int kills[MAX_UNITS]; // Last blows, by `unit_slot`.
} BeatFinder;

// In the order in which they happened.
Beats beats_in(BeatFinder *finder, const Moment *moment);

// Puts beats into words. It takes each kind's wordings in turn, so that none comes twice running.
typedef struct {
    const StartEvent *start;
    unsigned sentences[BEAT_KIND_COUNT], headlines[BEAT_KIND_COUNT];
    Bits introduced; // Units that this paragraph has already named with their side.
} Narrator;

// Adds a sentence to a paragraph. If `dated`, it gives its turn.
void beat_tell(Text *text, Narrator *narrator, const Beat *beat, bool dated);
void beat_write_headline(Text *text, Narrator *narrator, const Beat *beat);

// `King Arthur`, or `the Saxons’ Warband (Blue2)`.
void narrator_name_unit(Text *text, Narrator *narrator, const UnitView *unit);
