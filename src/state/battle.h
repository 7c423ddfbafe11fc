// A battle in progress: the unchanging scenario, the state, and one thread's workspace.
#pragma once

#include "base/cache.h"
#include "geometry/footprint.h"
#include "geometry/spatial_index.h"
#include "rules/scenario.h"
#include "state/dice.h"
#include "state/event.h"
#include "state/requests.h"
#include "state/state.h"

typedef struct ModifierCache ModifierCache;
typedef struct Paths Paths;
typedef struct Run Run;
typedef struct Trace Trace;
typedef struct Forecasts Forecasts;
typedef struct QueryCache QueryCache;
typedef struct Router Router;
typedef struct StandingRules StandingRules;

// Some units, in order of number.
typedef struct {
    UnitId *ids;
    int count;
} UnitList;

// What follows from where a unit on the table stands.
typedef struct {
    Bounds bounds;
    Patch patch;
    uint64_t places_asked, places_on; // Of the first 64: those asked about, and those that hold it.
    bool terrain_known;
    TerrainKinds terrain; // That holds it.
    uint64_t pose_hash;   // Of its number, its type, its box and any loose models.
    uint64_t measured;    // The enemy's `settled`, when the rest was worked out; or 0.
    double nearest_enemy; // The square of the distance between their centres, or 0 as yet.
    // A bit for each way to attack: those asked about, and those for which no enemy is placed.
    uint8_t threats_asked, threats_idle;
} Site;

// What an opponent's verb has read of the battle, which tells a cache what its answer depends on.
typedef struct {
    bool logs_ground; // Whether `cells` is being added to.
    // It has gone by hits, the turn or the odds of a fight, which differ from one battle to the
    // next even where the units stand the same.
    bool read_hits;
    CellSet cells; // The ground on which it looked for units.
} ReadLog;

// The steps that take nearly all of a battle's time. They are counted so that those who look ahead
// can tell what a battle costs without a clock, and so alike on every machine.
typedef enum {
    OPERATION_MOVER,     // A unit is readied for a move to be tried.
    OPERATION_GROUND,    // Some ground is searched for units.
    OPERATION_PILE_IN,   // One model is fitted against another.
    OPERATION_TRAIT,     // A fact about a unit is looked up,
    OPERATION_CONDITION, // or a condition.
    OPERATION_RULE,      // An opponent's rule is tried for a unit.
    OPERATION_SUM,       // In exact odds.
    OPERATION_COUNT,
} Operation;

typedef struct {
    const Scenario *scenario;
    const Rules *rules;
    State *state;
    Dice dice;
    Choices choices;
    Paths *paths; // Stands in for the dice while exact odds are worked out; or NULL.
    // For those odds: a unit that does not strike, or `NO_UNIT`; and whether any has been forced
    // back.
    UnitId passive;
    bool gave_ground;
    Listener listener;
    Listener rehearsal; // Hears an order that is tried with dice that may not be enough.
    bool caches_off;    // Every answer is worked out afresh. Only the speed may differ.

    // The workspace: worked out from the state, and never a part of it.
    UnitList everyone; // On the table. The two sides' lists are its two halves.
    UnitList on_table[SIDE_COUNT];
    int waiting[SIDE_COUNT];  // How many are yet to come.
    Length *radii;            // By unit: the circle that holds it.
    Bits friends[SIDE_COUNT]; // Those on the table, as a set.
    Bits open[SIDE_COUNT];    // Those of them that friends may pass through.
    uint64_t layout;          // Goes up whenever anything but hits and orders changes on the table.
    // By side: the layout since which none of its units has moved, come or gone, in this turn.
    uint64_t settled[SIDE_COUNT];
    Vec front_arc; // That of ranked units, likewise.
    Site *sites;   // By unit.
    Vec scale;     // Of the spatial indexes: strips to the millimetre.
    IndexPage *unit_index;
    const IndexPage **barrier_indexes; // By type.
    UnitType *paces;                   // By unit: its type as it moves now, if it runs or is loose.
    double *charge_odds;   // By sum: the chance of a lower roll to charge, once it is known; or 0.
    Footprint *bases;      // By type: one model's, wherever it stands.
    Bits *engagements;     // By unit of models: the enemies that it is in combat with.
    Vec *shown;            // By model: where events have it.
    CounterView *readings; // By unit and slot: its counters, as events have them.
    bool overruling;       // The order being carried out is `place`, `hits`, `remove` or `force`.
    bool correcting;       // It is one of the first three, which set off no trigger.
    ReadLog *read_log;
    uint64_t traits_of_hits; // A bit for each `TraitKind` that sets the log's `read_hits`.
    uint64_t *operations;    // By `Operation`. Caches make them fewer.
    Agenda agenda;
    int steps_left;   // Of procedures, that the order in hand may still take.
    bool was_stopped; // Since the battle began, for passing that or in a loop,
    Bits looping;     // of these triggers.
    // The attacks that have been rolled and have not yet landed: see engine/procedures/attacks.h.
    UnitList struck;
    int *hits_due;
    uint8_t *causes_due;
    bool has_phase_records; // Some unit has rolled dice or been hit in this phase.
    UnitType *own_types;    // By unit: its type, if modifiers change its move.
    ModifierCache *modifier_cache;
    StandingRules *standing_rules; // Or NULL.
    QueryCache *queries;
    Router *router;
    Forecasts *forecasts;
    State *spare; // To go back to, if an order runs out of dice.
} Battle;

// A cache that the battle's switch turns off.
#define BATTLE_CACHE(battle, arena, Value, slot_count)                                             \
    cache_make(arena, slot_count, sizeof(Value), &(battle)->caches_off)

// These bring the workspace up to date when all that has changed is which units are on the table,
// or the box of one of them.
void battle_relist(Battle *battle);
void battle_resite(Battle *battle, UnitId unit);

// Marks a change that may alter any answer in this turn: a new turn, a loss, a correction.
void battle_unsettle(Battle *battle);

// Whether a state that was read from outside is one that this scenario can be in, so that every
// index in it is safe to follow.
bool state_is_sound(const Scenario *scenario, const State *state);

// The ground that so many of a unit's models or bases take up in rows of `files`.
Box formation_box(const UnitType *type, int count, int files, Vec centre, Vec facing);

// How a unit comes, or came, to be on the table. Until a roll has settled that, it has `ways`.
const Entry *unit_entry(const Battle *battle, UnitId unit);

// Whether a unit that is yet to come may deploy or arrive now.
bool unit_is_due(const Battle *battle, UnitId unit);

// The unit as the scenario wrote it, or NULL in a rolled army.
const Recruit *unit_recruit(const Battle *battle, UnitId unit);

// How many of a side's real units are still among its blinds.
int troops_in_hiding(const Battle *battle, Side side);

// A side's first hero, or `NO_UNIT`.
UnitId side_general(const Battle *battle, Side side);

// Gives a unit the move that modifiers leave it, and with that its `extra_range`.
void unit_set_move(Battle *battle, UnitId id, Length move);

// Its own name, or NULL.
const char *unit_name(const Battle *battle, UnitId unit);

static inline Unit *unit_of(const Battle *battle, UnitId unit) {
    return &battle->state->units[unit];
}

static inline const UnitType *type_of(const Battle *battle, UnitId id) {
    const Unit *unit = unit_of(battle, id);
    if (__builtin_expect(unit->has_own_move, false)) return &battle->own_types[id];
    return &battle->rules->types[unit->type];
}

// As far as a charge of its could go: its move or, where a charge is rolled for, the highest roll.
static inline Length longest_charge(const Battle *battle, UnitId id) {
    const Rules *rules = battle->rules;
    Length extra = unit_of(battle, id)->extra_charge;
    if (!rules_roll_to_charge(rules)) return type_of(battle, id)->move + extra;
    return greatest(highest_charge_roll(rules) * rules->models.pip + extra,
                    rules->models.charge_range);
}

static inline Side side_of(const Battle *battle, UnitId unit) {
    return unit_side(battle->scenario, unit);
}

static inline const Box *box_of(const Battle *battle, UnitId unit) {
    return &unit_of(battle, unit)->box;
}

// The hits that would eliminate it. 0 or less once it only waits to be removed.
static inline int unit_strength(const Battle *battle, UnitId id) {
    const Unit *unit = unit_of(battle, id);
    return unit->bases * type_of(battle, id)->hits_a_base - unit->hits;
}

// The hits that it is likely to bear yet, by which it is called weak or strong.
static inline int unit_stamina(const Battle *battle, UnitId id) {
    int breaks_at = type_of(battle, id)->breaks_at;
    int strength = unit_strength(battle, id);
    if (breaks_at == 0) return strength;
    int left = breaks_at - unit_of(battle, id)->hits;
    return fewer(strength, left > 1 ? left : 1);
}

static inline PhaseKind battle_phase(const Battle *battle) {
    return battle->rules->phases[battle->state->phase].kind;
}

// One that has not been revealed.
static inline bool is_blind(const Battle *battle, UnitId id) {
    const Blinds *blinds = &battle->scenario->armies[side_of(battle, id)].blinds;
    const Unit *unit = unit_of(battle, id);
    return blinds->count > 0 && unit->type == blinds->type && unit->status != UNIT_DUMMY;
}

static inline bool is_block(const Battle *battle, UnitId unit) {
    return unit_of(battle, unit)->formation == FORMATION_BLOCK;
}

// Whether units meet by coming within a zone, as models do. Blocks meet edge to edge.
static inline bool meets_by_zone(const Battle *battle) { return battle->rules->units_are_models; }

// Where the sides alternate, whether a unit is having its go or could be picked for it.
static inline bool has_the_go(const Battle *battle, UnitId unit) {
    UnitId acting = battle->state->acting;
    return acting == NO_UNIT ? !(unit_of(battle, unit)->did & DID_ACTIVATE) : acting == unit;
}

static inline const char *phase_name(const Battle *battle) {
    return battle->rules->phases[battle->state->phase].name;
}

// Whether a unit that may either move or shoot has chosen to shoot.
static inline bool has_shot_instead(const Battle *battle, UnitId unit) {
    return (unit_of(battle, unit)->did & DID_SHOOT) && !type_of(battle, unit)->moves_and_shoots;
}

// Whether a unit of the side to play could now be told to move, or to hold.
static inline bool awaits_an_order(const Battle *battle, UnitId unit) {
    return !(unit_of(battle, unit)->did & DID_ORDER) && has_the_go(battle, unit) &&
           !has_shot_instead(battle, unit);
}

static inline bool units_stand(const Battle *battle, UnitId one, UnitId other) {
    return unit_of(battle, one)->status == UNIT_ON_TABLE &&
           unit_of(battle, other)->status == UNIT_ON_TABLE;
}

// Puts an occurrence on the agenda, if any trigger waits for its moment.
static inline void battle_note(Battle *battle, Occurrence occurrence) {
    Agenda *agenda = &battle->agenda;
    if (!rules_wait_for(battle->rules, occurrence.occasion) || battle->correcting) return;
    occurrence.depth = agenda->depth;
    occurrence.answered = agenda->answered;
    agenda->overflowed |= agenda->count == agenda->room;
    if (!agenda->overflowed)
        agenda->items[(agenda->first + agenda->count++) % agenda->room] = occurrence;
}

static inline int unit_pages(const Battle *battle) {
    return index_pages(battle->state->unit_count);
}

// A unit's site, less whatever was worked out before an enemy last moved.
static inline Site *site_against_enemy(const Battle *battle, UnitId id) {
    Site *site = &battle->sites[id];
    uint64_t settled = battle->settled[other_side(side_of(battle, id))];
    if (site->measured == settled && !battle->caches_off) return site;
    site->measured = settled;
    site->nearest_enemy = 0;
    site->threats_asked = site->threats_idle = 0;
    return site;
}

// Whether a move's legality depends only on the units near it.
static inline bool moves_turn_on_neighbours(const Battle *battle) {
    return battle->scenario->special_count == 0 && !battle->scenario->confines;
}

static inline void count_operations(const Battle *battle, Operation operation, int count) {
    battle->operations[operation] += (uint64_t)count;
}

// Code that moves blocks says here what it looks at, unless it finds that by `units_near`.
static inline void log_ground_read(const Battle *battle, Patch patch) {
    if (__builtin_expect(battle->read_log->logs_ground, false))
        cells_add(&battle->read_log->cells, patch);
}

static inline void log_unit_read(const Battle *battle, UnitId unit) {
    log_ground_read(battle, battle->sites[unit].patch);
}

// The units on the table that may lie in a patch, of one page of the spatial index, but for some.
static inline uint64_t units_near(const Battle *battle, int page, Patch patch, const Bits *but) {
    count_operations(battle, OPERATION_GROUND, 1);
    if (page == 0) log_ground_read(battle, patch);
    return index_near(&battle->unit_index[page], patch) & ~but->words[page] &
           (battle->friends[RED].words[page] | battle->friends[BLUE].words[page]);
}

static inline Model *models_of(const Battle *battle, UnitId unit) {
    return state_models(battle->state) + unit_of(battle, unit)->first_model;
}

// A request for this moment, for `dice_roll`.
DiceRequest battle_request(const Battle *battle, UnitId unit, Purpose purpose, Die die, int count);

// Rolls a handful of dice for a unit, now.
void battle_roll(Battle *battle, UnitId unit, Purpose purpose, Die die, int count, uint8_t *faces);
