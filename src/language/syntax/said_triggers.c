// What happens to a unit at some moment, perhaps on the roll of a die.
#include "language/syntax/sayings.h"

#include <string.h>

// `6`, `4+`, `1 to 2`, `2 or less`.
static const char *say_faces(const Saying *saying, const Idea *score) {
    int low =
        (int)score->value + (score->comparison == MORE_THAN) - (score->comparison == LESS_THAN);
    if (score->high > score->value) return SAY(saying, "%d to %d", low, (int)score->high);
    return SAY(saying, "%d%s", low,
               score->comparison > EXACTLY   ? "+"
               : score->comparison < EXACTLY ? " or less"
                                             : "");
}

// The dice of a test, taken from the words that are left; or NULL.
static const char *pull_test_dice(Saying *saying) {
    for (int i = 0; i + 1 < saying->rest_count; i++) {
        const Idea *idea = saying->rest[i];
        if (!idea_is(idea, "roll|in") ||
            ideas_fit("roll|in NUMBER? DICE|die", idea, saying->end) < 0)
            continue;
        const Idea *count = idea_is(idea + 1, "NUMBER") ? idea + 1 : NULL;
        const Idea *dice = idea + 1 + (count != NULL);
        int taken = (int)(dice - idea) + 1;
        saying->rest_count -= taken;
        memmove(saying->rest + i, saying->rest + i + taken,
                (size_t)(saying->rest_count - i) * sizeof(const Idea *));
        return idea_is(dice, "DICE")       ? dice->text
               : count && count->value > 1 ? SAY(saying, "%sd6", count->text)
                                           : "d6";
    }
    return pull(saying, "roll") ? "d6" : NULL;
}

// After a roll, a bare number before the effect is its score: `a 6 removes 2 hits`.
static void find_bare_score(Saying *saying) {
    const Idea *number = find_left(saying, "NUMBER");
    if (!saying->score && number && !number->sign && number + 1 < saying->end &&
        !idea_is(number + 1, "hit|more|less|times"))
        saying->score = pull(saying, "NUMBER");
}

static const char *say_count(Saying *saying) {
    const Idea *count = pull(saying, "NUMBER|DICE");
    saying->is_muddled |= count ? count->comparison != EXACTLY : find_left(saying, "all") != NULL;
    return count ? count->text : "1";
}

static const char *say_forced_move(Saying *saying) {
    bool pursues =
        pull(saying, "pursue") || (pull(saying, "forward") && pull(saying, "move")) ||
        (find_circumstance(saying, DOES_ELIMINATE) && !find_left(saying, "back|retreat") &&
         find_left(saying, "LENGTH") && pull_all(saying, "move|more"));
    if (pull(saying, "repel")) {
        saying->affected = "the enemy";
        pull(saying, "enemy");
        if (!*saying->attack) saying->attack = "melee ";
        static const Idea RETREAT = {.word = "retreat"};
        saying->rest[saying->rest_count++] = &RETREAT;
    }
    bool retreats = pull(saying, "retreat") || (find_left(saying, "back") && pull(saying, "move"));
    const Idea *length = pursues || retreats ? pull(saying, "LENGTH|NUMBER|DICE") : NULL;
    if (!length && find_circumstance(saying, DOES_ELIMINATE) && !retreats &&
        find_left(saying, "move") && pull(saying, "other|more"))
        pursues = true;
    bool is_whole = !length && (pursues || retreats) && pull(saying, "move");
    // With no distance given, it is a whole move.
    is_whole |= !length && retreats && !find_left(saying, "hit|not");
    if (length ? ideas_fit("to|against", length + 1, saying->end) > 0 : !is_whole) return NULL;
    const char *how_far = length                   ? say_length(saying, length)
                          : pull(saying, "FACTOR") ? "half its Move"
                                                   : "its Move";
    pull_all(saying, "back|full|forward");
    bool is_free = find_left(saying, "may") && !find_left(saying, "must");
    return SAY(saying,
               is_free   ? (pursues ? "may follow up %s" : "may fall back %s")
               : pursues ? "follows up %s"
                         : "falls back %s",
               how_far);
}

// A ban that outlasts the turn is a state.
static const char *say_lasting_ban(Saying *saying) {
    bool is_spent_up = pull(saying, "runout") != NULL;
    if (find_left(saying, "must") && find_left(saying, "nextturn")) pull(saying, "survive|stay");
    const Idea *verb =
        is_spent_up || !pull(saying, "not") ? NULL : pull(saying, "move|charge|shoot|act|fight");
    if (!is_spent_up && !verb) return NULL;
    const char *action = !verb ? "shoot" : idea_is(verb, "fight") ? "strike" : verb->word;
    const Idea *second = pull(saying, "or") ? pull(saying, "move|charge|shoot") : NULL;
    const char *actions = second ? SAY(saying, "%s or %s", action, second->word) : action;
    bool for_good = pull_all(saying, "pergame|more") || is_spent_up;
    if (is_spent_up) saying->attack = "shooting ";
    if (is_spent_up && pull(saying, "not")) pull(saying, "shoot");
    if (!for_good && !pull(saying, "nextturn"))
        return saying->score ? SAY(saying, "may not %s this turn", actions) : NULL;
    const char *state = SAY(saying, "%s to %s", for_good ? "forever forbidden" : "forbidden",
                            second ? SAY(saying, "%s-%s", action, second->word) : action);
    saying->preamble =
        SAY(saying, "State: %s\n%sA unit may not %s if the unit is %s.\n", state,
            for_good ? "" : "  Lasts: until the end of its side's next turn\n", actions, state);
    return SAY(saying, "becomes %s", state);
}

static const char *say_hits(Saying *saying) {
    if (pull(saying, "heal|remove") || (find_left(saying, "back") && pull(saying, "get"))) {
        // `from the enemy`.
        saying->is_muddled |= saying->other.is_named && saying->circumstance_count == 0;
        pull_all(saying, "heal|remove|off|back");
        return SAY(saying, "removes %s hits", say_count(saying));
    }
    if (pull(saying, "self"))
        return pull_all(saying, "hit|inflict|take"),
               SAY(saying, "takes %s hits", say_count(saying));
    bool inflicts = !saying->affected && (pull(saying, "inflict") || find_left(saying, "do"));
    if (inflicts) saying->affected = "the enemy";
    pull_all(saying, "more");
    return inflicts || pull_all(saying, "take|get|subtract|add|lose")
               ? SAY(saying, "takes %s hits", say_count(saying))
               : NULL;
}

static const char *say_effect(Saying *saying) {
    if (find_left(saying, "not|runout")) return say_lasting_ban(saying);
    const char *effect = say_forced_move(saying);
    if (effect) return effect;
    if (pull(saying, "hit")) {
        return say_hits(saying);
    }
    if (find_left(saying, "NUMBER|DICE") && pull(saying, "heal"))
        return SAY(saying, "removes %s hits", say_count(saying));
    if (pull(saying, "eliminate|perish|remove|die"))
        return pull_all(saying, "eliminate|perish|remove"), "is eliminated";
    const Idea *answer = pull(saying, "shoot|fight|attack");
    const Idea *twice = find_left(saying, "FACTOR");
    if (answer && ((twice && twice->value == 2 && pull(saying, "FACTOR")) ||
                   (!find_circumstance(saying, DOES_ELIMINATE) && pull(saying, "more")))) {
        if (find_circumstance(saying, DOES_CHARGE))
            find_circumstance(saying, DOES_CHARGE)->is_past = true;
        add_circumstance(saying, (Circumstance){idea_is(answer, "shoot") ? DOES_SHOOT : DOES_FIGHT,
                                                .who = THE_SUBJECT});
        return idea_is(answer, "shoot") ? "shoots at the enemy" : "strikes the enemy";
    }
    pull_all(saying, "back|first");
    return !answer ? NULL : idea_is(answer, "shoot") ? "shoots at the enemy" : "strikes back";
}

static const char *say_taking(Saying *saying, const Circumstance *deed) {
    const char *cause = *saying->attack == 'm' ? " in melee"
                        : *saying->attack      ? " from shooting"
                                               : "";
    return deed->idea
               ? SAY(saying, "takes %s hits%s", say_bound(saying, deed->idea, "at least "), cause)
               : SAY(saying, "is hit%s", cause);
}

// The deed that a trigger waits for: the subject's own, or else one that is done to it.
static const char *say_deed(Saying *saying, Circumstance deed) {
    static const char *const DEEDS[][2] = {
        {"charges", "is charged"}, {"shoots", "is shot at"},
        {"strikes", "is struck"},  {"attacks", "is attacked"},
        {"moves", NULL},           {"eliminates an enemy", "is eliminated"}};
    bool is_passive = deed.is_passive != (deed.who == THE_OTHER || deed.who == THE_TARGET);
    if (deed.kind == DOES_TAKE) return deed.who == THE_SUBJECT ? say_taking(saying, &deed) : NULL;
    if (deed.kind == DOES_DEFEND) return "is struck";
    if (deed.kind == DOES_ATTACK && *saying->attack)
        deed.kind = *saying->attack == 'm' ? DOES_FIGHT : DOES_SHOOT;
    if (deed.kind == DOES_ELIMINATE && *saying->attack)
        return is_passive               ? NULL
               : *saying->attack == 'm' ? "eliminates an enemy in melee"
                                        : "eliminates an enemy by shooting";
    saying->role = is_passive ? THE_TARGET : THE_ATTACKER;
    return DEEDS[deed.kind - DOES_CHARGE][is_passive];
}

// The last kind of deed is the moment: in `charges and takes 3 hits`, it is the hits.
static Circumstance *find_moment(Saying *saying) {
    static const CircumstanceKind ORDER[] = {DOES_ELIMINATE, DOES_TAKE,   DOES_FIGHT,  DOES_SHOOT,
                                             DOES_ATTACK,    DOES_DEFEND, DOES_CHARGE, DOES_MOVE};
    for (size_t i = 0; i < sizeof ORDER / sizeof *ORDER; i++) {
        Circumstance *deed = find_circumstance(saying, ORDER[i]);
        if (deed && deed->kind == DOES_ELIMINATE && deed->negated) {
            *deed =
                (Circumstance){IS_SO, THE_BATTLE, .text = "the enemy's hits left is more than 0"};
            if (!find_circumstance(saying, DOES_FIGHT))
                add_circumstance(saying, (Circumstance){DOES_FIGHT, THE_SUBJECT, .is_past = true});
        } else if (deed && !deed->negated) {
            return deed;
        }
    }
    return NULL;
}

static bool find_moment_of_copy(Saying saying) {
    return find_moment(&saying) || find_circumstance(&saying, DOES_FIGHT);
}

// `When a unit charges`; or, for what goes by the turn, `At the end of its side's turn`.
static const char *say_moment(Saying *saying, bool has_dice, bool *is_of_turn) {
    bool is_test = has_dice || saying->score;
    if (pull(saying, "deploy"))
        return *is_of_turn = true, pull(saying, "game"), "At the start of the battle";
    const Idea *time = pull(saying, "turnstart|turnend");
    Circumstance *deed = time ? NULL : find_moment(saying);
    Circumstance *hits = find_circumstance(saying, HAS_HITS);
    if (deed) {
        bool is_before = deed->is_before;
        const char *what = say_deed(saying, *deed);
        drop_circumstance(saying, deed);
        return what ? SAY(saying, "%s a unit %s", is_before ? "Before" : "When", what) : NULL;
    }
    if (!time && hits && hits->idea && !hits->negated && hits->idea->comparison >= EXACTLY &&
        (hits->is_past || !is_test) && !find_left(saying, "eachturn")) {
        add_circumstance(saying,
                         (Circumstance){IS_SO, THE_BATTLE,
                                        .text = SAY(saying, "its hits - that many is less than %d",
                                                    (int)hits->idea->value +
                                                        (hits->idea->comparison == MORE_THAN))});
        return "When a unit is hit";
    }
    // A die that the rule does not call for is that of an attack.
    if (!time && saying->score && !has_dice && !*saying->attack && !find_left(saying, "eachturn") &&
        is_among(saying->score->follows, "roll|natural") && !find_left(saying, "must"))
        return "When a unit attacks";
    if (!time && *saying->attack && !find_left(saying, "eachturn"))
        return *saying->attack == 'm' ? "When a unit strikes" : "When a unit shoots";
    *is_of_turn = true;
    bool is_early =
        idea_is(time, "turnstart") || (!time && is_test && !find_circumstance(saying, DOES_MOVE));
    return is_early ? "At the start of its side's turn" : "At the end of its side's turn";
}

// `Cavalry crossing a river take a hit`; and to rally `instead of moving` is to have not moved.
static void note_entering(Saying *saying) {
    const Circumstance *place = find_circumstance(saying, IS_PLACED);
    if (place && (pull_all(saying, "enter") || place->is_past) &&
        !find_circumstance(saying, DOES_MOVE))
        add_circumstance(saying, (Circumstance){DOES_MOVE, THE_SUBJECT, .is_past = true});
    Circumstance *moving = find_circumstance(saying, DOES_MOVE);
    if (!find_left(saying, "heal|remove") || !find_left(saying, "hit") ||
        !(moving || find_left(saying, "move")) || !pull(saying, "not|instead|subtract"))
        return;
    pull(saying, "move");
    if (moving)
        moving->negated = true;
    else
        add_circumstance(saying, (Circumstance){DOES_MOVE, .negated = true});
}

static void note_loss_of_friend(Saying *saying) {
    if (!saying->mourned || saying->circumstance_count > 0) return;
    saying->affected = SAY(saying, "each friendly %s %s of it",
                           saying->subject.types ? saying->subject.types : "unit", saying->mourned);
    saying->other.side = saying->subject.side;
    saying->subject = saying->other;
    saying->other = (Party){0};
    saying->mourned = NULL;
    add_circumstance(saying, (Circumstance){DOES_ELIMINATE, .is_passive = true});
}

// `each Cavalry that has not moved`. What has another unit in it comes last, lest the rest be said
// of that.
static const char *pull_each_unit(Saying *saying) {
    const char *noun = pull_subject(saying);
    const char *units = SAY(saying, "each %s", strcmp(noun, "units") ? noun : "unit");
    const char *last = "";
    for (int i = 0; i < saying->circumstance_count;) {
        const Circumstance *part = &saying->circumstances[i];
        const char *predicate = part->who == THE_SUBJECT && part->kind != IS_UPHILL
                                    ? say_predicate(saying, part)
                                    : NULL;
        saying->is_muddled |= !predicate && part->kind != IN_TURNS;
        i += !predicate;
        if (!predicate) continue;
        bool relates = strstr(predicate, " of ") || strstr(predicate, "charge a");
        saying->is_muddled |= relates && *last;
        if (relates)
            last = SAY(saying, " that %s", predicate);
        else
            units = SAY(saying, "%s that %s", units, predicate);
        drop_circumstance(saying, part);
    }
    return SAY(saying, "%s%s", units, last);
}

// A die of its own is a test; that of an attack is a condition.
static const char *say_die(Saying *saying, const char *dice, const char *moment) {
    const char *test = "";
    if (saying->score && !dice &&
        (strstr(moment, "strikes") || strstr(moment, "shoots") || strstr(moment, "attacks"))) {
        saying->is_muddled |=
            saying->score->high > saying->score->value && saying->score->value > 1;
        add_circumstance(saying,
                         (Circumstance){IS_SO, THE_BATTLE,
                                        .text = saying->score->high > saying->score->value
                                                    ? SAY(saying, "the natural roll is at most %d",
                                                          (int)saying->score->high)
                                                    : SAY(saying, "the natural roll is %s",
                                                          say_bound(saying, saying->score, ""))});
    } else if (saying->score) {
        test = SAY(saying, "rolls %s%s, and on %s it ",
                   dice && *dice > '9' ? "a "
                   : dice              ? ""
                                       : "a ",
                   dice ? dice : "d6", say_faces(saying, saying->score));
    }
    return test;
}

static void note_hits_at_start(Saying *saying) {
    Circumstance *hits = find_left(saying, "deploy") ? find_circumstance(saying, HAS_HITS) : NULL;
    if (hits && hits->idea) {
        static const Idea TAKES[] = {{.word = "take"}, {.word = "hit"}};
        saying->rest[saying->rest_count++] = &TAKES[0];
        saying->rest[saying->rest_count++] = hits->idea;
        saying->rest[saying->rest_count++] = &TAKES[1];
        drop_circumstance(saying, hits);
    }
}

static const char *pull_dice_and_score(Saying *saying) {
    const char *dice = pull_test_dice(saying);
    const Idea *number = find_left(saying, "NUMBER");
    if (number && ideas_fit("NUMBER in melee|shoot|missiles? die|roll", number, saying->end) > 0 &&
        !dice)
        saying->score = pull(saying, "NUMBER"), pull(saying, "die|roll");
    if (dice || (number && (number->comparison == AT_LEAST || number->high > number->value)))
        find_bare_score(saying);
    return dice;
}

const char *say_trigger(Saying *saying) {
    const char *dice = pull_dice_and_score(saying);
    // `Every charge inflicts a hit`.
    if (saying->rest_count > 1 && find_left(saying, "inflict|do") && pull(saying, "charge"))
        add_circumstance(saying, (Circumstance){DOES_CHARGE, .who = THE_SUBJECT});
    note_entering(saying);
    note_loss_of_friend(saying);
    note_hits_at_start(saying);
    bool is_test = dice || saying->score;
    const char *effect = say_effect(saying);
    bool has_time = find_left(saying, "turnstart|turnend|eachturn|deploy") ||
                    find_moment_of_copy(*saying) || find_circumstance(saying, HAS_HITS) ||
                    find_circumstance(saying, IN_TURNS) || is_test || *saying->attack;
    bool is_of_turn = false;
    if (dice) pull(saying, "STATISTIC");
    if (!effect || (dice && !saying->score) || (!has_time && !strstr(effect, "removes")))
        return NULL;
    if (*saying->attack == 'm' && !find_moment(saying) &&
        (strstr(effect, "removes") || find_left(saying, "turnstart|turnend|eachturn")))
        add_circumstance(saying, (Circumstance){IS_IN_MELEE, .text = "is in melee"}),
            saying->attack = "";
    // `eliminated only at 20 hits` is more than a trigger can do.
    if (!strcmp(effect, "is eliminated") &&
        (find_left(saying, "only") || (find_circumstance(saying, DOES_TAKE) &&
                                       find_circumstance(saying, DOES_TAKE)->is_past && !is_test)))
        return NULL;
    const char *moment = say_moment(saying, dice != NULL, &is_of_turn);
    // A move has no enemy, and a time of the turn no attack.
    if (!moment || (is_of_turn && *saying->attack) ||
        (strstr(moment, "moves") && strstr(effect, "enemy")))
        return NULL;
    const char *test = say_die(saying, dice, moment);
    const char *who = saying->affected ? saying->affected : "it";
    saying->score = NULL;
    saying->affected = NULL;
    saying->attack = "";
    Whom role = saying->role;
    settle_deeds(saying);
    saying->role = role;
    if (*saying->attack ||
        !is_spent(saying, is_test ? "eachturn|must|if|that|when|only|oneattack|get"
                                  : "eachturn|must|only|oneattack|get") ||
        (is_of_turn && (saying->other.types || strstr(effect, "enemy") ||
                        strstr(effect, "strikes") || strcmp(who, "it") != 0)))
        return NULL;
    if (is_of_turn) who = pull_each_unit(saying);
    const char *conditions = say_conditions(saying, "the unit", "the enemy");
    return SAY(saying, "%s,%s%s %s %s%s.", moment, conditions, *conditions ? "," : "", who, test,
               effect);
}

static const char *pull_action(Saying *saying, const Idea *verb) {
    const char *action = verb ? verb->word : *saying->attack == 's' ? "shoot" : NULL;
    for (CircumstanceKind kind = DOES_CHARGE; kind <= DOES_MOVE; kind++) {
        Circumstance *deed = find_circumstance(saying, kind);
        const char *own = kind == DOES_CHARGE  ? "charge"
                          : kind == DOES_SHOOT ? "shoot"
                          : kind == DOES_MOVE  ? "move"
                                               : NULL;
        if (!deed || !own || deed->negated || deed->is_passive ||
            (action && strcmp(action, own) != 0))
            continue;
        action = own;
        drop_circumstance(saying, deed);
    }
    return action;
}

// `must roll 3+ to move`, `before charging, roll a die: on a 1 it may not`.
const char *say_test(Saying *saying) {
    const char *dice = pull_test_dice(saying);
    if (dice) find_bare_score(saying);
    const Idea *score = saying->score;
    const Idea *verb = pull(saying, "move|charge|shoot|act");
    const char *action = pull_action(saying, verb);
    if (!score || !action) return NULL;
    pull_all(saying, action);
    bool fails = pull_all(saying, "not|miss");
    // `must charge on a 6` is a compulsion, and a 1 is never needed.
    if (!fails && ((verb && is_among(verb->follows, "must")) ||
                   (score->high == 1 && score->comparison == EXACTLY)))
        return NULL;
    bool is_needed = fails || (verb && is_among(verb->follows, "to|may|only")) ||
                     is_among(score->follows, "must") || find_left(saying, "only|must") || dice;
    saying->score = NULL;
    saying->attack = "";
    settle_deeds(saying);
    if (!is_needed ||
        !is_spent(saying, "eachturn|must|only|if|die|DICE|pass|first|or|otherwise|before"))
        return NULL;
    const char *conditions = say_conditions(saying, "the unit", "the enemy");
    Idea bound = *score;
    if (!fails) {
        bool is_high = score->comparison >= EXACTLY && !(score->value == 1 && score->high > 1);
        bound.comparison = !is_high ? (score->comparison == LESS_THAN ? AT_LEAST : MORE_THAN)
                           : score->comparison == MORE_THAN ? AT_MOST
                                                            : LESS_THAN;
        bound.value = bound.high = is_high ? score->value : score->high;
    }
    return SAY(saying, "Before a unit %ss,%s%s it rolls %s%s, and on %s it may not %s this turn.",
               action, conditions, *conditions ? "," : "", !dice || *dice > '9' ? "a " : "",
               dice ? dice : "d6", say_faces(saying, &bound), action);
}

// `can only shoot 3 times per game`, `have ammunition for 4 shots`.
const char *say_supply(Saying *saying) {
    const Idea *count = pull(saying, "NUMBER|FACTOR");
    bool charges = pull(saying, "charge") != NULL;
    bool is_counted =
        pull_all(saying, "times|shots|runout|turn|pergame") ||
        (count && idea_is(count, "FACTOR") && count->value > 1 && find_left(saying, "only")) ||
        (count && count + 1 < saying->end && idea_is(count + 1, "shoot"));
    bool is_denied = pull(saying, "not") != NULL;
    if (!count || !is_counted || count->sign || count->value < 1 ||
        (is_among(count->follows, "after|before") &&
         ideas_fit("turn", count + 1, saying->end) > 0) ||
        is_denied != (count->comparison == MORE_THAN) || find_left(saying, "eachturn") ||
        *saying->attack == 'm' ||
        (!charges && !pull_all(saying, "shoot") && !*saying->attack &&
         !idea_is(count + (count + 1 < saying->end), "shots") &&
         !is_among(count->follows, "for")) ||
        !is_unconditional(saying) || !is_spent(saying, "only|get|but|after|before"))
        return NULL;
    const char *verb = charges ? "charge" : "shoot";
    const char *counter = charges ? "charges made" : "volleys";
    const char *conditions = say_conditions(saying, "the unit", "the enemy");
    return SAY(saying,
               "Counter: %s\nWhen a unit %ss,%s%s it gains 1 %s.\nA unit may not %s%s %s its %s is "
               "at least %d.",
               counter, verb, conditions, *conditions ? "," : "", counter, verb, conditions,
               *conditions ? "and" : "if", counter, (int)count->value);
}
