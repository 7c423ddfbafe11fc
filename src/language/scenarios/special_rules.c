// The sentences under `Special rules:`.
#include "language/conditions/descriptions.h"
#include "language/scenarios/scenario.h"
#include "language/syntax/wrapping.h"
#include "rules/special.h"

typedef struct {
    SpecialRule items[MAX_SPECIAL_RULES];
    int count;
} SpecialRules;

// `must leave … by turn 8` is an exit, and a deadline for those that have not taken it.
static void read_sentence(Parser *parser, SpecialRules *rules) {
    parser->at += rule_number_length(parser->at, parser->end);
    if (next_is(parser, "also")) take(parser, "also ,?");
    const Token *start = parser->at;
    SpecialRule rule = {
        .origin = origin_at(parser, start), .units = filter_of(WHOSE_ANY), .place = NO_PLACE};
    bool read = parse_special_rule(parser, &rule);
    bool makes_two = rule.aimed || (rule.kind == SPECIAL_EXIT && rule.turn > 0);
    if (read && rules->count + makes_two >= MAX_SPECIAL_RULES)
        read = refuse_limit(parser, start, MAX_SPECIAL_RULES, "special rules");
    if (!parser_end_sentence(parser, start, read)) return;
    rule.text = tokens_string(parser->arena, start, parser->at);
    rules->items[rules->count++] = rule;
    if (rule.aimed)
        rules->items[rules->count++] = targets_of(&rule);
    else if (makes_two)
        rules->items[rules->count++] = (SpecialRule){.kind = SPECIAL_DEADLINE,
                                                     .text = rule.text,
                                                     .origin = rule.origin,
                                                     .units = rule.units,
                                                     .turn = rule.turn};
}

void read_special_rules(ScenarioDraft *draft) {
    SpecialRules rules = {.count = 0};
    Walk walk = {.layers = &draft->book->layers};
    for (const Statement *statement; (statement = walk_section(&walk, SECTION_SPECIAL_RULES));) {
        Parser parser = parser_of(draft->loading, draft->book, statement);
        parser.voice = VOICE_VICTORY;
        if (take(&parser, "none .?") && parser.at == parser.end) continue;
        back_to(&parser, statement->value);
        while (parser_has_sentence(&parser)) read_sentence(&parser, &rules);
    }
    draft->scenario->special =
        arena_copy(draft->loading->arena, rules.items, (size_t)rules.count, sizeof *rules.items);
    draft->scenario->special_count = rules.count;
}

void join_special_rules(ScenarioDraft *draft) {
    Scenario *scenario = draft->scenario;
    const Rules *rules = scenario->rules;
    int count = rules->restraint_count + scenario->special_count;
    SpecialRule *all = ARENA_NEW(draft->loading->arena, SpecialRule, count);
    for (int i = 0; i < count; i++) {
        all[i] = i < rules->restraint_count ? rules->restraints[i]
                                            : scenario->special[i - rules->restraint_count];
        all[i].actions = actions_meant(rules, all[i].actions);
        scenario->has_duties |= all[i].kind == SPECIAL_DUTY;
    }
    if (count > MAX_SPECIAL_RULES)
        report(draft->loading, all[MAX_SPECIAL_RULES].origin->document,
               all[MAX_SPECIAL_RULES].origin->token,
               "That is too many. The limit is %d special rules, with those of the rules that "
               "forbid something.",
               MAX_SPECIAL_RULES);
    scenario->special = all;
    scenario->special_count = count;
}
