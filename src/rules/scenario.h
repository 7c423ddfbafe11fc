// A table, two armies and a way to win. Nothing here changes during a battle.
#pragma once

#include "geometry/convex.h"
#include "rules/rules.h"

// Clockwise. Every scenario's first four places are its edges, so an edge is also a `PlaceId`.
typedef enum { EDGE_NORTH, EDGE_EAST, EDGE_SOUTH, EDGE_WEST, EDGE_COUNT } Edge;

typedef enum {
    PLACE_EDGE,
    PLACE_TERRAIN,
    PLACE_POSITION, // Named under `Positions:`.
    PLACE_CELL,     // A unit-sized part of an area that has no named positions.
} PlaceRole;

typedef struct {
    PlaceRole role;
    const char *name;       // As the scenario defines it: `the hill`.
    const char *shown_name; // After `Names:`: `Mount Badon`.
    const char *kind_word;  // Terrain: the scenario's own word for its kind.
    int kind;               // Terrain: an index into the rules' kinds.
    const Origin *origin;   // NULL for an edge or a cell.
    Polygon outline;
    const Vec *path; // A road or river: its centre line. Otherwise NULL.
    int path_count;

    // Terrain: what the scenario says of this piece, over what the rules say of its kind.
    enum { ACCESS_USUAL, ACCESS_OPEN, ACCESS_CLOSED } access[SIDE_COUNT];
    int capacity; // The most units of one side that may be wholly within it, or 0 for any number.

    // From `scenario_survey`.
    Vec middle;
    PlaceId area;             // A cell: the area that it is part of. Otherwise itself.
    const PlaceId *positions; // Those within it. With room for one unit, it lists itself.
    int position_count;
} Place;

typedef struct {
    TypeId type;
    const char *name; // From `called King Arthur`, or NULL.

    // Where units are models: `20 Spearmen, 5 wide`. Otherwise 0, and the type says.
    int models;
    int files; // It is set out base to base in rows of so many, ranked or not.
    bool ranked;
} Recruit;

typedef enum {
    ENTRY_PLACED, // `Infantry at (9, 21), facing south`: one unit, at `point`.
    ENTRY_DEPLOY, // Set down wholly within `zone`, or `within` that far of it.
    ENTRY_EDGE,   // Anywhere along `edge`.
    ENTRY_POINT,  // At `point` on `edge`, which is how a unit arrives by a road.
} EntryKind;

// How some units come to be on the table.
typedef struct Entry Entry;
struct Entry {
    EntryKind kind;
    const char *name; // `the road at the north edge`. NULL for a placed unit.
    int count;
    int turn;     // 0 for the start.
    PlaceId zone; // Also the road, for `ENTRY_POINT`, or `NO_PLACE`.
    Length within;
    Edge edge;
    Vec point;
    Vec facing; // Placed or deployed. For the latter, only a default unless `facing_fixed`.
    bool facing_fixed;
    bool types_fixed; // The scenario says which units these are, so the player does not choose.

    // In column on a road: each unit deploys at one of these poses, which start from the head.
    const Box *column;
    int column_length;

    // Unless this is NULL, a d6 is rolled each turn from `turn` on, and its face picks the entry
    // from these six. A face that has none keeps the units waiting.
    const Entry *const *ways;
    // Unless this is NULL, there are `ways`, and they stay shut until a turn begins with it so.
    const Condition *signal;
    const char *signal_text; // `when Red has lost a unit`.
    bool is_certain;         // No die is rolled, as every face has the one way.
    bool rolls_for_each;     // Otherwise all the units that share `ways` share the roll.

    const Origin *origin; // Of one of an army's own entries.
};

enum { ARRIVAL_ROLLS = 6 };

typedef struct Army Army;

// Markers that an army moves as until it is seen. Those that stand for no unit are dummies.
typedef struct {
    int count; // Or 0.
    Length sighting;
    TypeId type;
    const Army *troops; // Only its real units: first the `hidden`, and then any in the open.
    int hidden;
    const char *listing[ARMY_ROLLS]; // Of the hidden, in words.
} Blinds;

struct Army {
    const char *name; // After `Names:`: `the Britons`. Otherwise `Red` or `Blue`.
    int unit_count;

    // One of these. Recruits take up the entries in order, unless the player chooses otherwise.
    const Recruit *recruits;
    const ArmyTable *rolled;

    // In the order in which units are numbered. Their counts add up to `unit_count`.
    const Entry *entries;
    int entry_count;

    Edge baseline;
    bool is_crowded; // Its zones have room for it only shoulder to shoulder.
    Blinds blinds;   // They are among its `recruits`, in place of the troops that they hide.
};

static inline const Army *true_army(const Army *army) {
    return army->blinds.count > 0 ? army->blinds.troops : army;
}

// Those that a unit may be, which for blinds go on past the army's own, roll by roll.
static inline int recruit_count(const Army *army) {
    const Blinds *blinds = &army->blinds;
    return army->unit_count +
           blinds->hidden * (blinds->count && blinds->troops->rolled ? ARMY_ROLLS : 1);
}

// NULL for a unit that was rolled for.
static inline const Recruit *recruit_at(const Army *army, int index) {
    bool is_own = index < army->unit_count;
    const Recruit *recruits = is_own ? army->recruits : army->blinds.troops->recruits;
    return recruits ? &recruits[is_own ? index : index - army->unit_count] : NULL;
}

static inline bool is_rolled(const Army *army) { return !army->recruits && army->unit_count > 0; }

// A convex part of some ground that a unit may not enter.
typedef struct {
    Convex shape;
    PlaceId place;
} Barrier;

// A narrow way between two barriers, or between one and the table's edge, as the line across it.
typedef struct {
    Vec middle, across; // From the middle to one end.
} Gap;

// What the terrain means to one type of unit.
typedef struct {
    const Barrier *barriers;
    int barrier_count;
    const PlaceId *slowing;
    int slowing_count;
    const Gap *gaps;
    int gap_count;
} Going;

typedef struct {
    const PlaceId *ids;
    int count;
} PlaceList;

typedef struct {
    const char *name;
    const char *briefing; // Or NULL.
    const Rules *rules;
    Length width, depth;
    Measure measure; // The table's unit, in which people read every length.
    int turns;
    int extra_turns, extra_on; // Up to so many more, each on a d6 of at least so much.
    Side first_player;
    bool rolls_for_first; // Each round, the side that rolls higher goes first.
    bool rolls_once;      // The first round's roll stands for all.
    Side deploys_first;
    Army armies[SIDE_COUNT];

    Place *places; // The edges, what the file names, and then the cells.
    int place_count;
    PlaceId objective;

    // The scenario's own, or else the rules'. The first that decides the battle does.
    const VictoryRule *victory;
    int victory_count;

    const SpecialRule *special;
    int special_count;

    // From `scenario_survey`.
    const Going *going; // By `TypeId`, for Red and then again for Blue: see `scenario_going`.
    PlaceList terrain, roads, sight_blockers;
    TerrainKinds high_ground;
    PlaceList limited; // Those that have a `capacity`.
    Length best_road_bonus;
    bool confines; // Something besides the ground itself says where a move may end.
    bool rolls_for_arrivals;
    bool has_blinds;
    bool has_duties; // Some units may have to charge.
} Scenario;

// Gives a scenario that knows its size its first four places. More are added with `ARENA_PUSH`.
void scenario_add_edges(Scenario *scenario, Arena *arena);

// Works out, once, all that follows from the rules and the places: positions, barriers and the
// lists of terrain. Call it when the scenario is otherwise complete.
void scenario_survey(Scenario *scenario, Arena *arena);

// Straight onto the table from an edge.
Vec edge_inward(Edge edge);

// The point on the edge where a unit comes on or leaves. Of a whole edge, it is the nearest to
// `near` that is `margin` from the corners.
Vec entry_point_near(const Scenario *scenario, const Entry *entry, Vec near, Length margin);

// How a unit first comes to be on the table, as the scenario has it.
const Entry *scenario_entry(const Scenario *scenario, UnitId unit);

static inline int going_index(const Scenario *scenario, Side side, TypeId type) {
    return (int)side * scenario->rules->type_count + type;
}

static inline const Going *scenario_going(const Scenario *scenario, Side side, TypeId type) {
    return &scenario->going[going_index(scenario, side, type)];
}

// The ground that a unit of so many bases takes up.
Box type_box(const UnitType *type, int bases, Vec centre, Vec facing);

// How many ways an army can come out.
static inline int army_rolls(const Army *army) { return army->rolled ? ARMY_ROLLS : 1; }

// A unit of an army that is listed, or of one that is rolled if the die shows `roll` + 1.
static inline Recruit army_recruit(const Army *army, int roll, int index) {
    return army->rolled ? (Recruit){.type = army->rolled->types[roll][index]}
                        : army->recruits[index];
}

// Or its models.
static inline int recruit_bases(const Rules *rules, const Recruit *recruit) {
    return recruit->models ? recruit->models : rules->types[recruit->type].bases;
}

Box recruit_box(const Rules *rules, const Recruit *recruit, Vec centre, Vec facing);

// A box that any of some units fits in, however their armies are rolled.
Box largest_unit(const Scenario *scenario, UnitId first, UnitId end);

// Whether a box is wholly within a place, and whether it is wholly within `distance` of it.
bool place_holds(const Scenario *scenario, PlaceId place, const Box *box);
bool place_surrounds(const Scenario *scenario, PlaceId place, Length distance, const Box *box);

// The barred ground that a box enters, or NULL.
const Barrier *going_barrier(const Going *going, const Box *box);

// The same as a piece of terrain, or `NO_PLACE`.
static inline PlaceId going_bars(const Going *going, const Box *box) {
    const Barrier *barrier = going_barrier(going, box);
    return barrier ? barrier->place : NO_PLACE;
}

static inline bool table_holds(const Scenario *scenario, const Box *box) {
    Bounds table = {{0, 0}, {scenario->width, scenario->depth}};
    Bounds bounds = box_bounds(box);
    return bounds_hold(&table, &bounds);
}

static inline int scenario_unit_count(const Scenario *scenario) {
    return scenario->armies[RED].unit_count + scenario->armies[BLUE].unit_count;
}

// Of units of models, in both armies.
int scenario_model_count(const Scenario *scenario);

static inline UnitId first_unit(const Scenario *scenario, Side side) {
    return (UnitId)(side == RED ? 0 : scenario->armies[RED].unit_count);
}

// One past the side's last unit.
static inline UnitId end_unit(const Scenario *scenario, Side side) {
    return (UnitId)(first_unit(scenario, side) + scenario->armies[side].unit_count);
}

static inline Side unit_side(const Scenario *scenario, UnitId unit) {
    return unit < scenario->armies[RED].unit_count ? RED : BLUE;
}

// The 2 of `Blue2`.
static inline int unit_number(const Scenario *scenario, UnitId unit) {
    return unit - first_unit(scenario, unit_side(scenario, unit)) + 1;
}

void unit_write_id(Text *text, const Scenario *scenario, UnitId unit);
