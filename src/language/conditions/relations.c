// What can be said of two units: how near they are, and what one could do to the other.
#include "language/conditions/descriptions.h"
#include "language/conditions/expressions.h"
#include "language/syntax/phrase.h"

// The other unit of a relation, and how the sentence stands when it comes to that.
typedef struct {
    Stance stance;
    Whose whose; // The first unit's.
    const Token *start;
} Pairing;

static const Filter *kept(Parser *parser, Filter filter) {
    return arena_copy(parser->arena, &filter, 1, sizeof filter);
}

// For a relation that names no other unit.
static bool is_implied(Parser *parser, const Pairing *pairing) {
    return pairing->stance == AS_OPPOSITE ||
           refuse(parser, pairing->start,
                  "\"%s\" needs two units to compare, and here there is only one. Say it of the "
                  "target, as in \"shoots the closest enemy in range\".",
                  tokens_string(parser->arena, pairing->start, parser->at));
}

static bool parse_others(Parser *parser, Whose whose, Trait *trait) {
    Filter others = filter_of(whose);
    // Brackets show where a description within a description ends.
    bool bracketed = next_is(parser, "(") && take(parser, "(");
    trait->closest = take(parser, "the? closest");
    if (!trait->closest) take(parser, "a|any|another|one|the? other?");
    parser->depth += PARTY_DEPTH - 1;
    bool read = parser_descend(parser) && parse_units(parser, AS_OBJECT, &others) &&
                (!bracketed || take(parser, ")"));
    parser->depth -= PARTY_DEPTH;
    if (read) trait->others = kept(parser, others);
    return read;
}

static bool relate_to_role(Parser *parser, Role role, Trait *trait) {
    Filter one = filter_of(WHOSE_ANY);
    Trait is_it = trait_of(TRAIT_ROLE, false);
    is_it.amount = (int)role;
    trait->others = filter_add(parser, &one, is_it) ? kept(parser, one) : NULL;
    return trait->others != NULL;
}

// `it`, `that enemy`, `an enemy`, `the closest Cavalry`. `whose` is meant if no side is named.
static bool parse_party(Parser *parser, const Pairing *pairing, Whose whose, Trait *trait) {
    const Token *start = parser->at;
    bool opponent = parser->voice == VOICE_OPPONENT;
    Role role = ROLE_ACTOR;
    // `the enemy` is any of them, and `the unit` may go on to say which.
    if (!next_is(parser, "the enemy") && parse_role_word(parser, &role) && role != ROLE_NOBODY)
        return relate_to_role(parser, role, trait);
    back_to(parser, start);
    if (take(parser, "it|they|them")) return opponent || is_implied(parser, pairing);
    if (opponent && !parser->loading->is_old_game && next_is(parser, "the|this unit") &&
        parser->at[1].text[parser->at[1].length - 1] != 's')
        return take(parser, "the|this unit");
    if (opponent && take(parser, "us|we")) {
        trait->others = kept(parser, filter_of(WHOSE_OURS));
        return true;
    }
    if (opponent && take(parser, "that enemy|unit")) {
        Filter match = filter_of(WHOSE_ANY);
        filter_add(parser, &match, trait_of(TRAIT_MATCH, false));
        trait->others = kept(parser, match);
        return true;
    }
    return parse_others(parser, whose, trait) || back_to(parser, start);
}

static bool parse_foe(Parser *parser, const Pairing *pairing, Trait *trait) {
    return parse_party(parser, pairing, whose_enemies(pairing->whose), trait);
}

// A relation that names no other unit is to the one that gets the order. Where there is none, any
// of the other side's will do.
static bool assume_foe(Parser *parser, const Pairing *pairing, Trait *trait) {
    if (parser->voice == VOICE_STEP && parser->subject != ROLE_NOBODY &&
        pairing->whose != WHOSE_ANY && pairing->whose < WHOSE_RED && trait->kind == TRAIT_NEAR_UNIT)
        return relate_to_role(parser, parser->subject, trait);
    if (parser->has_actor && parser->depth < PARTY_DEPTH &&
        (pairing->whose == WHOSE_ENEMY || trait->kind == TRAIT_NEAR_UNIT))
        return true;
    if (pairing->stance == AS_OPPOSITE || pairing->whose == WHOSE_ANY)
        return is_implied(parser, pairing);
    trait->others = kept(parser, filter_of(whose_enemies(pairing->whose)));
    return true;
}

// What follows `within`.
static bool parse_nearness(Parser *parser, const Pairing *pairing, Trait *trait) {
    if (!parse_fixed_length(parser, &trait->distance)) return false;
    take(parser, "away?");
    trait->kind = TRAIT_NEAR_UNIT;
    if (!take(parser, "of|from")) return assume_foe(parser, pairing, trait);
    if (parse_trait_place(parser, trait)) {
        trait->kind = TRAIT_NEAR_PLACE;
        return true;
    }
    return parse_party(parser, pairing, parser->voice == VOICE_OPPONENT ? WHOSE_OURS : WHOSE_ANY,
                       trait);
}

// `has a 60% chance to beat`, `has less than an even chance of winning`.
static bool parse_chance(Parser *parser, Trait *trait) {
    trait->comparison = AT_LEAST;
    bool lacks = take(parser, "do not have");
    trait->negated ^= lacks;
    if ((!lacks && !take(parser, "has")) || !parse_share(parser, trait) ||
        !take(parser, "chance to|of"))
        return false;
    trait->kind = TRAIT_BEATEN;
    if (take(parser, "beat|beating") || take(parser, "win|winning against?")) return true;
    trait->kind = TRAIT_CHANCE;
    trait->negated ^= trait->comparison < EXACTLY;
    trait->amount = (int)(100 * trait->share + 0.5);
    return take(parser, "charge|charging|reach|reaching");
}

static const struct {
    const char *phrase;
    TraitKind kind;
    bool negated;
} DEEDS[] = {
    {"charge|reach|attack", TRAIT_REACHABLE, false},
    {"shoot at?", TRAIT_IN_RANGE, false},
    {"see", TRAIT_SEEN, false},
    {"flank|outflank", TRAIT_FLANKED, false},
    {"beat|defeat|destroy", TRAIT_BEATEN, false},
    {"win against?", TRAIT_BEATEN, false},
    {"lose to|against?", TRAIT_BEATEN, true},
};

// `can charge`, `would not beat`, `threatens`.
static bool parse_ability(Parser *parser, Trait *trait) {
    trait->kind = TRAIT_REACHABLE;
    if (take(parser, "threatens")) return true;
    bool has_none = next_is(parser, "has no");
    if (take(parser, "has a|no clear? shot|target at|on?")) {
        trait->kind = TRAIT_IN_RANGE;
        trait->negated ^= has_none;
        return true;
    }
    const Token *start = parser->at;
    if (parse_chance(parser, trait)) return true;
    back_to(parser, start);
    bool denied = take(parser, "is? unable to") || take(parser, "is not able to") ||
                  take(parser, "cannot|can't") || take(parser, "can|could|would|will not");
    if (!denied && !take(parser, "can|could|would|should|will") && !take(parser, "is? able to"))
        return false;
    trait->comparison = MORE_THAN;
    trait->share = 0.5;
    for (size_t i = 0; i < sizeof DEEDS / sizeof *DEEDS; i++) {
        if (!take(parser, DEEDS[i].phrase)) continue;
        trait->kind = DEEDS[i].kind;
        trait->negated ^= denied != DEEDS[i].negated;
        return true;
    }
    return false;
}

// `in 3 turns`, `in time`, `with 2 turns to spare`.
static void parse_deadline(Parser *parser, Trait *trait) {
    const Token *start = parser->at;
    if (take(parser, "in time") || take(parser, "before the end") ||
        take(parser, "in the turns left")) {
        trait->kind = TRAIT_BEATEN_EARLY;
        return;
    }
    bool spare = take(parser, "with");
    if ((spare || take(parser, "in|within")) &&
        parse_count(parser, 0, MAX_TURNS, "turns", &trait->amount) &&
        take(parser, spare ? "turns to spare" : "turns")) {
        trait->kind = spare ? TRAIT_BEATEN_EARLY : TRAIT_BEATEN_IN;
        if (next_is(parser, "or less")) take(parser, "or less");
        return;
    }
    back_to(parser, start);
}

static bool parse_manner(Parser *parser, Trait *trait) {
    if (trait->kind == TRAIT_BEATEN) parse_deadline(parser, trait);
    if (trait->kind == TRAIT_REACHABLE && take(parser, "in|on the|a|its flank")) {
        trait->kind = TRAIT_OPEN;
        if (next_is(parser, "or rear")) take(parser, "or rear");
    }
    if (!take(parser, "this|next move|turn")) take(parser, "now?");
    return !parser->failed;
}

bool parse_threat(Parser *parser, Stance stance, Whose whose, Trait *trait) {
    Pairing pairing = {stance, whose, parser->at};
    trait->reversed = true;
    if (!parse_ability(parser, trait)) return false;
    // `can shoot` alone is said of any unit with missiles, and `can reach` may go on to a place.
    bool stands_alone = !phrase_starts("shoot|reach", parser->at - 1, parser->at) ||
                        phrase_starts("to shoot", parser->at - 2, parser->at);
    return (parse_foe(parser, &pairing, trait) ||
            (stands_alone && assume_foe(parser, &pairing, trait))) &&
           parse_manner(parser, trait);
}

// In `within 6" of our Infantry that it can reach`, the last part is said of the outer unit.
static bool is_nested(const Parser *parser, const Pairing *pairing) {
    return pairing->stance == AS_OBJECT && parser->depth >= PARTY_DEPTH;
}

// `that it can charge`, `that no enemy can shoot`.
static bool parse_exposure(Parser *parser, const Pairing *pairing, Trait *trait) {
    if (!take(parser, "one? that|which") ||
        (is_nested(parser, pairing) && next_is(parser, "it|they")))
        return false;
    trait->negated ^= take(parser, "no");
    if (!parse_foe(parser, pairing, trait)) return false;
    if (!next_is(parser, "is not? behind"))
        return parse_ability(parser, trait) && parse_manner(parser, trait);
    trait->negated ^= next_is(parser, "is not");
    trait->kind = TRAIT_IN_ARC;
    trait->amount = 1 << FACE_REAR;
    return trait->reversed = take(parser, "is not? behind");
}

// Bases that are pushed together by hand are this far apart at most.
#define TOUCHING_MM 1.0

// `joint` brings in the other unit. Without one, it is implied or is any enemy.
static const struct {
    const char *phrase, *joint;
    TraitKind kind;
    bool negated, reversed, any_enemy;
    int faces;
} STANDINGS[] = {
    {"uphill", "of|from", TRAIT_UPHILL, false, false, false, 0},
    {"downhill", "of|from", TRAIT_UPHILL, false, true, false, 0},
    {"stronger", "than", TRAIT_STRONGER, false, false, false, 0},
    {"weaker", "than", TRAIT_STRONGER, false, true, false, 0},
    {"in melee|combat with", "", TRAIT_FIGHTING, false, false, false, 0},
    {"fighting", "", TRAIT_FIGHTING, false, false, false, 0},
    {"threatened in|on the|a|its flank", "by", TRAIT_OPEN, false, false, true, 0},
    {"threatened", "by", TRAIT_REACHABLE, false, false, true, 0},
    {"whose|its|their flank is threatened", "by", TRAIT_OPEN, false, false, true, 0},
    {"under fire", "from", TRAIT_IN_RANGE, false, false, true, 0},
    {"in front of", "", TRAIT_IN_ARC, false, false, false, 1 << FACE_FRONT},
    {"behind", "", TRAIT_IN_ARC, false, false, false, 1 << FACE_REAR},
    {"beside", "", TRAIT_IN_ARC, false, false, false, 1 << FACE_LEFT | 1 << FACE_RIGHT},
    {"to the left of", "", TRAIT_IN_ARC, false, false, false, 1 << FACE_LEFT},
    {"to the right of", "", TRAIT_IN_ARC, false, false, false, 1 << FACE_RIGHT},
    {"facing the same way as", "", TRAIT_ALIGNED, false, false, false, 0},
    {"facing", "", TRAIT_IN_ARC, false, true, false, 1 << FACE_FRONT},
    {"touching", "", TRAIT_NEAR_UNIT, false, false, false, 0},
    {"in sight of", "", TRAIT_SEEN, false, false, false, 0},
};

static bool parse_standing(Parser *parser, const Pairing *pairing, Trait *trait) {
    for (size_t i = 0; i < sizeof STANDINGS / sizeof *STANDINGS; i++) {
        if (!take(parser, STANDINGS[i].phrase)) continue;
        trait->kind = STANDINGS[i].kind;
        trait->negated ^= STANDINGS[i].negated;
        trait->reversed = STANDINGS[i].reversed;
        trait->amount = STANDINGS[i].faces;
        if (trait->kind == TRAIT_NEAR_UNIT) trait->distance = TOUCHING_MM * parser->scale;
        // Friends may stand so, as well as enemies.
        if (trait->kind == TRAIT_NEAR_UNIT ||
            (trait->kind >= TRAIT_IN_ARC && trait->kind <= TRAIT_SEEN))
            return parse_party(parser, pairing, WHOSE_ANY, trait) ||
                   back_to(parser, pairing->start);
        if (take(parser, STANDINGS[i].joint)) return parse_foe(parser, pairing, trait);
        if (STANDINGS[i].any_enemy) {
            trait->others = kept(parser, filter_of(whose_enemies(pairing->whose)));
            return true;
        }
        if (is_nested(parser, pairing)) return false;
        return assume_foe(parser, pairing, trait) && parse_manner(parser, trait);
    }
    return false;
}

// `more than 2 turns` and `more than 2 enemies` are no distances.
static bool starts_count(const Parser *parser) {
    if (!next_is(parser, "more than") || parser->end - parser->at < 4) return false;
    Parser after = *parser;
    after.at += 3;
    return after.at->kind == TOKEN_WORD &&
           !next_is(&after, "in|ins|inches|cm|mm|centimetres|centimeters|millimetres|millimeters|"
                            "ft|foot|m|metres|meters|away|from");
}

static bool starts_distance(const Parser *parser, const char *words) {
    Parser after = *parser;
    return take(&after, words) && next_is_length(&after);
}

// `in range`, `out of charge range of an enemy`.
static bool parse_range(Parser *parser, const Pairing *pairing, Trait *trait) {
    bool out = take(parser, "out of");
    if (!out && !take(parser, "in|within|into")) return false;
    const Token *word = parser->at;
    bool of_charge = take(parser, "charge|charging range|reach|distance") || take(parser, "reach");
    if (!of_charge && !take(parser, "shooting|missile|weapon|firing|bow? range")) return false;
    trait->kind = of_charge ? TRAIT_REACHABLE : TRAIT_IN_RANGE;
    trait->amount =
        phrase_is("range", word, parser->at) && !parser->loading->is_old_game ? ANY_RANGE : 0;
    trait->negated ^= out;
    if (take(parser, "of")) return parse_foe(parser, pairing, trait);
    return !is_nested(parser, pairing) && assume_foe(parser, pairing, trait) &&
           parse_manner(parser, trait);
}

// `in the way to the hill`, `between it and the hill`, `within 6" of the way to an objective`.
static bool parse_way(Parser *parser, Trait *trait) {
    const Token *start = parser->at;
    Trait way = trait_of(TRAIT_IN_THE_WAY, trait->negated);
    bool between = parser->voice == VOICE_OPPONENT && take(parser, "between it|them|us and");
    if (!between && starts_distance(parser, "within") && take(parser, "within"))
        parse_length(parser, &way.distance);
    if (parser->voice != VOICE_OPPONENT ||
        (!between && !take(parser, "in|of|on|blocking the|its|their|our unit's? way|path|route")))
        return back_to(parser, start);
    if (!between && !take(parser, "to|toward|of"))
        return refuse(parser, start,
                      "Say where to, as in \"in the way to the closest objective\".");
    take(parser, "the? closest");
    if (!parse_held_where(parser, &way.where)) return back_to(parser, start);
    *trait = way;
    return true;
}

bool parse_relation(Parser *parser, Stance stance, Whose whose, Trait *trait) {
    Pairing pairing = {stance, whose, parser->at};
    if (parse_way(parser, trait) || parse_range(parser, &pairing, trait)) return true;
    back_to(parser, pairing.start);
    if (take(parser, "within") ||
        (starts_distance(parser, "less|closer than") && take(parser, "less|closer than")))
        return parse_nearness(parser, &pairing, trait);
    if (parser->has_actor && phrase_starts("is|not", parser->at - 1, parser->at) &&
        next_is(parser, "the closest enemy|friendly")) {
        Filter among = filter_of(WHOSE_ENEMY);
        if (!take(parser, "the closest") || !parse_units(parser, AS_OBJECT, &among)) return false;
        trait->kind = TRAIT_CLOSEST;
        trait->choices = kept(parser, among);
        return true;
    }
    if (take(parser, "across")) {
        trait->kind = TRAIT_ACROSS;
        return parse_trait_place(parser, trait) && take(parser, "from") &&
               parse_party(parser, &pairing, WHOSE_ANY, trait);
    }
    if (!starts_count(parser) && take(parser, "more|further than")) {
        trait->negated ^= true;
        return parse_nearness(parser, &pairing, trait);
    }
    return parse_standing(parser, &pairing, trait) ||
           (parser->at == pairing.start && parse_exposure(parser, &pairing, trait));
}

bool parse_neighbour(Parser *parser, Trait *trait) {
    const Token *start = parser->at;
    bool none = next_is(parser, "no");
    if (!next_is(parser, "no|a|any? enemy|friend|friendly") || parser->depth >= PARTY_DEPTH)
        return false;
    take(parser, "no|a|any?");
    Filter others = filter_of(WHOSE_ANY);
    parser->depth += PARTY_DEPTH;
    bool read = parse_units(parser, AS_OPPOSITE, &others);
    parser->depth -= PARTY_DEPTH;
    const Trait *last =
        read && others.trait_count > 0 ? &others.traits[--others.trait_count] : NULL;
    if (!last || !is_relation(last->kind) || last->others || last->negated)
        return back_to(parser, start);
    bool negated = trait->negated != none;
    *trait = *last;
    trait->negated = negated;
    trait->reversed ^= true;
    trait->others = kept(parser, others);
    return true;
}
