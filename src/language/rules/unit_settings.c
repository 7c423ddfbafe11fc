// The settings of a unit type.
#include "language/rules/rulebook.h"
#include "language/syntax/values.h"

#define CURVED ",? round|oval|diameter|circle|circular"

static bool set_symbol(Parser *parser, void *field) {
    static const char *const SYMBOLS[SYMBOL_COUNT] = {
        "foot",     "warband",   "light foot",   "archers", "horse",  "light horse",
        "chariots", "elephants", "guns",         "hero",    "wizard", "monster",
        "pikes",    "rifles",    "machine guns", "mortars", "tanks",  "blind"};
    int symbol = TAKE_ANY(parser, SYMBOLS);
    if (symbol >= 0) *(Symbol *)field = (Symbol)symbol;
    return symbol >= 0;
}

// The one length of `32mm round`.
static bool parse_diameter(Parser *parser, bool round, Vec *size) {
    const Token *start = parser->at;
    if (start->kind == TOKEN_NUMBER && start + 1 == parser->end && !round)
        return refuse(parser, start,
                      "This is the size of one base, such as 40mm by 20mm. For the number of them, "
                      "write \"Size: 4 bases\".");
    if (!parse_length(parser, &size->x)) return false;
    size->y = size->x;
    if (!round && parser->at == parser->end)
        return refuse(
            parser, start,
            "Give the base's shape: \"25mm round\", \"25mm square\" or \"25mm by 50mm\".");
    if (size->x < 1) return refuse(parser, start, "This must be at least 1mm.");
    return round || next_is(parser, CURVED);
}

static bool set_base(Parser *parser, void *field) {
    UnitType *type = field;
    const Token *start = parser->at;
    bool round = take(parser, CURVED);
    const Token *figures = parser->at;
    Vec size;
    if (!parse_size(parser, &size, NULL) &&
        (back_to(parser, figures) || !parse_diameter(parser, round, &size)))
        return false;
    type->round_bases = take(parser, CURVED) || round;
    type->base_width = size.x;
    type->base_depth = size.y;
    return !type->round_bases || parser->book->settings.units_are_models ||
           refuse(parser, start, "In these rules a unit is a rectangle, such as 40mm by 20mm.");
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
    *(int *)field = MAX_HITS;
    if (take(parser, "no limit")) return true;
    if (!parse_count(parser, 1, MAX_HITS, "hits", field)) return false;
    take(parser, "a|per base|model");
    return true;
}

// A type with a melee table's dice has no roll of its own, and one that is "none" does not fight.
static bool set_melee(Parser *parser, void *field) {
    UnitType *type = field;
    type->melee = (Roll){.die = D6};
    type->fights = !take(parser, NONE);
    type->melee_is_score = parser->end - parser->at == 2 && parser->at->kind == TOKEN_NUMBER &&
                           token_is(parser->at + 1, "+");
    if (type->melee_is_score)
        return parse_count(parser, 1, 6, "on a d6", &type->melee.bonus) && take(parser, "+");
    return !type->fights || take(parser, "by the? melee? table") ||
           parse_roll(parser, &type->melee);
}

static bool set_shooting(Parser *parser, void *field) {
    return set_roll(parser, field) &&
           (!next_is(parser, ",|at|range|(") ||
            refuse(parser, parser->at, "The range goes on a line of its own: Range: 12\""));
}

static bool set_command(Parser *parser, void *field) {
    static const char *const FIGURES[] = {"a? champion|leader", "a? standard|banner bearer?",
                                          "a? musician"};
    UnitType *type = field;
    bool *const has[] = {&type->champion, &type->standard, &type->musician};
    bool full = take(parser, "full|all command?");
    type->champion = type->standard = type->musician = full;
    if (full || take(parser, NONE)) return true;
    do {
        int figure = TAKE_ANY(parser, FIGURES);
        if (figure < 0) return false;
        *has[figure] = true;
    } while (take(parser, ", and?") || take(parser, "and"));
    return true;
}

static bool set_passing(Parser *parser, void *field) {
    UnitType *type = field;
    type->passes_friends = type->charges_clear = take(parser, "except in a charge");
    return type->charges_clear || set_flag(parser, &type->passes_friends);
}

static bool set_least_files(Parser *parser, void *field) {
    take(parser, "at least");
    return set_model_count(parser, field) && take(parser, "wide?");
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
    [UNIT_HITS] = {"Hits|Wounds|Health", set_hits, FIELD(hits_a_base)},
    [UNIT_MOVE] = {"Move|Movement", set_length, FIELD(move)},
    [UNIT_PASSES_FRIENDS] = {"Passes through friends", set_passing, 0},
    [UNIT_FLIES] = {"Flies", set_flag, FIELD(flies)},
    [UNIT_MELEE] = {"Melee", set_melee, 0},
    [UNIT_RANGE] = {"Range", set_length, FIELD(range)},
    [UNIT_SHOOTING] = {"Shooting|Shoot", set_shooting, FIELD(shooting)},
    [UNIT_MOVES_AND_SHOOTS] = {"Moves and shoots", set_flag, FIELD(moves_and_shoots)},
    [UNIT_SPOTTING] = {"Needs a spotter within", set_length, FIELD(spotting)},
    [UNIT_SHOOTING_ARC] = {"Shooting arc", set_arc, FIELD(shooting_arc)},
    [UNIT_SHOOTS_INTO_MELEE] = {"Shoots into melee", set_flag, FIELD(shoots_into_melee)},
    [UNIT_CHARGES_ON_ARRIVAL] = {"Charges on arrival", set_flag, FIELD(charges_on_arrival)},
    [UNIT_WEAPON] = {"Melee? Weapon", set_later, 0},
    [UNIT_MISSILE_WEAPON] = {"Missile|Ranged weapon", set_later, 0},
    [UNIT_COMMAND] = {"Command", set_command, 0},
    [UNIT_HERO] = {"May be the? general", set_flag, FIELD(hero)},
    [UNIT_RANKS] = {"Forms ranks", set_least_files, FIELD(least_files)},
    [UNIT_SETTING_COUNT] = {0},
};
