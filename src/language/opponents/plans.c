// An opponent's secret plans: how the first is rolled for, and what changes it.
#include "language/conditions/descriptions.h"
#include "language/opponents/opponent.h"
#include "language/rules/rulebook.h"

enum { SIDES = 6, ANY_FACE = (1 << (SIDES + 1)) - 2 };

// Succeeds, and leaves `faces` alone, if no roll is asked for.
static bool parse_plan_faces(Parser *parser, unsigned *faces) {
    if (!take(parser, ",? on")) return !parser->failed;
    parser->at--;
    return parse_die_faces(parser, (Roll){1, D6, 0}, faces);
}

static bool parse_plan_name(Parser *parser, Rulebook *book, PlanBook *plans, int *plan) {
    const Token *first = parser->at;
    while (parser->at < parser->end && (parser->at == first || !parser->at->starts_line) &&
           !next_is(parser, ".|,|;|if|unless|when") && !next_is(parser, "on a") &&
           !(next_is(parser, "on") && parser->at[1].kind == TOKEN_NUMBER))
        parser->at++;
    const Term *known =
        rulebook_find(book, TERM_PLAN, tokens_key(parser->arena, first, parser->at));
    *plan = known ? known->id : plans->count + 1;
    if (known) return true;
    if (plans->count == MAX_PLANS) return refuse_limit(parser, first, MAX_PLANS, "plans");
    const char *name = rulebook_name(book, parser, TERM_PLAN, *plan, first, parser->at);
    if (name) *ARENA_PUSH(parser->arena, plans->names, plans->count) = name;
    return name != NULL;
}

// Whether it speaks only of the armies' make-up, which no battle changes.
static bool is_settled(const Condition *condition) {
    if (!condition) return true;
    for (int i = 0; i < condition->part_count; i++)
        if (!is_settled(&condition->parts[i])) return false;
    return condition->part_count > 0 || condition->census == CENSUS_ARMY;
}

bool parse_plan_sentence(Parser *parser, Rulebook *book, PlanBook *plans) {
    const Token *start = parser->at;
    PlanRule rule = {.faces = ANY_FACE};
    take(parser, "otherwise ,?");
    if (!parse_proviso(parser, &rule.condition) || !parse_plan_faces(parser, &rule.faces))
        return false;
    take(parser, ",|:? then?");
    bool changes = take(parser, "the|our? plan becomes") ||
                   take(parser, "the|our? plan changes to") ||
                   take(parser, "switch|change to the? plan?");
    if ((!changes && !take(parser, "the|our? plan is")) ||
        !parse_plan_name(parser, book, plans, &rule.plan))
        return false;
    // Where a full stop is missing, `If` or `On` after an opening of its own starts a new sentence.
    bool ended = parser->at->starts_line && (rule.condition || rule.faces != ANY_FACE);
    if (!ended &&
        !(parse_plan_faces(parser, &rule.faces) && parse_proviso(parser, &rule.condition)))
        return false;
    if (!condition_stands_alone(parser, start, rule.condition)) return false;
    if (plans->rule_count == MAX_RULES) return refuse_limit(parser, start, MAX_RULES, "rules");
    rule.opening = !changes && is_settled(rule.condition);
    *ARENA_PUSH(parser->arena, plans->rules, plans->rule_count) = rule;
    return true;
}

int face_without_plan(const PlanBook *plans) {
    unsigned covered = 0;
    for (int i = 0; i < plans->rule_count; i++)
        if (plans->rules[i].opening && !plans->rules[i].condition) covered |= plans->rules[i].faces;
    for (int face = 1; face <= SIDES; face++)
        if (!(covered >> face & 1)) return face;
    return 0;
}
