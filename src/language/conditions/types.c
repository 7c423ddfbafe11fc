// Phrases that name unit types.
#include "language/conditions/descriptions.h"

static void keep_only(Bits *set, const Bits *kept) {
    Bits others = bits_all();
    bits_remove_all(&others, kept);
    bits_remove_all(set, &others);
}

// Keywords narrow what follows them: `Light Mounted units`.
static bool parse_item(Parser *parser, Bits *types) {
    const Token *start = parser->at;
    const Term *last = NULL;
    *types = bits_all();
    for (const Term *term; (!last || last->kind == TERM_KEYWORD) &&
                           (term = take_term(parser, TERM_TYPE | TERM_KEYWORD));
         last = term) {
        Bits covered = rulebook_types(parser->book, term);
        keep_only(types, &covered);
    }
    if (!last) return false;
    if (last->kind == TERM_TYPE && !bits_any(types))
        return refuse(parser, start, "These rules have no \"%s\".",
                      tokens_string(parser->arena, start, parser->at));
    if (next_is(parser, "units|troops")) parser->at++;
    return true;
}

// After a verb, a type that follows `and` or `or` may be the subject of another clause.
static bool goes_with_list(const Parser *parser, Stance stance, bool after_and) {
    if (stance == AS_SUBJECT || stance == AS_LIST) return true;
    if (!after_and) return !next_is(parser, "is|can|has");
    return parser->at == parser->end || next_is(parser, ".|,|)|and|if|unless|with|at");
}

bool parse_types(Parser *parser, Stance stance, Bits *types) {
    if (!parse_item(parser, types)) return false;
    const Token *settled = parser->at;
    Bits longer = *types;
    while (next_is(parser, ",|and|or|nor")) {
        take(parser, ",?");
        bool after_and = take(parser, "and");
        bool joined = after_and || take(parser, "or|nor a?");
        Bits item;
        if (!parse_item(parser, &item) || !goes_with_list(parser, stance, after_and)) break;
        bits_add_all(&longer, &item);
        if (!joined && stance != AS_LIST) continue;
        *types = longer;
        settled = parser->at;
    }
    back_to(parser, settled);
    return !parser->failed;
}

bool parse_type_set(Parser *parser, Bits *types) {
    *types = (Bits){{0}};
    if (take(parser, NONE)) return true;
    bool all = take(parser, "all|every units? types?");
    const Token *start = parser->at;
    if (!parse_types(parser, AS_LIST, types)) {
        if (!all) return false;
        back_to(parser, start);
        *types = bits_all();
    }
    if (!take(parser, ",? except|but")) return !parser->failed;
    Bits excepted;
    if (!parse_types(parser, AS_LIST, &excepted)) return false;
    bits_remove_all(types, &excepted);
    return true;
}

bool narrow_by_types(Parser *parser, Stance stance, bool negated, Filter *filter) {
    Bits types;
    if (!parse_types(parser, stance, &types)) return false;
    if (negated)
        bits_remove_all(&filter->types, &types);
    else
        keep_only(&filter->types, &types);
    return true;
}
