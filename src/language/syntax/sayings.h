// One clause of a rule in a wargamer's own words, taken apart: whom it is about, when it applies,
// and the words that are left, which say what happens. Their order then matters little.
//
// Nothing is passed over. A reader takes out what it has understood, and gives up unless only
// joining words remain.
#pragma once

#include "language/syntax/ideas.h"

// The attacker and the target are whichever of the first two the rule makes them.
typedef enum { THE_SUBJECT, THE_OTHER, THE_ATTACKER, THE_TARGET, THE_BATTLE } Whom;

typedef struct {
    bool is_named;
    const char *types, *except; // `Cavalry or Warband`; or NULL.
    const char *side, *name;
    bool is_enemy, is_friend;
    bool is_the_rest; // `everyone else`.
} Party;

typedef enum {
    IS_SO, // `text` is said of the unit, or is a whole fact about the battle, or one with `@` for
           // the unit.
    IS_PLACED,
    IS_UPHILL,
    IS_IN_MELEE,
    HAS_HITS,
    AT_DISTANCE,
    ON_FACE,
    IN_TURNS,
    // These are deeds: states in a modifier or a ban, and the moment of a trigger.
    DOES_CHARGE,
    DOES_SHOOT,
    DOES_FIGHT,
    DOES_ATTACK,
    DOES_MOVE,
    DOES_ELIMINATE,
    DOES_TAKE,
    DOES_DEFEND,
} CircumstanceKind;

typedef struct {
    CircumstanceKind kind;
    Whom who;
    const char *text;
    const Idea *idea; // Its figure, or its first place.
    TerrainKinds ground;
    bool negated, is_passive;
    bool is_alternative; // `or` joins it to the one before.
    bool is_shared;      // It came before the verb, and so holds for a second verb too.
    bool is_before, is_until, is_past;
    bool is_over; // `was shot at`, `has fought`: not the attack in hand.
} Circumstance;

enum { MOST_CIRCUMSTANCES = 8 };

// To try something, work on a copy.
typedef struct {
    Arena *arena;
    const Rules *rules; // As far as they could be read in plain form; or NULL.
    const Document *document;
    Section section;
    const Idea *at, *end;
    bool is_personal; // The sentence starts with `we` or `I`.
    bool means_other; // Which way to take words that have two meanings.

    Party subject, other;
    Party earlier;      // What a pronoun stands for, if the clause names nobody.
    const char *so_far; // The types that earlier clauses have been about, or NULL.
    Whom role;          // The subject's, once known; until then `THE_SUBJECT`.
    Circumstance circumstances[MOST_CIRCUMSTANCES];
    int circumstance_count;
    const char *attack;                // `melee `, `shooting `, or nothing.
    const char *each;                  // `for every 5 hits`, or nothing.
    const char *affected;              // Whom a trigger's step is done to, if not the subject.
    const char *mourned;               // `within 6"`, of a friend whose loss sets off the rule.
    const Idea *score;                 // `on a 6`, `needs 4+`.
    const char *preamble;              // Declarations and triggers that the rule needs, or nothing.
    bool has_subject;                  // In the main clause.
    bool is_scoring, deploys, musters; // What the clause before was about.
    bool replaces_factor;              // `instead of double`.
    bool replaces;                     // `instead of +2`, or just `instead`.
    bool is_muddled;

    const Idea *rest[MOST_IDEAS + 4]; // A reader may put a few words in.
    int rest_count;
} Saying;

// sayings.c: the words in order.

static inline bool comes(const Saying *saying, const char *pattern) {
    return saying->at && ideas_fit(pattern, saying->at, saying->end) >= 0;
}

// Takes a pattern if it comes next, and gives its last idea; or NULL.
const Idea *hear(Saying *saying, const char *pattern);
bool hear_party(Saying *saying, Party *party);

// `the hill or a town`. With `all`, it may be a list with `and`.
bool hear_places(Saying *saying, Circumstance *place, const char *joint);

// sayings.c: the words that are left, in any order.

const Idea *find_left(const Saying *saying, const char *words);
const Idea *pull(Saying *saying, const char *words);
bool pull_all(Saying *saying, const char *words);
void keep_all(Saying *saying);

// Whether nothing is left but joining words, and some `others`.
bool is_spent(const Saying *saying, const char *others);

Circumstance *find_circumstance(Saying *saying, CircumstanceKind kind);
void drop_circumstance(Saying *saying, const Circumstance *circumstance);
Circumstance *add_circumstance(Saying *saying, Circumstance circumstance);

#define SAY(saying, ...) worded((saying)->arena, __VA_ARGS__)

// `at least 3`, and for a bare number `usual` before it.
const char *say_bound(const Saying *saying, const Idea *figure, const char *usual);

// A bare number is in the rules' own unit.
const char *say_length(const Saying *saying, const Idea *figure);

// said_clauses.c. Reads from `at` to `end`.
bool take_apart(Saying *saying);

// said_circumstances.c. One thing that is said of a unit; in a condition, with its verb.
bool hear_circumstance(Saying *saying, Whom who, bool in_condition);

// said_conditions.c.

// Whether nothing but types of unit narrows the clause, so that it can be a setting.
bool is_unconditional(const Saying *saying);

// `all Cavalry`, `all except Light`.
const char *say_types(const Saying *saying);
Bits types_of(const Saying *saying);

// `Red Cavalry`, `units except Light`. It is then left out of the conditions.
const char *pull_subject(Saying *saying);

// Turns deeds into states, and finds the kind of attack and the subject's role from them.
void settle_deeds(Saying *saying);

// ` if the attacker is Cavalry and …`, or nothing. The roles are as the plain form calls them.
const char *say_conditions(const Saying *saying, const char *subject, const char *other);
const char *say_predicate(const Saying *saying, const Circumstance *part);

// Each reads one kind of rule from a clause that has been taken apart, and gives its plain form; or
// NULL.
typedef const char *Reading(Saying *saying);
Reading say_bonus, say_harm, say_reroll, say_exception, say_saving; // said_modifiers.c
Reading say_pace, say_range, say_toughness, say_dice, say_statistic,
    say_no_bonus;                                                           // said_settings.c
Reading say_ability, say_turning, say_ground, say_ban, say_duty, say_quota; // said_limits.c
Reading say_trigger, say_test, say_supply;                                  // said_triggers.c

// These read a whole sentence's words, all of which are left.
Reading say_game, say_terrain;            // said_game.c
Reading say_army, say_entry, say_special; // said_armies.c
Reading say_victory;                      // said_victory.c

// said_victory.c. `Red has lost 2 units`, from `at` to `end`. `side` is whom `it` stands for, or
// NULL.
const char *say_side_condition(Saying *saying, const char *side);

// said_armies.c. `the north edge`, taken from the words that are left; or NULL.
const char *pull_edge(Saying *saying, const char *side);

// said_armies.c. `north of the river` as `within 12" of the north edge`; with no place, that half.
const char *say_beyond(const Saying *saying, const char *point, const Idea *place);

// said_armies.c. `north`.
const char *baseline_word(const Saying *saying, const char *side);
