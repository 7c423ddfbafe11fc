// The phrases that pick out places and units, and the conditions that are made of them.
#pragma once

#include "language/syntax/values.h"

// A `Where` holds one named place, so a phrase with a list of them, such as `on the hill or the
// knoll`, is read once for each. Start this zeroed, and read again while `pick` is below `count`.
struct PlaceRun {
    const Token *list; // Where it starts, once one has been met.
    int pick, count;
    bool all;     // It is joined by `and`.
    bool negated; // It follows `off` or `not`.
};

bool parse_side(Parser *parser, Side *side);
bool parse_edge(Parser *parser, Edge *edge);

// `the hill`, `woods or a town`, `our baseline`, `the objective`.
bool parse_where(Parser *parser, Where *where);

// The same where any place of a list will do, so that an opponent's `A or B` is one description.
bool parse_any_where(Parser *parser, Where *where);

// The same, but it may go on to say whose: `an objective that we do not hold`.
bool parse_held_where(Parser *parser, Where *where);

// `ours`, `held by the enemy`, `not in our hands`.
bool parse_holder(Parser *parser, Where *where);

// One place or kind, with no list.
bool parse_one_where(Parser *parser, Where *where);

// One place: a kind of terrain will do if the table has just one piece of it.
bool parse_place(Parser *parser, PlaceId *place);

// The place itself, or the first terrain of the kinds; or `NO_PLACE`.
PlaceId scenario_first_place(const Scenario *scenario, Where where);

// The scenario's `Objective:`, and the places in which its victory rules reward standing.
Where scenario_objectives(const Scenario *scenario, Arena *arena);

// Makes a trait of being a unit whose loss (`CENSUS_LOST`) the victory rules single out, or whose
// leaving the table (`CENSUS_LEFT`) they reward. The scenario may be NULL.
void trait_from_victory(const Scenario *scenario, Arena *arena, Census census, Trait *trait);

// Where a description stands in its sentence.
typedef enum {
    AS_SUBJECT,  // Before its verb, so `and` can only go on with it.
    AS_OBJECT,   // After its verb, so `and` may start another clause.
    AS_OPPOSITE, // The same, and there is another unit for `in range` or `uphill` to relate it to.
    AS_LIST,     // A setting's whole value, so commas alone may join it.
} Stance;

// `Infantry, Warband or Light Cavalry`.
bool parse_types(Parser *parser, Stance stance, Bits *types);

// The same list, to which a filter is narrowed; or, if `negated`, which is taken out of it.
bool narrow_by_types(Parser *parser, Stance stance, bool negated, Filter *filter);

// Keeps the words by which an opponent has narrowed a filter's types.
void note_type_words(Parser *parser, const char *words, bool negated, Filter *filter);

// `all`, `all except Light`, `none`, or a list.
bool parse_type_set(Parser *parser, Bits *types);

// `enemy`, `our`, `Red`. Leaves `whose` alone if none is there.
bool parse_whose(Parser *parser, Whose *whose);

// `enemy Skirmishers off the hill`. Start `filter` with the side that is meant if none is named.
bool parse_units(Parser *parser, Stance stance, Filter *filter);

// All that may follow the noun in such a description.
void parse_additions(Parser *parser, Stance stance, Filter *filter);

// `on the hill`, `below half strength`, `that it can reach`. Adds it to the filter.
bool parse_trait(Parser *parser, Stance stance, Filter *filter);

// What may follow `is`: a type, or a trait. Adds it to the filter.
bool parse_quality(Parser *parser, Stance stance, Filter *filter);

// `is on the hill`, `has moved`, `can shoot`. Adds it to the filter.
bool parse_predicate(Parser *parser, Stance stance, Filter *filter);

// `Red3`, or a name that the scenario gives to a unit, to which the filter is narrowed.
bool parse_individual(Parser *parser, Filter *filter);

// `melee troops`, `shooting troops`, `mixed troops` or `leaders`, to which the filter is narrowed.
bool narrow_by_class(Parser *parser, bool negated, Filter *filter);

// The types that do more harm by shooting than in melee. None, with no scenario in the book.
Bits shooting_troops(const Rulebook *book);

// How a unit that is `whose` stands to another: `within 6" of an enemy`, `that it can charge`.
bool parse_relation(Parser *parser, Stance stance, Whose whose, Trait *trait);

// What follows `with` or `has` in `with no enemy within 12"`.
bool parse_neighbour(Parser *parser, Trait *trait);

// What it could do to another: `can charge one of our units`, `would win`.
bool parse_threat(Parser *parser, Stance stance, Whose whose, Trait *trait);

// What follows `on` or `within 6" of`.
bool parse_trait_place(Parser *parser, Trait *trait);

// `at least 60%`, `less than half`, `a third or more`. Leaves `comparison` alone if none is given.
bool parse_share(Parser *parser, Trait *trait);

bool filter_add(Parser *parser, Filter *filter, Trait trait);

static inline Trait trait_of(TraitKind kind, bool negated) {
    return (Trait){.kind = kind, .negated = negated, .where = NOWHERE};
}

static inline Whose whose_enemies(Whose whose) {
    static const Whose OPPOSITES[] = {[WHOSE_ANY] = WHOSE_ANY,
                                      [WHOSE_OURS] = WHOSE_ENEMY,
                                      [WHOSE_ENEMY] = WHOSE_OURS,
                                      [WHOSE_RED] = WHOSE_BLUE,
                                      [WHOSE_BLUE] = WHOSE_RED};
    return OPPOSITES[whose];
}

static inline Filter filter_of(Whose whose) {
    return (Filter){.whose = whose, .types = bits_all()};
}

// Each description of units within another multiplies the work by the size of the armies.
// So it counts for several levels of nesting.
enum { PARTY_DEPTH = MAX_NESTING / 3 };

// Goes one level deeper, or refuses to. The caller lowers `depth` again.
bool parser_descend(Parser *parser);

bool parse_condition(Parser *parser, Condition *condition);

// `if …` or `unless …`. Leaves `condition` alone, and succeeds, if neither is there.
bool parse_proviso(Parser *parser, const Condition **condition);

// `before turn 4`, `on turns 1 to 3`, `from turn 8 onwards`. Adds it to a condition that may be
// NULL.
bool parse_period(Parser *parser, const Condition **condition);

// `on a 4+`, `on a roll of 1 to 3`, `5 or 6`. Gives a bit for each total of the die that will do.
bool parse_die_faces(Parser *parser, Roll die, unsigned *faces);
bool next_is_faces(const Parser *parser);

// `the roll is 4 or more`, of the die that an opponent last rolled.
bool parse_die_fact(Parser *parser, Condition *fact);

// `at least 2`, `no`, `an`: starts a count, or a fact about some one unit.
bool parse_how_many(Parser *parser, Condition *fact);

// Makes what `parse_how_many` read at `start` a count of units that are not only those on the
// table.
void count_among(Census census, const Token *start, Condition *fact);

// That a count covers every unit that fits `all`.
Condition count_is_of_all(Parser *parser, Condition count, Filter all);

// `we outnumber the enemy`, `our army has no Cavalry`.
bool parse_side_fact(Parser *parser, Condition *fact);

// `outnumbered`, `losing`: the same with `we are` left out.
bool parse_side_state(Parser *parser, Whose whose, Condition *fact);

// `there are more enemies than friends on the hill`.
bool parse_rival_counts(Parser *parser, Condition *fact);

// `has more kills`, `holds the hill`: what can be said of a side.
bool parse_side_predicate(Parser *parser, Whose whose, Condition *condition);

// One clause of a condition, with no `and` or `or` between clauses.
bool parse_fact(Parser *parser, Condition *condition);

// Joins one more part to a condition of a kind that has parts, or makes it one that has.
void condition_join(Arena *arena, Condition *whole, ConditionKind kind, Condition part);

// Adds a part that has to hold as well to a condition that may be NULL.
void condition_add(Arena *arena, const Condition **condition, Condition part);

Condition condition_negated(Arena *arena, Condition condition);

static inline Condition fact_of(ConditionKind kind) {
    return (Condition){.kind = kind, .units = filter_of(WHOSE_ANY), .where = NOWHERE};
}

// Always returns true.
static inline bool negate_if(Parser *parser, bool negated, Condition *fact) {
    if (negated) *fact = condition_negated(parser->arena, *fact);
    return true;
}

// What a message says was wanted in place of a unit.
extern const char A_UNIT[];

// `Red12` as one word. `words` are how it starts for each side.
bool parse_joined_unit(Parser *parser, const Scenario *scenario, const char *const *words,
                       UnitId *unit);

// The side's unit of that number. Refuses, at `start`, a number that the side does not have.
bool number_unit(Parser *parser, const Scenario *scenario, const Token *start, Side side,
                 double number, UnitId *unit);

// `the front`, `a flank or the rear`: adds a bit for each face.
bool parse_faces_of_unit(Parser *parser, int *faces);
