// `Weapon:` and `Missile weapon:` lines.
#include "language/phrase.h"
#include "language/values.h"

#include <string.h>

static const char *const ROLLS[] = {"hits rolls?", "wounds rolls?"};

// Names hold commas (`Hooves, Teeth and Claws`), so one runs up to the first figure of a profile.
static bool starts_profile(const Parser *parser) {
    const Token *token = parser->at;
    if (!next_is(parser, ",|;|:|(|-")) return false;
    Fit fit = phrase_fit("to? range|reach|attacks|hit|wound|rend|damage|carried by? :|-?",
                         token + 1, parser->end);
    const Token *figure = token + 1 + (fit.rest ? 0 : fit.taken);
    if (figure == parser->end) return false;
    bool is_die = figure->stem[0] == 'd' && figure->stem[1] >= '0' && figure->stem[1] <= '9';
    bool numbers_it = fit.rest && next_is(parser, "(|-");
    return (figure->kind == TOKEN_NUMBER || is_die) && !numbers_it;
}

static bool parse_weapon_name(Parser *parser, Weapon *weapon) {
    const Token *first = parser->at;
    const Token *comma = NULL;
    for (; parser->at < parser->end && !starts_profile(parser); parser->at++)
        if (!comma && next_is(parser, ",")) comma = parser->at;
    if (parser->at == parser->end && comma) parser->at = comma;
    const Token *end = parser->at;
    int quoted = end - first > 2 && token_is(first, "\"") && token_is(end - 1, "\"");
    weapon->name = tokens_string(parser->arena, first + quoted, end - quoted);
    if (end == first ||
        (end - first > 1 && token_is(first, "range") && first[1].kind == TOKEN_NUMBER))
        return refuse(parser, first, "A weapon's name comes first: \"spear, range 2\", ...\".");
    return check_name_length(parser, first, weapon->name);
}

// `24"`, `6" to 24"` or `6"-24"`.
static bool parse_range(Parser *parser, Weapon *weapon) {
    const Token *token = parser->at;
    if (!parse_length(parser, &weapon->range)) return false;
    if (next_is(parser, "to|-") && parser->at[1].kind == TOKEN_NUMBER) {
        parser->at++;
        weapon->least_range = weapon->range;
        if (!parse_length(parser, &weapon->range)) return false;
    }
    return weapon->range > 0 || refuse(parser, token, "A weapon's range must be more than 0.");
}

// Editions differ over the sign, and Rend never helps a save.
static bool parse_rend(Parser *parser, int *rend) {
    bool dash = take(parser, NONE);
    return (dash && parser->at->kind != TOKEN_NUMBER) ||
           parse_count(parser, 0, MAX_HITS, "points of Rend", rend);
}

static bool parse_figure(Parser *parser, Weapon *weapon) {
    if (take(parser, "range|reach :?")) return parse_range(parser, weapon);
    if (take(parser, "attacks :?")) return parse_roll(parser, &weapon->attacks);
    if (take(parser, "to? hit on? :?")) return parse_score(parser, &weapon->hit.needs);
    if (take(parser, "to? wound on? :?")) return parse_score(parser, &weapon->wound.needs);
    if (take(parser, "rend :?")) return parse_rend(parser, &weapon->rend);
    if (take(parser, "damage :?")) return parse_roll(parser, &weapon->damage);
    if (take(parser, "minimum|least range")) return parse_length(parser, &weapon->least_range);
    if (take(parser, "carried by"))
        return take(parser, "all models?") || set_model_count(parser, &weapon->carriers);
    return false;
}

// `2 attacks`, `4+ to hit`, `d3 damage`.
static bool parse_figure_first(Parser *parser, Weapon *weapon) {
    const Token *start = parser->at;
    Roll roll;
    if (start->kind != TOKEN_NUMBER && start->stem[0] != 'd') return false;
    if (start->kind == TOKEN_NUMBER && token_is(start + 1, "+")) {
        int score;
        if (!parse_score(parser, &score) || !take(parser, "to")) return false;
        int which = TAKE_ANY(parser, ROLLS);
        if (which >= 0) (which ? &weapon->wound : &weapon->hit)->needs = score;
        return which >= 0;
    }
    if (!parse_roll(parser, &roll)) return false;
    Roll *field = take(parser, "attacks")  ? &weapon->attacks
                  : take(parser, "damage") ? &weapon->damage
                                           : NULL;
    if (field) *field = roll;
    return field != NULL;
}

// What follows `a 6 to hit is`. `counted` is what that roll scores.
static bool parse_six_effect(Parser *parser, const char *counted, WeaponRoll *roll) {
    roll->amount = (Roll){.die = D6, .bonus = 1};
    if (!take(parser, "a") && !parse_roll(parser, &roll->amount)) return false;
    if (!take(parser, "mortal wounds")) {
        roll->six = SIX_MORE;
        return take(parser, counted) && take(parser, "instead?");
    }
    roll->six = take(parser, "instead") ? SIX_MORTAL_INSTEAD : SIX_MORTAL_AS_WELL;
    return roll->six == SIX_MORTAL_INSTEAD || take(parser, "as well") ||
           take(parser, "in addition");
}

static bool parse_effect(Parser *parser, Weapon *weapon) {
    WeaponRoll *const rolls[] = {&weapon->hit, &weapon->wound};
    for (int i = 0; i < 2; i++) {
        Reroll reroll;
        if (!parse_reroll(parser, ROLLS[i], &reroll)) continue;
        if (reroll > rolls[i]->reroll) rolls[i]->reroll = reroll;
        return true;
    }
    const Token *start = parser->at;
    if (!take(parser, "a|each? 6|six s? to")) return false;
    int which = TAKE_ANY(parser, ROLLS);
    if (which < 0 || !take(parser, "is|inflicts|causes|scores|does|counts as?")) return false;
    if (rolls[which]->six != SIX_NOTHING)
        return refuse(parser, start, "A 6 on one roll can do only one thing.");
    return parse_six_effect(parser, ROLLS[which], rolls[which]);
}

static bool parse_part(Parser *parser, Weapon *weapon) {
    const Token *start = parser->at;
    if (parse_effect(parser, weapon)) return true;
    if (parser->at == start && parse_figure(parser, weapon)) return true;
    return parser->at == start && parse_figure_first(parser, weapon);
}

static const char *missing_figure(const Weapon *weapon) {
    if (weapon->range == 0) return weapon->kind == ATTACK_MELEE ? "range 1\"" : "range 24\"";
    if (weapon->attacks.count == 0 && weapon->attacks.bonus < 0) return "attacks 1";
    if (weapon->hit.needs == 0) return "hit 4+";
    return weapon->wound.needs == 0 ? "wound 4+" : NULL;
}

static bool parse_weapon(Parser *parser, AttackKind kind, Weapon *weapon) {
    const Token *start = parser->at;
    *weapon = (Weapon){.kind = kind, .attacks = {0, D6, -1}, .damage = {0, D6, 1}};
    if (!parse_weapon_name(parser, weapon)) return false;
    while (take(parser, ",|;|:|(|- and?"))
        if (!parse_part(parser, weapon)) return false;
    take(parser, ")?");
    if (parser->at < parser->end && !next_is(parser, ".")) return false;
    if (missing_figure(weapon))
        return refuse(parser, start, "This weapon needs another figure, after a comma: %s, say.",
                      missing_figure(weapon));
    return weapon->least_range < weapon->range ||
           refuse(parser, start, "This weapon's least range must be less than its longest.");
}

static bool check_weapon(Parser *parser, AttackKind kind) {
    if (!phrase_is("none|- .?", parser->at, parser->end))
        return parse_weapon(parser, kind, &(Weapon){0});
    parser->at++;
    return true;
}

bool check_melee_weapon(Parser *parser, void *field) {
    (void)field;
    return check_weapon(parser, ATTACK_MELEE);
}

bool check_missile_weapon(Parser *parser, void *field) {
    (void)field;
    return check_weapon(parser, ATTACK_SHOOTING);
}

int weapon_lines(const Statement *last, const Statement *lines[MAX_WEAPONS_A_TYPE + 1]) {
    int count = 0;
    for (const Statement *line = last; line && line != last->heading; line = line->before) {
        if (line->setting != last->setting) continue;
        if (statement_says_none(line) || count > MAX_WEAPONS_A_TYPE) break;
        for (int i = count++; i > 0; i--) lines[i] = lines[i - 1];
        lines[0] = line;
    }
    return count;
}

void compile_weapons(Loading *loading, const Rulebook *book, const TypeDraft *draft,
                     UnitType *type) {
    Weapon *weapons = ARENA_NEW(loading->arena, Weapon, MAX_WEAPONS_A_TYPE);
    type->weapons = weapons;
    type->fights = false;
    for (AttackKind kind = ATTACK_MELEE; kind <= ATTACK_SHOOTING; kind++) {
        const Statement *lines[MAX_WEAPONS_A_TYPE + 1];
        int count = weapon_lines(
            draft->settings[kind == ATTACK_MELEE ? UNIT_WEAPON : UNIT_MISSILE_WEAPON], lines);
        for (int i = 0; i < count; i++) {
            Parser parser = parser_of(loading, book, lines[i]);
            if (type->weapon_count == MAX_WEAPONS_A_TYPE) {
                refuse_limit(&parser, lines[i]->first, MAX_WEAPONS_A_TYPE,
                             "weapons for one unit type");
                return;
            }
            Weapon *weapon = &weapons[type->weapon_count];
            if (!parse_weapon(&parser, kind, weapon)) continue;
            type->weapon_count++;
            type->fights |= kind == ATTACK_MELEE;
            if (kind == ATTACK_SHOOTING) type->range = greatest(type->range, weapon->range);
        }
    }
}
