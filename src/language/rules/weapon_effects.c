// What a weapon does besides its figures: rerolls, and what comes of a 6.
#include "language/rules/weapons.h"
#include "language/syntax/values.h"

static const char *const ROLLS[] = {"hits rolls?", "wounds rolls?"};

// What follows `a 6 to hit is`. `counted` is what that roll scores.
static bool parse_six_effect(Parser *parser, const char *counted, WeaponRoll *roll) {
    roll->amount = (Roll){.die = D6, .bonus = 1};
    if (!take(parser, "a") && !next_is(parser, "mortal") && !parse_roll(parser, &roll->amount))
        return false;
    if (!take(parser, "mortal wounds")) {
        roll->six = SIX_MORE;
        return take(parser, counted) && take(parser, "instead?");
    }
    roll->six = take(parser, "instead") ? SIX_MORTAL_INSTEAD : SIX_MORTAL_AS_WELL;
    return roll->six == SIX_MORTAL_INSTEAD || take(parser, "as well") ||
           take(parser, "in addition");
}

// `a 6 to hit` or `hit rolls of 6`: which of `ROLLS`, or -1.
static int parse_six(Parser *parser) {
    if (next_is(parser, "a? hit|wound rolls of 6")) {
        take(parser, "a?");
        int which = TAKE_ANY(parser, ROLLS);
        take(parser, "of 6");
        return which;
    }
    return take(parser, "a|each? 6|six s? to") ? TAKE_ANY(parser, ROLLS) : -1;
}

bool parse_weapon_effect(Parser *parser, Weapon *weapon) {
    WeaponRoll *const rolls[] = {&weapon->hit, &weapon->wound};
    for (int i = 0; i < 2; i++) {
        Reroll reroll;
        if (!parse_reroll(parser, ROLLS[i], &reroll)) continue;
        if (reroll > rolls[i]->reroll) rolls[i]->reroll = reroll;
        return true;
    }
    const Token *start = parser->at;
    int which = parse_six(parser);
    if (which < 0 || !take(parser, "is|inflicts|causes|scores|does|counts as?")) return false;
    if (rolls[which]->six != SIX_NOTHING)
        return refuse(parser, start, "A 6 on one roll can do only one thing.");
    return parse_six_effect(parser, ROLLS[which], rolls[which]);
}
