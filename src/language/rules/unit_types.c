// `Unit:` and `Option:` blocks and `Defaults for:`, as far as drafts of types.
#include "language/conditions/descriptions.h"
#include "language/rules/keywords.h"
#include "language/rules/rulebook.h"

#include <string.h>

typedef struct {
    Loading *loading;
    Rulebook *book;
    TypeDraft *common; // What `Units: all` has set, with which each new type starts.
    Bits chosen;       // The types that the block is about.
    bool chose_all;
    bool like_allowed;
} UnitReader;

static Option *declare_option(Loading *loading, Rulebook *book, const Statement *heading) {
    Parser parser = parser_of(loading, book, heading);
    const Term *known =
        rulebook_find(book, TERM_OPTION, tokens_key(loading->arena, parser.at, parser.end));
    if (known) return &book->options[known->id];
    const char *name =
        rulebook_name(book, &parser, TERM_OPTION, book->option_count, parser.at, parser.end);
    if (!name) return NULL;
    Option *option = ARENA_PUSH(loading->arena, book->options, book->option_count);
    option->name = name;
    return option;
}

// Whether a line that is to serve many types is a setting that they can share.
static bool check_shared(Loading *loading, const Rulebook *book, const Statement *statement) {
    if (statement->setting->read) return read_setting(loading, book, statement, &(UnitType){0});
    return report(loading, statement->document, statement->first,
                  "\"%s:\" belongs under \"Unit:\".", statement->setting->name);
}

// Options come first, so that a house rule that changes one changes every type that has it.
static void declare_options(Loading *loading, Rulebook *book) {
    Option *option = NULL;
    Walk walk = {.layers = &book->layers};
    for (const Statement *statement; (statement = walk_section(&walk, SECTION_OPTION));) {
        if (statement->form == FORM_HEADING)
            option = declare_option(loading, book, statement);
        else if (check_shared(loading, book, statement) && option)
            option->settings[setting_of(statement)] = statement;
    }
}

static void declare_defaults(Loading *loading, Rulebook *book) {
    int keyword = -1;
    Walk walk = {.layers = &book->layers};
    for (const Statement *statement; (statement = walk_section(&walk, SECTION_DEFAULTS));) {
        if (statement->form == FORM_HEADING) {
            Parser parser = parser_of(loading, book, statement);
            keyword = parse_keyword(book, &parser);
            parser_finish(&parser, keyword >= 0);
        } else if (check_shared(loading, book, statement) && keyword >= 0) {
            *ARENA_PUSH(loading->arena, book->defaults, book->default_count) =
                (Default){keyword, statement};
        }
    }
    book->announced_keywords = book->keyword_count;
}

void draft_take_option(Loading *loading, const Rulebook *book, TypeDraft *draft, int option) {
    for (int i = 0; i < UNIT_SLOT_COUNT; i++) {
        const Statement *statement = book->options[option].settings[i];
        if (!statement) continue;
        read_setting(loading, book, statement, &draft->type);
        draft->settings[i] = statement;
    }
}

static bool declare_type(UnitReader *reader, Parser *parser, const Statement *heading) {
    Rulebook *book = reader->book;
    if (book->type_count == MAX_UNIT_TYPES)
        return refuse_limit(parser, parser->at, MAX_UNIT_TYPES, "unit types");
    const char *name =
        rulebook_name(book, parser, TERM_TYPE, book->type_count, parser->at, parser->end);
    if (!name) return false;
    bits_add(&reader->chosen, (unsigned)book->type_count);
    TypeDraft *draft = ARENA_PUSH(parser->arena, book->types, book->type_count);
    *draft = *reader->common;
    draft->type.name = name;
    draft->heading = heading;
    return true;
}

// `Units: all Light` and `Unit: Warband and Cavalry` are about many types. `Unit: All-seeing Eye`
// and `Unit: Horse and Groom` are about one.
static bool is_about_many(const Parser *parser, const Statement *heading) {
    bool all = next_is(parser, "all|every");
    const char *key = tokens_key(parser->arena, parser->at, parser->end);
    if (rulebook_find(parser->book, TERM_TYPE, key)) return false;
    bool plural = heading->first->length > (int)strlen("Unit");
    if (plural && (all || rulebook_find(parser->book, TERM_KEYWORD, key))) return true;
    if (!all && !tokens_include(parser->at, parser->end, ",") &&
        !tokens_include(parser->at, parser->end, "and"))
        return false;
    Loading quiet = loading_hushed(parser->loading);
    Parser trial = parser_of(&quiet, parser->book, heading);
    return parse_type_set(&trial, &(Bits){{0}}) && trial.at == trial.end;
}

// A block's settings, if it gives a whole model for an army list in the same file; or NULL.
static const char *listed_profile(Arena *arena, const Statement *heading) {
    const Document *document = heading->document;
    const Token *end = heading->end;
    bool has_list = false;
    int essentials = 0;
    for (int i = 0; i < document->statement_count; i++) {
        const Statement *statement = document->statements[i];
        has_list |= statement->section == SECTION_ARMY_LIST;
        if (statement->heading != heading || statement->form != FORM_SETTING ||
            statement_is_prose(statement))
            continue;
        UnitSetting setting = setting_of(statement);
        essentials += setting == UNIT_MOVE || setting == UNIT_HITS || setting == UNIT_BASE;
        end = statement->end;
    }
    return has_list && essentials >= 3 ? tokens_key(arena, heading->end, end) : NULL;
}

// Otherwise one army's troops would quietly become the other's. It is asked at `Base:`, and so
// once a file for each type.
static void check_namesakes(Loading *loading, const TypeDraft *draft, const Statement *heading) {
    const Statement *base = draft->settings[UNIT_BASE];
    if (!base || base->document == heading->document || !draft->heading ||
        draft->heading->document == heading->document)
        return;
    const char *later = listed_profile(loading->arena, heading);
    const char *earlier = later ? listed_profile(loading->arena, draft->heading) : NULL;
    if (earlier && strcmp(earlier, later) != 0)
        report(loading, heading->document, heading->value,
               "The army list in %s has a different unit of this name. Rename this one, here and "
               "in its list.",
               draft->heading->document->path);
}

static void start_block(UnitReader *reader, const Statement *heading) {
    Parser parser = parser_of(reader->loading, reader->book, heading);
    reader->chosen = (Bits){{0}};
    reader->chose_all = false;
    reader->like_allowed = !is_about_many(&parser, heading);
    if (!reader->like_allowed) {
        parser_finish(&parser, parse_type_set(&parser, &reader->chosen));
        reader->chose_all = parser.end - heading->value == 1;
        return;
    }
    const char *key = tokens_key(parser.arena, parser.at, parser.end);
    const Term *known = rulebook_find(reader->book, TERM_TYPE, key);
    if (known)
        bits_add(&reader->chosen, (unsigned)known->id);
    else
        declare_type(reader, &parser, heading);
}

static bool parse_options(UnitReader *reader, Parser *parser, TypeDraft *draft) {
    do {
        const Term *option = take_term(parser, TERM_OPTION);
        if (!option) return false;
        draft_take_option(reader->loading, reader->book, draft, option->id);
    } while (take(parser, ", and?") || take(parser, "and"));
    return true;
}

static bool parse_like(UnitReader *reader, Parser *parser, TypeDraft *draft) {
    const Token *token = parser->at;
    const Term *term = reader->like_allowed ? take_term(parser, TERM_TYPE) : NULL;
    if (!reader->like_allowed)
        return refuse(parser, token, "\"Like:\" is for one unit type, and stands once.");
    reader->like_allowed = false;
    if (!term) return false;
    if (term->id >= draft - reader->book->types)
        return refuse(parser, token, "A type can only be like one that is defined before it.");
    TypeDraft copy = reader->book->types[term->id];
    copy.type.name = draft->type.name;
    copy.heading = draft->heading;
    copy.like = (TypeId)term->id;
    *draft = copy;
    return !take(parser, ",|with") || parse_options(reader, parser, draft);
}

bool parse_other_names(Rulebook *book, Parser *parser, TermKind kind, int id) {
    do {
        const Token *first = parser->at;
        if (!parse_name(parser) || !rulebook_name(book, parser, kind, id, first, parser->at))
            return false;
    } while (take(parser, ",|;"));
    return true;
}

static bool apply(UnitReader *reader, const Statement *statement, TypeDraft *draft) {
    Rulebook *book = reader->book;
    Parser parser = parser_of(reader->loading, book, statement);
    UnitSetting setting = setting_of(statement);
    if (!statement->setting->read && !count_reading(reader->loading, statement)) return false;
    if (setting == UNIT_BASE) check_namesakes(reader->loading, draft, statement->heading);
    const Rewording *said = statement->first->rewording;
    if (setting == UNIT_HITS && said && !tokens_include(said->first, said->end, "wound") &&
        (draft->type.bases > 1 || book->settings.units_are_models))
        return report(reader->loading, statement->document, statement->first,
                      "Hits are counted for each base or model here, and not for the whole unit. "
                      "Give those of one, as \"Hits:\" under \"Units:\".");
    if (setting >= UNIT_KEYWORDS) draft->settings[setting] = statement;
    switch (setting) {
    case UNIT_LIKE: return parser_finish(&parser, parse_like(reader, &parser, draft));
    case UNIT_HAS: return parser_finish(&parser, parse_options(reader, &parser, draft));
    case UNIT_KEYWORDS:
        return parser_finish(&parser, parse_keywords(book, &parser, &draft->keywords));
    case UNIT_ALSO_CALLED:
        if (draft == reader->common) return true;
        return parser_finish(
            &parser, parse_other_names(book, &parser, TERM_TYPE, (int)(draft - book->types)));
    default: return read_setting(reader->loading, book, statement, &draft->type);
    }
}

static void apply_to_chosen(UnitReader *reader, const Statement *statement) {
    bool sound = !reader->chose_all || apply(reader, statement, reader->common);
    for (int id = 0; id < reader->book->type_count && sound; id++)
        if (bits_has(&reader->chosen, (unsigned)id))
            sound = apply(reader, statement, &reader->book->types[id]);
    // A type that failed to copy another would only be reported again for all that it lacks.
    for (int id = 0; id < reader->book->type_count && !sound; id++)
        reader->book->types[id].faulty |= bits_has(&reader->chosen, (unsigned)id);
}

// `Like:` is carried out first, wherever in its block it stands.
static void read_block(UnitReader *reader, const Statement *heading, Walk after_heading) {
    start_block(reader, heading);
    for (int pass = 0; pass < 2; pass++) {
        Walk walk = after_heading;
        for (const Statement *statement;
             (statement = walk_next(&walk)) && statement->heading == heading;)
            if (statement->form == FORM_SETTING && !statement_is_prose(statement) &&
                (setting_of(statement) == UNIT_LIKE) == (pass == 0))
                apply_to_chosen(reader, statement);
    }
}

void declare_unit_types(Loading *loading, Rulebook *book) {
    declare_options(loading, book);
    declare_defaults(loading, book);
    TypeDraft common = {
        .type = {.bases = 1, .files = 1, .fights = true, .melee.die = D6, .shooting.die = D6},
        .like = NO_TYPE};
    UnitReader reader = {.loading = loading, .book = book, .common = &common};
    Walk walk = {.layers = &book->layers};
    for (const Statement *statement;
         (statement = walk_section(&walk, SECTION_UNIT)) && !loading_is_swamped(loading);)
        if (statement->form == FORM_HEADING) read_block(&reader, statement, walk);
}
