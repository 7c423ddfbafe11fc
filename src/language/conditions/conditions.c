// Facts joined by `and`, `or`, `not` and brackets.
#include "language/conditions/descriptions.h"
#include "language/syntax/phrase.h"

void condition_join(Arena *arena, Condition *whole, ConditionKind kind, Condition part) {
    bool extends = whole->kind == kind && !whole->text;
    int count = extends ? whole->part_count : 1;
    Condition *parts = ARENA_NEW(arena, Condition, count + 1);
    for (int i = 0; i < count; i++) parts[i] = extends ? whole->parts[i] : *whole;
    parts[count] = part;
    *whole = (Condition){.kind = kind, .parts = parts, .part_count = count + 1, .where = NOWHERE};
}

void condition_add(Arena *arena, const Condition **condition, Condition part) {
    Condition whole = *condition ? **condition : part;
    if (*condition) condition_join(arena, &whole, CONDITION_ALL, part);
    *condition = arena_copy(arena, &whole, 1, sizeof whole);
}

Condition condition_negated(Arena *arena, Condition condition) {
    return (Condition){.kind = CONDITION_NOT,
                       .parts = arena_copy(arena, &condition, 1, sizeof condition),
                       .part_count = 1,
                       .where = NOWHERE};
}

static bool is_denial(const Condition *fact) {
    return fact->kind == CONDITION_NOT ||
           (fact->kind == CONDITION_COUNT && fact->comparison == EXACTLY && fact->amount == 0);
}

// `on A or B` is one fact for each place. To be off A or B, or to have no enemy on A or B, is said
// of both.
static bool parse_fact_for_each_place(Parser *parser, Condition *condition) {
    const Token *start = parser->at;
    PlaceRun run = {0};
    PlaceRun *outer = parser->places;
    parser->places = &run;
    bool read = parse_fact(parser, condition);
    bool all = read && (run.all || run.negated != is_denial(condition));
    for (run.pick = 1; read && run.pick < run.count; run.pick++) {
        Condition part;
        parser->at = start;
        read = parse_fact(parser, &part);
        if (read)
            condition_join(parser->arena, condition, all ? CONDITION_ALL : CONDITION_ANY, part);
    }
    parser->places = outer;
    if (!read || parser->voice != VOICE_OPPONENT) return read;
    condition->text = tokens_string(parser->arena, start, parser->at);
    if (!condition->typed) condition->typed = tokens_typed(parser->arena, start, parser->at);
    return true;
}

static bool parse_part(Parser *parser, Condition *condition) {
    if (next_is(parser, "either|both")) parser->at++;
    if (!next_is(parser, "(|not")) return parse_fact_for_each_place(parser, condition);
    bool negated = token_is(parser->at++, "not");
    bool read = parser_descend(parser) &&
                (negated ? parse_part(parser, condition)
                         : parse_condition(parser, condition) && take(parser, ")"));
    parser->depth--;
    return read && negate_if(parser, negated, condition);
}

// Each join copies all the parts, so a long run of them moves to an array that can grow.
enum { FEW_PARTS = 3 };

static Condition *growable_parts(Arena *arena, const Condition *whole) {
    Condition *parts = NULL;
    for (int count = 0; count < whole->part_count;) {
        Condition part = whole->parts[count];
        *ARENA_PUSH(arena, parts, count) = part;
    }
    return parts;
}

typedef bool PartParser(Parser *parser, Condition *condition);

static bool parse_joined(Parser *parser, ConditionKind kind, PartParser *parse, Condition *whole) {
    const Token *start = parser->at;
    if (!parse(parser, whole)) return false;
    Condition *grown = NULL;
    for (;;) {
        const Token *before = parser->at;
        if (before - start > MAX_WORDS_A_RULE)
            return refuse_limit(parser, start, MAX_WORDS_A_RULE, "words in one sentence");
        Condition part;
        if (!take(parser, kind == CONDITION_ALL ? ",? and|but if?" : ",? or if?") ||
            !parse(parser, &part)) {
            back_to(parser, before);
            return !parser->failed;
        }
        if (grown) {
            *ARENA_PUSH(parser->arena, grown, whole->part_count) = part;
            whole->parts = grown;
            continue;
        }
        condition_join(parser->arena, whole, kind, part);
        if (whole->part_count > FEW_PARTS) grown = growable_parts(parser->arena, whole);
    }
}

static bool parse_all(Parser *parser, Condition *condition) {
    return parse_joined(parser, CONDITION_ALL, parse_part, condition);
}

bool parse_condition(Parser *parser, Condition *condition) {
    return parse_joined(parser, CONDITION_ANY, parse_all, condition);
}

static void widen(Comparison *comparison, Comparison onwards) {
    if (*comparison == EXACTLY) *comparison = onwards;
}

// What is waited for stays so once it has been passed: `until the turn is 3` is over on turn 4 too.
// The condition is newly made, and so may still be changed.
static void make_lasting(Condition *condition) {
    if (condition->kind == CONDITION_TURN) widen(&condition->comparison, AT_LEAST);
    if (condition->kind == CONDITION_TURNS_LEFT) widen(&condition->comparison, AT_MOST);
    for (int i = 0; i < condition->units.trait_count; i++) {
        Trait *trait = (Trait *)&condition->units.traits[i];
        if (trait->kind >= TRAIT_HITS && trait->kind <= TRAIT_BASES && !trait->negated)
            widen(&trait->comparison, trait->kind == TRAIT_HITS ? AT_LEAST : AT_MOST);
    }
    for (int i = 0; condition->kind <= CONDITION_ANY && i < condition->part_count; i++)
        make_lasting((Condition *)&condition->parts[i]);
}

// A number of units may rise or fall, and may skip the very one that is waited for.
static bool awaits_exact_count(const Condition *condition) {
    for (int i = 0; condition->kind <= CONDITION_ANY && i < condition->part_count; i++)
        if (awaits_exact_count(&condition->parts[i])) return true;
    return condition->kind == CONDITION_COUNT && condition->comparison == EXACTLY &&
           condition->amount > 0;
}

bool parse_proviso(Parser *parser, const Condition **condition) {
    // Among other rules, `whenever` and `after` start a trigger.
    bool is_opponent = parser->voice == VOICE_OPPONENT;
    bool unless = take(parser, ",? @unless");
    if (!unless &&
        ((!is_opponent && next_is(parser, "whenever")) ||
         (!take(parser, ",? but? only? @if") && !(is_opponent && take(parser, ",? after")))))
        return !parser->failed;
    const Token *start = parser->at;
    Condition found;
    parser->condition_start = start;
    if (!parse_condition(parser, &found)) return false;
    if (phrase_starts("until|till|once|after", start - 1, start) && !parser->loading->is_old_game &&
        !tokens_include(start, parser->at, "exactly")) {
        make_lasting(&found);
        if (awaits_exact_count(&found))
            return refuse(in_two_minds(parser), start,
                          "The number could be passed without ever being met. Put \"at least\", "
                          "\"at most\" or \"exactly\" before it.");
    }
    if (unless) found = condition_negated(parser->arena, found);
    condition_add(parser->arena, condition, found);
    return true;
}
