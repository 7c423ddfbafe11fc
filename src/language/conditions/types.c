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
        // Reworded, `if both Cavalry and Warbands are near` must not come to ask for either.
        if (after_and && parser->in_paraphrase && parser->has_actor) break;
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

void note_type_words(Parser *parser, const char *words, bool negated, Filter *filter) {
    TypeWords named = {words, negated, filter->named};
    filter->named = arena_copy(parser->arena, &named, 1, sizeof named);
}

// The list that has just been read from `start`, by the rules' own names.
static const char *listed_names(Parser *parser, const Token *start) {
    Parser list = *parser;
    list.end = parser->at;
    const char *names = NULL;
    const Token *last = NULL;
    for (list.at = start; list.at < list.end;) {
        const char *joint = list.at == last ? " " : " or ";
        const Term *term = take_term(&list, TERM_TYPE | TERM_KEYWORD);
        if (term) {
            bool is_keyword = term->kind == TERM_KEYWORD && next_is(&list, "units|troops");
            names = arena_format(parser->arena, "%s%s%s%s", names ? names : "", names ? joint : "",
                                 term->name, is_keyword ? " unit" : "");
        }
        last = term ? list.at : NULL;
        list.at += !term;
    }
    return names;
}

bool narrow_by_types(Parser *parser, Stance stance, bool negated, Filter *filter) {
    const Token *start = parser->at;
    Bits types;
    if (!parse_types(parser, stance, &types)) return false;
    if (parser->voice == VOICE_OPPONENT)
        note_type_words(parser, listed_names(parser, start), negated, filter);
    if (negated)
        bits_remove_all(&filter->types, &types);
    else
        keep_only(&filter->types, &types);
    return true;
}
