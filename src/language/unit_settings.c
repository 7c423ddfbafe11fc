// The settings of a unit type.
#include "language/values.h"

static bool set_symbol(Parser *parser, void *field) {
    static const char *const SYMBOLS[SYMBOL_COUNT] = {
        "foot",     "warband",   "light foot", "archers", "horse",  "light horse",
        "chariots", "elephants", "guns",       "hero",    "wizard", "monster"};
    int symbol = TAKE_ANY(parser, SYMBOLS);
    if (symbol >= 0) *(Symbol *)field = (Symbol)symbol;
    return symbol >= 0;
}

static bool set_base(Parser *parser, void *field) {
    UnitType *type = field;
    Vec size;
    if (!parse_size(parser, &size, NULL)) return false;
    type->base_width = size.x;
    type->base_depth = size.y;
    return true;
}

// `4 bases, 2 wide`.
static bool set_size(Parser *parser, void *field) {
    UnitType *type = field;
    if (!parse_count(parser, 1, MAX_MODELS_A_UNIT, "bases or models in a unit", &type->bases))
        return false;
    type->files = type->bases;
    if (!take(parser, "bases")) return false;
    return !take(parser, ",") || (parse_count(parser, 1, type->bases,
                                              "abreast, as that is all its bases", &type->files) &&
                                  take(parser, "wide"));
}

static bool set_hits(Parser *parser, void *field) {
    if (!parse_count(parser, 1, MAX_HITS, "hits", field)) return false;
    take(parser, "a|per base");
    return true;
}

// A type with a melee table's dice has no roll of its own, and one that is "none" does not fight.
static bool set_melee(Parser *parser, void *field) {
    UnitType *type = field;
    type->melee = (Roll){.die = D6};
    type->fights = !take(parser, NONE);
    return !type->fights || take(parser, "by the? melee? table") ||
           parse_roll(parser, &type->melee);
}

static bool set_shooting(Parser *parser, void *field) {
    *(Roll *)field = (Roll){.die = D6};
    return take(parser, NONE) || parse_roll(parser, field);
}

static bool set_score(Parser *parser, void *field) {
    *(int *)field = 0;
    return take(parser, NONE) || parse_score(parser, field);
}

#define FIELD(name) offsetof(UnitType, name)

// The first four change the rulebook and not only the type, so unit_types.c reads them.
const Setting UNIT_SETTINGS[] = {
    [UNIT_LIKE] = {.name = "Like"},
    [UNIT_HAS] = {.name = "Has"},
    [UNIT_ALSO_CALLED] = {.name = "Also called"},
    [UNIT_KEYWORDS] = {.name = "Keywords"},
    [UNIT_SYMBOL] = {"Symbol", set_symbol, FIELD(symbol)},
    [UNIT_BASE] = {"Base", set_base, 0},
    [UNIT_SIZE] = {"Size", set_size, 0},
    [UNIT_HITS] = {"Hits", set_hits, FIELD(hits_a_base)},
    [UNIT_MOVE] = {"Move|Movement", set_length, FIELD(move)},
    [UNIT_PASSES_FRIENDS] = {"Passes through friends", set_flag, FIELD(passes_friends)},
    [UNIT_MELEE] = {"Melee", set_melee, 0},
    [UNIT_SPENT] = {"Removed after melee", set_flag, FIELD(spent_after_melee)},
    [UNIT_RANGE] = {"Range", set_length, FIELD(range)},
    [UNIT_SHOOTING] = {"Shooting|Shoot", set_shooting, FIELD(shooting)},
    [UNIT_MOVES_AND_SHOOTS] = {"Moves and shoots", set_flag, FIELD(moves_and_shoots)},
    [UNIT_SAVE] = {"Save", set_score, FIELD(save)},
    [UNIT_MORALE] = {"Morale", set_score, FIELD(morale)},
    [UNIT_SETTING_COUNT] = {0},
};
