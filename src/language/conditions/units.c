// Phrases that pick out units: whose they are, their types, and what else is said of them.
#include "language/conditions/descriptions.h"

bool parser_descend(Parser *parser) {
    return ++parser->depth <= MAX_NESTING ||
           refuse_limit(parser, parser->at, MAX_NESTING, "phrases nested inside one another");
}

static bool narrow(Parser *parser, Stance stance, bool negated, Filter *filter) {
    return narrow_by_types(parser, stance, negated, filter) ||
           narrow_by_class(parser, negated, filter);
}

static bool single_out(Parser *parser, bool negated, Filter *filter) {
    if (!negated) return parse_individual(parser, filter);
    Filter one = filter_of(WHOSE_ANY);
    if (!parse_individual(parser, &one)) return false;
    Trait trait = one.traits[0];
    trait.negated = true;
    return filter_add(parser, filter, trait);
}

bool parse_quality(Parser *parser, Stance stance, Filter *filter) {
    const Token *start = parser->at;
    if (parse_trait(parser, stance, filter)) return true;
    bool negated = take(parser, "not|neither");
    if (single_out(parser, negated, filter)) return true;
    take(parser, "a?");
    bool sided = !negated && parse_whose(parser, &filter->whose);
    if (narrow(parser, stance == AS_SUBJECT ? AS_OBJECT : stance, negated, filter)) return true;
    return sided ? take(parser, "unit?") : back_to(parser, start);
}

bool parse_whose(Parser *parser, Whose *whose) {
    // A type may be called `Red Guard`, or `Saxon Warband` when Blue is `the Saxons`.
    const Token *start = parser->at;
    const Token *after_type = take_term(parser, TERM_TYPE) ? parser->at : start;
    back_to(parser, start);
    Side side;
    Whose found = WHOSE_ANY;
    if (take(parser, "enemy|opposing"))
        found = WHOSE_ENEMY;
    else if (take(parser, "our|its|my|friendly|friend own?"))
        found = WHOSE_OURS;
    else if (parse_side(parser, &side))
        found = side == RED ? WHOSE_RED : WHOSE_BLUE;
    if (parser->at <= after_type) return back_to(parser, start);
    *whose = found;
    return true;
}

static bool names_next(Parser *parser, unsigned kinds) {
    const Token *start = parser->at;
    bool named = take_term(parser, kinds) != NULL;
    back_to(parser, start);
    return named;
}

// Where no type has that name.
static bool parse_general(Parser *parser, Filter *filter) {
    bool exists = parser->book->settings.units_are_models;
    for (int id = 0; id < parser->book->type_count; id++)
        exists |= parser->book->types[id].type.hero;
    if (!exists)
        return refuse(
            parser, parser->at,
            "These rules have no general. Make a type for him, as in \"Unit: General\" and "
            "\"Like: %s\", and put one in each army.",
            parser->book->type_count ? parser->book->types[0].type.name : "Cavalry");
    return take(parser, "general") && filter_add(parser, filter, trait_of(TRAIT_GENERAL, false));
}

// Always returns true.
static bool take_either_side(Parser *parser, Filter *filter) {
    if (next_is(parser, "of either") && take(parser, "of either side")) filter->whose = WHOSE_ANY;
    return true;
}

static bool parse_noun(Parser *parser, Stance stance, Filter *filter) {
    if (next_is(parser, "of the? our|its|my|enemy") ||
        (parser->voice == VOICE_OPPONENT && next_is(parser, "of the")))
        take(parser, "of the?");
    if (parse_individual(parser, filter)) return true;
    bool is_noun = next_is(parser, "enemy|friend");
    if (parser->voice == VOICE_OPPONENT && !is_noun && next_is(parser, "@foe") &&
        !names_next(parser, TERM_TYPE | TERM_KEYWORD)) {
        filter->whose = WHOSE_ENEMY;
        return take(parser, "@foe unit?");
    }
    bool sided = parse_whose(parser, &filter->whose);
    if (narrow(parser, stance, false, filter)) return take_either_side(parser, filter);
    if (sided && parser->voice == VOICE_MODIFIER && next_is(parser, "general"))
        return parse_general(parser, filter);
    if (!take(parser, "army? unit|troops")) return sided && is_noun;
    return take_either_side(parser, filter);
}

static bool parse_exception(Parser *parser, Stance stance, Filter *filter) {
    const Token *start = parser->at;
    bool set_off = next_is(parser, ",|-|(");
    parser->at += set_off;
    if (!take(parser, "except for?") && !take(parser, "other than") && !take(parser, "but not?"))
        return back_to(parser, start);
    if (!single_out(parser, true, filter) && !narrow(parser, stance, true, filter))
        return back_to(parser, start);
    for (const Token *more = parser->at; next_is(parser, stance == AS_SUBJECT ? "and|or" : "or");) {
        parser->at++;
        if (!narrow(parser, stance, true, filter) && !back_to(parser, more)) break;
        more = parser->at;
    }
    if (set_off && next_is(parser, stance == AS_SUBJECT ? ",|-|)" : ")")) parser->at++;
    return true;
}

// `(with more than 10 hits)`.
static bool parse_aside(Parser *parser, Stance stance, Filter *filter) {
    const Token *start = parser->at++;
    Filter more = *filter;
    if (!parse_trait(parser, stance, &more) || !take(parser, ")")) return back_to(parser, start);
    *filter = more;
    return true;
}

static bool parse_addition(Parser *parser, Stance stance, Filter *filter) {
    const Token *start = parser->at;
    if (parse_exception(parser, stance, filter)) return true;
    if (parser->wants_bare_units && !next_is(parser, "that|which|who|with")) return false;
    if (next_is(parser, "(") && parser->voice == VOICE_OPPONENT)
        return parse_aside(parser, stance, filter);
    bool joined = filter->trait_count > 0 && next_is(parser, "and|but");
    parser->at += joined;
    if (parse_trait(parser, stance, filter)) return true;
    // Before its verb, `that has losses and is not in melee` needs no second `that`.
    return ((take(parser, "that|which|who") || (joined && stance == AS_SUBJECT)) &&
            parse_predicate(parser, stance, filter)) ||
           back_to(parser, start);
}

void parse_additions(Parser *parser, Stance stance, Filter *filter) {
    while (parse_addition(parser, stance, filter)) continue;
}

// The traits that may also stand before the noun.
#define ADJECTIVES                                                                                 \
    "unengaged|engaged|ranked|loose|fresh|damaged|wounded|vital|threatened|flanked|"               \
    "undamaged|unwounded|weakened|badly|heavily|seriously"

bool parse_units(Parser *parser, Stance stance, Filter *filter) {
    const Token *start = parser->at;
    Filter found = *filter;
    // The rules may have a type or a keyword such as `Loose Order`.
    while ((next_is(parser, ADJECTIVES) || names_next(parser, TERM_STATE)) &&
           !names_next(parser, TERM_TYPE | TERM_KEYWORD) && parse_trait(parser, stance, &found))
        continue;
    if (!parse_noun(parser, stance, &found)) return back_to(parser, start);
    parse_additions(parser, stance, &found);
    *filter = found;
    return !parser->failed;
}
