// One unit as an army lists it: `Heavy Infantry, elite, called the Sacred Band`.
#pragma once

#include "language/parser.h"

typedef struct {
    TypeId base;
    TypeDraft draft; // The type with the unit's options.
    const char *name;
    const Token *token;
} Enlistment;

void draft_take_option(Loading *loading, const Rulebook *book, TypeDraft *draft, int option);

// A type, with any options before it and any particulars after it.
bool parse_enlistment(Parser *parser, Enlistment *unit);

// More options, or a name.
bool parse_particulars(Parser *parser, Enlistment *unit);

// The type or variant that a unit is, or `NO_TYPE` if there is no such variant yet.
TypeId enlistment_type(const Rulebook *book, const Enlistment *unit);

// The same, making the variant if need be.
bool enlist(Rulebook *book, Parser *parser, const Enlistment *unit, Recruit *recruit);
