// Who wins, and what a side has achieved, said as sentences.
#include "language/syntax/sayings.h"

#include <string.h>

#define LINKING_WORDS "side|that|whose|whoever|must|if|when|only|survive|get"
#define POINTS "victory points"

typedef struct {
    const char *side;  // That it is said of; or NULL for whichever side is asked.
    const char *needs; // Other rules, each on a line of its own; or NULL.
    bool is_final;     // Once so, it stays so, and there is no need to wait for the end.
} Feat;

static const char *enemy_of(const char *side) {
    return !side ? "the enemy" : *side == 'R' ? "Blue" : "Red";
}
static const char *name_of(const Feat *feat) { return feat->side ? feat->side : "it"; }

static const char *pull_count(Saying *saying, const char *usual) {
    const Idea *count = pull(saying, "NUMBER|ORDINAL");
    if (!count) pull(saying, "first");
    return count ? SAY(saying, "%s%d",
                       count->comparison == MORE_THAN   ? "more than "
                       : count->comparison == LESS_THAN ? "less than "
                       : count->comparison == AT_MOST   ? "at most "
                                                        : usual,
                       (int)count->value)
                 : SAY(saying, "%s1", usual);
}

// `all`, and not `any`.
static bool says_all(const Saying *saying) {
    const Idea *all = find_left(saying, "all|each");
    return all && !all->is_single;
}

static const char *pull_units(Saying *saying) {
    const Idea *type = pull(saying, "TYPE");
    pull_all(saying, "unit|enemy|SIDE");
    return type ? type->text : "units";
}

static const char *pull_places(Saying *saying, const char *joint, int *count) {
    const char *list = NULL;
    for (const Idea *place; (place = pull(saying, "PLACE")); ++*count) {
        const char *name = place->term && place->term->kind == TERM_PLACE
                               ? place->text
                               : SAY(saying, "the %s", place->text);
        list = list ? SAY(saying, "%s%s%s", list, find_left(saying, "PLACE") ? ", " : joint, name)
                    : name;
    }
    return list;
}

// `holds the town for 3 turns in a row`.
static const char *say_tenure(Saying *saying, Feat *feat, const char *place) {
    bool is_unbroken = pull(saying, "consecutive") != NULL;
    pull_all(saying, "turn|full");
    feat->is_final = true;
    feat->needs = SAY(saying,
                      "Side counter: turns in possession\nAt the end of each round, each side "
                      "gains 1 turns in possession if it holds %s.\n%s",
                      place,
                      is_unbroken ? SAY(saying,
                                        "At the end of each round, each side loses all its turns "
                                        "in possession unless it holds %s.\n",
                                        place)
                                  : "");
    return SAY(saying, "%s's turns in possession is %s", feat->side ? feat->side : "its side",
               pull_count(saying, "at least "));
}

// Where some units are: `beyond` the places, within a `length` of them, or in them.
static const char *say_presence(Saying *saying, Feat *feat, const char *places, const char *beyond,
                                const Idea *length, bool is_denied) {
    bool enters = pull_all(saying, "reach|enter|move|into|through|arrive");
    feat->is_final = enters || find_left(saying, "get");
    const Idea *side = pull(saying, "SIDE");
    const Idea *enemy = find_left(saying, "enemy");
    const char *whose = side && !is_among(side->follows, "than") ? side->text
                        : enemy && !is_among(enemy->follows, "than")
                            ? (feat->side ? enemy_of(feat->side) : "enemy")
                        : feat->side ? feat->side
                                     : "friendly";
    const char *where = beyond   ? beyond
                        : length ? SAY(saying, "within %s of %s", length->text, places)
                                 : SAY(saying, "%s %s", enters ? "partly in" : "in", places);
    if (pull(saying, "most|more"))
        return pull_units(saying), pull(saying, "than"),
               SAY(saying, "there are more %s units than %s units %s", whose,
                   feat->side ? enemy_of(feat->side) : "enemy", where);
    const Idea *name = pull(saying, "NAME");
    if (name) return SAY(saying, "%s is %s", name->text, where);
    const Idea *count = find_left(saying, "NUMBER");
    if ((says_all(saying) && !is_denied) || (count && is_among(count->follows, "only")))
        return NULL;
    feat->is_final &= !is_denied && !(count && count->comparison < EXACTLY);
    const char *many = is_denied ? "no" : pull_count(saying, "at least ");
    pull(saying, "within");
    return SAY(saying, "%s %s %s are %s", many, whose, pull_units(saying), where);
}

// `holds the hill and the town`, `has 2 units in the town`, `crosses the bridge`.
static const char *say_ground_feat(Saying *saying, Feat *feat) {
    int count = 0;
    const Idea *first = find_left(saying, "PLACE");
    if (!first) return NULL;
    const Idea *point = pull(saying, "north|east|south|west");
    // To be across a river is to be on the enemy's bank.
    bool is_across = !point && feat->side && is_among(first->follows, "through|over") &&
                     find_left(saying, "get") && pull(saying, "through|over");
    const char *beyond =
        point       ? say_beyond(saying, point->word, first)
        : is_across ? say_beyond(saying, baseline_word(saying, enemy_of(feat->side)), first)
                    : NULL;
    const char *places = pull_places(saying, pull(saying, "or") ? " or " : " and ", &count);
    bool is_denied =
        pull(saying, "not") || (find_left(saying, "off|from") && find_left(saying, "SIDE|enemy") &&
                                pull(saying, "keep") && pull(saying, "off|from"));
    bool is_lost = find_left(saying, "lose") && !find_left(saying, "hold|capture|NUMBER") &&
                   pull(saying, "lose");
    const Idea *length = pull(saying, "LENGTH");
    if (!places || (point && !beyond)) return NULL;
    bool holds = pull_all(saying, "hold|capture|take|keep|defend") || is_lost ||
                 is_among(first->follows, "has|with|both");
    if (holds && count == 1 && !is_denied && (find_left(saying, "consecutive|turn")) &&
        find_left(saying, "NUMBER"))
        return say_tenure(saying, feat, places);
    if (holds && !length && !find_left(saying, "TYPE") &&
        (count > 1 || !find_left(saying, "NUMBER"))) {
        const char *some = find_left(saying, "NUMBER")
                               ? SAY(saying, "%s of ", pull_count(saying, "at least "))
                               : "";
        pull_all(saying, "both|either|unit");
        return SAY(saying, "%s %s %s%s", is_lost ? enemy_of(feat->side) : name_of(feat),
                   is_denied ? "does not hold" : "holds", some, places);
    }
    return say_presence(saying, feat, places, beyond, length, is_denied);
}

static const char *say_exit_feat(Saying *saying, Feat *feat) {
    bool reaches = find_left(saying, "edge|baseline") && pull_all(saying, "reach|arrive|get");
    if (!(!find_left(saying, "keep") && pull_all(saying, "leave|off|reserve")) && !reaches)
        return NULL;
    const Idea *side = find_left(saying, "SIDE");
    if (side && feat->side && strcmp(side->text, feat->side) != 0 &&
        !idea_is(side + (side + 1 < saying->end), "edge|baseline|side"))
        return NULL;
    const Idea *count = find_left(saying, "NUMBER");
    const Idea *road = pull(saying, "PLACE");
    const char *edge = pull_edge(saying, feat->side);
    const char *many = says_all(saying) ? "all" : pull_count(saying, "at least ");
    const Idea *name = pull(saying, "NAME");
    const char *units = SAY(saying, "%s%s%s", feat->side ? feat->side : "", feat->side ? " " : "",
                            pull_units(saying));
    pull_all(saying, "move|pass|table|through|take");
    if (edge || road)
        feat->needs =
            SAY(saying, "Special rules:\n  %s%s may leave%s%s%s.\n",
                saying->document->base ? "Also, " : "", name ? name->text : units,
                road ? " by the road" : "", edge ? (road ? " at " : " by ") : "", edge ? edge : "");
    feat->is_final = !count || count->comparison >= EXACTLY;
    return name ? SAY(saying, "%s has left", name->text)
                : SAY(saying, "%s %s%s have left", many, feat->side ? "" : "of its ", units);
}

// `destroys 3 units`, `loses half its army`, `Penda is killed`.
static const char *say_loss_feat(Saying *saying, Feat *feat) {
    const Idea *verb = pull(saying, "eliminate|perish|lose|inflict");
    if (!verb && find_left(saying, "FACTOR") && find_left(saying, "FACTOR")->value == 0.5 &&
        pull(saying, "down|subtract")) {
        const Idea *half = pull(saying, "FACTOR");
        pull_all(saying, "unit|strength|orless");
        feat->is_final = true;
        return SAY(saying, "%s has lost %shalf its units", name_of(feat),
                   half->comparison == LESS_THAN ? "more than " : "");
    }
    if (!verb) return NULL;
    const Idea *name = pull(saying, "NAME");
    const Idea *side = find_left(saying, "SIDE");
    bool is_passive =
        idea_is(verb, "perish") || (verb->tense == TENSE_PAST && is_among(verb->follows, "is"));
    bool loses = idea_is(verb, "lose") || (is_passive && !find_left(saying, "enemy"));
    const char *loser = side ? side->text : loses ? name_of(feat) : enemy_of(feat->side);
    if (pull(saying, "most|more|least|less")) {
        bool is_fewer =
            !find_left(saying, "") && (ideas_fit("least|less", verb + 1, saying->end) > 0 ||
                                       is_among(verb->follows, "least|less"));
        // Nothing keeps a count of the hits that a side has inflicted.
        pull_all(saying, idea_is(verb, "inflict") ? "unit|enemy|SIDE|than"
                                                  : "unit|enemy|SIDE|than|lose|hit");
        return SAY(saying, "%s has more kills",
                   loses != is_fewer ? enemy_of(feat->side) : name_of(feat));
    }
    // That few are lost is known only at the end.
    const Idea *count = find_left(saying, "NUMBER");
    feat->is_final = !count || count->comparison >= EXACTLY;
    if (name) return SAY(saying, "%s is eliminated", name->text);
    const Idea *share = pull(saying, "FACTOR");
    if (share)
        return pull_all(saying, "unit|enemy|SIDE|ormore|strength"),
               share->value <= 0.5 && share->comparison >= EXACTLY
                   ? SAY(saying, "%s has lost %s%s its units", loser,
                         share->comparison == MORE_THAN ? "more than " : "",
                         share->value == 0.5    ? "half"
                         : share->value == 0.25 ? "a quarter of"
                                                : "a third of")
                   : NULL;
    const Idea *type = find_left(saying, "TYPE");
    bool is_all =
        !find_left(saying, "NUMBER|ORDINAL|first") &&
        (says_all(saying) || !find_left(saying, "all")) &&
        (find_left(saying, "all|each|last") ||
         (type ? !type->is_single
               : !find_left(saying, "unit") || !(find_left(saying, "unit")->is_single ||
                                                 find_left(saying, "unit")[-1].is_single)));
    pull(saying, "last");
    if (is_all && !type) return pull_units(saying), SAY(saying, "%s is wiped out", loser);
    if (is_all)
        return SAY(saying, "all %s %s are eliminated",
                   !strcmp(loser, "it")          ? "its"
                   : !strcmp(loser, "the enemy") ? "enemy"
                                                 : loser,
                   pull_units(saying));
    const char *many = pull_count(saying, "at least ");
    return SAY(saying, "%s has lost %s %s", loser, many, pull_units(saying));
}

// `is reduced to 2 units`, `still has 3 units`, `has more units left`, `has the most points`.
static const char *say_strength_feat(Saying *saying, Feat *feat) {
    if (pull(saying, "point|roll") || (saying->is_scoring && !find_left(saying, "unit|TYPE"))) {
        if (pull(saying, "most|more"))
            return pull_all(saying, "than|enemy|SIDE|roll"),
                   SAY(saying, "%s has the most " POINTS, name_of(feat));
        pull(saying, "reach|roll");
        feat->is_final = true;
        return find_left(saying, "NUMBER")
                   ? SAY(saying, "%s's " POINTS " is %s", feat->side ? feat->side : "its side",
                         pull_count(saying, "at least "))
                   : NULL;
    }
    const Idea *name = pull(saying, "NAME");
    if (name)
        return find_left(saying, "survive") ? SAY(saying, "not (%s is eliminated)", name->text)
                                            : NULL;
    if (!find_left(saying, "unit|TYPE|survive") || says_all(saying)) return NULL;
    pull(saying, "table");
    if (pull(saying, "most|more"))
        return pull(saying, "than"),
               SAY(saying, "%s has more %s than the enemy", name_of(feat), pull_units(saying));
    const Idea *count = pull(saying, "NUMBER");
    bool is_none = !count && pull(saying, "not");
    bool is_down = is_none || pull_all(saying, "down|subtract") ||
                   (count && (count->comparison < EXACTLY || find_left(saying, "only")));
    if (!count && !is_none)
        return find_left(saying, "survive")
                   ? SAY(saying, "%s has at least 1 %s", name_of(feat), pull_units(saying))
                   : NULL;
    feat->is_final = is_down;
    const char *units = pull_units(saying);
    if (!is_down)
        return SAY(saying, "%s has %s %s", name_of(feat), say_bound(saying, count, "at least "),
                   units);
    int most = count ? (int)count->value - (count->comparison == LESS_THAN) : 0;
    return strcmp(units, "units") ? SAY(saying, "%s has at most %d %s", name_of(feat), most, units)
                                  : SAY(saying, "%s is down to %d units", name_of(feat), most);
}

// A side that is named before the verb is the one that it is said of.
static const char *say_one_feat(const Saying *start, Feat *feat) {
    static const char *(*const FORMS[])(Saying *, Feat *) = {say_exit_feat, say_ground_feat,
                                                             say_loss_feat, say_strength_feat};
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS; i++) {
        Saying saying = *start;
        Feat own = *feat;
        saying.rest_count = 0;
        while (hear(&saying,
                    "if|when|until|by|,|that|whoever|whose|side|it|to|must|is|either|:|and|do") ||
               hear(&saying, "NUMBER|all side") || hear(&saying, "all must") ||
               hear(&saying, "get to"))
            continue;
        if (comes(&saying, "SIDE"))
            own.side = saying.at++->text;
        else if (hear(&saying, "enemy") && own.side)
            own.side = enemy_of(own.side);
        else if (idea_is(saying.at - (saying.at > start->at), "enemy"))
            saying.at--;
        keep_all(&saying);
        const char *text = FORMS[i](&saying, &own);
        if (!text || !is_spent(&saying, LINKING_WORDS)) continue;
        feat->needs = own.needs ? own.needs : feat->needs;
        feat->is_final = own.is_final;
        return text;
    }
    return NULL;
}

static const char *say_feats(const Saying *saying, Feat *feat) {
    const char *whole = say_one_feat(saying, feat);
    for (const Idea *joint = saying->at + 1; !whole && joint + 1 < saying->end; joint++) {
        Saying part = *saying;
        part.end = joint;
        const char *first = idea_is(joint, "and|or|but") ? say_one_feat(&part, feat) : NULL;
        if (!first) continue;
        bool is_final = feat->is_final;
        part.at = joint + 1;
        part.end = saying->end;
        // `destroys 2 Cavalry or 3 Infantry` has only the one verb.
        if (ideas_fit("NUMBER SIDE|enemy? TYPE|unit unit?", part.at, part.end) ==
            part.end - part.at)
            return NULL;
        const char *second = say_feats(&part, feat);
        feat->is_final &= is_final;
        return second ? SAY(saying, "%s %s %s", first, idea_is(joint, "or") ? "or" : "and", second)
                      : NULL;
    }
    return whole;
}

const char *say_side_condition(Saying *saying, const char *side) {
    return say_feats(saying, &(Feat){.side = side});
}

// `The town is worth 3 points`, `Each kill scores 1`.
static const char *say_scoring(Saying *saying) {
    static const Idea ONE = {"NUMBER", .text = "1"};
    const Idea *amount = find_left(saying, "point") && find_left(saying, "point")->is_single &&
                                 !find_left(saying, "NUMBER")
                             ? &ONE
                             : pull(saying, "NUMBER");
    const Idea *side = pull(saying, "SIDE");
    bool is_said = pull_all(saying, "point|roll") || saying->is_scoring;
    int count = 0;
    const char *place = pull_places(saying, " or ", &count);
    const Idea *type = pull(saying, "TYPE");
    bool kills = pull_all(saying, "eliminate|perish");
    bool repeats = find_left(saying, "eachturn|turnend") != NULL;
    if (!amount || !is_said || count > 1 || (place != NULL) == kills ||
        (place && (type || find_left(saying, "unit"))) || amount->sign < 0 ||
        !is_spent(saying, LINKING_WORDS "|hold|capture|atend|eachturn|turnend|unit|enemy|turn"))
        return NULL;
    const char *trigger =
        kills ? SAY(saying, "When a %s%s%s is eliminated, the other side gains %s " POINTS ".",
                    side ? enemy_of(side->text) : "", side ? " " : "", type ? type->text : "unit",
                    amount->text)
              : SAY(saying, "At the end of each round, %s gains %s " POINTS " if %s holds %s%s.",
                    side ? side->text : "each side", amount->text, side ? side->text : "it", place,
                    repeats ? "" : " and it is the last turn");
    return SAY(saying, "Side counter: " POINTS "\n%s", trigger);
}

// `loses` is a verdict only if nothing is lost but the battle.
static const Idea *find_verdict(const Saying *saying) {
    const Idea *win = find_left(saying, "win");
    for (const Idea *idea = saying->end - 1; !win && idea >= saying->at; idea--)
        if (idea_is(idea, "lose")
                ? ideas_fit("of? NUMBER|FACTOR|unit|first|TYPE|NAME|PLACE|more|most|all|ORDINAL",
                            idea + 1, saying->end) < 0
                : idea_is(idea, "perish") && find_left(saying, "side") &&
                      !find_left(saying, "PLACE"))
            return idea;
    // `The game ends when a side has lost 4 units`.
    if (!win && ideas_fit("when|if NUMBER|either|all? side", saying->at, saying->end) > 0 &&
        is_among(saying->at->follows, "or"))
        return saying->at;
    return win ||
                   ideas_fit("game end|move|lasts|last when|if|until NUMBER|either|all? side",
                             saying->at, saying->end) < 0 ||
                   !find_left(saying, "lose|down|eliminate|not")
               ? win
               : saying->at + 1;
}

// The side beside the verdict, as in `Blue wins` and `a win for Blue`; or that must do something to
// win.
static const Idea *find_winner(const Saying *saying, const Idea *verdict) {
    const Idea *before = verdict;
    while (before > saying->at && idea_is(before - 1, "is|side|atonce|has|may|only")) before--;
    if (before > saying->at && idea_is(before - 1, "SIDE") &&
        !is_among(before[-1].follows, "than|eliminate"))
        return before - 1;
    int length =
        ideas_fit(verdict == saying->at || is_among(verdict->follows, ",") ? "move? for|to? SIDE"
                                                                           : "move? for|to SIDE",
                  verdict + 1, saying->end);
    if (length > 0) return verdict + length;
    return is_among(verdict->follows, "to") ||
                   (!find_left(saying, "side|whoever") &&
                    ideas_fit("if|when? SIDE", saying->at, saying->end) > 0)
               ? find_left(saying, "SIDE")
               : NULL;
}

static const char *say_rule(const Saying *saying, const char *sentence, bool adds,
                            const char *needs) {
    if (saying->document->base && !adds && saying->section != SECTION_VICTORY) return NULL;
    return SAY(saying, "%sVictory:\n  %s%s.", needs ? needs : "",
               adds && saying->section != SECTION_VICTORY ? "Also, " : "", sentence);
}

// `Otherwise Blue wins`, `Red wins a tie`, `Anything else is a draw`.
static const char *say_default(Saying *saying) {
    const Idea *side = pull(saying, "SIDE");
    bool is_otherwise = pull(saying, "otherwise") != NULL;
    bool is_draw = pull(saying, "draw") != NULL;
    bool is_idle = pull(saying, "not") && find_left(saying, "side|unit");
    if (!side) {
        if (is_idle) pull_all(saying, "hold|capture|PLACE");
        return is_draw && (is_otherwise || is_idle) &&
                       is_spent(saying, "game|if|side|win|unit|roll|end|atend")
                   ? say_rule(saying, "otherwise it is a draw", true, NULL)
                   : NULL;
    }
    if (!(is_otherwise || is_draw || is_idle) || !pull_all(saying, "win|move") ||
        !is_spent(saying, "game|if|side|when|end|roll|unit|atend"))
        return NULL;
    return say_rule(saying, SAY(saying, "otherwise %s wins", side->text), true, NULL);
}

// Takes the times out of the sentence, as they may stand anywhere.
static void strip_times(Ideas *ideas, bool *at_once, bool *at_end) {
    for (int i = ideas->count - 1; i >= 0; i--) {
        const Idea *idea = &ideas->items[i];
        bool is_race = idea_is(idea, "first") &&
                       ideas_fit("side? to|that", idea + 1, ideas->items + ideas->count) > 0;
        *at_once |= idea_is(idea, "atonce|when") || is_race;
        *at_end |= idea_is(idea, "atend|LAST");
        is_race |=
            idea_is(idea, "first") && (i + 1 == ideas->count || !idea_is(idea + 1, "unit|TYPE"));
        *at_once |= is_race;
        if (idea_is(idea, "atonce|atend|LAST") || is_race) ideas_drop(ideas, i, 1);
    }
}

static int strip_deadline(Ideas *ideas, bool *is_before) {
    for (int i = 0; i < ideas->count; i++) {
        const Idea *idea = &ideas->items[i];
        int length = ideas_fit("by|at|in|before|until|after? endof? TURN", idea,
                               ideas->items + ideas->count);
        if (length < 0)
            length = ideas_fit("after|within|in NUMBER turn", idea, ideas->items + ideas->count);
        if (length < 0) continue;
        int turn = (int)idea[idea_is(idea + length - 1, "TURN") ? length - 1 : 1].value -
                   idea_is(idea, "before");
        *is_before = idea_is(idea, "before");
        ideas_drop(ideas, i, length);
        return turn;
    }
    return 0;
}

static const char *say_verdict(Saying *saying) {
    // `Red must hold the bridge until turn 10` is how it wins.
    int task =
        ideas_fit("all? SIDE side? must do? is? to? hold|capture|eliminate|get|take|has|survive",
                  saying->at, saying->end);
    const Idea *verdict = find_verdict(saying);
    const Idea *winner = verdict ? find_winner(saying, verdict) : find_left(saying, "SIDE");
    if ((!verdict && task < 0) || ideas_fit("not unit|side may", saying->at, saying->end) > 0)
        return NULL;
    Ideas *ideas = ARENA_NEW(saying->arena, Ideas, 1);
    bool is_unless = false;
    for (const Idea *idea = saying->at; idea < saying->end; idea++) {
        is_unless |= idea_is(idea, "unless");
        if (idea != verdict && idea != winner && !idea_is(idea, "unless|game") &&
            !(idea_is(idea, "end") && is_among(idea->follows, "game")) &&
            !(verdict && idea == verdict + 1 && idea_is(idea, "move|lose")))
            ideas->items[ideas->count++] = *idea;
    }
    bool at_once = false;
    bool at_end = false;
    strip_times(ideas, &at_once, &at_end);
    bool is_before = false;
    int turn = strip_deadline(ideas, &is_before);
    Saying condition = *saying;
    condition.at = ideas->items;
    condition.end = ideas->items + ideas->count;
    Feat feat = {.side = winner ? winner->text : NULL};
    const char *text = say_feats(&condition, &feat);
    // What can be undone might be so before that turn and not on it.
    if (!text || (is_before && !feat.is_final)) return NULL;
    at_once = !at_end && !turn && !is_unless && (at_once || feat.is_final);
    bool loses = verdict && !idea_is(verdict, "win");
    const char *sentence =
        SAY(saying, "%s %s %s %s%s", winner ? winner->text : "a side", loses ? "loses" : "wins",
            at_once     ? "as soon as"
            : is_unless ? "unless"
                        : "if",
            text,
            turn      ? SAY(saying, " at the end of turn %d", turn)
            : at_once ? ""
                      : " at the end");
    return say_rule(saying, sentence,
                    at_once &&
                        (loses || saying->document->base || saying->document->kind == FILE_HOUSE),
                    feat.needs);
}

const char *say_victory(Saying *saying) {
    static Reading *const FORMS[] = {say_default, say_verdict, say_scoring};
    const char *plain = NULL;
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS && !plain; i++) {
        Saying trial = *saying;
        plain = FORMS[i](&trial);
    }
    return plain;
}
