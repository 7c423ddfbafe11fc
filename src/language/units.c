// Phrases that describe units.
#include "language/descriptions.h"

bool parser_descend(Parser *parser) {
    return ++parser->depth <= MAX_NESTING ||
           refuse_limit(parser, parser->at, MAX_NESTING, "phrases nested inside one another");
}

// Filters are copied while the parser tries things, so the traits are never changed in place.
static bool add_trait(Parser *parser, Filter *filter, Trait trait) {
    if (filter->trait_count == MAX_NESTING)
        return refuse_limit(parser, parser->at - 1, MAX_NESTING, "things said of one unit");
    Trait *traits = ARENA_NEW(parser->arena, Trait, filter->trait_count + 1);
    for (int i = 0; i < filter->trait_count; i++) traits[i] = filter->traits[i];
    traits[filter->trait_count++] = trait;
    filter->traits = traits;
    return !parser->failed;
}

static Trait trait_of(TraitKind kind, bool negated) {
    return (Trait){.kind = kind, .negated = negated, .where = {NO_PLACE, 0}};
}

static bool parse_trait_place(Parser *parser, Trait *trait) {
    const Token *start = parser->at;
    if (!parse_where(parser, &trait->where)) return false;
    if (parser->places && parser->places->list == start) parser->places->negated = trait->negated;
    return true;
}

static bool relate(Parser *parser, Stance stance, const Token *start) {
    return stance == AS_OPPOSITE ||
           refuse(parser, start,
                  "\"%s\" needs two units to compare, and here there is only one. Say it of the "
                  "target, as in \"shoots the closest enemy in range\".",
                  tokens_string(parser->arena, start, parser->at));
}

static bool parse_neighbours(Parser *parser, Trait *trait) {
    Filter others = filter_of(parser->voice == VOICE_OPPONENT ? WHOSE_OURS : WHOSE_ANY);
    take(parser, "a|any|another|the? other?");
    if (!parser_descend(parser) || !parse_units(parser, AS_OBJECT, &others)) {
        parser->depth--;
        return false;
    }
    parser->depth--;
    trait->kind = TRAIT_NEAR_UNIT;
    trait->others = arena_copy(parser->arena, &others, 1, sizeof others);
    return true;
}

// What follows `within`. With nothing to be near to, an enemy is near any of ours.
static bool parse_nearness(Parser *parser, Stance stance, Whose whose, Trait *trait) {
    const Token *start = parser->at - 1;
    trait->kind = TRAIT_NEAR_PLACE;
    if (!parse_length(parser, &trait->distance)) return false;
    take(parser, "away?");
    if (!take(parser, "of it|us") && take(parser, "of|from"))
        return parse_trait_place(parser, trait) || parse_neighbours(parser, trait);
    trait->kind = TRAIT_NEAR_ACTOR;
    if (stance == AS_OPPOSITE || (whose != WHOSE_OURS && whose != WHOSE_ENEMY))
        return relate(parser, stance, start);
    Filter others = filter_of(whose == WHOSE_OURS ? WHOSE_ENEMY : WHOSE_OURS);
    trait->kind = TRAIT_NEAR_UNIT;
    trait->others = arena_copy(parser->arena, &others, 1, sizeof others);
    return true;
}

static bool parse_hits(Parser *parser, Trait *trait) {
    trait->kind = TRAIT_HITS;
    trait->comparison = EXACTLY;
    return take(parser, "no hits") ||
           (parse_comparison(parser, &trait->comparison, &trait->amount) && take(parser, "hits"));
}

static const struct {
    const char *phrase;
    TraitKind kind;
    bool negated;
} PLAIN_TRAITS[] = {
    {"in melee|combat", TRAIT_IN_MELEE, false},
    {"engaged", TRAIT_IN_MELEE, false},
    {"unengaged", TRAIT_IN_MELEE, true},
    {"whose front is engaged", TRAIT_PINNED, false},
    {"whose front is free", TRAIT_PINNED, true},
    {"uphill", TRAIT_UPHILL, false},
    {"in|within range", TRAIT_IN_RANGE, false},
    {"out of range", TRAIT_IN_RANGE, true},
    {"that|which? it|they can reach|charge", TRAIT_REACHABLE, false},
    {"that|which? it|they cannot reach|charge", TRAIT_REACHABLE, true},
    {"that|which? it|they can flank", TRAIT_FLANKED, false},
    {"that|which? it|they can shoot", TRAIT_IN_RANGE, false},
};

static bool parse_plain_trait(Parser *parser, Stance stance, Trait *trait) {
    const Token *start = parser->at;
    for (size_t i = 0; i < sizeof PLAIN_TRAITS / sizeof *PLAIN_TRAITS; i++) {
        bool relates = PLAIN_TRAITS[i].kind >= TRAIT_UPHILL && PLAIN_TRAITS[i].kind != TRAIT_PINNED;
        // In `within 6" of our Infantry that it can reach`, that is said of the outer unit.
        if (relates && stance == AS_OBJECT && parser->depth > 0) continue;
        if (!take(parser, PLAIN_TRAITS[i].phrase)) continue;
        trait->kind = PLAIN_TRAITS[i].kind;
        trait->negated ^= PLAIN_TRAITS[i].negated;
        if (relates && !take(parser, "this move|turn")) take(parser, "now?");
        return !relates || relate(parser, stance, start);
    }
    return false;
}

static bool parse_trait_words(Parser *parser, Stance stance, Whose whose, Trait *trait) {
    if (parse_plain_trait(parser, stance, trait)) return true;
    if (take(parser, "with")) return parse_hits(parser, trait);
    if (take(parser, "partly on|in")) {
        trait->kind = TRAIT_PARTLY_ON;
        return parse_trait_place(parser, trait);
    }
    if (take(parser, "more|further than")) {
        trait->negated ^= true;
        return parse_nearness(parser, stance, whose, trait);
    }
    bool numbered = parser->at + 1 < parser->end && parser->at[1].kind == TOKEN_NUMBER;
    if (take(parser, "within"))
        return numbered
                   ? parse_nearness(parser, stance, whose, trait)
                   : parse_length(parser, &trait->distance) || parse_trait_place(parser, trait);
    bool off = take(parser, "off|outside");
    trait->negated ^= off;
    return (off || take(parser, "wholly? on|in|inside|within")) && parse_trait_place(parser, trait);
}

static bool parse_trait(Parser *parser, Stance stance, Filter *filter) {
    const Token *start = parser->at;
    Trait trait = trait_of(TRAIT_ON, take(parser, "not"));
    if (!parse_trait_words(parser, stance, filter->whose, &trait)) return back_to(parser, start);
    return add_trait(parser, filter, trait);
}

bool parse_quality(Parser *parser, Stance stance, Filter *filter) {
    const Token *start = parser->at;
    if (parse_trait(parser, stance, filter)) return true;
    bool negated = take(parser, "not|neither");
    take(parser, "a?");
    bool sided = !negated && parse_whose(parser, &filter->whose);
    if (narrow_by_types(parser, stance == AS_SUBJECT ? AS_OBJECT : stance, negated, filter))
        return true;
    return sided ? take(parser, "unit?") : back_to(parser, start);
}

static bool parse_deed(Parser *parser, Trait *trait) {
    if (take(parser, "can shoot")) return true;
    trait->negated = true;
    if (take(parser, "cannot|can't shoot")) return true;
    trait->negated = take(parser, "has|did not");
    bool has = !trait->negated && take(parser, "has");
    trait->kind =
        take(parser, trait->negated ? "charged|charge" : "charged") ? TRAIT_CHARGED : TRAIT_MOVED;
    if (trait->kind == TRAIT_CHARGED || take(parser, trait->negated ? "moved|move" : "moved"))
        return take(parser, "this turn|move") || !parser->failed;
    return has && take(parser, "taken?") && parse_hits(parser, trait);
}

bool parse_predicate(Parser *parser, Stance stance, Filter *filter) {
    const Token *start = parser->at;
    if (take(parser, "is")) return parse_quality(parser, stance, filter) || back_to(parser, start);
    Trait trait = trait_of(TRAIT_SHOOTER, false);
    return parse_deed(parser, &trait) ? add_trait(parser, filter, trait) : back_to(parser, start);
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

static bool parse_noun(Parser *parser, Stance stance, Filter *filter) {
    if (next_is(parser, "of the? our|its|my|enemy")) take(parser, "of the?");
    bool is_noun = next_is(parser, "enemy|friend");
    bool sided = parse_whose(parser, &filter->whose);
    if (narrow_by_types(parser, stance, false, filter)) return true;
    if (!take(parser, "army? unit|troops")) return sided && is_noun;
    if (next_is(parser, "of either") && take(parser, "of either side")) filter->whose = WHOSE_ANY;
    return true;
}

static bool parse_exception(Parser *parser, Stance stance, Filter *filter) {
    const Token *start = parser->at;
    bool set_off = next_is(parser, ",|-|(");
    parser->at += set_off;
    if (!take(parser, "except for?") && !take(parser, "other than") && !take(parser, "but not?"))
        return back_to(parser, start);
    if (!narrow_by_types(parser, stance, true, filter)) return back_to(parser, start);
    if (set_off && next_is(parser, stance == AS_SUBJECT ? ",|-|)" : ")")) parser->at++;
    return true;
}

static bool parse_addition(Parser *parser, Stance stance, Filter *filter) {
    const Token *start = parser->at;
    if (parse_exception(parser, stance, filter)) return true;
    if (filter->trait_count > 0 && next_is(parser, "and|but")) parser->at++;
    if (parse_trait(parser, stance, filter)) return true;
    return (take(parser, "that|which|who") && parse_predicate(parser, stance, filter)) ||
           back_to(parser, start);
}

bool parse_units(Parser *parser, Stance stance, Filter *filter) {
    const Token *start = parser->at;
    Filter found = *filter;
    if (next_is(parser, "unengaged|engaged")) parse_trait(parser, stance, &found);
    if (!parse_noun(parser, stance, &found)) return back_to(parser, start);
    while (parse_addition(parser, stance, &found)) continue;
    *filter = found;
    return !parser->failed;
}
