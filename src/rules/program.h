// An opponent, with its names resolved for one side of one scenario.
#pragma once

#include "geometry/vector.h"
#include "rules/condition.h"
#include "rules/order.h"

typedef enum {
    RESTRAINT_NEVER_LEAVE, // `never leaves the hill`: binds a unit that is wholly within `where`.
    RESTRAINT_NEVER_ENTER, // `never enters the wood`: no part of it, or of `distance` round it.
    RESTRAINT_STAY,        // `stay within 6" of our baseline`; `stay on the hill` has distance 0.
    RESTRAINT_KEEP_NEAR,   // `stay within 3" of another Infantry`: `distance` of one of `targets`.
    RESTRAINT_KEEP_AWAY,   // `stay at least 6" from the enemy`: from them all.
    RESTRAINT_NEVER_MOVE,  // It may still turn.
    RESTRAINT_NEVER_ADVANCE, // Nearer to the enemy's baseline.
    RESTRAINT_NEVER_RETREAT,
    RESTRAINT_NEVER_RUN,
    RESTRAINT_NEVER_CROSS,  // `where`, or with nowhere the middle of the table.
    RESTRAINT_NEVER_CHARGE, // `never charge Infantry`: `targets`.
    RESTRAINT_NEVER_CHARGE_FRONT,
    RESTRAINT_NEVER_SHOOT,
    RESTRAINT_NEVER_ACT, // `never throws Javelins at Cavalry`: `actions` and `targets`.
} RestraintKind;

typedef struct {
    RestraintKind kind;
    int rule; // An index into the program's rules.
    Filter units;
    Where where;
    Length distance;
    Filter targets;
    unsigned actions;         // A bit for each of the rules' declared actions, by its number.
    const char *action_words; // That named them.
    bool is_converse;         // It was said with `only`.
} Restraint;

static inline bool restraint_keeps_distance(const Restraint *restraint) {
    return restraint->kind == RESTRAINT_KEEP_NEAR || restraint->kind == RESTRAINT_KEEP_AWAY;
}

// Whether a unit that is not keeping it has to go where it would be.
static inline bool restraint_recalls(const Restraint *restraint) {
    return restraint->kind == RESTRAINT_STAY || restraint_keeps_distance(restraint);
}

// Which of the units that fit get the job.
typedef enum {
    CHOOSE_EACH,
    CHOOSE_QUICKEST,
    CHOOSE_CLOSEST,
    CHOOSE_WEAKEST,
    CHOOSE_STRONGEST,
    CHOOSE_FURTHEST, // From its job or, with none, from the enemy.
    CHOOSE_LEFTMOST, // As seen from our baseline.
    CHOOSE_RIGHTMOST,
    CHOOSE_BY_LANDMARK, // `the unit closest to the hill`.
    CHOOSE_FOREMOST,    // `the unit closest to the enemy`, whatever its job.
    CHOOSE_HINDMOST,
} Chooser;

typedef enum {
    VERB_CHARGE,      // An enemy.
    VERB_SHOOT,       // An enemy.
    VERB_OCCUPY,      // A position, or the nearest empty one of an area.
    VERB_BLOCK,       // The same, facing `that enemy` if the rule names one.
    VERB_MOVE_TOWARD, // An enemy or a place; or nothing, for straight ahead.
    VERB_FACE,        // An enemy or a place.
    VERB_HOLD,        // Nothing.
    VERB_FLANK,      // An enemy: `charges the flank of`. It settles for no other face but the rear.
    VERB_ADVANCE,    // An enemy or a place: `advances in line toward`. Neighbours keep abreast.
    VERB_FORM_RANKS, // Nothing: `forms ranks`. A unit that is ranked, or cannot be, is passed over.
    VERB_BREAK_RANKS, // Nothing: `breaks ranks`.
    VERB_RETREAT,     // From an enemy.
    VERB_SCREEN,      // A friend or a place: it stands between that and the closest enemy.
    VERB_SUPPORT,     // A friend: it keeps beside it, and joins its melee.
    VERB_SHELTER,     // A friend: it keeps that between itself and the closest enemy.
    VERB_LEAVE,       // Nothing, or the edge or road to leave the table by.
    VERB_GUARD_EXIT,  // Nothing: it screens the enemy's way off the table.
    VERB_ACT,         // One of the clause's `actions`, at whatever that takes.
} Verb;

static inline bool verb_is_hostile(Verb verb) {
    return verb == VERB_CHARGE || verb == VERB_SHOOT || verb == VERB_FLANK;
}

static inline bool verb_is_friendly(Verb verb) {
    return verb == VERB_SCREEN || verb == VERB_SUPPORT || verb == VERB_SHELTER;
}

typedef enum {
    AIM_NOTHING,
    AIM_THAT_ENEMY,
    AIM_THAT_POSITION,
    AIM_CLOSEST,   // Of the units that fit `units`.
    AIM_WEAKEST,   // Closest to elimination.
    AIM_STRONGEST, // Furthest from it.
    AIM_FURTHEST,
    AIM_LEFTMOST, // As seen from our baseline.
    AIM_RIGHTMOST,
    AIM_BY_LANDMARK, // `the enemy closest to the hill`.
    AIM_PLACE,       // `where`; of several places, the closest.
    AIM_ITSELF,
    AIM_MIDDLE, // Of the table.
} AimKind;

typedef struct {
    AimKind kind;
    Filter units;
    Where where;      // With units as well, it is where to go if none of them fit.
    bool says_enemy;  // It is `that enemy`, and not an `it` that could be a place.
    const char *text; // After `the closest`: `enemy on the hill`.
    Where landmark;
} Aim;

static inline bool aim_picks_unit(const Aim *aim) {
    return aim->kind >= AIM_CLOSEST && aim->kind < AIM_PLACE;
}

// `the quickest unit except Skirmishers charges that enemy`
typedef struct {
    Chooser chooser;
    int count;    // That it chooses, unless it is `each`.
    double share; // In place of `count`: of those that fit, rounded up. Or 0.
    Where landmark;
    Filter actors;
    Verb verb;
    bool attacks;     // It leaves the way of attacking to the troops.
    Bits shooters;    // If so, the types that shoot, and do not charge.
    unsigned actions; // As in a restraint.
    const char *action_words;
    bool in_melee; // It is for units in melee too.
    bool only_now; // `if able`: it does not set out to make an attack that it cannot make now.
    bool walks;
    Length stride; // The furthest that it moves, or 0.
    double pace;   // The same, as a share of its move.
    Length gap;    // How far short of its aim it stops.
    bool follows_road;
    Where road;
    Aim aim;
    const Aim *shot;    // What it shoots at besides, or NULL.
    bool is_early_shot; // It is the next clause's `shot`, where shots come before moves.
    const char *text;
} Clause;

static inline bool clause_asks_who_holds(const Clause *clause) {
    return clause->aim.where.holder != WHOSE_ANY || clause->landmark.holder != WHOSE_ANY ||
           clause->aim.landmark.holder != WHOSE_ANY;
}

static inline Verb clause_verb(const Clause *clause, TypeId type) {
    return bits_has(&clause->shooters, (unsigned)type) ? VERB_SHOOT : clause->verb;
}

typedef struct {
    int number;         // As written.
    const char *text;   // The sentence, on one line, without its number.
    const char *typed;  // The same, with its lengths as they were before any `Scale:`.
    const char *orders; // The sentence without its conditions, which may tell of a secret plan.
    const char *plain;  // If it was read through idioms, what it was understood as; or NULL.
    const char *why;    // Or NULL.

    const Condition *condition; // NULL for always.
    // The same, with any parts that were handed to the clauses to be asked of each unit.
    const Condition *whole_condition;
    const Condition *die; // That it rolls, or NULL.
    // The part of the condition whose matches the rule is tried for, or NULL: the first that has
    // matches, and is either the whole condition or one of its `CONDITION_ALL` parts.
    const Condition *subject;

    const Clause *clauses; // None in a restraint.
    int clause_count;
    // The types that it could give an order to: none, if this table lacks what it needs.
    Bits eligible_types;
} ProgramRule;

static inline unsigned rule_actions(const ProgramRule *rule) {
    unsigned actions = 0;
    for (int i = 0; i < rule->clause_count; i++) actions |= rule->clauses[i].actions;
    return actions;
}

// `Prefer Infantry, then Warband at the start.`
typedef struct {
    int turn; // 0 for the start, or `EVERY_TURN`.
    const Bits *choices;
    int choice_count;
    const Condition *condition; // NULL for always.
} Preference;

enum { EVERY_TURN = -1 };

// One of the places in `Deploy at D5 and D4, facing south.` Units take them in order.
typedef struct {
    Filter units;  // That may take it.
    PlaceId place; // Or `NO_PLACE` for `point`.
    Vec point;
    bool has_facing;
    Vec facing;
    const Condition *condition; // NULL for always.
} Station;

// `On a roll of 1 to 3, the plan is Wait.` `If an enemy is on the hill, the plan becomes Attack.`
typedef struct {
    int plan;
    bool opening;               // It chooses the first plan. Otherwise it is tried every turn.
    unsigned faces;             // A bit for each face of the secret d6 on which it applies.
    const Condition *condition; // NULL for always.
} PlanRule;

typedef struct {
    const char *name;
    const char *home; // The scenario that it was written for, as `Scenario:` names it; or NULL.
    Side home_side;   // From `Side:`, or `NO_SIDE`.
    const ProgramRule *rules; // In the order written.
    int rule_count;
    const Restraint *restraints;
    int restraint_count;
    const Preference *preferences;
    int preference_count;
    const Station *stations;
    int station_count;
    const char *const *plan_names; // Plan 1's is first.
    int plan_count;
    const PlanRule *plan_rules;
    int plan_rule_count;

    const struct WrittenSentence *sentences; // Those of its own file.
    int sentence_count;
} Program;

// The clause that gave a job, or NULL if none did.
static inline const Clause *program_clause(const Program *program, Job job) {
    if (job.rule == NO_RULE || job.rule >= program->rule_count) return NULL;
    const ProgramRule *rule = &program->rules[job.rule];
    return job.clause < rule->clause_count ? &rule->clauses[job.clause] : NULL;
}

typedef enum { PLAYER_HUMAN, PLAYER_PROGRAM, PLAYER_RANDOM, PLAYER_GENERAL } PlayerKind;

typedef struct {
    PlayerKind kind;
    const char *name;
    const Program *program;
} Player;
