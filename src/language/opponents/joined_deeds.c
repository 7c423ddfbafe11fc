// Two verbs with one subject. A unit has one job a turn, so they must come to one.
#include "language/conditions/descriptions.h"
#include "language/opponents/opponent.h"
#include "language/rules/rulebook.h"
#include "language/syntax/phrase.h"

static bool is_journey(const Clause *clause) {
    Verb verb = clause->verb;
    return verb == VERB_MOVE_TOWARD || verb == VERB_ADVANCE || verb == VERB_RETREAT;
}

static bool is_post(const Clause *clause) {
    Verb verb = clause->verb;
    return verb == VERB_OCCUPY || verb == VERB_HOLD || verb == VERB_BLOCK ||
           clause->aim.kind == AIM_PLACE || verb_is_friendly(verb);
}

static bool any_moves_and_shoots(const Rules *rules, const Filter *actors) {
    for (int type = 0; type < rules->type_count; type++)
        if (bits_has(&actors->types, (unsigned)type) && rules->types[type].range > 0 &&
            rules->types[type].moves_and_shoots)
            return true;
    return false;
}

static bool refuse_both(Parser *parser, const Token *start, const char *why) {
    // With a condition after it, the second is for another time.
    return refuse(next_is(parser, ",? @if") ? parser : in_two_minds(parser), start,
                  "%s For this only when the first cannot be done, write \"or else %s\". For this "
                  "at other times, give it a rule of its own, with a condition.",
                  why, tokens_string(parser->arena, start, parser->at));
}

// In `advance and charge when in range`, the advance is for when it is not.
static bool take_when_near(Parser *parser) {
    static const char *const WHENS[] = {
        ",? @if it|they? is? in|within charge|charging|shooting? range|reach|distance",
        ",? @if it|they? is? close|near enough", ",? @able", ",? as soon as possible|able",
        ",? as soon as it|they can"};
    for (size_t i = 0; i < sizeof WHENS / sizeof *WHENS; i++)
        if (next_is(parser, WHENS[i]) && take(parser, WHENS[i])) return true;
    return false;
}

// Where shots come before moves, they are a clause of their own, which leaves the unit its move.
static bool join_shot(Parser *parser, const Token *start, Clause move, Clause shot, bool in_order,
                      RuleDraft *draft) {
    const Scenario *scenario = parser->book->scenario;
    const Rules *rules = scenario ? scenario->rules : NULL;
    bool shoots_first = rules && rules->phase_at[PHASE_SHOOT] < rules->phase_at[PHASE_MOVE];
    bool is_one_or_other = rules && !is_post(&move) && !any_moves_and_shoots(rules, &move.actors);
    // `advance and shoot when they can`.
    if (is_one_or_other && !in_order && move.verb != VERB_RETREAT && take_when_near(parser)) {
        draft->rule.clause_count--;
        shot.only_now = true;
        return add_clause(parser, start, shot, draft) && add_clause(parser, start, move, draft);
    }
    if (is_one_or_other)
        return refuse_both(parser, start, "These troops cannot move and shoot in one turn.");
    if (rules && in_order && !shoots_first)
        return refuse_both(parser, start, "In these rules, units move before they shoot.");
    draft->rule.clause_count--;
    move.walks = true;
    move.shot = arena_copy(parser->arena, &shot.aim, 1, sizeof shot.aim);
    Trait unspent = trait_of(TRAIT_DID, true);
    unspent.amount = DID_SHOOT;
    shot.only_now = shot.is_early_shot = true;
    return (!shoots_first || (filter_add(parser, &shot.actors, unspent) &&
                              add_clause(parser, start, shot, draft))) &&
           add_clause(parser, start, move, draft);
}

// `go to the hill and hold it`, `and wait`: the second deed adds nothing but to stay there.
static bool only_stays(Clause *first, const Clause *second, bool names_same) {
    bool holds_it = names_same && second->verb == VERB_OCCUPY;
    if (first->aim.kind == AIM_PLACE && holds_it) first->verb = VERB_OCCUPY;
    return (is_post(first) || first->stride > 0 || first->gap > 0) &&
           (second->verb == VERB_HOLD || holds_it);
}

bool join_deeds(Parser *parser, const Token *start, Clause second, RuleDraft *draft) {
    Clause *first = &draft->clauses[draft->rule.clause_count - 1];
    bool names_same = second.aim.kind == AIM_THAT_ENEMY || second.aim.kind == AIM_THAT_POSITION;
    bool at_unit = aim_picks_unit(&first->aim) || first->aim.kind == AIM_THAT_ENEMY;
    if (names_same && at_unit) second.aim = first->aim;
    if (only_stays(first, &second, names_same)) return true;
    // `go to the town and drive them out`.
    bool at_place = first->aim.kind == AIM_PLACE || first->aim.kind == AIM_THAT_POSITION;
    if (at_place && second.aim.kind == AIM_THAT_ENEMY && second.verb == VERB_CHARGE) {
        second.aim = first->aim;
        if (second.aim.kind == AIM_PLACE) aim_at_holders(parser, &second.aim);
        draft->rule.clause_count--;
        return add_clause(parser, start, second, draft);
    }
    // `move into range and fire`.
    if (first->verb == VERB_SHOOT && second.verb == VERB_SHOOT &&
        (names_same || !parser->has_other_unit))
        return true;
    if (second.verb == VERB_SHOOT && (is_journey(first) || is_post(first)))
        return join_shot(parser, start, *first, second, false, draft);
    if (first->verb == VERB_SHOOT && is_journey(&second))
        return join_shot(parser, start, second, *first, token_is(start - 1, "then"), draft);
    // An attack has in it the closing and the turning that it needs, and to face is to stand.
    bool prepares =
        first->verb == VERB_FACE || (first->verb == VERB_MOVE_TOWARD && !is_post(first));
    if ((prepares && verb_is_hostile(second.verb)) ||
        (first->verb == VERB_HOLD && second.verb == VERB_FACE)) {
        if (at_unit && !parser->has_other_unit) second.aim = first->aim;
        if (first->verb == VERB_MOVE_TOWARD) take_when_near(parser);
        draft->rule.clause_count--;
        return add_clause(parser, start, second, draft);
    }
    return refuse_both(parser, start, "A unit has one job in a turn.");
}
