// `Terrain kind:` blocks.
#include "language/conditions/descriptions.h"
#include "language/rules/rulebook.h"

static bool set_look(Parser *parser, void *field) {
    static const char *const LOOKS[LOOK_COUNT] = {"plain", "hill",  "woods", "town",
                                                  "road",  "water", "marsh", "bridge",
                                                  "ford",  "fort",  "rocks"};
    int look = TAKE_ANY(parser, LOOKS);
    if (look >= 0) *(Look *)field = (Look)look;
    return look >= 0;
}

static bool set_types(Parser *parser, void *field) { return parse_type_set(parser, field); }

static bool add_types(Parser *parser, void *field) {
    Bits types = {{0}};
    bool read = parse_type_set(parser, &types);
    bits_add_all(field, &types);
    return read;
}

static bool remove_types(Parser *parser, void *field) {
    Bits types = {{0}};
    bool read = parse_type_set(parser, &types);
    for (unsigned id = 0; id < (unsigned)parser->book->type_count; id++)
        if (bits_has(&types, id)) bits_remove(field, id);
    return read;
}

// `Heavy Infantry to 4cm`, `Cavalry to half their move`, `all by 2"`.
static bool set_slowed(Parser *parser, void *field) {
    TerrainKind *kind = field;
    bool nobody = next_is(parser, NONE);
    Slowing slowing = {.length = USUAL_MOVE};
    if (!parse_type_set(parser, &slowing.types)) return false;
    if (nobody) return true;
    if (take(parser, ",? by")) {
        if (!parse_length(parser, &slowing.length)) return false;
        slowing = (Slowing){slowing.types, 1, -slowing.length};
    } else if (take(parser, ",? to half their|its move")) {
        slowing = (Slowing){slowing.types, 0.5, 0};
    } else if (!take(parser, ",? to") ||
               (!take(parser, "their|its usual move") && !parse_length(parser, &slowing.length))) {
        return false;
    }
    if (kind->slowing_count == MAX_RULES)
        return refuse_limit(parser, parser->at - 1, MAX_RULES, "ways in which one terrain slows");
    Slowing *all = (Slowing *)kind->slowings;
    *ARENA_PUSH(parser->arena, all, kind->slowing_count) = slowing;
    kind->slowings = all;
    bits_add_all(&kind->slowed, &slowing.types);
    return true;
}

static bool set_only_slowed(Parser *parser, void *field) {
    ((TerrainKind *)field)->slowed = (Bits){{0}};
    return set_slowed(parser, field);
}

static bool set_bonus(Parser *parser, void *field) {
    return take(parser, "+?") && set_length(parser, field);
}

static bool set_crossed(Parser *parser, void *field) {
    TerrainKinds *kinds = field;
    *kinds = 0;
    if (take(parser, NONE)) return true;
    do {
        const Term *kind = take_term(parser, TERM_TERRAIN_KIND);
        if (!kind) return false;
        *kinds |= 1U << kind->id;
    } while (take(parser, ", and|or?") || take(parser, "and|or"));
    return true;
}

const Setting TERRAIN_SETTINGS[] = {
    [KIND_ALSO_CALLED] = {.name = "Also called"},
    [KIND_ALSO_BARS] = {"Also bars", add_types, offsetof(TerrainKind, barred)},
    [KIND_ADMITS] = {"Admits", remove_types, offsetof(TerrainKind, barred)},
    [KIND_ALSO_SLOWS] = {"Also slows", set_slowed, 0},
    {"Look", set_look, offsetof(TerrainKind, look)},
    {"Bars", set_types, offsetof(TerrainKind, barred)},
    {"Slows", set_only_slowed, 0},
    {"Move bonus", set_bonus, offsetof(TerrainKind, move_bonus)},
    {"Crosses", set_crossed, offsetof(TerrainKind, crosses)},
    {"Blocks sight", set_flag, offsetof(TerrainKind, blocks_sight)},
    {"High ground", set_flag, offsetof(TerrainKind, high_ground)},
    {"Shoots all round", set_flag, offsetof(TerrainKind, shoots_all_round)},
    {0},
};

static const Term *kind_of(Arena *arena, const Rulebook *book, const Statement *heading) {
    return rulebook_find(book, TERM_TERRAIN_KIND, tokens_key(arena, heading->value, heading->end));
}

static int declare_kind(Rulebook *book, Parser *parser, const Statement *heading) {
    const Term *known = kind_of(parser->arena, book, heading);
    if (known) return known->id;
    // Only a heading makes a new kind.
    if (heading->first->rewording) {
        parser_finish(parser, take_term(parser, TERM_TERRAIN_KIND));
        return -1;
    }
    int id = book->terrain_kind_count;
    if (id == MAX_TERRAIN_KINDS)
        refuse_limit(parser, parser->at, MAX_TERRAIN_KINDS, "kinds of terrain");
    const char *name = rulebook_name(book, parser, TERM_TERRAIN_KIND, id, parser->at, parser->end);
    if (!name) return -1;
    book->terrain_kinds[book->terrain_kind_count++] = name;
    return id;
}

void declare_terrain_kinds(Loading *loading, Rulebook *book) {
    int kind = -1;
    Walk walk = {.layers = &book->layers};
    for (const Statement *statement; (statement = walk_section(&walk, SECTION_TERRAIN_KIND));) {
        Parser parser = parser_of(loading, book, statement);
        if (statement->form == FORM_HEADING)
            kind = declare_kind(book, &parser, statement);
        else if (!statement->setting->read && kind >= 0)
            parser_finish(&parser, parse_other_names(book, &parser, TERM_TERRAIN_KIND, kind));
    }
}

void compile_terrain_kinds(Loading *loading, const Rulebook *book, Rules *rules) {
    TerrainKind *kinds = ARENA_NEW(loading->arena, TerrainKind, book->terrain_kind_count);
    for (int i = 0; i < book->terrain_kind_count; i++) kinds[i].name = book->terrain_kinds[i];
    const Term *kind = NULL;
    Walk walk = {.layers = &book->layers};
    for (const Statement *statement; (statement = walk_section(&walk, SECTION_TERRAIN_KIND));) {
        if (statement->form == FORM_HEADING)
            kind = kind_of(loading->arena, book, statement);
        else if (statement->setting->read && kind)
            read_setting(loading, book, statement, &kinds[kind->id]);
    }
    rules->terrain_kinds = kinds;
    rules->terrain_kind_count = book->terrain_kind_count;
}
