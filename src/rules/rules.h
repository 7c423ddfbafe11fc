// The rules of a game after every house rule has been laid over them.
#pragma once

#include "base/limits.h"
#include "base/roll.h"
#include "geometry/vector.h"
#include "rules/procedure.h"
#include "rules/turning.h"
#include "rules/weapon.h"

// What a diagram draws on the unit.
typedef enum {
    SYMBOL_FOOT,
    SYMBOL_WARBAND,
    SYMBOL_LIGHT_FOOT,
    SYMBOL_ARCHERS,
    SYMBOL_HORSE,
    SYMBOL_LIGHT_HORSE,
    SYMBOL_CHARIOTS,
    SYMBOL_ELEPHANTS,
    SYMBOL_GUNS,
    SYMBOL_HERO,
    SYMBOL_WIZARD,
    SYMBOL_MONSTER,
    SYMBOL_PIKES,
    SYMBOL_RIFLES,
    SYMBOL_MACHINE_GUNS,
    SYMBOL_MORTARS,
    SYMBOL_TANKS,
    SYMBOL_BLIND,
    SYMBOL_COUNT,
} Symbol;

typedef struct {
    const char *name;
    Symbol symbol;

    // A unit is `bases` bases, `files` of them abreast. A one-piece unit is one base.
    Length base_width, base_depth;
    int bases, files;
    int hits_a_base; // That remove one.

    Length move;
    Turning turning;
    bool passes_friends; // It moves through friends, and they through it.
    bool charges_clear;  // But not in a charge of its own.
    bool flies;          // It moves over all units and terrain, but ends where it could stand.
    bool retreats;       // It may move out of a melee.

    int breaks_at; // The hits at which a test is likely to remove it, if the rules say; or 0.

    bool fights;           // It may charge, and strikes in melee.
    Roll melee, shooting;  // As `Melee:` and `Shooting:` give them, for a procedure to read.
    bool melee_is_score;   // As in `4+`.
    const int *melee_dice; // By the target's `TypeId`: the melee table, or the dice in `melee`.
    const Weapon *weapons;
    int weapon_count;
    Length range; // Of its longest missile weapon, or 0.
    bool moves_and_shoots;
    Length spotting; // If not 0, it shoots only at what it or any friend sees from so near.

    // As in `Rules`, unless the type has its own.
    Angle shooting_arc;
    Vec arc_heading; // The same angle as a direction.
    bool shoots_into_melee, charges_on_arrival;

    const Value *values; // By attribute: its statistics, and what its counters start at.
    Modifiers modifiers; // Those that its statistics bring, as in `Save: 4+, reroll 1s`.

    // Where units are made of models, a base is a model and its hits are Wounds. Each `Recruit`
    // then says how many there are.
    bool round_bases; // Round, or if longer one way an oval: a rectangle with half-round ends.
    bool hero;        // A side's first hero is its general.
    bool champion;    // One model leads the others, and may be struck apart from them.
    bool standard, musician;
    int least_files; // The models that make a rank, or 0 if it cannot form ranks.
} UnitType;

// How a diagram fills the ground.
typedef enum {
    LOOK_PLAIN,
    LOOK_HILL,
    LOOK_WOODS,
    LOOK_TOWN,
    LOOK_ROAD,
    LOOK_WATER,
    LOOK_MARSH,
    LOOK_BRIDGE,
    LOOK_FORD,
    LOOK_FORT,
    LOOK_ROCKS,
    LOOK_COUNT,
} Look;

// Terrain that takes away only what modifiers have added to a unit's move.
#define USUAL_MOVE (-1.0)

// The longest move of some types: a share of their move plus a length, which may be below 0; or
// with no share, `USUAL_MOVE`.
typedef struct {
    Bits types;
    double share;
    Length length;
} Slowing;

typedef struct {
    const char *name;
    Look look;
    Bits barred;             // Unit types that no part of may enter.
    Bits slowed;             // Unit types whose move is limited if any part enters.
    const Slowing *slowings; // The last that names a type says how.
    int slowing_count;
    Length move_bonus;    // For a move whose centre stays on it throughout, unless a charge.
    TerrainKinds crosses; // Kinds whose bar it lifts where it lies over them.
    bool blocks_sight;    // Unless it holds the shooter or the target.
    bool high_ground;
    bool shoots_all_round; // A block that is wholly within it.
} TerrainKind;

// Where something was written. Only the language looks inside.
typedef struct Origin Origin;

typedef struct {
    const char *text;
    const Origin *origin;
    Side side;                  // `NO_SIDE` for `a side`: each is asked in turn.
    bool loses;                 // The side that meets the condition loses, and the other wins.
    bool at_once;               // Judged after every side's turn, and not only at the end.
    int turn;                   // Judged only at the end of this turn; or 0.
    const Condition *condition; // NULL for `Otherwise Red wins`.
} VictoryRule;

typedef enum {
    PHASE_MOVE, // The only one that a turn must have.
    PHASE_SHOOT,
    PHASE_CHARGE, // Without it, a charge is a move.
    PHASE_MELEE,
    PHASE_REMOVE_DEAD,
    PHASE_DECLARED, // Nothing happens in it but the triggers and actions that name it.
} PhaseKind;

typedef struct {
    const char *name;
    PhaseKind kind;
    bool takes_orders;
} Phase;

// How units of models keep together and meet. A charge that has its own phase, and a run, go by
// these for any unit.
typedef struct {
    Length coherency; // Each model is within this of another, and all are in one group.
    Length zone;      // No move comes within this of an enemy, and a unit within it is in melee.
    Roll run, charge;
    bool keeps_highest;  // Of the dice of a charge, which are otherwise added up.
    Length pip;          // How far each pip of those rolls takes a unit.
    Length charge_range; // Of the enemy, to try a charge at all.
    Length charge_gap;   // The first model of a charge ends within this.
    Length pile_in;
    Length reach; // Of a melee weapon that gives no range of its own.
    bool shoots_from_melee;
    bool splits_fire;
} ModelRules;

// Units of models that stand base to base, and move by their type's `turning`.
typedef struct {
    int full_rank;      // The `least_files` of a type that does not say; 0 if no unit forms ranks.
    Angle arc;          // To either side of straight ahead, from the front corners.
    int fighting_ranks; // With a reach of `long_reach` or more, one more.
    Length long_reach;
    double longest_reform;     // A new formation is at most so many times as long as the old.
    bool crabbing_is_running;  // After going backwards or sideways: no run, shot or charge.
    bool fights_from_any_face; // Counted from the face that is attacked, and not always from the
                               // front.
    bool champion_apart;       // Models that touch the champion may aim at him.
    bool may_run;              // As loose ones do.
} RankRules;

// What a rolled army of one size is for each face of a d6.
enum { ARMY_ROLLS = 6 };
typedef struct {
    int size;
    const TypeId *types[ARMY_ROLLS]; // `size` of them each.
} ArmyTable;

// What the files said, and the names that they gave. Only the language looks inside.
typedef struct Rulebook Rulebook;

typedef struct SpecialRule SpecialRule;

typedef struct {
    const char *name;
    const Rulebook *book;
    const char *const *house_names; // The house rules in force, in order.
    int house_count;
    Measure measure;  // For people, when there is no scenario to say.
    bool is_old_game; // It was saved by the first release, and goes on by the rulings of then.

    const UnitType *types;
    int type_count;
    const TerrainKind *terrain_kinds;
    int terrain_kind_count;

    const Attribute *attributes;
    int attribute_count;
    const char *const *number_names;
    const Purpose *number_purposes; // Of the dice that are rolled for each.
    int number_count;
    Modifiers modifiers;           // In the order written.
    const Modifiers *modifiers_of; // The same again, by quantity.
    const int *modified;           // The quantities that have any.
    int modified_count;
    Bits adjustable; // Those, and the quantities that some type or weapon modifies.
    const Procedure *attacks[ATTACK_MAGIC];
    const Action *actions;
    int action_count;
    const Trigger *triggers;
    int trigger_count;
    const Deck *decks;
    int deck_count;
    int points;           // The statistic that says what a base or a model costs, or -1.
    TerrainKinds claimed; // A place of these is held by whichever side last claimed it.
    unsigned occasions;   // A bit for each `Occasion` that some trigger waits for.
    unsigned details[OCCASION_COUNT]; // By `Occasion`: all that its triggers wait for.
    unsigned lastings;                // A bit for each `Lasting` that some attribute has.
    uint32_t facts_read;              // A bit for each `Fact` that any rule reads.
    NumberSet made_by_sixes;
    bool reads_doubles;
    bool reads_die;      // As it fell.
    bool keeps_counts;   // There are counters, states, declared actions or budgets.
    bool counts_orders;  // A budget is spent order by order, and so units move in groups.
    bool has_choices;    // A player may be asked something in the midst of an order.
    int last_turn_named; // No condition can tell one later turn from another.
    // These come first among a scenario's special rules, and bind a unit whenever it fits them.
    const SpecialRule *restraints;
    int restraint_count;

    Phase phases[MAX_PHASES];
    int phase_count;
    int phase_at[PHASE_DECLARED]; // The first place of each kind in the sequence, or -1.
    bool phase_by_phase;          // `end` finishes one phase, and not the side's whole turn.
    bool modifiers_read_weapons;
    bool finisher_starts; // Where sides alternate, the first to run out of units starts the next
                          // round.
    bool alternates;      // The sides take turns to put one unit through the sequence.

    bool units_are_models; // They meet by `models.zone`. Otherwise they are blocks, edge to edge.
    bool strikes_in_turn;  // The sides take turns to pick who fights. Otherwise all strike at once.
    const Expression *strike_order; // Those for whom it is highest strike first; or NULL.
    bool removes_at_once;    // The dead go after each attack, and not in a phase of their own.
    bool both_sides_strike;  // In melee, and not only the side whose turn it is.
    bool strikes_any_face;   // With no enemy at its front, a unit strikes one on another face.
    bool turns_to_face;      // A unit attacked only in flank or rear may turn, as its move.
    bool defender_conforms;  // An unengaged defender turns to meet a charger that cannot line up.
    bool charges_on_arrival; // In the turn that it comes on.
    Length shared_edge;      // The least that two units in melee share.

    Angle shooting_arc; // To either side of straight ahead, up to 90; 180 for all round.
    bool shoots_into_melee;
    bool units_block_sight, sees_through_friends;

    ModelRules models;
    RankRules ranks;
} Rules;

static inline bool rules_have_phase(const Rules *rules, PhaseKind kind) {
    return rules->phase_at[kind] >= 0;
}

static inline bool rules_wait_for(const Rules *rules, Occasion occasion) {
    return rules->occasions >> occasion & 1;
}

// Without a roll, a charge goes as far as the unit's move.
static inline bool rules_roll_to_charge(const Rules *rules) {
    return highest_roll(rules->models.charge) > 0;
}

// Before modifiers.
static inline int highest_charge_roll(const Rules *rules) {
    Roll roll = rules->models.charge;
    if (rules->models.keeps_highest) roll.count = 1;
    return highest_roll(roll);
}

// The place in the sequence at which units charge.
static inline int charging_phase(const Rules *rules) {
    return rules->phase_at[rules_have_phase(rules, PHASE_CHARGE) ? PHASE_CHARGE : PHASE_MOVE];
}

// Whether a phase that the rules have comes before the units move.
static inline bool comes_before_moving(const Rules *rules, int phase) {
    return phase >= 0 && phase < rules->phase_at[PHASE_MOVE];
}

// Whether a unit has its move, and then its charge as well.
static inline bool rules_charge_after_moving(const Rules *rules) {
    return rules->phase_at[PHASE_CHARGE] > rules->phase_at[PHASE_MOVE];
}

// Whether an attack goes by a fact, in melee or in shooting.
static inline bool attacks_read(const Rules *rules, Fact fact) {
    return (rules->attacks[ATTACK_MELEE]->facts | rules->attacks[ATTACK_SHOOTING]->facts) >> fact &
           1;
}

// Turns `ACTION_ANY` into the bits of all that a unit which may not act is forbidden.
static inline unsigned actions_meant(const Rules *rules, unsigned actions) {
    if (!(actions & ACTION_ANY)) return actions;
    actions = (actions & ~(unsigned)ACTION_ANY) | ACTION_MOVE | ACTION_CHARGE | ACTION_SHOOT;
    for (int i = 0; i < rules->action_count; i++)
        if (!rules->actions[i].is_free) actions |= action_bit(i);
    return actions;
}

// The ground that so many of a unit's bases take up: whole ranks, and the rear goes first.
static inline Length type_frontage(const UnitType *type, int bases) {
    return type->base_width * (bases < type->files ? bases : type->files);
}

static inline Length type_depth(const UnitType *type, int bases) {
    int ranks = (bases + type->files - 1) / type->files;
    return type->base_depth * ranks;
}

// Not where a charge is rolled for or has a phase of its own, as each unit's is then separate.
static inline bool rules_charge_in_groups(const Rules *rules) {
    return rules->counts_orders && !rules_roll_to_charge(rules) &&
           !rules_have_phase(rules, PHASE_CHARGE);
}
