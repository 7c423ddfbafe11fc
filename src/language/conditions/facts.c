// The single clauses that conditions are made of.
#include "geometry/box.h"
#include "language/conditions/descriptions.h"
#include "language/conditions/expressions.h"
#include "language/syntax/phrase.h"

static bool parse_turn_number(Parser *parser, Condition *fact) {
    if (!parse_comparison(parser, &fact->comparison, &fact->amount)) return false;
    if (fact->amount > parser->reads.last_turn) parser->reads.last_turn = fact->amount;
    return true;
}

// An odd turn is one that halving does not divide.
static bool parse_odd_turn(Parser *parser, Condition *fact) {
    const Expression *turn = expression_of_fact(parser, FACT_TURN, ROLE_NOBODY);
    const Expression *two = expression_of_number(parser, 2);
    *fact = fact_of(CONDITION_COMPARES);
    fact->left = expression_joined(parser, EXPRESSION_DIVIDED_UP, turn, two);
    fact->right = expression_joined(parser, EXPRESSION_DIVIDED, turn, two);
    fact->comparison = next_is(parser, "the turn is odd") ? MORE_THAN : EXACTLY;
    parser->reads.last_turn = MAX_TURNS;
    return take(parser, "the turn is odd|even");
}

static bool parse_turn(Parser *parser, Condition *fact) {
    *fact = fact_of(CONDITION_TURN);
    bool awaited = parser->at > parser->document->start &&
                   phrase_starts("until|once", parser->at - 1, parser->at);
    if (awaited && take(parser, "the end of turn")) {
        bool read = parse_turn_number(parser, fact) && fact->comparison == EXACTLY;
        fact->comparison = MORE_THAN;
        return read;
    }
    if (next_is(parser, "the turn is odd|even")) return parse_odd_turn(parser, fact);
    if (take(parser, "the? turn number? is") || (awaited && take(parser, "turn")))
        return parse_turn_number(parser, fact);
    if (!take(parser, "it is") || !(take(parser, "turn") || next_is(parser, "before|after turn")))
        return false;
    return parse_turn_number(parser, fact);
}

static bool parse_turns_left(Parser *parser, Condition *fact) {
    *fact = fact_of(CONDITION_TURNS_LEFT);
    fact->comparison = AT_MOST;
    fact->amount = 1;
    if (take(parser, "it|this is the last|final turn")) return true;
    if (take(parser, "it|this is not the last|final turn")) return negate_if(parser, true, fact);
    if (take(parser, "the? turns left is"))
        return parse_comparison(parser, &fact->comparison, &fact->amount);
    if (!take(parser, "there is")) take(parser, "we has");
    return parse_comparison(parser, &fact->comparison, &fact->amount) && take(parser, "turns") &&
           (take(parser, "is? left|remaining") || take(parser, "remain") ||
            take(parser, "to go|play"));
}

static bool names_plans(const Rulebook *book) {
    for (int i = 0; i < book->term_count; i++)
        if (book->terms[i].kind == TERM_PLAN) return true;
    return false;
}

static bool parse_plan(Parser *parser, Condition *fact) {
    *fact = fact_of(CONDITION_PLAN);
    if (parser->voice != VOICE_OPPONENT || !take(parser, "the|our? plan is")) return false;
    bool negated = take(parser, "not");
    const Token *settled = parser->at;
    for (const Term *plan; (plan = take_term(parser, TERM_PLAN));) {
        fact->amount |= 1 << plan->id;
        settled = parser->at;
        if (!take(parser, ",? or") && !take(parser, ",")) break;
    }
    back_to(parser, settled);
    if (fact->amount == 0 && !names_plans(parser->book))
        return refuse(parser, settled,
                      "This opponent has no plans. Add \"Plans:\", and under it sentences such "
                      "as \"On a roll of 1 to 3, the plan is Attack.\"");
    return fact->amount != 0 && negate_if(parser, negated, fact);
}

bool parse_faces_of_unit(Parser *parser, int *faces) {
    static const char *const WORDS[] = {"the|a|its? front", "the|a|its? flank|side",
                                        "the|its? rear"};
    static const int FACES[] = {1 << FACE_FRONT, 1 << FACE_LEFT | 1 << FACE_RIGHT, 1 << FACE_REAR};
    const Token *settled = parser->at;
    for (int face; (face = TAKE_ANY(parser, WORDS)) >= 0;) {
        *faces |= FACES[face];
        settled = parser->at;
        if (!take(parser, "or on|in|from?")) break;
    }
    back_to(parser, settled);
    return *faces != 0;
}

static bool parse_attack(Parser *parser, Condition *fact) {
    if (parser->voice != VOICE_MODIFIER && parser->voice != VOICE_STEP) return false;
    *fact = fact_of(CONDITION_FIRST_ROUND);
    const Token *start = parser->at;
    if (take(parser, "it is not? the first round")) {
        take(parser, "of a|the? melee|combat");
        return negate_if(parser, token_is(start + 2, "not"), fact);
    }
    if (!take(parser, "the? attack is")) return false;
    bool negated = take(parser, "not");
    *fact = fact_of(CONDITION_ATTACK_KIND);
    fact->amount = take(parser, "by? shooting") ? ATTACK_SHOOTING : ATTACK_MELEE;
    if (fact->amount == ATTACK_SHOOTING || take(parser, "a|in? melee"))
        return negate_if(parser, negated, fact);
    *fact = fact_of(CONDITION_ATTACK_FACE);
    return take(parser, "on|in|from|against") && parse_faces_of_unit(parser, &fact->amount) &&
           negate_if(parser, negated, fact);
}

static bool parse_role_name(Parser *parser, Role *role) {
    if (parser->voice == VOICE_OPPONENT) {
        *role = take(parser, "that enemy|unit") || take(parser, "the|its|their target")
                    ? ROLE_MATCH
                    : ROLE_ACTOR;
        return *role == ROLE_MATCH || take(parser, "it|they") || take(parser, "the unit");
    }
    return parse_role_word(parser, role) && *role != ROLE_NOBODY;
}

// More about the same unit: the `in woods` of `the target is uphill or in woods`. A type there
// would start another clause, as in `and Cavalry are on the hill`.
static bool parse_more_of(Parser *parser, Stance stance, Filter *filter) {
    const Token *start = parser->at;
    Filter more = *filter;
    if (next_is(parser, "it is|has|can|cannot|would|charged|moved")) parser->at++;
    if (!parse_predicate(parser, stance, &more) &&
        (!parse_quality(parser, stance, &more) ||
         (parser->voice == VOICE_OPPONENT && next_is(parser, "is|has|can")) ||
         (more.trait_count == filter->trait_count && parser->at < parser->end &&
          !next_is(parser, ".|,|)|and|or"))))
        return back_to(parser, start);
    *filter = more;
    return true;
}

// Commas count only in a list that ends with `and` or `or`, and one list has only one of those.
static void parse_role_list(Parser *parser, Stance stance, Condition *fact) {
    const Token *settled = parser->at;
    Condition blank = *fact;
    blank.units = filter_of(fact->units.whose);
    Condition longer = *fact;
    const char *joiner = "and|or";
    while (next_is(parser, ",|and|or") && longer.part_count < MAX_NESTING) {
        take(parser, ",?");
        ConditionKind kind = next_is(parser, "or") ? CONDITION_ANY : CONDITION_ALL;
        bool joined = take(parser, joiner);
        Condition part = blank;
        // In `that enemy is uphill and it would lose`, the second fact is of another unit.
        if (fact->role == ROLE_MATCH && parser->has_actor && next_is(parser, "it")) break;
        if (!parse_more_of(parser, stance, &part.units)) break;
        condition_join(parser->arena, &longer, longer.part_count ? longer.kind : kind, part);
        if (!joined) continue;
        joiner = kind == CONDITION_ANY ? "or" : "and";
        longer.kind = kind;
        *fact = longer;
        settled = parser->at;
    }
    back_to(parser, settled);
}

// Whether what is said shows `it` to be the unit that gets the order: `it would lose`, `it is
// weaker than that enemy`. With `it is within 6"`, it makes no difference.
static bool speaks_of_actor(const Filter *filter) {
    const Trait *trait = filter->traits;
    if (filter->trait_count == 0 || !is_relation(trait->kind)) return false;
    if (trait->others)
        return trait->others->trait_count > 0 && trait->others->traits->kind == TRAIT_MATCH;
    return trait->kind == TRAIT_NEAR_UNIT || (trait->kind >= TRAIT_IN_RANGE && trait->reversed);
}

// In `retreat from the closest enemy if they are threatened`, one enemy cannot be `they`.
static bool could_be_other_unit(const Parser *parser) {
    if (!next_is(parser, "they")) return next_is(parser, "it");
    const Token *noun = parser->at - 2;
    return !phrase_starts("enemy|unit|target", noun, parser->at) ||
           noun->text[noun->length - 1] == 's';
}

// The words from a verb on, as they would follow `the unit`.
static const char *said_of_one(const Parser *parser, const Token *verb) {
    bool is_plain = phrase_starts("is|has", verb, parser->at) && verb + 1 < parser->at;
    return arena_format(parser->arena, "%s%s%s", is_plain ? verb->stem : "", is_plain ? " " : "",
                        tokens_string(parser->arena, verb + is_plain, parser->at));
}

static bool refuse_either_unit(Parser *parser, const Token *it, const char *said) {
    return refuse(
        in_two_minds(parser), it,
        "\"%.*s\" could be either unit. For the one that gets the order, write \"the unit "
        "%s\". For the other, write \"that enemy %s\", or say it where you name that unit.",
        it->length, it->text, said, said);
}

// The unit that gets an order is ours, so those that it fights are the enemy's.
static void settle_whose(const Parser *parser, Condition *fact) {
    if (parser->voice == VOICE_OPPONENT && fact->role == ROLE_ACTOR &&
        !parser->loading->is_old_game)
        fact->units.whose = WHOSE_OURS;
}

// In `If they are in the wood, shoot them`, they are not ours.
static bool they_are_attacked(const Parser *parser) {
    for (const Token *at = parser->at; next_is(parser, "they") && at < parser->end &&
                                       at - parser->at < MAX_NESTING && !token_is(at, ".");
         at++)
        if (phrase_starts("shoot|fire|charge|attack|hit|face at|on? them", at, parser->end))
            return !tokens_include(parser->at, at, "enemy") &&
                   !tokens_include(parser->at, at, "can");
    return false;
}

static bool parse_role(Parser *parser, Condition *fact) {
    *fact = fact_of(CONDITION_ROLE);
    const Token *start = parser->at;
    if (parser->has_actor && !parser->has_subject && they_are_attacked(parser)) return false;
    bool in_doubt = parser->has_other_unit && could_be_other_unit(parser);
    if (!parse_role_name(parser, &fact->role)) return false;
    settle_whose(parser, fact);
    if (!parse_predicate(parser, AS_OPPOSITE, &fact->units)) return false;
    if (in_doubt && !speaks_of_actor(&fact->units))
        return refuse_either_unit(parser, start, said_of_one(parser, start + 1));
    parser->has_other_unit = parser->has_actor && fact->role == ROLE_MATCH;
    parse_role_list(parser, AS_OPPOSITE, fact);
    return true;
}

// `If outnumbered`, `unless in melee`, `if unable to charge`: of the side, or of the unit.
static bool parse_without_subject(Parser *parser, Condition *fact) {
    const Token *start = parser->at;
    const Token *first = parser->condition_start;
    if (!first || (start != first && !(start == first + 1 && token_is(first, "not"))) ||
        parser->voice == VOICE_VICTORY)
        return false;
    if (parser->voice == VOICE_OPPONENT && parse_side_state(parser, WHOSE_OURS, fact)) return true;
    back_to(parser, start);
    *fact = fact_of(CONDITION_ROLE);
    fact->role = parser->voice == VOICE_OPPONENT ? ROLE_ACTOR : parser->subject;
    if (fact->role == ROLE_NOBODY) return false;
    settle_whose(parser, fact);
    if (next_is(parser, "able|unable") ? !parse_predicate(parser, AS_OPPOSITE, &fact->units)
                                       : !parse_trait(parser, AS_OPPOSITE, &fact->units))
        return false;
    // With no `of`, it is the target that is in range or out of it.
    Trait *trait = (Trait *)fact->units.traits;
    if (!trait->others && (trait->kind == TRAIT_IN_RANGE || trait->kind == TRAIT_REACHABLE))
        trait->reversed = true;
    if (parser->has_other_unit && !speaks_of_actor(&fact->units)) {
        const char *said = tokens_string(parser->arena, start, parser->at);
        return refuse(in_two_minds(parser), start,
                      "This could be said of either unit. For the one that gets the order, write "
                      "\"the unit is %s\". For the other, write \"that enemy is %s\".",
                      said, said);
    }
    parse_role_list(parser, AS_OPPOSITE, fact);
    return true;
}

// In `charge if the enemy has 5 hits`, `the enemy` is one unit, as a side has no hits.
static bool parse_the_enemy(Parser *parser, Condition *fact) {
    *fact = fact_of(CONDITION_ROLE);
    fact->role = ROLE_MATCH;
    if (!parser->has_subject || !parser->has_actor || !next_is(parser, "the enemy unit? has|is") ||
        !take(parser, "the enemy unit?"))
        return false;
    bool is_unit = token_is(parser->at - 1, "unit");
    if (!parse_predicate(parser, AS_OPPOSITE, &fact->units)) return false;
    const Trait *trait = fact->units.traits;
    return is_unit || fact->units.trait_count == 0 || trait->kind == TRAIT_HITS ||
           trait->kind == TRAIT_HITS_LEFT || (trait->kind == TRAIT_STRENGTH && trait->share == 1);
}

static bool parse_own_flank(Parser *parser, Condition *fact) {
    *fact = fact_of(CONDITION_ROLE);
    const Token *start = parser->at;
    return parser->voice == VOICE_OPPONENT && next_is(parser, "its|their flank") &&
           parse_trait(parser, AS_OBJECT, &fact->units) &&
           (!parser->has_other_unit ||
            refuse_either_unit(parser, start, "is threatened in the flank"));
}

// `the odds are at least 60%` is said of a unit and the enemy that it is sent against.
static bool parse_odds(Parser *parser, Condition *fact) {
    *fact = fact_of(CONDITION_ROLE);
    Trait odds = trait_of(TRAIT_BEATEN, false);
    odds.reversed = true;
    odds.share = 0.5;
    if (parser->voice != VOICE_OPPONENT ||
        !take(parser, "the|its|their odds|chance to|of? win|winning? is"))
        return false;
    odds.comparison = take(parser, "in its|their|our favour|favor") ? MORE_THAN
                      : take(parser, "against it|them|us")          ? LESS_THAN
                                                                    : AT_LEAST;
    return (odds.comparison != AT_LEAST || parse_share(parser, &odds)) &&
           filter_add(parser, &fact->units, odds);
}

static bool parse_only(Parser *parser, Condition *fact) {
    *fact = fact_of(CONDITION_ONLY);
    return take(parser, "only the?") && parse_whose(parser, &fact->units.whose) &&
           take(parser, "units? is wholly? on|in|inside|within") &&
           parse_where(parser, &fact->where);
}

bool parse_how_many(Parser *parser, Condition *fact) {
    *fact = fact_of(CONDITION_COUNT);
    bool one_of = parser->voice == VOICE_OPPONENT && next_is(parser, "one of");
    if (!one_of &&
        (parse_comparison(parser, &fact->comparison, &fact->amount) || take(parser, "no|none")))
        return true;
    fact->kind = CONDITION_SOME_UNIT;
    return take(parser, "a|any|some|one|the?");
}

static bool parse_empty_position(Parser *parser, Condition *fact) {
    *fact = fact_of(CONDITION_EMPTY_POSITION);
    bool there = take(parser, "there is");
    bool none = take(parser, "no");
    if (!take(parser, there ? "a|any? empty position on|in|of" : "a|any? position on|in|of"))
        return false;
    return parse_any_where(parser, &fact->where) && (there || take(parser, "is empty")) &&
           negate_if(parser, none, fact);
}

// `there is an objective that we do not hold`.
static bool parse_held_place(Parser *parser, Condition *fact) {
    *fact = fact_of(CONDITION_EACH_PLACE);
    return parser->voice == VOICE_OPPONENT && take(parser, "there is") &&
           parse_held_where(parser, &fact->where) && fact->where.holder != WHOSE_ANY;
}

// A position that is empty can be `that position`. An area is empty when no unit is on it.
static bool parse_empty_place(Parser *parser, Condition *fact) {
    *fact = fact_of(CONDITION_EMPTY_POSITION);
    fact->only_empty = true;
    bool any = next_is(parser, "a|any");
    if (!parse_where(parser, &fact->where) || !take(parser, "is")) return false;
    if (parser->voice == VOICE_OPPONENT && parse_holder(parser, &fact->where)) {
        Where where = fact->where;
        fact->kind = any ? CONDITION_EACH_PLACE : CONDITION_ONLY;
        if (any) return true;
        fact->units.whose = where.holder;
        fact->where.holder = WHOSE_ANY;
        return negate_if(parser, where.unheld, fact);
    }
    bool negated = take(parser, "not");
    if (take(parser, "occupied"))
        negated ^= true;
    else if (!take(parser, "empty|unoccupied|vacant"))
        return false;
    const Scenario *scenario = parser->book->scenario;
    PlaceId place = fact->where.place;
    if (scenario && (place == NO_PLACE || scenario->places[place].role != PLACE_POSITION)) {
        Trait on = {.kind = TRAIT_ON, .where = fact->where};
        fact->kind = CONDITION_COUNT;
        fact->comparison = EXACTLY;
        fact->units.traits = arena_copy(parser->arena, &on, 1, sizeof on);
        fact->units.trait_count = 1;
    }
    return negate_if(parser, negated, fact);
}

// What follows `can reach`.
static bool parse_reach(Parser *parser, const Token *start, Condition *fact) {
    bool none = fact->kind == CONDITION_COUNT;
    fact->only_empty = take(parser, "a|any empty position on|in|of");
    if (!fact->only_empty) take(parser, "a|any position on|in|of");
    if (!parse_any_where(parser, &fact->where)) return false;
    if (none && (fact->amount != 0 || fact->comparison != EXACTLY))
        return refuse(parser, start,
                      "\"can reach\" cannot be counted. Write \"an enemy\" or \"no enemy\".");
    fact->kind = CONDITION_CAN_REACH;
    take(parser, "in|on? its|their? next|this move|turn");
    return negate_if(parser, none, fact);
}

// `is eliminated`, `have not arrived`: what has become of units that are not on the table.
static bool parse_fate(Parser *parser, const Token *start, Condition *fact) {
    static const char *const FATES[] = {"is eliminated|destroyed|killed|dead|slain|lost",
                                        "has been eliminated|destroyed|killed|slain|lost",
                                        "is still|yet to come|arrive",
                                        "has not yet? arrived",
                                        "has left|exited|escaped the table",
                                        "has left|exited|escaped"};
    static const Census CENSUSES[] = {CENSUS_LOST,    CENSUS_LOST, CENSUS_WAITING,
                                      CENSUS_WAITING, CENSUS_LEFT, CENSUS_LEFT};
    int fate = TAKE_ANY(parser, FATES);
    if (fate >= 0) count_among(CENSUSES[fate], start, fact);
    return fate >= 0;
}

static bool parse_all_units(Parser *parser, Condition *fact) {
    const Token *start = parser->at;
    Condition count = fact_of(CONDITION_COUNT);
    if (parser->voice == VOICE_OPPONENT) count.units.whose = WHOSE_OURS;
    if (!take(parser, "all|every the?") || !parse_units(parser, AS_SUBJECT, &count.units))
        return false;
    Filter all = count.units;
    if (!parse_fate(parser, start, &count) && !parse_predicate(parser, AS_OBJECT, &count.units))
        return false;
    *fact = count_is_of_all(parser, count, all);
    return true;
}

static bool single_out_closest(Parser *parser, const Token *start, Filter *units) {
    Trait closest = trait_of(TRAIT_CLOSEST, false);
    closest.choices = arena_copy(parser->arena, units, 1, sizeof *units);
    if (units->whose == WHOSE_OURS && !tokens_include(start, parser->at, "friend") &&
        !tokens_include(start, parser->at, "friendly"))
        return refuse(parser, start, "Say whose: \"the closest enemy\" or \"the closest friend\".");
    return filter_add(parser, units, closest);
}

// Troops of no named side that `come within 6"` are the enemy's, and `2 enemies` are 2 or more.
static void settle_stranger(const Parser *parser, const Token *start, bool there, Condition *fact) {
    if (!parser->has_actor) return;
    const Token *number = start + (there ? 2 : 0);
    if (fact->kind == CONDITION_COUNT && fact->comparison == EXACTLY && fact->amount > 0 &&
        !phrase_starts("exactly|only", number, parser->end))
        fact->comparison = AT_LEAST;
    if (fact->units.named && !fact->names_other && !token_is(start, "the") &&
        next_is(parser, "gets|comes|approaches to? within") &&
        !phrase_starts("of", parser->at + 4, parser->end))
        fact->units.whose = WHOSE_ENEMY;
}

// `The enemy is more than 12" away` only when all of them are.
static bool deny_of_all(Parser *parser, const Token *start, Condition *fact) {
    if (!parser->has_actor || !phrase_starts("the? enemy is|has|cannot", start, parser->at))
        return false;
    Trait *trait = (Trait *)fact->units.traits;
    if (fact->units.trait_count != 1 || !trait->negated ||
        (trait->kind > TRAIT_BEYOND && !is_relation(trait->kind)))
        return false;
    trait->negated = false;
    return negate_if(parser, true, fact);
}

// `The Cavalry have been eliminated` when the last of them has.
static bool parse_their_fate(Parser *parser, const Token *start, Condition *fact) {
    if (!parse_fate(parser, start, fact)) return false;
    if (!parser->has_actor || !token_is(start, "the") || !fact->units.named) return true;
    *fact = count_is_of_all(parser, *fact, fact->units);
    fact->typed =
        arena_format(parser->arena, "all %s", tokens_typed(parser->arena, start + 1, parser->at));
    return true;
}

static bool parse_nobody(Parser *parser, bool there, Condition *fact) {
    *fact = fact_of(CONDITION_COUNT);
    fact->comparison = EXACTLY;
    return take(parser, "@nobody") && (there ? parse_trait(parser, AS_OBJECT, &fact->units)
                                             : parse_predicate(parser, AS_OBJECT, &fact->units));
}

static bool parse_some_units(Parser *parser, Condition *fact) {
    const Token *start = parser->at;
    bool there = take(parser, "there is");
    if (next_is(parser, "@nobody")) return parse_nobody(parser, there, fact);
    if (!parse_how_many(parser, fact)) return false;
    if (parser->voice == VOICE_OPPONENT) fact->units.whose = WHOSE_OURS;
    bool closest = parser->has_actor && fact->kind == CONDITION_SOME_UNIT &&
                   next_is(parser, "closest") && take(parser, "closest");
    fact->names_other =
        (parser->at > start && token_is(parser->at - 1, "any") && !next_is(parser, "unit")) ||
        next_is(parser, "of|friend|friendly|our|my");
    if (!parse_units(parser, there ? AS_OBJECT : AS_SUBJECT, &fact->units)) return false;
    if (closest && !single_out_closest(parser, start, &fact->units)) return false;
    settle_stranger(parser, start, there, fact);
    Condition blank = *fact;
    // Notes leave out the verb: `If enemy within 12",`.
    there |= fact->units.trait_count > 0 && parser->voice == VOICE_OPPONENT &&
             next_is(parser, ",|:|.|;|then|-");
    const Token *settled = parser->at;
    if (take(parser, "that? can|could reach|occupy") && parse_reach(parser, start, fact))
        return true;
    back_to(parser, settled);
    if (!there && parse_their_fate(parser, start, fact)) return true;
    if (!there && (take(parser, "is on the table") || take(parser, "survives"))) return true;
    if (!there && !parse_predicate(parser, AS_OBJECT, &fact->units)) return false;
    if (deny_of_all(parser, start, fact)) return true;
    settled = parser->at;
    // In a victory rule, `it` is the side.
    while ((parser->voice == VOICE_OPPONENT || !next_is(parser, "and it")) &&
           take(parser, "and|but") && parse_more_of(parser, AS_OBJECT, &fact->units))
        settled = parser->at;
    back_to(parser, settled);
    if (fact->kind == CONDITION_SOME_UNIT && !there && parser->voice == VOICE_OPPONENT &&
        take(parser, "or") && parse_more_of(parser, AS_OBJECT, &blank.units) &&
        !next_is(parser, "is|has|can")) {
        condition_join(parser->arena, fact, CONDITION_ANY, blank);
        return true;
    }
    back_to(parser, settled);
    return true;
}

bool parse_fact(Parser *parser, Condition *fact) {
    static bool (*const FORMS[])(Parser *, Condition *) = {
        parse_turns_left, parse_turn,         parse_die_fact,       parse_step_fact,
        parse_comparing,  parse_plan,         parse_attack,         parse_role,
        parse_own_flank,  parse_the_enemy,    parse_odds,           parse_only,
        parse_side_fact,  parse_rival_counts, parse_empty_position, parse_empty_place,
        parse_held_place, parse_all_units,    parse_some_units,     parse_without_subject};
    const Token *start = parser->at;
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS && !parser->failed; i++) {
        if (FORMS[i](parser, fact)) {
            if (i == 0) parser->reads.last_turn = MAX_TURNS;
            return !parser->failed;
        }
        back_to(parser, start);
        if (parser->places->pick == 0) *parser->places = (PlaceRun){0};
    }
    return false;
}
