// `Weapon:` and `Missile weapon:` lines.
#pragma once

#include "language/syntax/parser.h"

// Readers of a unit type's `Weapon:` and `Missile weapon:`. They only check the line, since a
// type's weapons are all the lines of one block, which `compile_weapons` gathers.
bool check_melee_weapon(Parser *parser, void *field);
bool check_missile_weapon(Parser *parser, void *field);

// The lines of one block that give weapons of one kind, up to `last`, which may be NULL. One more
// than the limit is enough to refuse.
int weapon_lines(const Statement *last, const Statement *lines[MAX_WEAPONS_A_TYPE + 1]);

void compile_weapons(Loading *loading, const Rulebook *book, const TypeDraft *draft,
                     UnitType *type);

// `reroll hit rolls of 1`, `a 6 to hit is 1 mortal wound instead`.
bool parse_weapon_effect(Parser *parser, Weapon *weapon);
