// An opponent's descriptions and conditions, written back as words that leave nothing implicit.
// What is written loads as the same thing, on any table where the original does.
#pragma once

#include "base/text.h"
#include "language/syntax/declarations.h"
#include "rules/program.h"

typedef struct {
    Text *text;
    double scale; // That the lengths have had, and will have again when they are read.
    Measure measure;
    int type_count; // 0 with no scenario, and then `in range` and `attacks` are not yet settled.
    bool plural;    // It is speaking of several units.
    const char *const *plan_names;
    const char *actor, *match; // `the unit` and `that enemy`, or the names of two on the table.
} Writer;

Writer writer_of(Text *text, const Rulebook *book, const Program *program);

void write_length(const Writer *writer, Length length);

// `the hill`, `an objective that we do not hold`. With a `lead` such as `the closest `, that takes
// the place of any `an` or `any`.
void write_where(const Writer *writer, const char *lead, const Where *where);

// `enemy Cavalry on the hill`, with no article. One that gets an order needs no side. `other` is
// the unit that a relation means if it names none.
void write_units(const Writer *writer, const Filter *units, bool is_actor, const char *other);

// The one unit that a description names, such as `Red3`; or NULL.
const char *name_of_individual(const Filter *units);

// `is on the hill`, `cannot charge the unit`.
void write_predicate(const Writer *writer, const Trait *trait, const char *other);

// `1 to 3 or 6`.
void write_faces(const Writer *writer, unsigned faces);

// The condition or, if `negated`, its opposite.
void write_condition(const Writer *writer, const Condition *condition, bool negated);

// The same as one of a list that is joined by `or` or else by `and`, in any brackets that it needs.
void write_condition_part(const Writer *writer, const Condition *part, bool negated, bool in_any);

// In the order of `Comparison`, each with a space after it.
extern const char *const COMPARISON_WORDS[];
