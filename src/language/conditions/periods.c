// Some of a battle's turns: `before turn 4`, `from turn 8 onwards`, `in the last 3 turns`.
#include "language/conditions/descriptions.h"

static Condition turns(ConditionKind kind, Comparison comparison, int amount) {
    Condition fact = fact_of(kind);
    fact.comparison = comparison;
    fact.amount = amount;
    return fact;
}

static bool parse_turn_count(Parser *parser, int *turn) {
    if (!parse_count(parser, 1, MAX_TURNS, "turns", turn)) return false;
    if (*turn > parser->reads.last_turn) parser->reads.last_turn = *turn;
    return true;
}

// `turn 3`, `the third turn`.
static bool parse_one_turn(Parser *parser, int *turn) {
    static const char *const ORDINALS[] = {"first",      "second",     "third",     "fourth",
                                           "fifth",      "sixth",      "seventh",   "eighth",
                                           "ninth",      "tenth",      "eleventh",  "twelfth",
                                           "thirteenth", "fourteenth", "fifteenth", "sixteenth"};
    const Token *start = parser->at;
    if (take(parser, "turn")) return parse_turn_count(parser, turn) || back_to(parser, start);
    parser->at += next_is(parser, "the");
    for (*turn = 1; *turn <= (int)(sizeof ORDINALS / sizeof *ORDINALS); ++*turn) {
        if (!next_is(parser, ORDINALS[*turn - 1])) continue;
        parser->at++;
        if (*turn > parser->reads.last_turn) parser->reads.last_turn = *turn;
        return take(parser, parser->voice == VOICE_OPPONENT ? "turn|move|round" : "turn") ||
               back_to(parser, start);
    }
    return back_to(parser, start);
}

// `the first 3 turns`, `the last turn`.
static bool parse_end_of_battle(Parser *parser, Condition *fact) {
    const Token *start = parser->at;
    bool first = next_is(parser, "the? first|opening");
    int count = 1;
    if (!take(parser, "the? first|opening|last|final")) return false;
    if ((next_is_number(parser) && !parse_turn_count(parser, &count)) || !take(parser, "turns"))
        return back_to(parser, start);
    take(parser, "of the game|battle");
    *fact = turns(first ? CONDITION_TURN : CONDITION_TURNS_LEFT, AT_MOST, count);
    if (!first) parser->reads.last_turn = MAX_TURNS;
    return true;
}

// What follows the first turn that is named: `to 5`, `and 2`, `or later`.
static bool parse_rest(Parser *parser, bool between, Condition *fact) {
    const Token *start = parser->at;
    bool lists = !between && next_is(parser, "and|or");
    int other = 0;
    if (take(parser, "to|-|through|and|or turn?") && parse_turn_count(parser, &other)) {
        fact->comparison = lists ? EXACTLY : AT_LEAST;
        condition_join(parser->arena, fact, lists ? CONDITION_ANY : CONDITION_ALL,
                       turns(CONDITION_TURN, lists ? EXACTLY : AT_MOST, other));
        return true;
    }
    back_to(parser, start);
    if (!next_is(parser, "on a|turn") && take(parser, "@onwards")) fact->comparison = AT_LEAST;
    if (take(parser, "or earlier|before")) fact->comparison = AT_MOST;
    return !between;
}

bool parse_period(Parser *parser, const Condition **condition) {
    // In the order of `Comparison`.
    enum { BETWEEN = MORE_THAN + 1 };
    static const char *const LEADS[] = {"before|until|till",         "up to", "on|in|during|at|for",
                                        "from|starting on|from|in?", "after", "between"};
    const Token *start = parser->at;
    // In `first move to the hill`, the move is a verb and no turn.
    if (next_is(parser, "first move")) return false;
    int lead = TAKE_ANY(parser, LEADS);
    bool is_plain = lead < 0 || lead == EXACTLY;
    Condition fact = turns(CONDITION_TURN, lead < 0 ? EXACTLY : (Comparison)(lead % BETWEEN), 0);
    bool is_an_end = is_plain && parse_end_of_battle(parser, &fact);
    if (lead == LESS_THAN && take(parser, "the last|final turn")) {
        fact = turns(CONDITION_TURNS_LEFT, MORE_THAN, 1);
        parser->reads.last_turn = MAX_TURNS;
    } else if (!is_an_end && (!parse_one_turn(parser, &fact.amount) ||
                              (lead != LESS_THAN && !parse_rest(parser, lead == BETWEEN, &fact)))) {
        return back_to(parser, start);
    }
    condition_add(parser->arena, condition, fact);
    return true;
}
