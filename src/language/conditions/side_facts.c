// What can be said of a whole side: its army, its losses, and how it compares with the other.
#include "language/conditions/descriptions.h"
#include "language/conditions/expressions.h"
#include "language/syntax/phrase.h"

static Condition count_of(Whose whose, Census census) {
    Condition count = fact_of(CONDITION_COUNT);
    count.units.whose = whose;
    count.census = census;
    return count;
}

static Condition weighed(Parser *parser, ConditionKind kind, Condition more, Condition less) {
    const Condition both[] = {more, less};
    Condition fact = fact_of(kind);
    fact.parts = arena_copy(parser->arena, both, 2, sizeof *both);
    fact.part_count = 2;
    fact.comparison = MORE_THAN;
    fact.amount = 1;
    return fact;
}

// Takes the name of the other side, if it is there.
static bool take_rival(Parser *parser) {
    Side side;
    return take(parser, "the enemy|other side|army?") || take(parser, "us|we|them|it|ours") ||
           parse_side(parser, &side);
}

static Condition weighed_with_rival(Parser *parser, ConditionKind kind, Condition count,
                                    bool more) {
    Condition rival = count;
    rival.units.whose = whose_enemies(count.units.whose);
    return weighed(parser, kind, more ? count : rival, more ? rival : count);
}

// The `the enemy 2 to 1` of `outnumbers the enemy 2 to 1`.
static bool parse_ratio(Parser *parser, Whose whose, ConditionKind kind, bool more,
                        Condition *fact) {
    take_rival(parser);
    *fact = weighed_with_rival(parser, kind, count_of(whose, CENSUS_ON_TABLE), more);
    const Token *before = parser->at;
    int times = 1;
    if (take(parser, "by?") && parse_count(parser, 1, MAX_UNITS_A_SIDE, "units a side", &times) &&
        take(parser, "to 1|one")) {
        fact->comparison = AT_LEAST;
        fact->amount = times;
    } else {
        back_to(parser, before);
    }
    return !parser->failed;
}

// `outnumbers the enemy 2 to 1`, `is weaker than the enemy`.
static bool parse_balance(Parser *parser, Whose whose, Condition *fact) {
    static const char *const WORDS[] = {"outnumbers", "is stronger than?", "is weaker than?"};
    int word = TAKE_ANY(parser, WORDS);
    return word >= 0 &&
           parse_ratio(parser, whose, word ? CONDITION_STRONGER : CONDITION_MORE, word < 2, fact);
}

// `more Cavalry than the enemy`, `more Cavalry than Infantry`.
static bool parse_more_than(Parser *parser, Condition count, Condition *fact) {
    Condition other = count;
    bool more = take(parser, "more");
    if ((!more && !take(parser, "less")) || !parse_units(parser, AS_OBJECT, &count.units))
        return false;
    *fact = weighed_with_rival(parser, CONDITION_MORE, count, more);
    if (!take(parser, "than")) return !parser->failed;
    if (take_rival(parser)) return take(parser, "has|do?");
    if (!parse_units(parser, AS_OBJECT, &other.units)) return false;
    *fact = weighed(parser, CONDITION_MORE, more ? count : other, more ? other : count);
    return true;
}

// `twice as many units as the enemy`.
static bool parse_twice_as_many(Parser *parser, Condition count, Condition *fact) {
    take(parser, "at least");
    if (!take(parser, "twice as many") || !parse_units(parser, AS_OBJECT, &count.units))
        return false;
    *fact = weighed_with_rival(parser, CONDITION_MORE, count, true);
    fact->comparison = AT_LEAST;
    fact->amount = 2;
    return take(parser, "as") && take_rival(parser);
}

// To have lost 2 units is to have lost at least 2, unless the sentence says `exactly`.
void count_among(Census census, const Token *start, Condition *fact) {
    bool some = fact->kind == CONDITION_SOME_UNIT;
    bool bare = fact->comparison == EXACTLY && fact->amount > 0 && !token_is(start, "exactly");
    if (some) fact->amount = 1;
    if (some || (bare && census >= CENSUS_LOST)) fact->comparison = AT_LEAST;
    fact->kind = CONDITION_COUNT;
    fact->census = census;
}

Condition count_is_of_all(Parser *parser, Condition count, Filter all) {
    Condition whole = count;
    whole.units = all;
    if (count.census != CENSUS_ON_TABLE) whole.census = CENSUS_ARMY;
    Condition fact = weighed(parser, CONDITION_MORE, count, whole);
    fact.comparison = AT_LEAST;
    return fact;
}

// What follows `has`. A count of those on the table may go on `still to come`.
static bool parse_holdings(Parser *parser, Whose whose, Census census, Condition *fact) {
    const Token *start = parser->at;
    if (parse_more_than(parser, count_of(whose, census), fact)) return true;
    back_to(parser, start);
    if (parse_twice_as_many(parser, count_of(whose, census), fact)) return true;
    back_to(parser, start);
    if (!parse_how_many(parser, fact)) return false;
    fact->units.whose = whose;
    if (!parse_units(parser, AS_OBJECT, &fact->units)) return false;
    if (take(parser, "still|yet? to come|arrive") || take(parser, "in reserve"))
        census = CENSUS_WAITING;
    else if (take(parser, "on the table") || take(parser, "left"))
        census = CENSUS_ON_TABLE;
    if (census != CENSUS_ON_TABLE) count_among(census, start, fact);
    return true;
}

// `half our units`, `more than a third of the army`: of those that were mustered.
static bool parse_share_lost(Parser *parser, Whose whose, Condition *fact) {
    const Token *start = parser->at;
    Trait part = {.comparison = AT_LEAST};
    if (!parse_share(parser, &part) || part.share <= 0 || part.share >= 1 ||
        !take(parser, "of? our|its|their|the|my units|army|force"))
        return back_to(parser, start);
    *fact =
        weighed(parser, CONDITION_MORE, count_of(whose, CENSUS_ARMY), count_of(whose, CENSUS_LOST));
    fact->comparison = (Comparison)(MORE_THAN - part.comparison);
    fact->amount = (int)(least(1 / part.share, MAX_UNITS_A_SIDE) + 0.5);
    return fabs(fact->amount * part.share - 1) < 0.02 ||
           refuse(parser, start,
                  "Write a half, a third or a quarter, or give the number of units.");
}

static bool parse_losses(Parser *parser, Whose whose, Condition *fact) {
    *fact = fact_of(CONDITION_MORE_KILLS);
    fact->units.whose = whose;
    if (take(parser, "has|with the? more|most kills") || take(parser, "has eliminated more units"))
        return take(parser, "than it has lost") || take(parser, "than the enemy") ||
               !parser->failed;
    fact->kind = CONDITION_SMALLER_LOSS;
    if (take(parser, "has? lost the|a smaller|lower share|part") ||
        take(parser, "has|with the smaller loss")) {
        take(parser, "of its|their|our models|army|bases");
        return take(parser, "than the enemy") || !parser->failed;
    }
    fact->kind = CONDITION_DOWN_TO;
    if (take(parser, "is wiped out") || take(parser, "has no units left")) return true;
    if (take(parser, "has wiped out the enemy") || take(parser, "wipes out the enemy")) {
        fact->units.whose = whose_enemies(whose);
        return true;
    }
    return take(parser, "is down|reduced to") &&
           parse_count(parser, 0, MAX_UNITS_A_SIDE, "units a side", &fact->amount) &&
           take(parser, "units?");
}

static void add_holding(Parser *parser, Condition held, Condition *fact, Condition **parts) {
    const PlaceId *several = held.where.several;
    do {
        if (several) held.where = where_at(*several++);
        *ARENA_PUSH(parser->arena, *parts, fact->part_count) = held;
    } while (several && *several != NO_PLACE);
}

// `at least 2 of the hill, the town and the bridge`, `all the objectives`, `any of A or B`.
static bool parse_several_held(Parser *parser, Condition held, Condition *fact) {
    const Token *start = parser->at;
    Condition several = fact_of(CONDITION_SEVERAL);
    several.comparison = AT_LEAST;
    several.amount = 1;
    bool all = take(parser, "all|every|both three|four? of?");
    if (!all && !take(parser, "any|either one? of")) {
        if (!parse_comparison(parser, &several.comparison, &several.amount)) return false;
        if (several.comparison == EXACTLY && !token_is(start, "exactly"))
            several.comparison = AT_LEAST;
        take(parser, "of?");
    }
    Condition *parts = NULL;
    const Token *settled = start;
    while (several.part_count < MAX_PLACES && parse_one_where(parser, &held.where) &&
           !next_is(parser, "is")) {
        add_holding(parser, held, &several, &parts);
        settled = parser->at;
        if (!take(parser, ",? and|or") && !take(parser, ",")) break;
    }
    back_to(parser, settled);
    if (all) several.amount = several.part_count;
    several.parts = parts;
    *fact = several;
    return several.part_count > 0;
}

static bool parse_held(Parser *parser, Whose whose, Condition *fact) {
    Condition held = fact_of(CONDITION_ONLY);
    held.units.whose = whose;
    if (parse_several_held(parser, held, fact)) return true;
    *fact = held;
    return parse_where(parser, &fact->where);
}

// `has the higher score`, `holds more markers than the enemy`.
static bool parse_lead(Parser *parser, Whose whose, Condition *fact) {
    *fact = fact_of(CONDITION_COMPARES);
    fact->comparison = MORE_THAN;
    if (!take(parser, "has|with|holds the|a? more|most|higher|highest")) return false;
    fact->left = parse_side_possession(parser, whose);
    if (!fact->left) return false;
    Expression theirs = *fact->left;
    theirs.whose = whose_enemies(whose);
    fact->right = expression_kept(parser, theirs);
    return !take(parser, "than") || take_rival(parser);
}

bool parse_side_predicate(Parser *parser, Whose whose, Condition *fact) {
    const Token *start = parser->at;
    if (parse_lead(parser, whose, fact)) return true;
    back_to(parser, start);
    bool denied = take(parser, "do not hold|control");
    if (denied || take(parser, "holds|controls"))
        return parse_held(parser, whose, fact) && negate_if(parser, denied, fact);
    if (parse_losses(parser, whose, fact) || parse_balance(parser, whose, fact)) return true;
    back_to(parser, start);
    if (take(parser, "is") && parse_side_state(parser, whose, fact)) return true;
    back_to(parser, start);
    if (take(parser, "has lost") || take(parser, "loses"))
        return parse_share_lost(parser, whose, fact) ||
               parse_holdings(parser, whose, CENSUS_LOST, fact);
    if (take(parser, "has exited")) return parse_holdings(parser, whose, CENSUS_LEFT, fact);
    if (take(parser, "has eliminated|destroyed"))
        return parse_holdings(parser, whose_enemies(whose), CENSUS_LOST, fact);
    return take(parser, "has|with") && parse_holdings(parser, whose, CENSUS_ON_TABLE, fact);
}

// What follows `our army`, which means all that was mustered.
static bool parse_make_up(Parser *parser, Whose whose, Condition *fact) {
    if (take(parser, "has|includes|contains"))
        return parse_holdings(parser, whose, CENSUS_ARMY, fact);
    bool negated = next_is(parser, "is not");
    Condition most = count_of(whose, CENSUS_ARMY);
    Condition rest = most;
    if (!take(parser, "is not? mostly|mainly") || !parse_units(parser, AS_OBJECT, &most.units))
        return false;
    bits_remove_all(&rest.units.types, &most.units.types);
    *fact = weighed(parser, CONDITION_MORE, most, rest);
    return negate_if(parser, negated, fact);
}

bool parse_side_state(Parser *parser, Whose whose, Condition *fact) {
    const Token *start = parser->at;
    bool negated = take(parser, "not");
    bool winning = take(parser, "winning");
    if (winning || take(parser, "losing")) {
        *fact = fact_of(CONDITION_WINNING);
        fact->units.whose = winning ? whose : whose_enemies(whose);
        return parser->voice == VOICE_OPPONENT && negate_if(parser, negated, fact);
    }
    if (!take(parser, "outnumbered by?")) return back_to(parser, start);
    return parse_ratio(parser, whose, CONDITION_MORE, false, fact) &&
           negate_if(parser, negated, fact);
}

// `they` are the enemy where they are set against us, or before an order has named its units.
static bool they_are_enemy(const Parser *parser) {
    for (const Token *token = parser->at;
         token < parser->end && token - parser->at < MAX_NESTING && token->kind != TOKEN_MARK;
         token++) {
        if (token_is(token, "enemy")) return false;
        if (phrase_starts("us|we", token, parser->end)) return true;
    }
    return !parser->has_subject;
}

bool parse_side_fact(Parser *parser, Condition *fact) {
    Side side;
    Whose whose = WHOSE_OURS;
    if (parser->voice == VOICE_OPPONENT && parse_share_lost(parser, whose, fact))
        return !token_is(parser->at - 2, "their") &&
               take(parser, "is|has been? lost|destroyed|eliminated|dead");
    if (take(parser, "the enemy") || take(parser, "the other side"))
        whose = WHOSE_ENEMY;
    else if (parse_side(parser, &side))
        whose = side == RED ? WHOSE_RED : WHOSE_BLUE;
    else if (next_is(parser, "our|its|my|the army|side"))
        parser->at++;
    else if (parser->voice == VOICE_OPPONENT && next_is(parser, "they") && take(parser, "they"))
        whose = they_are_enemy(parser) ? WHOSE_ENEMY : WHOSE_OURS;
    else if (!take(parser, "it|we"))
        return false;
    bool army = take(parser, "army");
    if (next_is(parser, "side")) parser->at++;
    const Token *verb = parser->at;
    if (army && parse_make_up(parser, whose, fact)) return true;
    back_to(parser, verb);
    if (!parse_side_predicate(parser, whose, fact)) return false;
    // Which side `they` are depends on the rest of the sentence.
    if (token_is(verb - 1, "they"))
        fact->typed = arena_format(parser->arena, "%s %s", whose == WHOSE_OURS ? "we" : "the enemy",
                                   tokens_typed(parser->arena, verb, parser->at));
    return true;
}

// In `more enemies than friends on the hill`, what is said last is said of both.
bool parse_rival_counts(Parser *parser, Condition *fact) {
    Condition first =
        count_of(parser->voice == VOICE_OPPONENT ? WHOSE_OURS : WHOSE_ANY, CENSUS_ON_TABLE);
    Condition second = first;
    bool there = take(parser, "there is");
    bool more = take(parser, "more");
    if ((!more && !take(parser, "less")) || !parse_units(parser, AS_OBJECT, &first.units) ||
        !take(parser, "than") || !parse_units(parser, AS_OBJECT, &second.units) ||
        !(there || parse_predicate(parser, AS_OBJECT, &second.units)))
        return false;
    if (first.units.trait_count == 0) {
        first.units.traits = second.units.traits;
        first.units.trait_count = second.units.trait_count;
    }
    *fact = weighed(parser, CONDITION_MORE, more ? first : second, more ? second : first);
    return true;
}
