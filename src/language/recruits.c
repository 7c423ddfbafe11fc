#include "language/recruits.h"

#include "language/phrase.h"

#include <string.h>

static void give_option(Parser *parser, Enlistment *unit, const Term *option) {
    draft_take_option(parser->loading, parser->book, &unit->draft, option->id);
    Text options = {0};
    text_format(&options, "%s, %s", unit->draft.options, option->name);
    unit->draft.options = arena_string(parser->arena, text_string(&options), options.length);
    text_free(&options);
}

// `Harold of Wessex` and `St. George` are names, but what comes next in the sentence is not.
static bool ends_name(const Parser *parser, const Token *first) {
    const Token *token = parser->at;
    if (token == parser->end || next_is(parser, ",|;") || next_is(parser, "at (")) return true;
    if (token == first) return false;
    if (token_is(token, ".")) return token[1].starts_line || token[-1].length > 2;
    if (token_is(token, "and")) return token[1].kind == TOKEN_NUMBER;
    if (token->starts_line && (token->kind == TOKEN_NUMBER || next_is(parser, "on|at")))
        return true;
    for (const Token *later = token; token->starts_line && later < line_end(token); later++)
        if (phrase_starts("at (", later, parser->end)) return true;
    return next_is(parser, "arrives|deploys|enters|facing");
}

static bool parse_own_name(Parser *parser, Enlistment *unit) {
    bool quoted = next_is(parser, "\"");
    const Token *first = parser->at += quoted;
    while (quoted ? parser->at < parser->end && !next_is(parser, "\"") : !ends_name(parser, first))
        parser->at++;
    if (parser->at == first) return refuse(parser, first, "A name must follow \"called\".");
    unit->name = tokens_string(parser->arena, first, parser->at);
    if (strlen(unit->name) > MAX_NAME_BYTES)
        return refuse(parser, first, "This name is too long. The limit is %d bytes in a name.",
                      MAX_NAME_BYTES);
    return !quoted || take(parser, "\"");
}

static bool next_is_type(Parser *parser) {
    const Token *start = parser->at;
    for (int i = 0; i < MAX_NESTING && take_term(parser, TERM_OPTION); i++) continue;
    bool found = take_term(parser, TERM_TYPE) != NULL;
    back_to(parser, start);
    return found;
}

bool parse_particulars(Parser *parser, Enlistment *unit) {
    for (int count = 0; count <= MAX_NESTING; count++) {
        const Token *start = parser->at;
        if (take(parser, ",? called|named")) {
            if (!parse_own_name(parser, unit)) return false;
            continue;
        }
        // In `Warband, elite Heavy Infantry` the option is the next unit's.
        bool joined = next_is(parser, ",|(|with|and") && take(parser, ",|(? and? with? a?");
        const Term *option =
            joined && !next_is_type(parser) ? take_term(parser, TERM_OPTION) : NULL;
        if (!option) return !back_to(parser, start) && !parser->failed;
        give_option(parser, unit, option);
        if (next_is(parser, ")")) parser->at++;
    }
    return refuse_limit(parser, parser->at, MAX_NESTING, "things said of one unit");
}

bool parse_enlistment(Parser *parser, Enlistment *unit) {
    const Token *start = parser->at;
    const Term *options[MAX_NESTING];
    int count = 0;
    const Term *term = take_term(parser, TERM_TYPE | TERM_OPTION);
    for (; term && term->kind == TERM_OPTION && count < MAX_NESTING; count++) {
        options[count] = term;
        term = take_term(parser, TERM_TYPE | TERM_OPTION);
    }
    if (!term || term->kind != TERM_TYPE) return back_to(parser, start);
    *unit = (Enlistment){(TypeId)term->id, parser->book->types[term->id], NULL, start};
    unit->draft.like = unit->base;
    unit->draft.options = "";
    for (int i = 0; i < count; i++) give_option(parser, unit, options[i]);
    if (next_is(parser, "unit")) parser->at++;
    return parse_particulars(parser, unit);
}

TypeId enlistment_type(const Rulebook *book, const Enlistment *unit) {
    for (TypeId id = unit->base; id < book->type_count; id++) {
        const TypeDraft *draft = &book->types[id];
        bool alike = id == unit->base || (draft->options && draft->like == unit->base);
        for (int i = 0; i < UNIT_SETTING_COUNT && alike; i++)
            alike = draft->settings[i] == unit->draft.settings[i];
        if (alike) return id;
    }
    return NO_TYPE;
}

bool enlist(Rulebook *book, Parser *parser, const Enlistment *unit, Recruit *recruit) {
    *recruit = (Recruit){.type = enlistment_type(book, unit), .name = unit->name};
    if (recruit->type != NO_TYPE) return true;
    if (book->type_count == MAX_UNIT_TYPES)
        return refuse_limit(parser, unit->token, MAX_UNIT_TYPES,
                            "unit types, counting each variant");
    recruit->type = (TypeId)book->type_count;
    *ARENA_PUSH(parser->arena, book->types, book->type_count) = unit->draft;
    return true;
}
