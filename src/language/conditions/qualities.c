// What can be said of one unit alone: where it is, its strength, and what it has done.
#include "language/conditions/descriptions.h"
#include "language/conditions/expressions.h"

// Filters are copied while the parser tries things, so the traits are never changed in place.
bool filter_add(Parser *parser, Filter *filter, Trait trait) {
    if (filter->trait_count == MAX_NESTING)
        return refuse_limit(parser, parser->at - 1, MAX_NESTING, "things said of one unit");
    Trait *traits = ARENA_NEW(parser->arena, Trait, filter->trait_count + 1);
    for (int i = 0; i < filter->trait_count; i++) traits[i] = filter->traits[i];
    traits[filter->trait_count++] = trait;
    filter->traits = traits;
    return !parser->failed;
}

bool parse_trait_place(Parser *parser, Trait *trait) {
    const Token *start = parser->at;
    if (!parse_any_where(parser, &trait->where)) return false;
    if (parser->places && parser->places->list == start) parser->places->negated = trait->negated;
    return true;
}

bool parse_share(Parser *parser, Trait *trait) {
    static const char *const WORDS[] = {"less|worse than",  "at most",  "under|below",
                                        "more|better than", "at least", "over|above"};
    static const Comparison MEANINGS[] = {LESS_THAN, AT_MOST,  LESS_THAN,
                                          MORE_THAN, AT_LEAST, MORE_THAN};
    const Token *start = parser->at;
    int word = TAKE_ANY(parser, WORDS);
    if (next_is(parser, "a") && !next_is(parser, "a half|third|quarter")) parser->at++;
    const Token *figure = parser->at;
    trait->share = 0.5;
    if (!take(parser, "even") && !parse_factor(parser, &trait->share))
        return back_to(parser, start);
    if (word >= 0) trait->comparison = MEANINGS[word];
    if (word < 0) parse_or_more(parser, &trait->comparison);
    // A larger number is a count of something, unless `strength` or `chance` follows.
    if (trait->share <= 1) return true;
    if (!next_is(parser, "strength|chance") && !token_is(parser->at - 1, "%"))
        return back_to(parser, start);
    return refuse(parser, figure, "This must be a share, such as \"half\" or \"60%%\".");
}

// To be at half strength is to have come down to it, or further.
static bool parse_strength(Parser *parser, Trait *trait) {
    const Token *start = parser->at;
    Trait found = trait_of(TRAIT_STRENGTH, trait->negated);
    found.comparison = EXACTLY;
    if (!next_is(parser, "at least|most") && !take(parser, "down to")) take(parser, "at");
    if (!parse_share(parser, &found) || !take(parser, "of? its? strength"))
        return back_to(parser, start);
    if (found.comparison == EXACTLY && found.share < 1) found.comparison = AT_MOST;
    parse_or_more(parser, &found.comparison);
    *trait = found;
    return true;
}

// What follows `with` or `has`.
static bool parse_belongings(Parser *parser, Trait *trait) {
    if (parse_measure_trait(parser, trait) || parse_neighbour(parser, trait)) return true;
    trait->comparison = EXACTLY;
    bool none = !next_is(parser, "no more|less") && take(parser, "no");
    if (take(parser, "missiles")) {
        take(parser, "weapons?");
        trait->kind = TRAIT_SHOOTER;
        trait->negated ^= none;
        trait->amount = HAS_MISSILES;
        return true;
    }
    bool standard = take(parser, "a? standard|banner bearer?");
    if (standard || take(parser, "a? musician")) {
        trait->kind = standard ? TRAIT_STANDARD : TRAIT_MUSICIAN;
        trait->negated ^= none;
        return true;
    }
    bool is_bare = next_is_number(parser);
    if (!none && !parse_comparison(parser, &trait->comparison, &trait->amount)) return false;
    trait->kind = take(parser, "hits|wounds") ? TRAIT_HITS : TRAIT_BASES;
    if (trait->kind == TRAIT_BASES && !take(parser, "bases|models|figures")) return false;
    if (trait->comparison == EXACTLY) parse_or_more(parser, &trait->comparison);
    if (take(parser, "left|remaining") && trait->kind == TRAIT_HITS) trait->kind = TRAIT_HITS_LEFT;
    // A unit `with 10 hits` still has them when it has 11.
    if (parser->voice == VOICE_OPPONENT && !parser->loading->is_old_game && is_bare &&
        trait->comparison == EXACTLY && trait->amount > 0 && trait->kind != TRAIT_BASES)
        trait->comparison = trait->kind == TRAIT_HITS ? AT_LEAST : AT_MOST;
    return true;
}

static const struct {
    const char *phrase;
    TraitKind kind;
    bool negated;
} PLAIN_TRAITS[] = {
    {"unengaged", TRAIT_IN_MELEE, true},
    {"whose front is engaged", TRAIT_PINNED, false},
    {"engaged to|at|on its|their|the front", TRAIT_PINNED, false},
    {"whose front is free", TRAIT_PINNED, true},
    {"attacked|charged|hit|engaged in|on|from the|a|its? flank", TRAIT_BESET, false},
    {"flanked|outflanked", TRAIT_BESET, false},
    {"@in_melee", TRAIT_IN_MELEE, false},
    {"ranked", TRAIT_RANKED, false},
    {"in ranks", TRAIT_RANKED, false},
    {"loose", TRAIT_RANKED, true},
    {"taking its go", TRAIT_ACTING, false},
    {"the general", TRAIT_GENERAL, false},
};

static bool parse_plain_trait(Parser *parser, Trait *trait) {
    if (parse_state_trait(parser, trait)) return true;
    for (size_t i = 0; i < sizeof PLAIN_TRAITS / sizeof *PLAIN_TRAITS; i++) {
        // A type or a unit may be called `the General`.
        if ((PLAIN_TRAITS[i].kind == TRAIT_GENERAL && parser->voice != VOICE_STEP) ||
            !take(parser, PLAIN_TRAITS[i].phrase))
            continue;
        trait->kind = PLAIN_TRAITS[i].kind;
        trait->negated ^= PLAIN_TRAITS[i].negated;
        if (trait->kind == TRAIT_BESET && next_is(parser, "or rear")) take(parser, "or rear");
        return true;
    }
    if (parser->voice == VOICE_OPPONENT && take(parser, "vital")) {
        trait_from_victory(parser->book->scenario, parser->arena, CENSUS_LOST, trait);
        return true;
    }
    if (next_is(parser, "badly|heavily|seriously damaged|wounded|hurt|weakened"))
        return refuse(in_two_minds(parser), parser->at,
                      "Say how badly, as in \"each unit below half strength\" or \"each unit with "
                      "10 or more hits\".");
    bool damaged = take(parser, "damaged|wounded|weakened|hurt");
    if (!damaged && !take(parser, "fresh|undamaged|unwounded")) return false;
    trait->negated ^= damaged;
    trait->kind = TRAIT_STRENGTH;
    trait->comparison = EXACTLY;
    trait->share = 1;
    return true;
}

static bool parse_wing(Parser *parser, Trait *trait) {
    static const char *const WINGS[] = {"on the|our left flank|wing?", "in the|our centre",
                                        "on the|our right flank|wing?", "in|into our own? half",
                                        "in|into the enemy half"};
    for (int wing = 0;
         wing < (int)(sizeof WINGS / sizeof *WINGS) && parser->voice == VOICE_OPPONENT; wing++) {
        if (!next_is(parser, WINGS[wing])) continue;
        trait->kind = TRAIT_ON_WING;
        trait->amount = wing;
        return take(parser, WINGS[wing]);
    }
    return false;
}

// `on our side of the river`. A unit that is `across` it is on the far side from its own baseline.
static bool parse_bank(Parser *parser, Whose whose, Trait *trait) {
    static const char *const BANKS[] = {"on the enemy side of", "on our side of", "across"};
    int bank = parser->voice == VOICE_OPPONENT ? TAKE_ANY(parser, BANKS) : -1;
    trait->kind = TRAIT_BEYOND;
    trait->amount = bank == 1 || (bank == 2 && whose == WHOSE_ENEMY);
    return bank >= 0 && parse_trait_place(parser, trait);
}

static bool parse_whereabouts(Parser *parser, Trait *trait) {
    bool partly = take(parser, "partly on|in");
    bool off = !partly && take(parser, "off|outside");
    trait->kind = partly ? TRAIT_PARTLY_ON : TRAIT_ON;
    trait->negated ^= off;
    if (!(partly || off || take(parser, "wholly? on|in|inside|within")) ||
        !parse_trait_place(parser, trait))
        return false;
    // No unit fits on an edge, so to be on one is to be next to it.
    if (parser->voice == VOICE_OPPONENT && !parser->loading->is_old_game &&
        trait->where.place != NO_PLACE && trait->where.place < EDGE_COUNT) {
        trait->kind = TRAIT_NEAR_PLACE;
        trait->distance = measure_size(IN_INCHES) * parser->scale;
    }
    return true;
}

static bool parse_own_trait(Parser *parser, Trait *trait) {
    if (parse_plain_trait(parser, trait) || parse_strength(parser, trait)) return true;
    bool without = take(parser, "without");
    trait->negated ^= without;
    if (without || take(parser, "with")) return parse_belongings(parser, trait);
    const Token *start = parser->at;
    Trait blank = *trait;
    if (parse_whereabouts(parser, trait)) return true;
    back_to(parser, start);
    *trait = blank;
    return parse_wing(parser, trait);
}

bool parse_trait(Parser *parser, Stance stance, Filter *filter) {
    const Token *start = parser->at;
    Trait blank = trait_of(TRAIT_ON, take(parser, "not"));
    const Token *words = parser->at;
    Trait trait = blank;
    if (parse_relation(parser, stance, filter->whose, &trait))
        return filter_add(parser, filter, trait);
    back_to(parser, words);
    trait = blank;
    if (parse_bank(parser, filter->whose, &trait)) return filter_add(parser, filter, trait);
    back_to(parser, words);
    trait = blank;
    return parse_own_trait(parser, &trait) ? filter_add(parser, filter, trait)
                                           : back_to(parser, start);
}

// `was hit by shooting`, `was not hit`: this turn.
static bool parse_suffering(Parser *parser, Trait *trait) {
    static const char *const CAUSES[] = {"in melee|combat", "by shooting", "by magic"};
    trait->negated = take(parser, "was|were not hit");
    if (!trait->negated && !take(parser, "was|were hit")) return false;
    int cause = TAKE_ANY(parser, CAUSES);
    trait->kind = TRAIT_HIT_BY;
    trait->amount = cause < 0 ? EVERY_ATTACK : 1 << cause;
    return take(parser, "this turn") || !parser->failed;
}

// `took hits this turn`. In a trigger about a phase, `in it` is in that phase.
static bool parse_recent_hits(Parser *parser, Trait *trait) {
    trait->negated = take(parser, "took|suffered no hits|wounds");
    if (!trait->negated && !take(parser, "took|suffered hits|wounds")) return false;
    bool in_phase = take(parser, "in it") || take(parser, "in? this|the phase");
    if (!in_phase) take(parser, "this turn");
    trait->kind = TRAIT_COMPARES;
    trait->name = in_phase ? "took hits this phase" : "took hits this turn";
    trait->left = expression_of_fact(parser, in_phase ? FACT_HITS_THIS_PHASE : FACT_HITS_THIS_TURN,
                                     ROLE_SELF);
    trait->comparison = MORE_THAN;
    trait->right = expression_of_number(parser, 0);
    return true;
}

// What follows `has` or `has not`.
static bool parse_past_deed(Parser *parser, Trait *trait) {
    static const char *const DEEDS[] = {"fought|fight", "shot|shoot", "run|retreated",
                                        "fallen|fall back", "had its go"};
    static const int BITS[] = {DID_FIGHT, DID_SHOOT, DID_RUN, DID_GIVE_GROUND, DID_ACTIVATE};
    int deed = TAKE_ANY(parser, DEEDS);
    if (deed < 0) return false;
    trait->kind = TRAIT_DID;
    trait->amount = BITS[deed];
    return take(parser, "this turn") || !parser->failed;
}

// `lost half its strength`, `lost more than a third of its models`.
static bool parse_loss(Parser *parser, Trait *trait) {
    trait->kind = TRAIT_STRENGTH;
    trait->comparison = AT_LEAST;
    if (!take(parser, "lost") || !parse_share(parser, trait) ||
        !take(parser, "of? its|their strength|hits|models|bases|men"))
        return false;
    trait->share = 1 - trait->share;
    trait->comparison = (Comparison)(MORE_THAN - trait->comparison);
    return true;
}

// `has moved`, `did not charge`, `has taken 5 hits`.
static bool parse_history(Parser *parser, Trait *trait) {
    trait->negated = take(parser, "do not have");
    if (trait->negated) return parse_belongings(parser, trait);
    trait->negated = take(parser, "has|did not");
    bool has = !trait->negated && take(parser, "has");
    if (!trait->negated && !has && parser->voice == VOICE_OPPONENT &&
        take(parser, "reaches|takes|suffers"))
        return parse_belongings(parser, trait);
    trait->kind =
        take(parser, trait->negated ? "charged|charge" : "charged") ? TRAIT_CHARGED : TRAIT_MOVED;
    if (trait->kind == TRAIT_CHARGED || take(parser, trait->negated ? "moved|move" : "moved"))
        return take(parser, "this turn|move") || !parser->failed;
    if ((has || trait->negated) && next_is(parser, "lost")) return parse_loss(parser, trait);
    return (has || trait->negated) &&
           (parse_past_deed(parser, trait) ||
            (take(parser, "taken|suffered?") && parse_belongings(parser, trait)));
}

static bool parse_deed(Parser *parser, Trait *trait) {
    trait->negated = parser->voice == VOICE_OPPONENT && take(parser, "do not need to leave");
    if (trait->negated || (parser->voice == VOICE_OPPONENT && take(parser, "needs to leave"))) {
        trait_from_victory(parser->book->scenario, parser->arena, CENSUS_LEFT, trait);
        return take(parser, "the table") || !parser->failed;
    }
    if (parse_recent_hits(parser, trait) || parse_suffering(parser, trait)) return true;
    trait->kind = TRAIT_WHEELER;
    trait->negated = take(parser, "need not wheel");
    if (trait->negated || take(parser, "must wheel")) return true;
    trait->negated = take(parser, "cannot|can't");
    if (trait->negated || take(parser, "can")) {
        trait->kind = take(parser, "shoot") ? TRAIT_SHOOTER : TRAIT_FIGHTER;
        return trait->kind == TRAIT_SHOOTER || take(parser, "fight");
    }
    return parse_history(parser, trait);
}

bool parse_predicate(Parser *parser, Stance stance, Filter *filter) {
    const Token *start = parser->at;
    bool comes = parser->voice == VOICE_OPPONENT &&
                 next_is(parser, "gets|comes|moves|approaches to? within|in|into");
    if (comes) parser->at += 1 + token_is(start + 1, "to");
    bool is_able = next_is(parser, "is not? able|unable to");
    if (comes || (!is_able && take(parser, "is already|still|now?")))
        return parse_quality(parser, stance, filter) || back_to(parser, start);
    Trait trait = trait_of(TRAIT_ON, false);
    if (parse_threat(parser, stance, filter->whose, &trait))
        return filter_add(parser, filter, trait);
    back_to(parser, start);
    trait = trait_of(TRAIT_ON, false);
    return parse_deed(parser, &trait) ? filter_add(parser, filter, trait) : back_to(parser, start);
}
