// Sentences that say who wins.
#include "language/conditions/descriptions.h"
#include "language/rules/times.h"
#include "language/scenarios/scenario.h"
#include "language/syntax/wrapping.h"

typedef struct {
    enum { WHEN_UNSAID, AT_THE_END, AT_ONCE } kind;
    int turn; // At whose end, or 0 for the last.
} When;

static void parse_when(Parser *parser, When *when) {
    if (parse_deadline(parser, &when->turn)) {
        when->kind = AT_THE_END;
    } else if (take(parser, ",? at the end") || take(parser, ",? after the last turn")) {
        when->kind = AT_THE_END;
        take(parser, "of the game|battle");
    } else if (take(parser, ",? at once") || take(parser, ",? immediately") ||
               take(parser, ",? at any time")) {
        when->kind = AT_ONCE;
    } else {
        return;
    }
    if (next_is(parser, ",") && !next_is(parser, ", and|or|unless")) parser->at++;
}

static bool parse_terms(Parser *parser, VictoryRule *rule, When *when) {
    bool unless = take(parser, ",? unless");
    if (!unless && (take(parser, "as soon as") || take(parser, "when|once"))) {
        if (when->kind == WHEN_UNSAID) when->kind = AT_ONCE;
    } else if (!unless && !take(parser, ",? if")) {
        return !parser->failed;
    }
    parse_when(parser, when);
    Condition condition;
    if (!parse_condition(parser, &condition)) return false;
    condition_add(parser->arena, &rule->condition,
                  unless ? condition_negated(parser->arena, condition) : condition);
    parse_when(parser, when);
    return true;
}

// `Red`, `a side`, or `the side with more kills`.
static bool parse_contender(Parser *parser, VictoryRule *rule, When *when) {
    if (parse_side(parser, &rule->side)) {
        parser->side = rule->side;
        return true;
    }
    if (!take(parser, "a|the|either side|army|player")) return false;
    if (!next_is(parser, "with") && !take(parser, "that|which|who")) return true;
    Condition condition;
    if (!parse_side_predicate(parser, WHOSE_OURS, &condition)) return false;
    condition_add(parser->arena, &rule->condition, condition);
    parse_when(parser, when);
    return true;
}

static bool parse_victory(Parser *parser, VictoryRule *rule) {
    const Token *start = parser->at;
    When when = {WHEN_UNSAID, 0};
    parser->side = NO_SIDE;
    parse_when(parser, &when);
    if (!parse_terms(parser, rule, &when)) return false;
    take(parser, ",? then?");
    if (!parse_contender(parser, rule, &when)) return false;
    rule->loses = take(parser, "loses") || take(parser, "has lost");
    if (!rule->loses && !take(parser, "wins")) return false;
    take(parser, "the game|battle");
    parse_when(parser, &when);
    if (!parse_terms(parser, rule, &when)) return false;
    if (next_is(parser, ",? otherwise .")) take(parser, ",? otherwise");
    // An army that is broken does not fight on to the last turn.
    bool breaks = rule->condition && rule->condition->kind == CONDITION_DOWN_TO;
    rule->at_once = when.kind == AT_ONCE || (when.kind == WHEN_UNSAID && breaks);
    rule->turn = when.turn;
    return rule->condition || rule->side != NO_SIDE ||
           refuse(parser, start, "This needs a condition, such as \"if it has more kills\".");
}

static bool parse_draw(Parser *parser) {
    return take(parser, "it is a draw") || take(parser, "the game|battle|result is a draw") ||
           take(parser, "a? draw");
}

const VictoryRule *compile_victory(Loading *loading, const Rulebook *book, int *count) {
    VictoryRule *rules = NULL;
    *count = 0;
    Walk walk = {.layers = &book->layers};
    for (const Statement *statement; (statement = walk_section(&walk, SECTION_VICTORY));) {
        Parser parser = parser_of(loading, book, statement);
        parser.voice = VOICE_VICTORY;
        while (parser_has_sentence(&parser)) {
            parser.at += rule_number_length(parser.at, parser.end);
            const Token *start = parser.at;
            VictoryRule rule = {.origin = origin_at(&parser, start), .side = NO_SIDE};
            if (*count == MAX_RULES) refuse_limit(&parser, start, MAX_RULES, "victory rules");
            if (next_is(&parser, "also")) take(&parser, "also ,?");
            bool is_added = parser.at > start;
            take(&parser, "otherwise ,?");
            const Token *words = is_added ? parser.at : start;
            bool draw = parse_draw(&parser);
            if (!parser_end_sentence(&parser, start, draw || parse_victory(&parser, &rule)) || draw)
                continue;
            rule.text = tokens_string(loading->arena, words, parser.at);
            *ARENA_PUSH(loading->arena, rules, *count) = rule;
        }
    }
    return rules;
}
