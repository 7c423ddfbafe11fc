// One part of a rule: a subject, which may be a pronoun or left out, and its order or restraint.
#include "language/conditions/descriptions.h"
#include "language/opponents/opponent.h"
#include "language/rules/rulebook.h"
#include "language/syntax/phrase.h"

bool add_clause(Parser *parser, const Token *start, Clause clause, RuleDraft *draft) {
    if (draft->rule.clause_count == MAX_CLAUSES_A_RULE)
        return refuse_limit(parser, start, MAX_CLAUSES_A_RULE, "clauses in one rule");
    if (!clause.text) clause.text = tokens_string(parser->arena, start, parser->at);
    *ARENA_PUSH(parser->arena, draft->clauses, draft->rule.clause_count) = clause;
    return true;
}

// The unit that the rule's conditions brought in, if it is the subject.
static bool adopt(Sentence *sentence, bool named) {
    Filter *actors = &sentence->who.actors;
    return adopt_subject(sentence->branch.condition, named, actors) ||
           (sentence->draft->branch_count == 0 &&
            adopt_subject(sentence->draft->rule.condition, named, actors));
}

typedef enum { SUBJECT_NONE, SUBJECT_GIVEN, SUBJECT_DENIED } SubjectKind;

static SubjectKind parse_subject(Parser *parser, Sentence *sentence) {
    const Token *start = parser->at;
    bool denied = take(parser, "@nobody");
    if (denied) {
        sentence->who = (Clause){.count = 1, .actors = filter_of(WHOSE_OURS)};
        return SUBJECT_DENIED;
    }
    // After one Warband, `the other` is one more.
    if (sentence->who.chooser != CHOOSE_EACH && next_is(parser, "the other") &&
        parser->at[1].text[parser->at[1].length - 1] != 's') {
        parser->at += 2;
        if (next_is_deed(parser)) return SUBJECT_GIVEN;
        parser->at = start;
    }
    // After half of the Infantry, `the rest` are Infantry too.
    if (sentence->who.share > 0 && next_is(parser, "the rest|others") &&
        !next_is(parser, "the rest of")) {
        sentence->who = (Clause){.count = 1, .actors = sentence->who.actors};
        parser->at += 2;
        return SUBJECT_GIVEN;
    }
    // In `no target`, the word is no verb.
    denied = !next_is(parser, "no target") && take(parser, "no|none");
    bool is_that_unit = next_is(parser, "the|that|this unit") && !parser->loading->is_old_game;
    if (is_that_unit || next_is(parser, "it|they")) {
        parser->at += 1 + is_that_unit;
        bool is_bare = !is_that_unit || next_is_deed(parser) || next_is(parser, "@must") ||
                       next_is(parser, "@never");
        if (is_bare && (adopt(sentence, true) || !is_that_unit)) return SUBJECT_GIVEN;
        back_to(parser, start);
    }
    if (!parse_actors(parser, &sentence->who) && !denied) return SUBJECT_NONE;
    return denied ? SUBJECT_DENIED : SUBJECT_GIVEN;
}

// `If a unit can charge, it does` repeats the verb after `can`. To `take it` is to take the shot.
static bool parse_same_deed(Parser *parser, const RuleDraft *draft, Clause *clause) {
    const Token *can = parser->at;
    while (can > draft->token && !token_is(can, "can") && !token_is(can, "shot")) can--;
    const Token *start = parser->at;
    if (token_is(can, "shot") && next_is(parser, "takes it") && take(parser, "takes it")) {
        clause->verb = VERB_SHOOT;
        clause->aim = (Aim){AIM_CLOSEST, filter_of(WHOSE_ENEMY), NOWHERE, .text = "enemy"};
        return clause->only_now = true;
    }
    if (!token_is(can, "can") || !next_is(parser, "does") || next_is(parser, "does nothing"))
        return false;
    parser->at = can + 1;
    bool read = parse_deed(parser, clause);
    parser->at = start + phrase_fit("does so?", start, parser->end).taken;
    return clause->only_now = read;
}

// A verb that has its units after it: `send the Cavalry to the hill`, `keep one unit in reserve`.
static bool parse_command(Parser *parser, Sentence *sentence, Clause *clause, bool *restrains) {
    const Token *verb = parser->at;
    bool keeps = next_is(parser, "keep|hold|leave");
    bool bids = next_is(parser, "have|let|make|order|tell|use");
    if (!keeps && !bids &&
        !next_is(parser, "send|move|bring|get|put|pull|push|advance|withdraw|retreat|march|draw"))
        return false;
    parser->at++;
    // In `keep the Infantry on the hill`, the hill is no part of who they are.
    parser->wants_bare_units = !bids;
    SubjectKind subject = next_is_length(parser) ? SUBJECT_NONE : parse_subject(parser, sentence);
    parser->wants_bare_units = false;
    if (subject != SUBJECT_GIVEN) return back_to(parser, verb);
    *clause = sentence->who;
    if (bids) return take(parser, "to?") && parse_deed(parser, clause);
    if (!keeps && !token_is(verb, "put")) return parse_rest_of_move(parser, verb, clause);
    if (take(parser, "@reserve") || take(parser, "still|stationary")) {
        clause->verb = VERB_HOLD;
        clause->aim = (Aim){.units = filter_of(WHOSE_ENEMY), .where = NOWHERE};
        return true;
    }
    *restrains = clause->chooser == CHOOSE_EACH && keeps;
    if (*restrains) return parse_keeping(parser, clause->actors, sentence->draft);
    clause->verb = VERB_OCCUPY;
    clause->aim = (Aim){.units = filter_of(WHOSE_ENEMY), .where = NOWHERE};
    return take(parser, "on|in|at") && parse_place_aim(parser, &clause->aim);
}

static void take_modals(Parser *parser) {
    for (int i = 0; i < 3 && !next_is(parser, "@never"); i++) take(parser, "@must?");
}

// Whether it is clear what `only if` forbids at other times.
static bool has_one_contrary(const Parser *parser, const Clause *clause) {
    bool is_plain_move = (clause->verb == VERB_MOVE_TOWARD || clause->verb == VERB_RETREAT) &&
                         clause->aim.units.whose == WHOSE_ENEMY && !parser->has_other_unit;
    return clause->chooser == CHOOSE_EACH && clause->aim.kind == AIM_CLOSEST &&
           (verb_is_hostile(clause->verb) || is_plain_move) && !parser->loading->is_old_game;
}

// All that follows a subject. `clause` has no verb after it if it was only restraints.
static bool parse_predicate_of(Parser *parser, Sentence *sentence, bool denied, Clause *clause,
                               bool *restrains) {
    RuleDraft *draft = sentence->draft;
    *clause = sentence->who;
    take_modals(parser);
    bool may = !next_is(parser, "@never") && take(parser, "may|can");
    if (denied) take(parser, "ever?");
    const Token *verb = parser->at;
    int restraints = draft->restraint_count;
    *restrains =
        clause->chooser == CHOOSE_EACH && parse_restraints(parser, clause->actors, denied, draft);
    if (*restrains || denied) return *restrains;
    draft->restraint_count = restraints;
    back_to(parser, verb);
    bool only = take(parser, "only ever?");
    if (!parse_same_deed(parser, draft, clause) && !parse_deed(parser, clause)) return false;
    clause->only_now |= may;
    only |= has_one_contrary(parser, clause) && next_is(parser, "only @if") &&
            !next_is(parser, "only @able");
    if (!only && !(next_is(parser, "only") && !next_is(parser, "only @if") &&
                   phrase_starts(".|,|;", parser->at + 1, parser->end) && take(parser, "only")))
        return !may || verb_is_hostile(clause->verb) || clause->verb == VERB_ACT ||
               parser->loading->is_old_game ||
               refuse(in_two_minds(parser), verb - 1,
                      "This could be an order, or only leave to do it. For an order, write "
                      "\"must\". Units need no leave for what no rule forbids.");
    // What units `may only` do is no order to do it.
    *restrains = may;
    return restrain_to(parser, verb, clause, draft);
}

// `charge the closest enemy with the Cavalry`.
static void parse_instrument(Parser *parser, Sentence *sentence, Clause *clause, int restraint) {
    const Token *start = parser->at;
    if (!next_is(parser, "with") || !take(parser, "with") ||
        !parse_actors(parser, &sentence->who)) {
        back_to(parser, start);
        return;
    }
    clause->chooser = sentence->who.chooser;
    clause->count = sentence->who.count;
    clause->share = sentence->who.share;
    clause->landmark = sentence->who.landmark;
    clause->actors = sentence->who.actors;
    for (; restraint < sentence->draft->restraint_count; restraint++)
        sentence->draft->restraints[restraint].units = clause->actors;
}

// A reserve is the units that are furthest from the enemy, so that they stay the same ones.
static void choose_reserve(const Token *start, const Token *end, Clause *clause) {
    if (clause->verb != VERB_HOLD || clause->chooser != CHOOSE_QUICKEST ||
        !phrase_starts("reserve|back", end - 1, end) || tokens_include(start, end, "quickest"))
        return;
    clause->chooser = CHOOSE_FURTHEST;
}

// The `Warbands` of `charge Skirmishers, then Warbands`.
static bool parse_next_target(Parser *parser, RuleDraft *draft) {
    const Token *start = parser->at;
    if (draft->rule.clause_count == 0 ||
        !phrase_starts("then|else|otherwise|that", start - 1, start))
        return false;
    Clause clause = draft->clauses[draft->rule.clause_count - 1];
    clause.aim.units = filter_of(WHOSE_ENEMY);
    clause.only_now = false;
    clause.text = NULL;
    return (verb_is_hostile(clause.verb) && parse_unit_aim(parser, &clause.aim) &&
            aim_picks_unit(&clause.aim) &&
            (parser->at == parser->end || next_is(parser, ".|,|;")) &&
            add_clause(parser, start, clause, draft)) ||
           back_to(parser, start);
}

// `Only Cavalry may charge` forbids it to all other types.
static bool parse_privilege(Parser *parser, RuleDraft *draft) {
    const Token *start = parser->at;
    Filter others = filter_of(WHOSE_OURS);
    if (!next_is(parser, "only") || !take(parser, "only the|our?")) return false;
    return ((narrow_by_types(parser, AS_SUBJECT, true, &others) ||
             narrow_by_class(parser, true, &others)) &&
            take(parser, "may|can ever?") && parse_restraints(parser, others, true, draft)) ||
           back_to(parser, start);
}

// `Never move and shoot` may forbid both, or the two together, or only the first.
static bool may_be_denied_too(const Parser *parser, const Sentence *sentence) {
    const Token *at = parser->at;
    if (parser->loading->is_old_game || !next_is_deed(parser) || !token_is(at - 1, "and"))
        return false;
    for (at--; at > sentence->draft->token && !phrase_starts(",|;|:|and|but", at - 1, at); at--)
        if (phrase_starts("@never", at - 1, parser->end)) return true;
    return false;
}

bool parse_rule_part(Parser *parser, Sentence *sentence) {
    RuleDraft *draft = sentence->draft;
    const Token *start = parser->at;
    int restraint = draft->restraint_count;
    bool follows = draft->rule.clause_count > sentence->branch.first_clause;
    bool restrains = false;
    if (parse_next_target(parser, draft) || parse_privilege(parser, draft)) return true;
    if (!follows && restraint > sentence->branch.first_restraint &&
        may_be_denied_too(parser, sentence))
        return refuse(
            in_two_minds(parser), start,
            "This could be forbidden too, or ordered. Write \"and never\" or \"and always\".");
    Clause clause = sentence->who;
    SubjectKind subject = parse_subject(parser, sentence);
    parser->has_subject = true;
    // `Cavalry, if they can, charge`.
    if (subject != SUBJECT_NONE && next_is(parser, ",") &&
        parse_qualifier(parser, sentence, &sentence->branch.condition))
        take(parser, ",");
    if (subject == SUBJECT_NONE && !next_is_deed(parser) && !next_is(parser, "@must") &&
        !next_is(parser, "@never") && !next_is(parser, "@avoids") &&
        !next_is(parser,
                 "may|do|only|stay|keep|remain|ignore|have|let|order|tell|put|pull|draw|leave"))
        return false;
    Clause who = sentence->who;
    bool commands = subject == SUBJECT_NONE && parse_command(parser, sentence, &clause, &restrains);
    if (!commands) {
        if (subject == SUBJECT_NONE) back_to(parser, start);
        sentence->who = who;
        if (!parse_predicate_of(parser, sentence, subject == SUBJECT_DENIED, &clause, &restrains))
            return false;
    }
    bool is_bare = subject == SUBJECT_NONE && !commands;
    if (is_bare && !sentence->has_who) {
        parse_instrument(parser, sentence, &clause, restraint);
        if (clause.aim.kind != AIM_THAT_ENEMY || !verb_is_friendly(clause.verb))
            adopt(sentence, false);
    }
    sentence->has_who = true;
    if (sentence->orders.length > 0) text_add(&sentence->orders, ", and ");
    tokens_show(&sentence->orders, start, parser->at);
    if (restrains) return true;
    choose_reserve(start, parser->at, &clause);
    return is_bare && follows ? join_deeds(parser, start, clause, draft)
                              : add_clause(parser, start, clause, draft);
}
