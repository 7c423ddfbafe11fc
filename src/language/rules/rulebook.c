#include "language/rules/rulebook.h"

#include "language/rules/attributes.h"
#include "language/rules/steps.h"
#include "language/syntax/values.h"

#include <string.h>

static bool add_name(Rulebook *book, Parser *parser, const Token *token, Term term) {
    Term *known = (Term *)rulebook_find(book, term.kind, term.key);
    bool is_users = term.document && !term.document->is_part;
    book->library_terms += !known && !is_users;
    if (!check_name_length(parser, token, term.name)) return false;
    // `hits` may be both a weapon's statistic and a procedure's number, and then means the number.
    if (known && term.kind == TERM_QUANTITY && term.id < MAX_NUMBERS) known->id = term.id;
    if (known && known->id != term.id && term.kind != TERM_QUANTITY)
        refuse(parser, token, "\"%s\" is already the name of something else.", term.name);
    else if (!known && is_users && book->term_count - book->library_terms == MAX_NAMES)
        refuse_limit(parser, token, MAX_NAMES, "names in one game");
    if (!known && !parser->failed) *ARENA_PUSH(parser->arena, book->terms, book->term_count) = term;
    return !parser->failed;
}

const char *rulebook_name(Rulebook *book, Parser *parser, TermKind kind, int id, const Token *first,
                          const Token *end) {
    Term term = {kind, id, tokens_string(parser->arena, first, end),
                 tokens_key(parser->arena, first, end), parser->document};
    if (first == end) refuse(parser, first, "This needs a name.");
    return add_name(book, parser, first, term) ? term.name : NULL;
}

bool rulebook_add_name(Rulebook *book, Parser *parser, TermKind kind, int id, const char *name) {
    Term term = {kind, id, name, name_key(parser->arena, name), parser->document};
    return add_name(book, parser, parser->at ? parser->at - 1 : NULL, term);
}

Rulebook *rulebook_copy(Arena *arena, const Rulebook *book) {
    Rulebook *copy = arena_copy(arena, book, 1, sizeof *book);
    copy->term_count = copy->type_count = 0;
    for (int i = 0; i < book->term_count; i++)
        *ARENA_PUSH(arena, copy->terms, copy->term_count) = book->terms[i];
    for (int i = 0; i < book->type_count; i++)
        *ARENA_PUSH(arena, copy->types, copy->type_count) = book->types[i];
    return copy;
}

static void add_fixed_term(Arena *arena, Rulebook *book, TermKind kind, int id, const char *name) {
    *ARENA_PUSH(arena, book->terms, book->term_count) =
        (Term){kind, id, name, name_key(arena, name), NULL};
}

// `1/2`, `50%`, or `1" is 1cm`, which also says what the player measures in.
static bool parse_scale(Parser *parser, Rulebook *book, double *scale) {
    const Token *start = parser->at;
    Length written = 0;
    Length real = 0;
    bool of_lengths =
        tokens_include(start, parser->end, "is") || tokens_include(start, parser->end, "=");
    if (!of_lengths && !parse_factor(parser, scale)) return false;
    if (!of_lengths && parser->at < parser->end && !next_is(parser, "."))
        return refuse(
            parser, start,
            "The scale multiplies every length. Write it as 1/2, as 50%%, or as 1\" is 1cm.");
    if (of_lengths) {
        if (!parse_length(parser, &written) || !take(parser, "is|=") ||
            !parse_measured_length(parser, &real, &book->settings.measure))
            return false;
        book->measure_is_chosen = true;
        *scale = written > 0 ? real / written : 0;
    }
    return (*scale >= 0.1 && *scale <= 10) ||
           refuse(parser, start, "The limits of the scale are a tenth and 10 times.");
}

static void read_scale(Loading *loading, Rulebook *book) {
    const Statement *statement = layers_setting(&book->layers, KEY_SCALE);
    if (!statement) return;
    double scale = 1;
    Parser parser = parser_of(loading, book, statement);
    if (parser_finish(&parser, parse_scale(&parser, book, &scale))) book->scale = scale;
}

Rulebook *rulebook_open(Loading *loading, const Layers *layers) {
    static const char *const KEYWORDS[] = {
        [KEYWORD_LIGHT] = "Light", [KEYWORD_MOUNTED] = "Mounted", [KEYWORD_MISSILE] = "Missile"};
    Rulebook *book = ARENA_NEW(loading->arena, Rulebook, 1);
    book->layers = *layers;
    book->scale = 1;
    split_layers(loading, book);
    layers_settle(loading, &book->layers);
    for (Side side = RED; side < SIDE_COUNT; side++)
        add_fixed_term(loading->arena, book, TERM_SIDE, (int)side, side_word(side));
    for (size_t i = 0; i < sizeof KEYWORDS / sizeof *KEYWORDS; i++)
        add_fixed_term(loading->arena, book, TERM_KEYWORD, book->keyword_count++, KEYWORDS[i]);
    read_scale(loading, book);
    read_attributes(loading, book);
    declare_phases(loading, book);
    declare_blocks(loading, book, SECTION_CHART, TERM_CHART);
    declare_blocks(loading, book, SECTION_DECK, TERM_DECK);
    compile_settings(loading, book);
    declare_actions(loading, book);
    declare_unit_types(loading, book);
    declare_terrain_kinds(loading, book);
    return book;
}

static void name_rules(Arena *arena, const Layers *layers, Rules *rules) {
    const char **houses = ARENA_NEW(arena, const char *, layers->count);
    rules->name = document_title(arena, layers->documents[layers->part_count]);
    rules->house_names = houses;
    for (int i = layers->part_count; i < layers->count; i++) {
        const Document *document = layers->documents[i];
        bool is_base = i + 1 < layers->count && layers->documents[i + 1]->base == document;
        if (document->kind == FILE_RULES) rules->name = document_title(arena, document);
        if (document->kind == FILE_HOUSE && !is_base)
            houses[rules->house_count++] = document_title(arena, document);
    }
    const Statement *title = layers_setting(layers, KEY_RULES_TITLE);
    if (title && title->value < title->end)
        rules->name = tokens_string(arena, title->value, title->end);
}

Rules *rulebook_compile(Loading *loading, Rulebook *book) {
    Rules *rules = arena_copy(loading->arena, &book->settings, 1, sizeof *rules);
    rules->book = book;
    name_rules(loading->arena, &book->layers, rules);
    RuleReader *reader = ARENA_NEW(loading->arena, RuleReader, 1);
    *reader = (RuleReader){loading, book, rules, .procedure_count = 0};
    rules->attributes = book->attributes;
    rules->attribute_count = book->attribute_count;
    reader->decks = ARENA_NEW(loading->arena, Deck, MAX_CARD_KINDS);
    compile_procedures(reader);
    UnitType *types = compile_unit_types(loading, book, rules);
    rules->types = types;
    rules->type_count = book->type_count;
    compile_turning(loading, book, types);
    compile_melee_table(loading, book, types);
    compile_terrain_kinds(loading, book, rules);
    compile_actions(reader);
    compile_activation(reader);
    compile_strike_order(reader);
    compile_breaking_points(reader, types);
    compile_decks(reader);
    compile_changes(reader);
    index_rules(reader);
    check_for_loops(reader);
    if (!loading->is_old_game) check_new_names(loading, book);
    return rules;
}
