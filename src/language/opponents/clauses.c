// One rule of an opponent: who does what, and when.
//
// A rule is an opening, and then branches. The opening has any conditions, a time, a die to roll
// and a subject for all that follows, in any order. A branch has its own conditions, before or
// after its parts, and a part is an order or a restraint.
#include "language/conditions/descriptions.h"
#include "language/opponents/opponent.h"
#include "language/rules/rulebook.h"
#include "language/syntax/phrase.h"

// `For each objective,` and `For each enemy on the hill,` name what the rule is tried for.
static bool parse_for_each(Parser *parser, const Condition **condition) {
    if (!take(parser, "for each|every")) return false;
    const Token *start = parser->at;
    Condition each = fact_of(CONDITION_EACH_PLACE);
    if (!parse_held_where(parser, &each.where)) {
        back_to(parser, start);
        each = fact_of(CONDITION_SOME_UNIT);
        each.units.whose = WHOSE_OURS;
        if (!parse_units(parser, AS_OBJECT, &each.units)) return false;
    }
    condition_add(parser->arena, condition, each);
    return true;
}

// A bare number is a face only in a table of them.
static bool parse_die_result(Parser *parser, const RuleDraft *draft, bool may_be_bare,
                             const Condition **condition) {
    if (!next_is_faces(parser) || (next_is_number(parser) && !may_be_bare)) return false;
    Condition die = draft->die;
    unsigned faces = 0;
    if (!parse_die_faces(parser, die.roll, &faces)) return false;
    die.amount = (int)faces;
    condition_add(parser->arena, condition, die);
    return true;
}

static bool has_rolled(const RuleDraft *draft) {
    return draft->die.serial == draft->rule.number + 1;
}

bool parse_qualifier(Parser *parser, Sentence *sentence, const Condition **condition) {
    const Token *start = parser->at;
    bool is_old_game = parser->loading->is_old_game;
    take(parser, ",? but? only?");
    const Token *word = parser->at;
    if (take(parser, "@able") && !next_is_deed(parser) && !next_is(parser, "to|reach|beat|see"))
        return sentence->branch.if_able = true;
    // `If possible charge`, but not `if it can charge`.
    if (parser->at > word && phrase_starts("possible", parser->at - 1, parser->at))
        return sentence->branch.if_able = true;
    back_to(parser, word);
    if (parse_period(parser, condition) ||
        parse_die_result(parser, sentence->draft, false, condition))
        return true;
    back_to(parser, start);
    parser->has_actor = !is_old_game;
    parser->has_other_unit &= !is_old_game;
    bool read = parse_proviso(parser, condition) && parser->at > start;
    parser->has_actor = false;
    return read || back_to(parser, start);
}

// `Cavalry:`, and the `Each unit` of `Each unit rolls a d6`.
static bool parse_label(Parser *parser, Sentence *sentence) {
    const Token *start = parser->at;
    const Token *end = start;
    while (end < parser->end && end - start < MAX_NESTING && !token_is(end, ".") &&
           !phrase_starts(":|-|rolls", end, parser->end))
        end++;
    if (sentence->has_who || end == start || !phrase_starts(":|-|rolls", end, parser->end) ||
        next_is_number(parser))
        return false;
    Clause who;
    if (!parse_actors(parser, &who) || !next_is(parser, ":|-|rolls")) return back_to(parser, start);
    sentence->who = who;
    return sentence->has_who = true;
}

// In a paraphrase of `If their archers start shooting, our Cavalry charge`, the condition goes on
// to the comma, though it could be made to stop short of it.
static bool ends_too_soon(const Parser *parser, const Token *start) {
    if (!parser->in_paraphrase || next_is(parser, ",|:|-|then")) return false;
    const Token *at = parser->at;
    while (at < parser->end && !phrase_starts(",|.|;|:|and|otherwise|else", at, parser->end)) at++;
    if (!phrase_starts("@if", start, parser->end))
        return phrase_starts(", the|our|each|all|every|a", at, parser->end);
    return token_is(at, ",") &&
           !phrase_starts(", and|but|or|then|otherwise|else|if|unless|until", at, parser->end);
}

static bool parse_opening(Parser *parser, Sentence *sentence, const Condition **condition) {
    RuleDraft *draft = sentence->draft;
    for (int i = 0; i < MAX_NESTING; i++) {
        const Token *start = parser->at;
        bool is_first = draft->branch_count == 0;
        parser->has_other_unit = false;
        bool rolls = is_first && parse_die_roll(parser, &sentence->who, draft);
        if (!rolls && !parse_label(parser, sentence) &&
            !(is_first && parse_for_each(parser, condition)) &&
            !(back_to(parser, start) || parse_qualifier(parser, sentence, condition)))
            return !parser->failed;
        if (!rolls && ends_too_soon(parser, start)) return false;
        take(parser, rolls ? ",|:|-|.|;|and?" : ",|:|-?");
        take(parser, "then?");
        if (rolls) return true;
    }
    return true;
}

// Takes what leads to another branch, if that comes next. A full stop does only where what follows
// could not stand as a sentence of its own.
static bool take_branching(Parser *parser, Sentence *sentence, Branch *next) {
    const Token *start = parser->at;
    bool stopped = next_is(parser, ".");
    if (next_is(parser, ",|;|.")) parser->at++;
    if (next_is(parser, "and|but")) parser->at++;
    if (has_rolled(sentence->draft) && next_is_faces(parser)) return true;
    bool fails =
        next_is(parser, "@failing") &&
        phrase_starts(",", parser->at + phrase_fit("@failing", parser->at, parser->end).taken,
                      parser->end);
    fails |= next_is(parser, "failing that");
    bool on_own_line = parser->at->starts_line && (stopped || parser->at == start);
    if ((!on_own_line || has_rolled(sentence->draft)) &&
        take(parser, fails ? "@failing ,?" : "@otherwise ,|:?")) {
        sentence->branch.if_able |= fails && !token_is(parser->at - 2, "not");
        next->is_otherwise = true;
        if (!stopped || has_rolled(sentence->draft) || next_is_deed(parser) ||
            next_is(parser, "it|they"))
            return true;
    }
    back_to(parser, start);
    next->is_otherwise = true;
    if (next_is(parser, ", or") && take(parser, ", or") && next_is_deed(parser)) return true;
    back_to(parser, start);
    // `hold until turn 4, then advance`.
    next->is_otherwise = next_is(parser, ",|;? and? then");
    if (!sentence->is_closed && !sentence->branch.condition) return take(parser, ";");
    return take(parser, ",|;? and? then") || take(parser, ",|; and|but") || take(parser, ";");
}

static bool parse_branch(Parser *parser, Sentence *sentence) {
    do {
        if (!parse_rule_part(parser, sentence)) return false;
        for (int i = 0; i < MAX_NESTING; i++) {
            Parser ahead = *parser;
            take(&ahead, ",|;?");
            bool is_row = has_rolled(sentence->draft) && next_is_faces(&ahead);
            // Where a full stop is missing, a time at the start of a line is the next rule's.
            bool is_next = parser->at->starts_line && parser->at->text[0] != parser->at->stem[0] &&
                           !next_is(parser, "if|unless|when|while|until");
            if (is_row || is_next || next_is(parser, ",|; @failing ,")) return true;
            if (!parse_qualifier(parser, sentence, &sentence->branch.condition)) break;
            sentence->is_closed = true;
        }
    } while (!sentence->is_closed && !next_is(parser, ",|;? and? @otherwise") &&
             !next_is(parser, ",|; @failing") && !next_is(parser, ", or") &&
             !next_is(parser, ", if|unless|when|while|until") && !next_is(parser, "; each|the") &&
             (take(parser, ",|; and|but? then?") || take(parser, "and|but then?") ||
              take(parser, "then")));
    return !parser->failed;
}

static bool parse_branches(Parser *parser, Sentence *sentence) {
    RuleDraft *draft = sentence->draft;
    Branch *branch = &sentence->branch;
    for (bool more = true; more;) {
        if (has_rolled(draft) && parse_die_result(parser, draft, true, &branch->condition))
            take(parser, ",|:|-|=|.|)? then?");
        if ((draft->branch_count > 0 || has_rolled(draft)) &&
            !parse_opening(parser, sentence, &branch->condition))
            return false;
        parser->has_other_unit = sentence->is_closed = false;
        if (!parse_branch(parser, sentence)) return false;
        Branch next = {draft->rule.clause_count, draft->restraint_count, NULL, false, false};
        more = take_branching(parser, sentence, &next);
        if (draft->branch_count == MAX_NESTING)
            return refuse_limit(parser, parser->at, MAX_NESTING, "parts in one rule");
        *ARENA_PUSH(parser->arena, draft->branches, draft->branch_count) = *branch;
        *branch = next;
    }
    return true;
}

bool parse_rule(Parser *parser, RuleDraft *draft) {
    ProgramRule *rule = &draft->rule;
    Sentence sentence = {.draft = draft, .who = {.count = 1, .actors = filter_of(WHOSE_OURS)}};
    const Token *start = parser->at;
    parser->has_subject = false;
    parser->die = &draft->die;
    take(parser, "@otherwise ,|:?");
    bool read =
        parse_opening(parser, &sentence, &rule->condition) && parse_branches(parser, &sentence);
    if (sentence.orders.length == 0) tokens_show(&sentence.orders, start, parser->at);
    rule->orders =
        arena_string(parser->arena, text_string(&sentence.orders), sentence.orders.length);
    text_free(&sentence.orders);
    rule->clauses = draft->clauses;
    if (has_rolled(draft)) rule->die = arena_copy(parser->arena, &draft->die, 1, sizeof draft->die);
    parser->die = NULL;
    return read && bind_condition(parser, draft);
}
