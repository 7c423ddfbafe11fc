// A die for each unit, or for the army.
#include "language/conditions/descriptions.h"
#include "language/opponents/opponent.h"
#include "language/rules/rulebook.h"
#include "language/syntax/phrase.h"

bool parse_die_roll(Parser *parser, Clause *who, RuleDraft *draft) {
    const Token *start = parser->at;
    Condition *die = &draft->die;
    if (!next_is(parser, "rolls|throws") || !take(parser, "rolls|throws a|one?")) return false;
    die->roll = (Roll){1, D6, 0};
    if (!take(parser, "die") && !parse_dice(parser, &die->roll)) return back_to(parser, start);
    if (highest_roll(die->roll) > HIGHEST_REACTION)
        return refuse_limit(parser, start, HIGHEST_REACTION, "pips on the dice");
    die->serial = draft->rule.number + 1;
    take(parser, "each|every|per turn");
    bool for_all = take(parser, "once? for the|our whole? army|side");
    die->role = for_all ? ROLE_NOBODY : ROLE_ACTOR;
    if (!for_all && take(parser, "for|per") && !parse_actors(parser, who)) return false;
    take(parser, "each|every|per turn");
    return !parser->failed;
}
