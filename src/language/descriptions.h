// The phrases that pick out places and units, and the conditions that are made of them.
#pragma once

#include "language/values.h"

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

// One place or kind, with no list.
bool parse_one_where(Parser *parser, Where *where);

// One place: a kind of terrain will do if the table has just one piece of it.
bool parse_place(Parser *parser, PlaceId *place);

// The place itself, or the first terrain of the kinds; or `NO_PLACE`.
PlaceId scenario_first_place(const Scenario *scenario, Where where);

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

// `all`, `all except Light`, `none`, or a list.
bool parse_type_set(Parser *parser, Bits *types);

// `enemy`, `our`, `Red`. Leaves `whose` alone if none is there.
bool parse_whose(Parser *parser, Whose *whose);

// `enemy Skirmishers off the hill`. Start `filter` with the side that is meant if none is named.
bool parse_units(Parser *parser, Stance stance, Filter *filter);

// What may follow `is`: a type, or a trait. Adds it to the filter.
bool parse_quality(Parser *parser, Stance stance, Filter *filter);

// `is on the hill`, `has moved`, `can shoot`. Adds it to the filter.
bool parse_predicate(Parser *parser, Stance stance, Filter *filter);

static inline Filter filter_of(Whose whose) { return (Filter){whose, bits_all(), NULL, 0}; }

// Goes one level deeper, or refuses to. The caller lowers `depth` again.
bool parser_descend(Parser *parser);

bool parse_condition(Parser *parser, Condition *condition);

// `if …` or `unless …`. Leaves `condition` alone, and succeeds, if neither is there.
bool parse_proviso(Parser *parser, const Condition **condition);

// `has more kills`, `holds the hill`: what can be said of a side.
bool parse_side_predicate(Parser *parser, Whose whose, Condition *condition);

// One clause of a condition, with no `and` or `or` between clauses.
bool parse_fact(Parser *parser, Condition *condition);

// Joins one more part to a condition of a kind that has parts, or makes it one that has.
void condition_join(Arena *arena, Condition *whole, ConditionKind kind, Condition part);
Condition condition_negated(Arena *arena, Condition condition);
