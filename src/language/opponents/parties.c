// Who gets an order, and at whom or what it is aimed.
#include "language/conditions/descriptions.h"
#include "language/opponents/opponent.h"
#include "language/rules/rulebook.h"
#include "language/syntax/phrase.h"

// The ways of putting units in order, each of which picks units and targets alike.
static const struct {
    const char *before, *after; // The noun.
    Chooser chooser;
    AimKind aim;
} RANKINGS[] = {
    {"closest", "that|which? is? the? closest", CHOOSE_CLOSEST, AIM_CLOSEST},
    {"@weakest", "@with_least_left", CHOOSE_WEAKEST, AIM_WEAKEST},
    {"@strongest", "@with_most_left", CHOOSE_STRONGEST, AIM_STRONGEST},
    {"@furthest", "that|which? is? @furthest away|back?", CHOOSE_FURTHEST, AIM_FURTHEST},
    {"@leftmost", "that|which? is? furthest to? the? left", CHOOSE_LEFTMOST, AIM_LEFTMOST},
    {"@rightmost", "that|which? is? furthest to? the? right", CHOOSE_RIGHTMOST, AIM_RIGHTMOST},
    {NULL, NULL, CHOOSE_BY_LANDMARK, AIM_BY_LANDMARK},
};

enum { BY_LANDMARK = sizeof RANKINGS / sizeof *RANKINGS - 1 };

static int take_ranking(Parser *parser, bool after) {
    // Only the commonest are offered where something is missing, and with `the` if that is too.
    static const char *const OFFERS[] = {"the closest", "the @weakest", "the @strongest"};
    bool has_article =
        !parser->at->starts_line && (parser->at[-1].kind == TOKEN_NUMBER ||
                                     phrase_starts("the|our|my", parser->at - 1, parser->at));
    for (int i = 0; i < BY_LANDMARK; i++) {
        const char *phrase = after ? RANKINGS[i].after : RANKINGS[i].before;
        bool is_offered = !after && i < (int)(sizeof OFFERS / sizeof *OFFERS);
        if (is_offered && !has_article && take(parser, OFFERS[i])) return i;
        if (after && next_is(parser, "that|which? is? furthest to? the? left|right") &&
            RANKINGS[i].chooser == CHOOSE_FURTHEST)
            continue;
        if (((is_offered && has_article) || next_is(parser, phrase)) && take(parser, phrase))
            return i;
    }
    return -1;
}

// `closest to the hill`, or the `to the hill` of `the closest unit to the hill`.
static bool parse_landmark(Parser *parser, int ranking, Where *landmark) {
    const Token *start = parser->at;
    if (!next_is(parser, "that|which? is? the? closest to") &&
        !(ranking == 0 && next_is(parser, "to")))
        return false;
    take(parser, "that|which? is? the? closest? to");
    take(parser, "the closest");
    return parse_held_where(parser, landmark) || back_to(parser, start);
}

// `enemy with the most hits that is in range`. `ranking` is any that came before the noun.
static bool parse_ranked_units(Parser *parser, Stance stance, Filter *units, int *ranking,
                               Where *landmark) {
    if (!parse_units(parser, stance, units)) return false;
    const Token *start = parser->at;
    int later =
        parse_landmark(parser, *ranking, landmark) ? BY_LANDMARK : take_ranking(parser, true);
    if (later < 0) return true;
    if (later == 0 && next_is(parser, "to it|them")) parser->at += 2;
    if (*ranking >= 0 && *ranking != later && (*ranking != 0 || later != BY_LANDMARK))
        return refuse(in_two_minds(parser), start,
                      "That is two ways of choosing, and they may disagree. Leave one out, or "
                      "narrow the choice, as in \"the weakest enemy that is in range\".");
    *ranking = later;
    parse_additions(parser, stance, units);
    return !parser->failed;
}

static bool parse_number_chosen(Parser *parser, Clause *clause) {
    return parse_count(parser, 1, MAX_UNITS_A_SIDE, "units a side", &clause->count);
}

// The `to the enemy` of `the unit closest to the enemy`.
static Chooser measured_to_enemy(Parser *parser, Chooser chooser) {
    if ((chooser != CHOOSE_CLOSEST && chooser != CHOOSE_FURTHEST) ||
        !next_is(parser, "to|from the|a|any? enemy"))
        return chooser;
    take(parser, "to|from the|a|any? enemy unit?");
    return chooser == CHOOSE_CLOSEST ? CHOOSE_FOREMOST : CHOOSE_HINDMOST;
}

bool parse_actors(Parser *parser, Clause *clause) {
    const Token *start = parser->at;
    Clause who = {.count = 1, .actors = filter_of(WHOSE_OURS)};
    take(parser, "the?");
    if (next_is(parser, "our|my") && !next_is(parser, "our|my own")) parser->at++;
    if (next_is(parser, "a? half|third|quarter") && parse_factor(parser, &who.share) &&
        !next_is(parser, "of"))
        take(parser, "the?");
    bool counted = who.share > 0 || parse_number_chosen(parser, &who);
    bool quickest = take(parser, "quickest");
    int ranking = quickest ? -1 : take_ranking(parser, false);
    bool chosen = counted || quickest || ranking >= 0;
    if (chosen && !counted && next_is(parser, "half|third|quarter of"))
        parse_factor(parser, &who.share);
    else if (chosen && !counted)
        parse_number_chosen(parser, &who);
    if (!chosen) {
        back_to(parser, start);
        if (!take(parser, "each|every|all the? other|remaining?"))
            take(parser, "a|any|the? other|remaining?");
        if (next_is(parser, "rest of")) parser->at++;
    }
    const Token *noun = parser->at;
    bool named = parse_ranked_units(parser, AS_SUBJECT, &who.actors, &ranking, &who.landmark);
    if (!named) {
        back_to(parser, chosen ? noun : start);
        if (chosen || !take(parser, "@everyone")) return back_to(parser, start);
        parse_additions(parser, AS_SUBJECT, &who.actors);
    }
    who.chooser = ranking >= 0 ? RANKINGS[ranking].chooser : chosen ? CHOOSE_QUICKEST : CHOOSE_EACH;
    who.chooser = measured_to_enemy(parser, who.chooser);
    *clause = who;
    return who.actors.whose != WHOSE_ENEMY ||
           refuse(parser, start, "An opponent gives orders only to its own units.");
}

// `the attacker` is whoever is in melee with the unit.
static bool parse_attacker(Parser *parser, Aim *aim) {
    if (!next_is(parser, "the|its|their attacker")) return false;
    parser->at += 2;
    aim->kind = AIM_CLOSEST;
    aim->text = "enemy in melee with it";
    return filter_add(parser, &aim->units, trait_of(TRAIT_FIGHTING, false));
}

// `anything in range`, `whatever is closest`.
static bool parse_anyone(Parser *parser, Aim *aim, int *ranking) {
    if (!next_is(parser, "whatever|whoever|whichever|anything|anyone|anybody|something"))
        return false;
    parser->at++;
    if (!parse_units(parser, AS_OPPOSITE, &aim->units)) take(parser, "that? is?");
    take(parser, "is? the?");
    *ranking = take_ranking(parser, false);
    take(parser, "else?");
    parse_predicate(parser, AS_OPPOSITE, &aim->units);
    parse_additions(parser, AS_OPPOSITE, &aim->units);
    return true;
}

bool parse_unit_aim(Parser *parser, Aim *aim) {
    const Token *start = parser->at;
    aim->kind = AIM_THAT_ENEMY;
    aim->says_enemy = next_is(parser, "that @foe");
    if (take(parser, "that @foe unit?") || take(parser, "that unit") || take(parser, "it|them"))
        return true;
    take(parser, "a|any|the?");
    int ranking = take_ranking(parser, false);
    if (ranking >= 0 && next_is(parser, "available|eligible|possible|valid")) parser->at++;
    const Token *words = parser->at;
    if (parse_ranked_units(parser, AS_OPPOSITE, &aim->units, &ranking, &aim->landmark)) {
        aim->text = tokens_string(parser->arena, words, parser->at);
    } else if (ranking < 0 || !next_is(parser, ".|,|;|one")) {
        back_to(parser, start);
        if (parse_attacker(parser, aim)) return true;
        if (!parse_anyone(parser, aim, &ranking)) return false;
    } else {
        take(parser, "one?");
    }
    aim->kind = ranking < 0 ? AIM_CLOSEST : RANKINGS[ranking].aim;
    return true;
}

bool parse_place_aim(Parser *parser, Aim *aim) {
    const Token *start = parser->at;
    aim->kind = AIM_THAT_POSITION;
    if (take(parser, "that position|objective|place")) return true;
    aim->kind = AIM_PLACE;
    if (!take(parser, "a|any|the? closest? empty? position on|in|of")) take(parser, "the? closest");
    if (parse_held_where(parser, &aim->where)) return true;
    back_to(parser, start);
    aim->kind = AIM_MIDDLE;
    return take(parser, "the centre|middle of the table");
}
