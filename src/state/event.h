// What happened, in terms that need no rules or scenario to understand. Everything that people
// read is made from events, so a record can be shown after the engine has changed.
#pragma once

#include "geometry/box.h"
#include "rules/order.h"
#include "rules/rules.h"
#include "state/dice.h"

typedef struct {
    const char *name, *shown_name;
    const char *kind; // The scenario's word for terrain, and NULL for a named position.
    const Vec *outline;
    const Vec *path; // Of a road or river.
    int outline_count, path_count;
    Look look;
} PlaceView;

// The changes of place and of bases are each followed by an event of their own: a move, or a loss.
typedef enum {
    CHANGED_READING,
    CHANGED_HITS,
    CHANGED_ORDERS,
    CHANGED_CLAIM, // To the place that it names, which a side has won if `value` is 1, or lost.
    CHANGED_PLACE,
    CHANGED_BASES
} Changed;

// The names of the changes of place.
#define FALLS_BACK "falls back"
#define RECOILS "recoils"
#define FLEES "flees"
#define PRESSES_ON "presses on"
#define PURSUES "pursues"

// How a counter or a state stands, or how a rule has changed it or anything else.
typedef struct {
    const char *name;
    bool is_state;
    int value, was;
    Changed kind;
} CounterView;

typedef struct {
    Side side;
    int number; // The 2 of `Blue2`, or 0 for no unit.
    const char *type;
    const char *name; // `King Arthur`, or NULL.
    Symbol symbol;
    Box box;
    int hits, hits_a_base;
    int bases, files, full_bases; // A unit is one of bases if `has_bases`.
    bool has_bases;
    bool in_melee;

    // A unit of models, whose `bases` they are.
    bool ranked, loose, round_bases;
    Length base_width, base_depth;
    const Vec *models; // Their centres; each faces as `box` does. NULL before it is on the table.
    int champion;      // Which of them, or -1.
    bool standard, musician;

    const CounterView *readings; // Its states that hold, and all its counters.
    int reading_count;
} UnitView;

typedef struct {
    const char *scenario, *rules;
    const char *briefing; // Or NULL.
    const char *const *house_rules;
    int house_count;
    uint64_t seed;
    Length width, depth;
    Measure measure;
    int turns;
    bool alternates; // The sides take turns unit by unit, and a table follows each go.
    const char *side_names[SIDE_COUNT];
    const char *players[SIDE_COUNT]; // Filled in by whoever knows them, as the battle does not.
    const PlaceView *places;
    int place_count;
} StartEvent;

// A side's whole army, as written or rolled. Units have no pose yet.
typedef struct {
    int roll; // Or 0.
    const UnitView *units;
    int unit_count;
    int points;         // Or 0.
    const char *hidden; // The troops that are among its blinds, in words; or NULL.
} ArmyEvent;

typedef struct {
    const UnitView *units; // Those on the table.
    int unit_count;
} TableEvent;

typedef enum {
    MOVE_DEPLOY, // Set on the table before the first turn. It has no `from`.
    MOVE_ARRIVE, // `from` is just off the table.
    MOVE_MARCH,
    MOVE_CHARGE,
    MOVE_TURN_TO_FACE, // A unit in melee turned to its attacker.
    MOVE_CONFORM,      // A defender turned to meet a charger, or a unit closed up to its foe.
    MOVE_SHRINK,       // It lost bases, and so its centre moved.
    MOVE_RUN,
    MOVE_RETREAT,
    MOVE_PILE_IN, // For loose models, a move's cost is the furthest that any of them went.
    MOVE_REFORM,
    MOVE_FORCED, // A rule made it.
    MOVE_PLACE,  // A player put it where it stands on the real table.
} MoveKind;

typedef struct {
    MoveKind kind;
    Box from; // `unit.box` is where it ends.
    Length cost, allowance;
    const Step *steps; // None in a free move, which is the straight line between the centres.
    int step_count;
    bool wheels_on_corner; // Otherwise the steps' wheels are pivots about the centre.
    int line_size;         // Units that moved as one, each with an event of its own; else 1.
    const char *place;     // The position, or else the terrain, that it ends in; or NULL.
    Face face;             // Of the target, in a charge.
} MoveEvent;

// One step of a weapon's attack.
typedef struct {
    Purpose purpose;
    const uint8_t *dice;
    int dice_count;
    int needs;  // Or 0 for dice that are added up.
    int result; // Successes, or the sum. After a reroll, those of the step that it belongs to.
    const char *name; // For `ROLL_RULE`, what the rules call it; or NULL.
} AttackStep;

typedef struct {
    AttackKind kind;
    Face face; // Of the target.
    const uint8_t *dice;
    int dice_count;
    const uint8_t *saves;
    int save_count;
    int bonus;              // Added to the roll, in all.
    int hits_on, saves_on;  // The faces needed, after modifiers; 0 if the dice are not so read.
    int hits;               // After saves. `target` is shown as it is after them.
    const char *const *why; // The sentences of the modifiers that applied.
    int why_count;

    // Units of models have an event for each weapon and target. `dice` are then those to hit,
    // `hits` is the damage, and `steps` has every die, these too, in the order rolled.
    const char *weapon; // Or the action. NULL for a unit that has no weapons of its own.
    int models;         // That used it.
    const AttackStep *steps;
    int step_count;
    int mortal_wounds; // Among the `hits`.
    bool at_champion;
} AttackEvent;

typedef struct {
    const uint8_t *dice;
    int dice_count;
    int needs;
    int count;       // Bases before the test.
    unsigned causes; // A bit for each `AttackKind`.
    int lost;

    // One roll, which with the slain must not pass `needs`. Otherwise each die is a test.
    bool is_summed;
    const char *test, *against; // What the rules call such a test, and what it is taken against.
    int slain;
    int rank_bonus; // The part of `needs` that came from ranks.
} MoraleEvent;

// A roll that is neither an attack nor morale: for initiative (one event for each side, with no
// unit), to run, to charge `target`, or in an action against `target`.
typedef struct {
    Purpose purpose;
    const uint8_t *dice;
    int dice_count;
    int total; // With modifiers.
    int needs; // Or 0.
    bool succeeds;
    const char *action; // Its name, if the roll is a part of one.
    const char *name;   // For `ROLL_RULE`, what the rules call it; or NULL.
} RollEvent;

// What a scenario's own rules do to a unit.
typedef enum {
    UNIT_LEAVES,      // It has moved up to `way`, and is now off the table for good.
    UNIT_IS_TOO_LATE, // It has missed a deadline. The loss of it follows.
    UNIT_RETURNS,     // It was eliminated, and is now whole and waiting to come on.
    UNIT_IS_FREED,    // A restraint on it has ended.
    UNIT_IS_CALLED,   // `roll` lets it come on, from `way`.
    UNIT_IS_DELAYED,  // `roll` keeps it waiting.
    UNIT_HAS_NO_ROOM, // To come on by `way`, so it waits.
    UNIT_IS_SHUT_OUT, // The same on the last turn. The loss of it follows.
    UNIT_IS_NOT_DUE,  // This is the last turn, and it is to come on a later one.
    UNIT_IS_REVEALED, // It was a blind, and is shown as what it proves to be.
    UNIT_IS_A_DUMMY,  // It is a blind that stands for nothing, and is now taken away.
} SpecialEventKind;

typedef struct {
    SpecialEventKind kind;
    int roll;         // Or 0.
    bool shares_roll; // With the unit of the event before.
    const char *way;  // `the road at the north edge`, or NULL.
    const char *why;  // The special rule, or NULL.
} SpecialEvent;

// What a trigger, a test or an action did to `unit`, or with no unit to a side or the game.
typedef struct {
    const char *rule; // Its sentence.
    const uint8_t *dice;
    int dice_count;
    const AttackStep *steps; // The same dice, handful by handful.
    int step_count;
    const CounterView *changes;
    int change_count;
    CounterView stake; // What a roll that changed nothing might have changed. It may have no name.
} EffectEvent;

typedef struct {
    Side winner;
    const char *why; // The victory rule that decided it, or NULL.
    uint64_t hash;
} EndEvent;

typedef struct {
    const char *deck, *name, *text;
} CardEvent;

typedef enum {
    EVENT_START,
    EVENT_ARMY,
    EVENT_TABLE, // After deployment, and after each side's turn.
    EVENT_MOVE,
    EVENT_HOLD, // `unit` stands; with `gap`, for want of a rule.
    EVENT_ATTACK,
    EVENT_MORALE,
    EVENT_LOSS, // `unit` lost `lost` bases, and is shown without them; with none left it is gone.
    EVENT_END,
    EVENT_ROLL,
    EVENT_BOON, // `unit` uses the action that `boon` names on `target`, which may be itself.
    EVENT_HITS, // A player has said how many hits `unit` has.
    EVENT_NOTE, // A player's own words.
    EVENT_SPECIAL,
    EVENT_EFFECT,
    EVENT_CARD, // `side` draws it.
} EventKind;

// Pointers in an event are good only while the listener runs.
typedef struct {
    EventKind kind;
    int turn;
    Side side; // Whose turn it is, or whose army. `NO_SIDE` for the table after deployment.
    UnitView unit, target;
    int rule;              // The number of the opponent's rule behind it, or `NO_RULE`.
    const char *reason;    // `Blue1 could reach D3 next move`. Filled in by whoever gave the order.
    const RuleStep *cause; // The first step of the trigger or action behind it. No record has this.
    bool overruled;        // It comes of `place`, `hits`, `remove` or `force`.
    union {
        StartEvent start;
        ArmyEvent army;
        TableEvent table;
        MoveEvent move;
        bool gap;
        AttackEvent attack;
        MoraleEvent morale;
        int lost;
        EndEvent end;
        RollEvent roll;
        SpecialEvent special;
        EffectEvent effect;
        CardEvent card;
        const char *boon;
        const char *note;
    };
} Event;

typedef struct {
    void (*hear)(void *context, const Event *event); // With NULL, no event is even built.
    void *context;
} Listener;
