// Procedures, and the triggers and actions that set them going. One form serves for rolling dice
// and for exact odds.
#pragma once

#include "rules/expression.h"

typedef struct Procedure Procedure;
typedef struct Deck Deck;

typedef enum {
    DO_SET,    // `The hits are …`: `number` becomes `amount`.
    DO_ROLL,   // `It rolls 2d6, needing 7`: the same, with `added` and `needs`.
    DO_POOL,   // `amount` d6, each against `needs`, and each making one of `makes`.
    DO_ADD_UP, // `For each wound, add d3 to the damage`: `added` to `makes`, `amount` times.
    DO_IF,     // `body`, if `condition` holds.
    DO_PICK,   // `body`, for some of `units`.
    DO_ASK,    // `body`, if the unit's player likes. He usually does if `condition` holds.
    DO_SIDES,  // `body`, for each of the sides that `units.whose` means.
    DO_DRAW,   // The steps of a card from `deck`.
    DO_CALL,   // `procedure`.
    DO_STOP,   // Ends the procedure that it is in.
    // The rest are effects on the unit in `role`.
    DO_HIT,       // It takes `amount` hits.
    DO_HEAL,      // It removes `amount` hits.
    DO_LOSE,      // It loses `amount` bases or models.
    DO_ELIMINATE, //
    DO_CHANGE,    // `changed`, an attribute or a fact, becomes `amount`.
    DO_MOVE,      // It is made to go `amount` by `way`.
    DO_BAN,       // The rules' restraint `number` binds it for the rest of the turn.
    DO_ATTACK,    // It attacks the other unit, by `attack`.
    DO_CLAIM,     // Each place of `claimed` goes to the side whose `units` have the most `amount`.
} RuleStepKind;

// Which dice of a pool count, and for what.
typedef enum { COUNT_SUCCESSES, COUNT_FAILURES, SUCCESSES_CANCEL } Counting;

typedef enum {
    PICK_EACH,
    PICK_CLOSEST,
    PICK_WEAKEST,
    PICK_STRONGEST,
    PICK_MOST_DAMAGED,
    PICK_RANDOM, // `amount` of them.
    PICK_CHOSEN,
} Picking;

typedef enum {
    FORCED_BACK,    // Away from the enemy that it is fighting, or straight back, facing as it does.
    FORCED_RETREAT, // The same, but told as a retreat.
    FORCED_FLIGHT,  // Directly away from the other unit, with its back to it.
    FORCED_FORWARD, // Straight ahead, and into melee if it meets an enemy square on.
    FORCED_SHOVE,   // Straight back, pushing friends that face the same way.
    FORCED_ROUT,    // A flight that no unit stops.
    FORCED_CHASE,   // The same as forward, but toward the other unit, turning if that is not ahead.
    FORCED_TURN,    // To face an enemy on its flank or rear, if it has none at its front.
} ForcedWay;

typedef struct RuleStep RuleStep;
struct RuleStep {
    RuleStepKind kind;
    const RuleStep *next, *body;
    Role role; // Who rolls, or whom it happens to.
    int number, makes;
    const Expression *amount, *added, *needs, *changed;
    const Condition *condition;
    bool otherwise; // It is passed over if the `DO_IF` or `DO_ASK` before it was carried out.
    bool partly;    // A forced move goes as far as it can.
    bool or_less;   // A roll succeeds on `needs` or less.
    Counting counting;
    Picking picking;
    Filter units;
    bool own_side_first; // Otherwise units are taken in the order of their numbers.
    ForcedWay way;
    AttackKind attack; // Of `DO_HIT`, if that is told as an attack; or `ATTACK_KIND_COUNT`.
    const Procedure *procedure;
    const Deck *deck;
    TerrainKinds claimed;
    Length reach;         // Of a claim.
    bool alone;           // A place that both sides reach is nobody's.
    const char *words;    // Of `DO_ASK` and `DO_BAN`: what the unit may or may not do.
    const char *sentence; // That it is a part of, on one line.
    NumberSet reads;      // Leaving out the number in `amount`, if that is all that it is.
};

struct Procedure {
    const char *name;
    const RuleStep *steps;
    NumberSet tallies; // That its pools add to, and that start at 0 each time.
    // These cover the procedures that it calls, too.
    uint32_t facts;  // A bit for each `Fact` that it reads.
    bool has_weapon; // It reads a weapon's statistics.
    bool is_pure;    // It does nothing but give hits to the target.
};

typedef struct {
    const char *name, *text;
    int count;
    int slot; // Among all the rules' cards.
    const RuleStep *steps;
} Card;

// It is shuffled once, and again when it runs out.
struct Deck {
    const char *name;
    const Card *cards;
    int kinds;
};

typedef enum {
    // These are about no unit.
    WHEN_BATTLE_STARTS,
    WHEN_ROUND_STARTS,
    WHEN_ROUND_ENDS,
    WHEN_TURN_STARTS,
    WHEN_TURN_ENDS,
    WHEN_PHASE_STARTS, // `detail` has a bit for each place that the phase has in the sequence.
    WHEN_PHASE_ENDS,
    // The rest are about a unit, and most have another as its target.
    WHEN_HIT,        // `detail` has a bit for each `AttackKind`, and one more for other hits.
    WHEN_ELIMINATES, // In melee, as its foe is taken off. From afar, with the last hit that it
                     // takes.
    WHEN_ATTACKS,    // `detail` likewise.
    WHEN_ATTACKED,   // Whether or not it is hit.
    WHEN_LOSES_BASES,
    WHEN_ELIMINATED,
    WHEN_MOVES,
    WHEN_CHARGES,
    WHEN_CHARGED,
    WHEN_GAINS_STATE, // `detail` has the state's slot as a bit.
    WHEN_LOSES_STATE,
    WHEN_ABOUT_TO, // `detail` has the `ACTION_` bits. It is set off once a turn for each of them.
    WHEN_ABOUT_TO_BE_CHARGED,
} Occasion;

enum { OCCASION_COUNT = WHEN_ABOUT_TO_BE_CHARGED + 1 };

typedef struct {
    const char *text;
    Occasion occasion;
    unsigned detail;
    Filter units;
    Comparison comparison; // Of the hits or bases, against `amount`.
    int amount;
    bool once_a_turn; // For a unit, however many of the things in `detail` it is about to do.
    const RuleStep *steps;
} Trigger;

// What must be so for an action, and what a player is told if it is not.
typedef struct {
    const Condition *condition;
    bool has_target; // It speaks of the target, and so waits until there is one.
    // The words before and after a number. All three may be NULL.
    const char *refusal, *refusal_end;
    const Expression *refusal_number;
    const char *said; // The requirement itself.
} Requirement;

typedef enum { AIMED_AT_NOBODY, AIMED_AT_ENEMY, AIMED_AT_FRIEND, AIMED_AT_ANY } Aiming;

// Something that a unit may be ordered to do, besides moving and fighting.
typedef struct {
    const char *name;
    const char *verb, *verb_key; // With which it is ordered, as written and as it is matched.
    bool is_named;               // Its verb serves several, so the order gives its name too.
    int phase;                   // Its place in the sequence.
    Aiming aiming;
    Length range; // Or 0 for any.
    bool needs_sight;
    bool uses_move;          // In place of moving.
    bool repeats;            // Otherwise a unit may try it once a turn,
    const char *if_repeated; // and is told this, unless it is NULL.
    bool is_free; // A unit that may not act, or that a budget leaves out, can still do it.
    const Requirement *requirements;
    int requirement_count;
    Bits types;       // No unit of any other could ever meet them.
    bool is_unbidden; // An opponent with no rule for it does it, if `worthwhile` holds.
    const Condition *worthwhile;
    const Value *values; // By attribute.
    const RuleStep *steps;
} Action;

// What a unit can be forbidden to do. Each declared action has a bit after these.
enum {
    ACTION_MOVE = 1 << 0,
    ACTION_CHARGE = 1 << 1,
    ACTION_SHOOT = 1 << 2,
    ACTION_STRIKE = 1 << 3,
    FIXED_ACTIONS = 4,
    // `act`, until all the actions are known: see `actions_meant`.
    ACTION_ANY = 1 << (FIXED_ACTIONS + MAX_ACTIONS),
};

static inline unsigned action_bit(int action) { return 1U << (FIXED_ACTIONS + action); }

static inline bool way_gives_ground(ForcedWay way) {
    return way != FORCED_FORWARD && way != FORCED_CHASE;
}
