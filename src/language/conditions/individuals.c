// One particular unit in a description: `Red3`, or `King Arthur`.
#include "language/conditions/descriptions.h"

#include <string.h>

const char A_UNIT[] = "a unit such as Red1 or Blue2";

// The number in `Red12` or `R12`, which is one word; or 0.
static int joined_number(const Token *token, const char *word) {
    if (strncmp(token->stem, word, strlen(word)) != 0) return 0;
    int number = 0;
    for (const char *digit = token->stem + strlen(word); *digit; digit++) {
        if (*digit < '0' || *digit > '9') return 0;
        if (number <= MAX_UNITS) number = 10 * number + (*digit - '0');
    }
    return number;
}

bool number_unit(Parser *parser, const Scenario *scenario, const Token *start, Side side,
                 double number, UnitId *unit) {
    int count = scenario->armies[side].unit_count;
    if (number < 1 || number > count || number != floor(number))
        return refuse(parser, start, "There is no %s. %s's units are %s1 to %s%d.",
                      tokens_string(parser->arena, start, parser->at), side_word(side),
                      side_word(side), side_word(side), count);
    *unit = (UnitId)(first_unit(scenario, side) + (int)number - 1);
    return true;
}

bool parse_joined_unit(Parser *parser, const Scenario *scenario, const char *const *words,
                       UnitId *unit) {
    const Token *start = parser->at;
    for (Side side = RED; side < SIDE_COUNT && start < parser->end && !parser->failed; side++) {
        int number = joined_number(start, words[side]);
        if (!number) continue;
        parser->at++;
        return number_unit(parser, scenario, start, side, number, unit);
    }
    return false;
}

static bool looks_numbered(const Parser *parser) {
    if (parser->at == parser->end) return false;
    const char *stem = parser->at->stem;
    size_t letters = strncmp(stem, "red", 3) == 0 ? 3 : strncmp(stem, "blue", 4) == 0 ? 4 : 0;
    return letters && stem[letters] && !stem[letters + strspn(stem + letters, "0123456789")];
}

static bool parse_numbered(Parser *parser, Filter *filter) {
    const Scenario *scenario = parser->book->scenario;
    if (!looks_numbered(parser)) return false;
    filter->whose = parser->at->stem[0] == 'r' ? WHOSE_RED : WHOSE_BLUE;
    UnitId unit = NO_UNIT;
    if (scenario) {
        if (!parse_joined_unit(parser, scenario, (const char *const[]){"red", "blue"}, &unit))
            expect_thing(parser, A_UNIT);
    } else {
        parser->at++;
    }
    Trait trait = trait_of(TRAIT_NUMBERED, false);
    trait.amount = unit;
    trait.name = tokens_typed(parser->arena, parser->at - 1, parser->at);
    return filter_add(parser, filter, trait);
}

// A name that both armies use means the side that the description already does.
static bool parse_called(Parser *parser, Filter *filter) {
    const Scenario *scenario = parser->book->scenario;
    const Token *first = parser->at + next_is(parser, "the");
    Trait trait = trait_of(TRAIT_NAMED, false);
    Whose whose = filter->whose;
    int longest = 0;
    for (Side side = RED; scenario && side < SIDE_COUNT; side++) {
        const Army *army = true_army(&scenario->armies[side]);
        Whose own = side == RED ? WHOSE_RED : WHOSE_BLUE;
        for (int i = 0; army->recruits && i < army->unit_count; i++) {
            const char *name = army->recruits[i].name;
            int length = name ? tokens_spell(first, parser->end, name_key(parser->arena, name)) : 0;
            if (length == 0 || length < longest) continue;
            whose = length > longest || whose == own ? own : filter->whose;
            longest = length;
            trait.name = name;
        }
    }
    // A type of the same name or a longer one is the likelier meaning.
    Parser trial = *parser;
    if (longest == 0 || (take_term(&trial, TERM_TYPE) && trial.at >= first + longest)) return false;
    parser->at = first + longest;
    filter->whose = whose;
    return filter_add(parser, filter, trait);
}

bool parse_individual(Parser *parser, Filter *filter) {
    if (!parse_numbered(parser, filter) && !parse_called(parser, filter)) return false;
    if (parser->voice == VOICE_OPPONENT && filter->whose >= WHOSE_RED)
        filter->whose =
            (filter->whose == WHOSE_RED) == (parser->side == RED) ? WHOSE_OURS : WHOSE_ENEMY;
    return true;
}
